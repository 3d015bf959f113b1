import { createDraftwire } from "@draftwire/core";
import { createVirtualClock, play } from "@draftwire/testing";
import { LogService, MatrixClient } from "matrix-bot-sdk";
import { onTestFinished } from "vitest";
import { startEmulator } from "../src/emulator/index.ts";
import { matrix } from "../src/index.ts";

LogService.muteModule("MatrixHttpClient");

export const clientOf = ({ config }) => new MatrixClient(config.homeserver, config.accessToken);

export const tool = (id, path, ms = 7000) => [
  { type: "tool_start", id, name: "read", args: { path } },
  ms,
  { type: "tool_end", id },
];

/** `keys` go under `channels.matrix`. The mode is `partial` unless they say otherwise. */
export async function setup(keys = {}, { sdk = true, rateLimits = true } = {}) {
  const clock = createVirtualClock();
  const chat = await startEmulator({ clock, rateLimits });
  onTestFinished(() => chat.close());
  const client = clientOf(chat);
  const config = {
    channels: { matrix: { ...chat.config, streaming: { mode: "partial" }, ...keys } },
  };
  const wire = createDraftwire({
    plugins: [matrix(sdk ? { client } : {})],
    config,
    clock,
    env: {},
  });
  const target = chat.target();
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
    sent: () =>
      chat
        .events()
        .filter(({ sender, type }) => sender.startsWith("@bot:") && type !== "m.room.redaction"),
  };
}
