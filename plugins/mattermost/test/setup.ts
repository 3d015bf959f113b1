import { createDraftwire } from "@draftwire/core";
import { createVirtualClock, play } from "@draftwire/testing";
import { Client4 } from "@mattermost/client";
import { onTestFinished } from "vitest";
import { startEmulator } from "../src/emulator/index.ts";
import { mattermost } from "../src/index.ts";

export const start = (id, path) => ({ type: "tool_start", id, name: "read", args: { path } });
export const tool = (id, path, ms = 7000) => [start(id, path), ms, { type: "tool_end", id }];

/** `keys` go under `channels.mattermost`, and `server` to the emulator. */
export async function setup(keys = {}, server = {}) {
  const clock = createVirtualClock();
  const chat = await startEmulator({ clock, ...server });
  onTestFinished(() => chat.close());
  const client = new Client4();
  client.setUrl(chat.url);
  client.setToken(chat.config.botToken);
  const wire = createDraftwire({
    plugins: [mattermost({ client })],
    config: { channels: { mattermost: keys } },
    clock,
    env: {},
  });
  const target = chat.target({ chatType: "group" });
  return {
    clock,
    chat,
    client,
    wire,
    target,
    run: (beats, options = {}, to = target) =>
      clock.run(wire.deliver(to, play(clock, beats), options)),
    texts: () => chat.messages().map(({ text }) => text),
    writes: () =>
      chat.calls.map(({ kind }) => kind).filter((kind) => !["typing", "other"].includes(kind)),
  };
}
