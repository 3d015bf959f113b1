import { createDraftwire } from "@draftwire/core";
import { createVirtualClock, play } from "@draftwire/testing";
import { Api } from "grammy";
import { onTestFinished } from "vitest";
import { startEmulator } from "../src/emulator/index.ts";
import { telegram } from "../src/index.ts";

/** A wire whose grammy client talks to a fresh emulator, on a virtual clock. */
export async function open(settings = {}, root = {}) {
  const clock = createVirtualClock();
  const chat = await startEmulator({ clock });
  onTestFinished(() => chat.close());
  const api = new Api(chat.config.botToken, { apiRoot: chat.url });
  const config = { ...root, channels: { telegram: settings } };
  const wire = createDraftwire({ plugins: [telegram({ api })], config, clock, env: {} });
  const target = chat.target();
  const start = (beats, { to = target, ...options } = {}) =>
    wire.deliver(to, play(clock, beats), options);
  return {
    clock,
    chat,
    api,
    wire,
    target,
    start,
    run: (beats, options) => clock.run(start(beats, options)),
    texts: () => chat.messages().map(({ text }) => text),
    frames: () => chat.history.flatMap(({ versions }) => versions),
    writes: () => chat.calls.filter(({ kind }) => kind !== "typing"),
    refusals: () =>
      chat.calls.filter(({ outcome }) => outcome === "refused" || outcome === "rate-limited"),
  };
}

/** Each entity of a message as `[type, the text it covers]`. */
export const styles = ({ raw }) =>
  raw.entities.map(({ type, offset, length }) => [type, raw.text.slice(offset, offset + length)]);

export const squash = (text) => text.replace(/\s+/g, " ").trim();

export const sentences = (count) =>
  Array.from({ length: count }, (_, index) => `Crate ${index} is on board.`).join(" ");

export const search = (id = "t") => ({
  type: "tool_start",
  id,
  name: "web_search",
  args: { query: `tides ${id}` },
});
export const done = (id = "t") => ({ type: "tool_end", id });
