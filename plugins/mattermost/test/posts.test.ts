import { typed } from "@draftwire/testing";
import { describe, expect, test } from "vitest";
import { mattermostTarget } from "../src/index.ts";
import { setup, tool } from "./setup.ts";

const LONG = "Spring tides follow the new moon.\n\n".repeat(150);

describe("mentions", () => {
  test.each([
    "@all",
    "@HERE.",
    "x.@channel",
    "\\@all",
    "&#64;all",
    "**@ann**",
    "_@ann_",
    "[@ann](https://example.org)",
    "[x](@all)",
    "https://example.org/@all",
    "# @all",
    "> @all",
    "| a |\n|---|\n| @all |",
    "@@all",
    "@ann.@all",
  ])("%j pings nobody", async (text) => {
    const { run, chat } = await setup();
    await run([text]);
    expect(chat.history).toMatchObject([{ text: expect.stringContaining("@"), pings: [] }]);
  });

  test("code, addresses and link targets keep their @", async () => {
    const { run, chat } = await setup();
    await run(["`@all` ann@example.org https://example.org/@ann\n\n```\n@here\n```"]);
    expect(chat.messages()[0].raw.message).toMatch(
      /^`@all` .*ann@example\.org.*\]\(https:\/\/example\.org\/@ann\)\n\n```\n@here\n```$/,
    );
  });

  test.each([
    [{ users: ["Ann"] }, ["ann"]],
    [{ users: true }, ["ann", "crew"]],
    [{ roles: ["crew"] }, ["crew"]],
    [{ everyone: true }, ["everyone"]],
  ])("%j pings once, in a fresh post", async (mentions, pings) => {
    const { run, chat } = await setup({ mentions });
    await run(typed("Ask @ann. Then tell @crew and @all about the tide.", { everyMs: 2000 }));
    expect(chat.history).toMatchObject([
      { pings: [], deleted: true },
      { pings, deleted: false },
    ]);
  });
});

describe("threads", () => {
  test.each(["first", "all", "batched"])(
    "replyToMode %s puts every post under the inbound one",
    async (replyToMode) => {
      const { run, chat, target } = await setup({ replyToMode });
      await run([...tool("t", "tides.md"), LONG]);
      expect(chat.history.map(({ thread }) => thread)).toEqual([target.replyTo, target.replyTo]);
    },
  );

  test.each([
    [undefined, false],
    [{ direct: "all" }, true],
  ])(
    "a direct chat with replyToModeByChatType %j is threaded: %s",
    async (replyToModeByChatType, threaded) => {
      const { run, chat } = await setup({ replyToMode: "all", replyToModeByChatType });
      await run(["Six."], {}, chat.target({ chatType: "direct" }));
      expect(chat.messages()[0].thread !== undefined).toBe(threaded);
    },
  );

  test("a reply to a reply goes under its root", async () => {
    const { run, chat } = await setup({ replyToMode: "all" });
    const { thread, ...target } = chat.target({ chatType: "group", thread: true });
    await run(["Six."], {}, target);
    expect(chat.messages()).toMatchObject([{ thread }]);
  });

  test("when the inbound post is deleted mid-turn, the answer goes to the channel", async () => {
    const { run, chat, target } = await setup({ replyToMode: "all" });
    await run(["High water ", 3000, () => chat.remove(target.replyTo), "at six."]);
    expect(chat.messages()).toMatchObject([{ text: "High water at six.", thread: undefined }]);
  });

  test("an answer for a deleted thread is handed back, not posted elsewhere", async () => {
    const { run, chat } = await setup();
    const target = chat.target({ thread: true });
    chat.remove(target.thread);
    await expect(run(["Six."], {}, target)).rejects.toMatchObject({ undelivered: "Six." });
    expect(chat.history).toEqual([]);
  });
});

test.each([
  ["send", "Six."],
  ["upload", { type: "media", mediaUrl: "data:text/plain,x", text: "Six." }],
])("send-lands-but-reply-lost: %s", async (on, event) => {
  const { run, chat, texts } = await setup({ streaming: { mode: "off" } });
  chat.inject({ on, fault: { type: "lost-reply" } });
  expect(await run([event])).toMatchObject({ maybeDuplicated: false, stats: { retries: 1 } });
  expect(texts()).toEqual(["Six."]);
});

test("a retry past the server's 30 s of memory is reported as a possible duplicate", async () => {
  const { run, chat, texts } = await setup({ streaming: { mode: "off" } });
  chat.inject({ fault: { type: "lost-reply" } });
  chat.inject({ fault: { type: "rate-limit", retryAfterMs: 40_000 }, skip: 1 });
  expect(await run(["Six."])).toMatchObject({ maybeDuplicated: true });
  expect(texts()).toEqual(["Six.", "Six."]);
});

test("a person's token, which may not post silently, still delivers every page", async () => {
  const { run, chat } = await setup({}, { bot: false });
  await run([LONG]);
  expect(chat.messages().map(({ raw }) => raw.props)).toEqual([{}, {}]);
  expect(chat.calls.filter(({ outcome }) => outcome !== "ok")).toEqual([]);
});

test("a file keeps its name and its caption", async () => {
  const { run, chat } = await setup();
  await run([
    { type: "media", mediaUrl: "data:text/plain,x", fileName: "marée.txt", text: "The **table**" },
  ]);
  expect(chat.messages()).toMatchObject([{ files: ["marée.txt"], text: "The table" }]);
});

test("tables stay tables", async () => {
  const { run, chat } = await setup();
  await run(["| Port | Tide |\n|---|--:|\n| Brest | 6 |"]);
  expect(chat.messages()[0].raw.message).toBe("| Port | Tide |\n| --- | --: |\n| Brest | 6 |");
});

test("extra joins the last write, and leaves an approval once it is decided", async () => {
  const { run, chat } = await setup();
  const extra = { props: { attachments: [{ actions: [{ id: "yes", name: "Yes" }] }] } };
  const approval = { type: "approval", id: "a", text: "Sail?", extra };
  const asked = () => expect(chat.messages()[0].extra).toEqual(extra);
  await run(
    [approval, 1000, asked, { ...approval, status: "approved" }, "High water ", 3000, "at six."],
    { extra },
  );
  expect(chat.messages().map((message) => message.extra)).toEqual([undefined, extra]);
});

test("a bad token, a foreign channel and a wrong address each fail at once with their cause", async () => {
  const { run, client, chat, target } = await setup({ streaming: { mode: "off" } });
  await expect(run(["Six."], {}, { ...target, to: "x".repeat(26) })).rejects.toThrow(/permissions/);
  client.setToken("expired-token");
  await expect(run(["Six."])).rejects.toThrow(/session_expired/);
  client.setToken(chat.config.botToken);
  client.setUrl(`${chat.url}/team`);
  await expect(run(["Six."])).rejects.toThrow(/could not find the page/);
  expect(new Set(chat.calls.map(({ at }) => at)).size).toBe(1);
});

test("mattermostTarget reads a post or a posted event", () => {
  const post = { id: "p", channel_id: "c", user_id: "u", root_id: "" };
  expect(mattermostTarget(post)).toEqual({
    channel: "mattermost",
    to: "c",
    replyTo: "p",
    chatType: "group",
    sender: { id: "u" },
    mentioned: false,
  });
  const event = {
    post: JSON.stringify({ ...post, root_id: "r" }),
    channel_type: "D",
    mentions: '["bot"]',
  };
  expect(mattermostTarget(event, { userId: "bot" })).toMatchObject({
    thread: "r",
    chatType: "direct",
    mentioned: true,
  });
});
