import { parseConfig, resolveTurn } from "@draftwire/core/node";
import { expect, it } from "vitest";
import { bundled } from "./config-plugins.ts";

const settingsOf = (id, input, target = {}) =>
  resolveTurn(
    parseConfig(input, bundled),
    bundled.find((channel) => channel.id === id),
    target,
  ).settings;

it.each([
  ["telegram", "partial", 4000, "off", 800],
  ["discord", "progress", 2000, "off", 1500],
  ["slack", "partial", 8000, "off", 1500],
  ["msteams", "partial", 4000, expect.any(String), 1500],
  ["matrix", "off", 4000, "off", 800],
  ["mattermost", "partial", 4000, "off", 1500],
  ["signal", "off", 4000, "all", 1500],
  ["qqbot", "partial", 5000, expect.any(String), 800],
])("%s has its defaults", (id, mode, textChunkLimit, replyToMode, minChars) => {
  expect(settingsOf(id, {})).toMatchObject({
    mode,
    textChunkLimit,
    replyToMode,
    block: { coalesce: { minChars } },
  });
});

it.each(bundled.map(({ id }) => id))("%s refuses flat keys", (id) => {
  expect(() => settingsOf(id, { channels: { [id]: { chunkMode: "newline" } } })).toThrow(
    "draftwire doctor --fix",
  );
});

const hidden = { toolProgress: true, commandText: "status" };

it.each([
  ["discord", { mode: "progress" }],
  ...[
    { commentary: true },
    { label: "Looking into it" },
    { label: "auto", labels: ["Checking", "Reading", "Testing", "Finishing"] },
    { label: false },
    { commandText: "status" },
    { narration: false },
    { maxLines: 4 },
    { maxLineChars: 160 },
    { toolProgress: false },
  ].map((progress) => ["discord", { mode: "progress", progress }]),
  ["slack", { mode: "progress", progress: { render: "rich" } }],
  ["slack", { mode: "partial", nativeTransport: false }],
  ["matrix", { mode: "quiet" }],
  ["qqbot", { mode: "off" }],
  ...["telegram", "discord", "matrix", "msteams", "mattermost", "slack"].flatMap((id) => [
    [id, { mode: "partial", preview: hidden }],
    [id, { mode: "progress", progress: hidden }],
  ]),
])("%s takes streaming %j", (id, streaming) => {
  expect(settingsOf(id, { channels: { [id]: { streaming } } })).toMatchObject(streaming);
});

it("takes the agents' defaults, and only Telegram inherits block replies from them", () => {
  const defaults = {
    blockStreamingDefault: "on",
    blockStreamingBreak: "message_end",
    toolProgressDetail: "explain",
  };
  const input = { agents: { defaults }, channels: { qqbot: { streaming: { mode: "off" } } } };
  expect(bundled.map(({ id }) => id).filter((id) => settingsOf(id, input).block.enabled)).toEqual([
    "telegram",
  ]);
  expect(settingsOf("telegram", input)).toMatchObject({
    toolProgressDetail: "explain",
    block: { break: "message_end" },
  });
});

it("leaves OpenClaw's other keys alone on every channel", () => {
  const names = `name enabled capabilities commands configWrites dmPolicy allowFrom groupPolicy groupAllowFrom defaultTo
    historyLimit dmHistoryLimit dms direct groups guilds channels rooms actions reactions reactionLevel thread proxy relay
    network heartbeat healthMonitor responsePrefix ackReaction webhook webhookUrl webhookPath webhookSecret appToken
    userToken signingSecret mode slashCommand execApprovals intents voice ui status activity timeoutSeconds userId
    password deviceName encryption autoJoin chatmode cliPath httpHost httpPort autoStart accountUuid authType`;
  for (const { id, config } of bundled) {
    const foreign = names.split(/\s+/).filter((name) => !config?.shape?.[name]);
    const section = Object.fromEntries(foreign.map((name) => [name, "theirs"]));
    const input = { channels: { [id]: { ...section, accounts: { a: section } } } };
    expect(settingsOf(id, input, { account: "a" })).toEqual(settingsOf(id, {}));
  }
});
