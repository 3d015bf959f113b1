import { createDraftwire } from "@draftwire/core";
import { typed } from "@draftwire/testing";
import { describe, expect, test } from "vitest";
import { qqbot, qqbotTarget } from "../src/index.ts";
import { open, sentences } from "./open.ts";

const slowly = (text) => typed(text, { size: 200, everyMs: 1500 });
const NO_ACTIVE = { activeMessages: false };

describe("block replies", () => {
  test.each([
    ["direct", 4],
    ["group", 5],
  ])(
    "fit the replies of a %s chat, and the last takes the remainder",
    async (chatType, replies) => {
      const { chat, run, texts, refusals } = await open({}, NO_ACTIVE);
      await run(slowly(sentences(350)), { to: chat.target({ chatType }) });
      expect(texts()).toHaveLength(replies);
      expect(texts().join(" ")).toBe(sentences(350));
      expect(refusals()).toEqual([]);
    },
  );

  test("are off in mode off", async () => {
    const { run, texts } = await open({ streaming: { mode: "off" } });
    await run(slowly(sentences(200)));
    expect(texts()).toEqual([sentences(200)]);
  });

  test("have no streaming.block keys", async () => {
    await expect(open({ streaming: { block: { enabled: true } } })).rejects.toThrow(
      /channels\.qqbot\.streaming\.block/,
    );
  });

  test("go on as active messages where those are allowed", async () => {
    const { chat, run, texts } = await open({ activeMessages: true });
    await run(slowly(sentences(400)));
    expect(texts().join(" ")).toBe(sentences(400));
    expect(
      chat
        .messages()
        .slice(0, 6)
        .map(({ raw }) => "msg_id" in raw),
    ).toEqual([true, true, true, true, false, false]);
  });

  test("hand back what cannot be sent at all", async () => {
    const { run, texts } = await open({}, NO_ACTIVE);
    const error = await run(slowly(sentences(1200))).catch((thrown) => thrown);
    expect(error.message).toMatch(/active messages/);
    expect(texts()).toHaveLength(4);
    expect([...texts(), error.undelivered].join(" ")).toBe(sentences(1200));
  });

  test("go as active messages when the window closes early", async () => {
    const { chat, run, texts } = await open();
    chat.inject({ fault: { type: "refuse", error: "40034005" } });
    await run(["At six."]);
    expect(texts()).toEqual(["At six."]);
  });
});

describe("send-lands-but-reply-lost", () => {
  test("a reply is repeated with its msg_seq and shows once", async () => {
    const { chat, run, texts } = await open();
    chat.inject({ fault: { type: "lost-reply" } });
    expect(await run(["At six."])).toMatchObject({ status: "delivered", maybeDuplicated: false });
    expect(texts()).toEqual(["At six."]);
  });

  test("an active message has no such key, and the receipt says so", async () => {
    const { chat, run } = await open({ activeMessages: true });
    chat.inject({ fault: { type: "lost-reply" }, skip: 4 });
    expect(await run(slowly(sentences(400)))).toMatchObject({ maybeDuplicated: true });
  });
});

describe("content", () => {
  test("is plain text once Markdown is refused", async () => {
    const { chat, run } = await open({}, { markdown: false });
    await run(["See **[the table](https://example.org)**."]);
    expect(chat.messages()).toMatchObject([
      { raw: { msg_type: 0, content: "See the table (https://example.org)." } },
    ]);
  });

  const tags =
    '<qqbot-at-user id="A1" /> <@B2> @everyone `<qqbot-at-everyone />` <qqbot-cmd-enter text="x" />';

  test.each([true, false])("holds no live tag (Markdown: %s)", async (markdownSupport) => {
    const { chat, run } = await open({ markdownSupport });
    await run([tags]);
    expect(chat.messages()).toMatchObject([{ text: tags.replaceAll("`", ""), pings: [] }]);
    expect(JSON.stringify(chat.messages()[0].raw)).not.toContain("<qqbot-");
  });

  test("pings those that mentions allows", async () => {
    const { chat, run } = await open({ mentions: { users: ["A1"] } });
    await run([tags]);
    expect(chat.messages()[0].pings).toEqual(["A1"]);
    expect(chat.messages()[0].raw.markdown.content).toMatch(/^<qqbot-at-user id="A1" \/>/);
  });

  test.each([false, true])(
    "carries buttons on the last message (native stream: %s)",
    async (nativeTransport) => {
      const { chat, run } = await open({ streaming: { nativeTransport } });
      const extra = { keyboard: { id: "1" } };
      await run(slowly(sentences(100)), { extra });
      expect(
        chat
          .messages()
          .map((message) => message.extra)
          .filter(Boolean),
      ).toEqual([extra]);
      expect(chat.messages().at(-1).extra).toEqual(extra);
    },
  );
});

describe("tokens", () => {
  test("one serves many turns, and is replaced when it has expired", async () => {
    const { chat, clock, run, texts } = await open();
    await run(["One."]);
    await run(["Two."]);
    await clock.advance(3 * 3_600_000);
    await run(["Three."]);
    expect(texts()).toEqual(["One.", "Two.", "Three."]);
    expect(chat.calls.filter(({ method }) => method === "getAppAccessToken")).toHaveLength(2);
  });

  test("a wrong secret fails at once, with the cause and the text", async () => {
    const { chat, run } = await open({ clientSecret: "not-the-right-secret" });
    await expect(run(["Hello."])).rejects.toMatchObject({
      message: expect.stringMatching(/invalid appid or secret/),
      undelivered: "Hello.",
    });
    expect(chat.calls).toHaveLength(1);
  });

  test("can come from the host", async () => {
    const { chat, clock, texts } = await open();
    const getAccessToken = async () => {
      const headers = { "content-type": "application/json" };
      const response = await fetch(chat.config.tokenUrl, {
        method: "POST",
        headers,
        body: JSON.stringify(chat.config),
      });
      return (await response.json()).access_token;
    };
    const wire = createDraftwire({
      plugins: [qqbot({ client: { apiRoot: chat.url, getAccessToken } })],
      clock,
      env: {},
    });
    await clock.run(wire.deliver(chat.target(), "Hello."));
    expect(texts()).toEqual(["Hello."]);
  });
});

test.each([
  [{}, 0],
  [{ typingIndicator: true }, 1],
])("typing with %j takes %i calls", async (settings, calls) => {
  const { chat, run, refusals } = await open(settings);
  await run([3000, "Hello."]);
  expect(chat.calls.filter(({ kind }) => kind === "typing")).toHaveLength(calls);
  expect(refusals()).toEqual([]);
});

test("qqbotTarget reads direct and group events", () => {
  const d = { id: "m", author: { user_openid: "U" }, timestamp: "2030-01-01T08:00:00+08:00" };
  expect(qqbotTarget({ d })).toMatchObject({
    channel: "qqbot",
    to: "U",
    chatType: "direct",
    replyTo: "m",
    sentAt: Date.UTC(2030, 0, 1),
  });
  expect(qqbotTarget({ id: "m", group_openid: "G", author: { member_openid: "M" } })).toMatchObject(
    { to: "G", chatType: "group", sender: { id: "M" } },
  );
  expect(() => qqbotTarget({ d: { id: "m" } })).toThrow(/direct or group message/);
});
