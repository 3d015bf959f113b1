import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { createDraftwire } from "@draftwire/core";
import { loadConfig } from "@draftwire/core/node";
import { expect, onTestFinished, test } from "vitest";
import { bundled } from "../packages/cli/test/config-plugins.ts";

const root = fileURLToPath(new URL("..", import.meta.url));
const pages = execFileSync(
  "git",
  ["ls-files", "--cached", "--others", "--exclude-standard", "*.md"],
  { cwd: root, encoding: "utf8" },
)
  .split("\n")
  .filter((path) => path && !path.includes("/template/"))
  .map((path) => ({ path, text: readFileSync(join(root, path), "utf8") }));

const samples = (language) =>
  pages.flatMap(({ path, text }) =>
    [...text.matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\`$`, "gm"))].map(
      ([, code], index) => ({ name: `${path}.${index + 1}`, code }),
    ),
  );

test("every TypeScript sample type-checks", { timeout: 240_000 }, () => {
  // Under pnpm's own folder, from which every SDK in the workspace can be imported.
  const folder = mkdtempSync(join(root, "node_modules/.pnpm/samples-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const files = samples("ts").map(({ name, code }) => {
    const file = join(folder, `${name.replaceAll("/", "-")}.mts`);
    writeFileSync(file, code);
    return file;
  });
  expect(files.length).toBeGreaterThan(30);
  const compilerOptions = {
    noEmit: true,
    declaration: false,
    noUnusedLocals: false,
    noUnusedParameters: false,
  };
  writeFileSync(
    join(folder, "tsconfig.json"),
    JSON.stringify({ extends: join(root, "tsconfig.base.json"), compilerOptions, files }),
  );
  const { status, stdout } = spawnSync(join(root, "node_modules/.bin/tsc"), ["-p", folder], {
    encoding: "utf8",
  });
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
});

test.each(samples("json5"))("the config sample $name loads", ({ code }) => {
  const folder = mkdtempSync(join(tmpdir(), "draftwire-docs-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "config.json5"), code);
  const env = Object.fromEntries(
    [...code.matchAll(/\$\{(\w+)\}/g)].map(([, name]) => [name, "a-value"]),
  );
  const warnings = [];
  const logger = { warn: (message) => warnings.push(message) };
  createDraftwire({
    plugins: bundled,
    config: loadConfig(join(folder, "config.json5"), { env }),
    env,
    logger,
  });
  expect(warnings).toEqual([]);
});

test("every link between pages leads to a file and a heading", () => {
  const anchors = (file) =>
    [...readFileSync(file, "utf8").matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = pages.flatMap(({ path, text }) =>
    [
      ...text.replace(/```[^]*?```|`[^`\n]*`/g, "").matchAll(/\]\((?!\w+:)([^)#]*)#?([^)]*)\)/g),
    ].flatMap(([link, target, anchor]) => {
      const file = target ? join(root, dirname(path), target) : join(root, path);
      return existsSync(file) && (!anchor || anchors(file).includes(anchor))
        ? []
        : `${path} ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});
