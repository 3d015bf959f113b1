import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

const BIN = fileURLToPath(new URL("../src/bin.ts", import.meta.url));

/** Starts the command as a real process, with no platform's variable in its environment. */
export function draftwire(args, env = {}) {
  const flags = ["--import=tsx", "--conditions=@draftwire/source"];
  const child = spawn(process.execPath, [...flags, BIN, ...args], {
    env: { PATH: process.env.PATH, ...env },
  });
  child.stdin.on("error", () => {});
  onTestFinished(() => void child.kill("SIGKILL"));
  const ended = Promise.all([once(child, "exit"), text(child.stdout), text(child.stderr)]).then(
    ([[code], stdout, stderr]) => ({ code, stdout, stderr }),
  );
  return { child, ended };
}

/** An emulator, and a folder with a config file that points at it. */
export async function emulated(channel, startEmulator, settings = {}) {
  const chat = await startEmulator();
  const home = await mkdtemp(join(tmpdir(), "draftwire-cli-"));
  onTestFinished(() => Promise.all([chat.close(), rm(home, { recursive: true })]));
  const config = join(home, "config.json");
  await writeFile(
    config,
    JSON.stringify({ channels: { [channel]: { ...chat.config, ...settings } } }),
  );
  return { chat, home, config, texts: () => chat.messages().map((message) => message.text) };
}
