import { autoRetry } from "@grammyjs/auto-retry";
import { createDraftwire } from "@draftwire/core";
import { Api, Context } from "grammy";
import { describe, expect, test } from "vitest";
import { telegram, telegramTarget } from "../src/index.ts";
import { open } from "./open.ts";

describe("connecting", () => {
  const connect = ({ clock, chat }, settings, env = {}, options) =>
    createDraftwire({
      plugins: [telegram(options)],
      config: { channels: { telegram: { apiRoot: `${chat.url}/`, ...settings } } },
      clock,
      env,
    });

  test("takes the token from TELEGRAM_BOT_TOKEN", async () => {
    const opened = await open();
    const wire = connect(opened, {}, { TELEGRAM_BOT_TOKEN: opened.chat.config.botToken });
    await opened.clock.run(wire.deliver(opened.target, "Hello."));
    expect(opened.texts()).toEqual(["Hello."]);
  });

  test("without a token names the ways to give one", async () => {
    const opened = await open();
    const turn = connect(opened, {}).deliver(opened.target, "Hello.");
    await expect(opened.clock.run(turn)).rejects.toThrow(
      /channels\.telegram\.botToken.*TELEGRAM_BOT_TOKEN/,
    );
  });

  test.each([
    [{ botToken: "12345:wrong-token-wrong-token" }, "1000", /does not accept the bot token/],
    [{ botToken: "wrong-token-wrong-token" }, "1000", /does not accept the bot token/],
    [{}, "nobody", /chat not found/],
  ])("with %j to %s fails at once, with the cause and the text", async (settings, to, cause) => {
    const opened = await open();
    const wire = connect(opened, { ...opened.chat.config, ...settings });
    const error = await opened.clock
      .run(wire.deliver({ channel: "telegram", to }, "Hello."))
      .catch((thrown) => thrown);
    expect(error).toMatchObject({ message: expect.stringMatching(cause), undelivered: "Hello." });
    expect(error.message).not.toContain("wrong-token");
    expect(opened.writes()).toHaveLength(1);
  });

  test("by account needs no config entry, and masks that account's token", async () => {
    const opened = await open();
    const { botToken } = opened.chat.config;
    const accounts = [];
    const api = (account) => {
      accounts.push(account);
      return new Api(botToken, { apiRoot: opened.chat.url });
    };
    const wire = connect(opened, {}, {}, { api });
    opened.chat.inject({ fault: { type: "lost-reply" }, times: Infinity });
    const turn = wire.deliver({ ...opened.target, account: "shop" }, `It is ${botToken} here.`);
    const error = await opened.clock.run(turn).catch((thrown) => thrown);
    expect(accounts).toEqual(["shop"]);
    expect(error.message).toMatch(/sendMessage/);
    expect([error.message, error.undelivered, ...opened.frames()].join()).not.toContain(
      botToken.split(":")[1],
    );
  });
});

describe("a host's auto-retry", () => {
  test("does not repeat a send unseen", async () => {
    const { api, chat, run } = await open();
    api.config.use(autoRetry());
    chat.inject({ fault: { type: "lost-reply" } });
    expect(await run(["Hello."])).toMatchObject({ maybeDuplicated: true, stats: { retries: 1 } });
  });

  test("does not hide a 429 from the budget", async () => {
    const { api, chat, run, texts } = await open();
    api.config.use(autoRetry());
    chat.inject({ fault: { type: "rate-limit", retryAfterMs: 90_000 } });
    expect(await run(["Hello."])).toMatchObject({
      maybeDuplicated: false,
      stats: { rateLimited: 1 },
    });
    expect(texts()).toEqual(["Hello."]);
  });
});

describe("telegramTarget", () => {
  const me = { id: 9, username: "Tide_bot" };
  const group = {
    message_id: 5,
    chat: { id: -100, type: "supergroup" },
    from: { id: 3 },
    text: "hi",
  };
  const targetOf = (update) => telegramTarget(new Context(update, undefined, me));

  test.each([
    [
      {},
      {
        channel: "telegram",
        to: "-100",
        chatType: "group",
        replyTo: "5",
        sender: { id: "3" },
        mentioned: false,
      },
    ],
    [{ chat: { id: 3, type: "private" } }, { to: "3", chatType: "direct" }],
    [{ message_thread_id: 7, is_topic_message: true }, { thread: "7" }],
    [{ message_thread_id: 2 }, { thread: undefined }],
    [{ text: "hi @tide_bot" }, { mentioned: true }],
    [{ business_connection_id: "b" }, { businessConnection: "b" }],
    [
      {
        reply_to_message: { message_id: 4, from: me },
        quote: { text: "ferry", position: 2, is_manual: true },
      },
      { replyTo: "4", quote: "ferry", quotePosition: 2, mentioned: true },
    ],
  ])("reads a message with %j", (fields, expected) => {
    expect(targetOf({ message: { ...group, ...fields } })).toMatchObject(expected);
  });

  test("refuses an update without a chat", () => {
    expect(() => targetOf({ inline_query: { id: "1" } })).toThrow(/has a chat/);
  });
});
