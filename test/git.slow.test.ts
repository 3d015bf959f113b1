import { cpSync, existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, expect, test, vi } from "vitest";
import { INSTALL_MS, PNPM, ROOT, run, scratchFolders } from "./shell.ts";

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
  await run(origin, [...git, "init"]);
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

test("npm installs the command from a git URL", async () => {
  const cwd = folder("npm", { "package.json": "{}" });
  await run(cwd, ["npm", "install", "--no-audit", "--no-fund", url]);
  const draftwire = (...args) => run(cwd, ["node_modules/.bin/draftwire", ...args]);
  const { stdout } = await draftwire("demo", "--channel", "telegram,discord,slack,msteams");
  expect(stdout.match(/\d+ calls, 0 refused/g)).toHaveLength(4);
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
