import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

const BIN = fileURLToPath(new URL("../src/bin.ts", import.meta.url));

export const PATIENTLY = { timeout: 40_000, interval: 50 };

/** The command as a real process, pointed at an emulator, with a state folder. */
export async function commandLine(channel, startEmulator, streaming) {
  const chat = await startEmulator();
  const home = await mkdtemp(join(tmpdir(), "draftwire-cli-"));
  onTestFinished(() => Promise.all([chat.close(), rm(home, { recursive: true })]));
  const [config, state] = [join(home, "config.json"), join(home, "state")];
  await writeFile(
    config,
    JSON.stringify({ channels: { [channel]: { ...chat.config, streaming } } }),
  );

  function start(...args) {
    const flags = ["--import=tsx", "--conditions=@draftwire/source"];
    const child = spawn(process.execPath, [
      ...flags,
      BIN,
      ...args,
      "--config",
      config,
      "--state",
      state,
    ]);
    onTestFinished(() => void child.kill("SIGKILL"));
    const ended = Promise.all([once(child, "exit"), text(child.stdout), text(child.stderr)]).then(
      ([[code], stdout, stderr]) => ({ code, stdout, stderr }),
    );
    return { child, ended };
  }

  return {
    chat,
    state,
    texts: () => chat.messages().map((message) => message.text),
    recover: (...args) => start("recover", ...args).ended,
    /** Starts `send` and writes the events, leaving standard input open. */
    send: (...events) => {
      const run = start(
        "send",
        `--channel=${channel}`,
        `--to=${chat.target().to}`,
        "--input=events",
        "--json",
      );
      run.child.stdin.write(events.map((event) => `${JSON.stringify(event)}\n`).join(""));
      return run;
    },
  };
}
