import { createDraftwire } from "@draftwire/core";
import { createVirtualClock, play } from "@draftwire/testing";
import { expect, onTestFinished } from "vitest";

export const start = (id, name, args?) => ({ type: "tool_start", id, name, args }) as const;
export const end = (id, more = {}) => ({ type: "tool_end", id, ...more }) as const;
export const bash = (command, id = "bash") => start(id, "bash", { command });
export const read = (path, id = path) => start(id, "read", { path });
export const preamble = (text) => ({ type: "text_delta", text, phase: "commentary" }) as const;

/** A channel's real plugin and SDK against its emulator, on the virtual clock. */
export async function stage(
  channel,
  streaming?,
  { agent = {}, keys = {}, root = {}, ...options } = {},
) {
  const clock = createVirtualClock();
  const { startEmulator } = await import(`../../../../plugins/${channel}/src/emulator/index.ts`);
  const { [channel]: plugin } = await import(`../../../../plugins/${channel}/src/index.ts`);
  const chat = await startEmulator({ clock });
  onTestFinished(() => chat.close());
  const warnings: string[] = [];
  const wire = createDraftwire({
    plugins: [plugin()],
    config: {
      ...root,
      agents: { defaults: agent },
      channels: { [channel]: { ...chat.config, ...keys, ...(streaming && { streaming }) } },
    },
    clock,
    env: {},
    logger: { warn: (message) => warnings.push(message) },
    ...options,
  });
  const texts = () => chat.messages().map(({ text }) => text);
  return {
    chat,
    clock,
    wire,
    warnings,
    texts,
    frames: () => chat.history.flatMap(({ versions }) => versions),
    calls: (...kinds) => chat.calls.filter(({ kind }) => kinds.includes(kind)),
    /** A beat that checks what the chat holds at that moment. */
    holds:
      (...expected) =>
      () =>
        expect(texts()).toEqual(expected),
    run: (beats, { target = chat.target(), ...turn } = {}) =>
      clock.run(wire.deliver(target, play(clock, beats), turn)),
  };
}

export const progress = (keys = {}) => ({ mode: "progress", progress: keys });
