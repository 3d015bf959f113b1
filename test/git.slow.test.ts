import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { startEmulator } from "@draftwire/telegram/emulator";
import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { INSTALL_MS, PNPM, ROOT, readJson, run, scratchFolders } from "./shell.ts";

vi.setConfig({ testTimeout: INSTALL_MS, hookTimeout: INSTALL_MS });

const DEMO_RAN = /Telegram: \d+ calls, 0 refused/;

const folder = scratchFolders();
const origin = folder("origin");
const url = `git+${pathToFileURL(origin).href}`;

// A repository of the files as they are now, committed or not.
beforeAll(async () => {
  const filter = (path) => ![".git", "node_modules"].includes(basename(path));
  cpSync(ROOT, origin, { recursive: true, filter });
  const git = ["git", "-c", "user.name=test", "-c", "user.email=test@localhost"];
  await run(origin, [...git, "init", "--initial-branch=main"]);
  await run(origin, [...git, "add", "."]);
  await run(origin, [...git, "commit", "--no-gpg-sign", "--message", "Snapshot"]);
});

test("a fresh clone runs the README's demo with no warning and no change", async () => {
  const cwd = folder("clone");
  await run(cwd, ["git", "clone", origin, "."]);
  const { stdout, stderr } = await run(cwd, [...PNPM, "demo"]);
  expect(stdout).toMatch(DEMO_RAN);
  expect(stdout + stderr).not.toMatch(/warn|✗|awaiting approval|deprecated/i);
  expect((await run(cwd, ["git", "status", "--short"])).stdout).toBe("");
  expect(readFileSync(join(cwd, "pnpm-lock.yaml"), "utf8")).not.toMatch(/tarball:/);
});

test("the changesets apply, and one package's change versions that package alone", async () => {
  const cwd = folder("release");
  await run(cwd, ["git", "clone", origin, "."]);
  const versions = () =>
    ["plugins/slack", "plugins/telegram", "packages/core", "packages/cli"].map(
      (path) => readJson(cwd, path, "package.json").version,
    );
  await run(cwd, [...PNPM, "run", "release:version"]);
  const [slack, ...others] = versions();
  expect([slack, ...others]).not.toContain("0.0.0");

  writeFileSync(join(cwd, ".changeset/next.md"), '---\n"@draftwire/slack": minor\n---\n\nNext.\n');
  await run(cwd, [...PNPM, "run", "release:version"]);
  expect(versions()).toEqual([expect.not.stringMatching(slack), ...others]);
});

test("npm installs the command from a git URL", async () => {
  const cwd = folder("npm", { "package.json": "{}" });
  await run(cwd, ["npm", "install", "--no-audit", "--no-fund", url]);
  const draftwire = (...args) => run(cwd, ["node_modules/.bin/draftwire", ...args]);
  const channels = readdirSync(join(ROOT, "plugins"));
  const { stdout } = await draftwire("demo", "--channel", channels.join());
  expect(stdout.match(/\d+ calls, 0 refused/g)).toHaveLength(channels.length);
  // This loads every command.
  await draftwire("--help");

  const chat = await startEmulator();
  onTestFinished(() => chat.close());
  writeFileSync(
    join(cwd, "draftwire.json"),
    JSON.stringify({ channels: { telegram: chat.config } }),
  );
  const send = ["send", "--channel", "telegram", "--to", chat.target().to];
  await run(cwd, ["node_modules/.bin/draftwire", ...send], { input: "Hello, **world**." });
  expect(chat.messages()).toMatchObject([{ text: "Hello, world." }]);
  expect(existsSync(join(cwd, "node_modules/draftwire-monorepo/bundle/dist/page/index.html"))).toBe(
    true,
  );

  await draftwire("new-plugin", "tide");
  expect(existsSync(join(cwd, "tide/src/index.ts"))).toBe(true);
});

test("pnpm installs single packages from a git URL", async () => {
  const cwd = folder("pnpm", { "package.json": "{}" });
  const paths = [
    ...["core", "sources", "store", "testing", "cli"].map((name) => `packages/${name}`),
    "plugins/telegram",
  ];
  const allowed = paths.map((path) => `--allow-build=@draftwire/${basename(path)}@${url}`);
  await run(cwd, [...PNPM, "add", ...allowed, ...paths.map((path) => `${url}#path:${path}`)]);
  expect((await run(cwd, ["node_modules/.bin/draftwire", "demo"])).stdout).toMatch(DEMO_RAN);
});
