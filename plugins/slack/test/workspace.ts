import { createDraftwire } from "@draftwire/core";
import { createVirtualClock, play } from "@draftwire/testing";
import { onTestFinished } from "vitest";
import { startEmulator } from "../src/emulator/index.ts";
import { slack } from "../src/index.ts";

/** An emulated workspace, and a wire to it with `keys` under `channels.slack`. */
export async function workspace(keys = {}, { plugin = (_chat) => slack(), ...options } = {}) {
  const clock = createVirtualClock();
  const chat = await startEmulator({ clock, ...options });
  onTestFinished(() => chat.close());
  const config = { channels: { slack: { ...chat.config, ...keys } } };
  const wire = createDraftwire({ plugins: [plugin(chat)], config, clock, env: {} });
  const start = (target, beats, turn) => wire.deliver(target, play(clock, beats), turn);
  return {
    clock,
    chat,
    wire,
    start,
    run: (target, beats, turn) => clock.run(start(target, beats, turn)),
    thread: chat.target({ chatType: "group", thread: true }),
    direct: chat.target(),
    texts: () => chat.messages().map(({ text }) => text),
    kinds: () => chat.calls.map(({ kind }) => kind).filter((kind) => kind !== "typing"),
    earned: () =>
      chat.calls.filter(({ outcome }) => outcome === "refused" || outcome === "rate-limited"),
  };
}

export const tool = (id, ms, name = "read", args = { path: `docs/${id}.md` }) => [
  { type: "tool_start", id, name, args },
  ms,
  { type: "tool_end", id },
];

export const sentences = (count) =>
  Array.from(
    { length: count },
    (_, index) => `Crate ${index} left the north quay on the early barge.`,
  );

/** One sentence every `everyMs`, five to a paragraph. */
export const spoken = (all, everyMs) =>
  all.flatMap((sentence, index) => [sentence + (index % 5 === 4 ? "\n\n" : " "), everyMs]);

export const wordsOf = (texts) => texts.join(" ").split(/\s+/);

export const BUTTONS = {
  type: "actions",
  elements: [{ type: "button", action_id: "yes", text: { type: "plain_text", text: "Yes" } }],
};
