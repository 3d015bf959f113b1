import { inspect } from "node:util";
import { Client, REST } from "discord.js";
import { describe, expect, test } from "vitest";
import { discordTarget } from "../src/index.ts";
import { PARTIAL, setUp } from "./setup.ts";

const restFor = ({ config }) => new REST({ api: config.apiRoot }).setToken(config.token);

function clientFor({ config }) {
  const client = new Client({ intents: [], rest: { api: config.apiRoot } });
  client.rest.setToken(config.token);
  return client;
}

describe.each([
  ["the config", () => ({})],
  ["the host's REST", (chat) => ({ rest: restFor(chat) })],
  ["a client for each account", (chat) => ({ client: async () => clientFor(chat) })],
])("connected from %s", (_, host) => {
  test("send-lands-but-reply-lost", async () => {
    const { run, chat, texts } = await setUp({}, { host });
    chat.inject({ fault: { type: "lost-reply" }, on: "send" });
    expect(await run(["Only once."])).toMatchObject({
      status: "delivered",
      maybeDuplicated: false,
    });
    expect(texts()).toEqual(["Only once."]);
  });

  test("a follow-up that meets a server error is retried by core, not by the SDK", async () => {
    const { run, chat } = await setUp({}, { host });
    chat.inject({ fault: { type: "server-error" }, on: "edit" });
    const receipt = await run(["Hello."], {}, discordTarget(chat.command("ask")));
    expect(receipt.stats.retries).toBe(1);
    expect(chat.messages()).toMatchObject([{ text: "Hello." }]);
  });

  test("an unknown channel fails at once, with the text", async () => {
    const { run, chat } = await setUp({}, { host });
    const turn = run(["Hello."], {}, { channel: "discord", to: "123456789012345678" });
    await expect(turn).rejects.toMatchObject({
      message: expect.stringContaining("Unknown Channel"),
      undelivered: "Hello.",
    });
    expect(chat.calls.length).toBeLessThanOrEqual(2);
  });
});

test("a wrong token fails with the cause and never shows", async () => {
  const { run } = await setUp({ token: "not-the-right-token" });
  const error = await run(["Hello."]).catch((thrown) => thrown);
  expect(error).toMatchObject({ message: expect.stringContaining("401"), undelivered: "Hello." });
  expect(inspect(error, { depth: 9 })).not.toContain("not-the-right-token");
});

test("a host's client whose token is refused fails at once, though typing met the 401", async () => {
  const { run, chat } = await setUp(
    {},
    { host: (chat) => ({ rest: restFor(chat).setToken("wrong") }) },
  );
  await expect(run([1000, "Hello."], {}, chat.target({ chatType: "direct" }))).rejects.toThrow(
    /token was refused/,
  );
});

test("a missing token names both ways to give one", async () => {
  const { run } = await setUp({ token: undefined });
  await expect(async () => run(["Hello."])).rejects.toThrow(
    /channels\.discord\.token.*DISCORD_BOT_TOKEN/,
  );
});

test("a token pasted with its prefix and a line end works", async () => {
  const { run, wire, chat, texts } = await setUp();
  wire.configure({
    channels: {
      discord: { token: `Bot ${chat.config.token}\r\n`, apiRoot: `${chat.config.apiRoot}/` },
    },
  });
  await run([`It is ${chat.config.token}.`]);
  expect(texts()).toEqual([expect.stringMatching(/^It is /)]);
  expect(texts()[0]).not.toContain(chat.config.token);
});

test("a channel's name in place of its id is refused before any request", async () => {
  const { run, chat } = await setUp();
  await expect(run(["Hello."], {}, { channel: "discord", to: "#general" })).rejects.toThrow(
    /"#general" is not a Discord channel id/,
  );
  expect(chat.calls).toEqual([]);
});

test("a 429 is waited out", async () => {
  const { run, chat } = await setUp();
  chat.inject({ fault: { type: "rate-limit", retryAfterMs: 200_000 }, on: "send" });
  await run(["Hello."]);
  const [first, second] = chat.calls.filter(({ kind }) => kind === "send");
  expect(second.at - first.at).toBe(200_000);
});

test("a bucket that another process has drained is left to refill", async () => {
  const { run, chat, refused } = await setUp();
  const target = chat.target();
  const other = restFor(chat);
  for (let sent = 0; sent < 4; sent++)
    await other.post(`/channels/${target.to}/messages`, { body: { content: "Other" } });
  await run(["- item\n".repeat(40)], {}, target);
  expect(chat.messages()).toHaveLength(7);
  expect(refused()).toEqual([]);
});

test.each(["160002", "50021"])("a reply refused with %s goes as a plain message", async (error) => {
  const { run, chat } = await setUp({ replyToMode: "first" });
  chat.inject({ fault: { type: "refuse", error }, on: "send" });
  await run(["Hello."]);
  expect(chat.messages()).toMatchObject([{ text: "Hello.", replyTo: undefined }]);
});

test("a reply tag with an id that is none still delivers", async () => {
  const { run, texts } = await setUp();
  await run(["[[reply_to:abc]] Hello."]);
  expect(texts()).toEqual(["Hello."]);
});

test("without leave to attach files, the text still arrives", async () => {
  const { run, chat, texts } = await setUp(PARTIAL);
  chat.inject({ fault: { type: "refuse", error: "50013" }, on: "upload", times: 9 });
  const receipt = await run([
    { type: "final", text: "Here it is.", mediaUrl: "data:image/png;base64,iVBORw0KGgo=" },
  ]);
  expect(receipt.failedMedia).toMatchObject([{ reason: "Missing Permissions (50013)" }]);
  expect(texts().join("\n")).toContain("Here it is.");
});
