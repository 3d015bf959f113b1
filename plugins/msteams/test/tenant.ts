import { createDraftwire } from "@draftwire/core";
import { createVirtualClock, play } from "@draftwire/testing";
import { Client } from "@microsoft/teams.api";
import { CloudAdapter, ConfigurationBotFrameworkAuthentication } from "botbuilder";
import { TokenCredentials } from "botframework-connector/lib/auth/tokenCredentials.js";
import { onTestFinished } from "vitest";
import { startEmulator } from "../src/emulator/index.ts";
import { msteams } from "../src/index.ts";

export const TOKEN = "emulator-bearer-token";

/** An adapter whose credentials sign with a fixed token, so that none is fetched. */
export function adapter(credentials = (_appId) => new TokenCredentials(TOKEN)) {
  const factory = {
    isValidAppId: async () => true,
    isAuthenticationDisabled: async () => false,
    createCredentials: async (appId) => credentials(appId),
  };
  return new CloudAdapter(new ConfigurationBotFrameworkAuthentication({}, factory));
}

export const teamsApi = (url) => new Client(url, { token: TOKEN });

/** An emulated tenant, and a wire to it with `keys` under `channels.msteams`. */
export async function tenant(keys = {}, { client, ...options } = {}) {
  const clock = createVirtualClock();
  const chat = await startEmulator({ clock, token: client && TOKEN, ...options });
  onTestFinished(() => chat.close());
  const config = { channels: { msteams: { ...chat.config, ...keys } } };
  const plugin = msteams({ client: client?.(chat.url) });
  const wire = createDraftwire({ plugins: [plugin], config, clock, env: {} });
  const start = (target, beats, turn) => wire.deliver(target, play(clock, beats), turn);
  return {
    clock,
    chat,
    wire,
    start,
    run: (target, beats, turn) => clock.run(start(target, beats, turn)),
    personal: chat.target(),
    group: chat.target({ chatType: "group" }),
    channel: chat.target({ thread: true }),
    texts: () => chat.messages().map(({ text }) => text),
    kinds: () => chat.calls.map(({ kind }) => kind).filter((kind) => kind !== "typing"),
    earned: () =>
      chat.calls.filter(({ outcome }) => outcome === "refused" || outcome === "rate-limited"),
    open: () => chat.history.filter(({ streaming }) => streaming),
  };
}

export const tool = (id, ms) => [
  { type: "tool_start", id, name: "read", args: { path: `docs/${id}.md` } },
  ms,
  { type: "tool_end", id },
];

export const trams = (count) =>
  Array.from(
    { length: count },
    (_, index) => `Tram ${index} waits by the river at the old market.`,
  );

export const wordsOf = (texts) => texts.join(" ").split(/\s+/);

export const CARD = {
  contentType: "application/vnd.microsoft.card.adaptive",
  content: {
    type: "AdaptiveCard",
    version: "1.5",
    actions: [{ type: "Action.Submit", title: "Yes" }],
  },
};
