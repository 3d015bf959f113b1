import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const INSTALL_MS = 15 * 60_000;

export const readJson = (...path: string[]) => JSON.parse(readFileSync(join(...path), "utf8"));

export const PNPM = ["npx", "-y", readJson(ROOT, "package.json").packageManager];

// What a package manager or vitest set for this process would not be in a user's shell.
const INHERITED =
  /^(npm_(package|lifecycle|command|execpath|config_(user_agent|local_prefix))|pnpm_|vitest|node_(env|path|options)$)/i;
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name))),
  PATH: process.env.PATH?.split(":")
    .filter((folder) => !folder.includes("node_modules/.bin"))
    .join(":"),
  NO_COLOR: "1",
};

/** Runs a command with no terminal, and throws with its output unless it exits with `code`. */
export async function run(
  cwd: string,
  [command, ...args]: string[],
  { input = "", code = 0 } = {},
) {
  const child = spawn(command, args, { cwd, env });
  child.stdin.on("error", () => {}).end(input);
  const [stdout, stderr, [exit]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  if (exit !== code)
    throw new Error(`${command} ${args.join(" ")} exited with ${exit}\n${stdout}\n${stderr}`);
  return { stdout, stderr };
}

/** Returns a maker of folders outside the repository, which last as long as the test file. */
export function scratchFolders() {
  const home = mkdtempSync(join(tmpdir(), "draftwire-"));
  afterAll(() => rmSync(home, { recursive: true, force: true }), INSTALL_MS);
  return (name: string, files: Record<string, string> = {}) => {
    const folder = join(home, name);
    mkdirSync(folder);
    for (const [file, content] of Object.entries(files)) writeFileSync(join(folder, file), content);
    return folder;
  };
}
