import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { DraftwireError } from "@draftwire/core";
import core from "@draftwire/core/package.json" with { type: "json" };
import testing from "@draftwire/testing/package.json" with { type: "json" };
import { defineCommand } from "citty";

const TEMPLATE = new URL("../../template/", import.meta.url);
const TEMPLATE_FILES = ["README.md", "src/index.ts", "test/conformance.test.ts", "test/stub.ts"];

const TSCONFIG = {
  compilerOptions: {
    target: "es2023",
    module: "nodenext",
    types: ["node"],
    strict: true,
    noUncheckedIndexedAccess: true,
    rewriteRelativeImportExtensions: true,
    declaration: true,
    skipLibCheck: true,
    rootDir: "src",
    outDir: "dist",
  },
  include: ["src"],
};

interface Names {
  folder: string;
  id: string;
  label: string;
  packageName: string;
}

export default defineCommand({
  meta: { name: "new-plugin", description: "Write a channel package that passes its first tests" },
  args: {
    name: {
      type: "positional",
      required: true,
      description: "The folder to create, such as zulip, or a package name such as @you/zulip",
    },
    config: { type: "string", valueHint: "file", description: "The config file that will list it" },
  },
  run({ args }) {
    const names = namesFor(args.name);
    const { folder, id, packageName } = names;
    if (existsSync(folder) && (!statSync(folder).isDirectory() || readdirSync(folder).length > 0))
      throw new DraftwireError("config", `${folder} already exists and is not an empty folder`);
    for (const [file, text] of Object.entries(filesFor(names))) {
      mkdirSync(dirname(join(folder, file)), { recursive: true });
      writeFileSync(join(folder, file), text);
    }
    console.log(
      [
        `Wrote ${packageName}, the channel "${id}", to ${folder}. In that folder, run:`,
        "\n  npm install && npm run build && npm test\n",
        `To send with it, add this to ${args.config ?? "draftwire.json5"}:`,
        `\n  draftwire: { plugins: [${JSON.stringify(resolve(folder))}] }`,
      ].join("\n"),
    );
  },
});

function namesFor(given: string): Names {
  const scoped = /^@[a-z0-9][a-z0-9._-]*\/[^/]+$/.test(given);
  const last = basename(resolve(given));
  const id = last.replace(/^draftwire-/, "");
  if (!/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/.test(id))
    throw new DraftwireError(
      "config",
      `"${id}" cannot name a channel: start with a letter, and use lower-case letters, digits and hyphens`,
    );
  return {
    folder: scoped ? last : given,
    id,
    label: id.replace(/\b[a-z]/g, (letter) => letter.toUpperCase()).replaceAll("-", " "),
    packageName: scoped ? given : `draftwire-${id}`,
  };
}

function filesFor(names: Names): Record<string, string> {
  const words: Record<string, string> = {
    "acme-package": names.packageName,
    acme: names.id,
    Acme: names.label,
    ACME: names.id.toUpperCase().replaceAll("-", "_"),
  };
  const filled = TEMPLATE_FILES.map((file): [string, string] => [
    file,
    readFileSync(new URL(file, TEMPLATE), "utf8").replace(
      /acme-package|acme/gi,
      (word) => words[word] ?? word,
    ),
  ]);
  // Kept in the template, these three would be read as this package's own settings.
  return {
    ...Object.fromEntries(filled),
    "package.json": json(manifestFor(names)),
    "tsconfig.json": json(TSCONFIG),
    ".gitignore": "node_modules/\ndist/\n",
  };
}

const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

const manifestFor = ({ packageName, label }: Names): object => ({
  name: packageName,
  version: "0.1.0",
  description: `${label} channel for Draftwire.`,
  keywords: ["draftwire", "draftwire-plugin"],
  type: "module",
  engines: core.engines,
  files: ["dist"],
  exports: { ".": { types: "./dist/index.d.ts", default: "./dist/index.js" } },
  scripts: { build: "tsc", test: "vitest run --testTimeout=60000", prepack: "tsc" },
  peerDependencies: { "@draftwire/core": `^${core.version}` },
  devDependencies: {
    "@draftwire/core": `^${core.version}`,
    "@draftwire/testing": `^${testing.version}`,
    "@types/node": "^20.19.0",
    typescript: "^7.1.2",
    vitest: "^4.1.12",
  },
});
