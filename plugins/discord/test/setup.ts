import { createDraftwire } from "@draftwire/core";
import { createVirtualClock, play } from "@draftwire/testing";
import { onTestFinished } from "vitest";
import { startEmulator } from "../src/emulator/index.ts";
import { discord } from "../src/index.ts";

/** `keys` go under `channels.discord`, and `host` makes the plugin's options from the emulator. */
export async function setUp(keys = {}, { host = (_chat) => ({}), agents = {}, ...options } = {}) {
  const clock = createVirtualClock();
  const chat = await startEmulator({ clock });
  onTestFinished(() => chat.close());
  const config = { agents, channels: { discord: { ...chat.config, ...keys } } };
  const wire = createDraftwire({
    plugins: [discord(host(chat))],
    config,
    clock,
    env: {},
    ...options,
  });
  return {
    clock,
    chat,
    wire,
    run: (beats, turn = {}, target = chat.target()) =>
      clock.run(wire.deliver(target, play(clock, beats), turn)),
    texts: () => chat.messages().map(({ text }) => text),
    contents: () => chat.messages().map(({ raw }) => raw.content),
    refused: () =>
      chat.calls.filter(({ outcome }) => outcome === "refused" || outcome === "rate-limited"),
  };
}

export const PARTIAL = { streaming: { mode: "partial" } };

export const tool = (id, ms) => [
  { type: "tool_start", id, name: "read", args: { path: `docs/${id}.md` } },
  ms,
  { type: "tool_end", id },
];

export const paragraphs = (count) =>
  Array.from(
    { length: count },
    (_, index) => `Paragraph ${index} ${"goes on and on ".repeat(20)}to its end.`,
  );

export const BUTTONS = {
  components: [{ type: 1, components: [{ type: 2, style: 1, label: "Yes", custom_id: "yes" }] }],
};
