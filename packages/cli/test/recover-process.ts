import { join } from "node:path";
import { draftwire, emulated } from "./command.ts";

export const PATIENTLY = { timeout: 40_000, interval: 50 };

/** The command pointed at an emulator, with a state folder. */
export async function commandLine(channel, startEmulator, streaming) {
  const { chat, home, config, texts } = await emulated(channel, startEmulator, { streaming });
  const state = join(home, "state");
  const start = (...args) => draftwire([...args, "--config", config, "--state", state]);
  return {
    chat,
    state,
    texts,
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
