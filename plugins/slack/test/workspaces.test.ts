import { WebClient } from "@slack/web-api";
import { describe, expect, test } from "vitest";
import { slack, slackTarget } from "../src/index.ts";
import { sentences, spoken, tool, wordsOf, workspace } from "./workspace.ts";

const OFF = { streaming: { mode: "off" } };

describe("one workspace", () => {
  test.each([
    ["threads of 50 channels", (index) => ({ chat: index, chatType: "group", thread: true }), {}],
    ["50 threads of one channel", () => ({ chatType: "group", thread: true }), {}],
    ["50 direct messages", (index) => ({ chat: index }), {}],
    [
      "mode progress",
      (index) => ({ chat: index, thread: true }),
      { streaming: { mode: "progress" } },
    ],
  ])("finishes 50 turns at once with no 429: %s", async (_, place, keys) => {
    const { clock, chat, start, earned } = await workspace(keys);
    const all = sentences(30);
    const targets = Array.from({ length: 50 }, (_, index) => {
      const target = chat.target(place(index));
      return { ...target, thread: target.thread && `1700000000.${100_000 + index}` };
    });
    await clock.run(
      Promise.all(
        targets.map((target) => start(target, [...tool("a", 7000), ...spoken(all, 1000)])),
      ),
    );
    expect(earned()).toEqual([]);
    for (const { to, thread } of targets) {
      const own = chat
        .messages()
        .filter((message) => message.to === to && message.thread === thread);
      expect(wordsOf(own.map(({ text }) => text))).toEqual(wordsOf(all));
    }
    expect([...chat.processing, ...chat.statuses]).toEqual([]);
  });

  test("the SDK repeats nothing by itself, even on the host's default client", async () => {
    const plugin = ({ config }) =>
      slack({ client: new WebClient(config.botToken, { slackApiUrl: config.apiRoot }) });
    const { run, chat, direct } = await workspace({}, { plugin });
    chat.inject({ fault: { type: "server-error" } });
    chat.inject({ skip: 1, fault: { type: "rate-limit", retryAfterMs: 3_000_000 } });
    const { stats } = await run(direct, ["Hello."], OFF);
    expect(stats).toMatchObject({ calls: 3, rateLimited: 1 });
    expect(chat.calls).toHaveLength(3);
  });

  test("a wrong token fails at once, by name, and shows in no error", async () => {
    const { run, chat, direct } = await workspace({ botToken: "xoxb-revoked-long-ago" });
    const error = await run(direct, ["Hello."], OFF).catch((thrown) => thrown);
    expect(error).toMatchObject({
      message: expect.stringContaining("invalid_auth"),
      undelivered: "Hello.",
    });
    expect(JSON.stringify([error, error.message])).not.toContain("revoked-long-ago");
    expect(chat.calls).toHaveLength(1);
  });

  test("a client with no token, or no token at all, is a clear error", async () => {
    const bare = await workspace(
      {},
      {
        plugin: ({ config }) =>
          slack({ client: new WebClient(undefined, { slackApiUrl: config.apiRoot }) }),
      },
    );
    await expect(bare.run(bare.direct, ["Hello."])).rejects.toThrow("has no token");
    const unset = await workspace({ botToken: undefined });
    await expect(unset.run(unset.direct, ["Hello."])).rejects.toThrow("SLACK_BOT_TOKEN");
  });

  test("calls go through the host's own fetch", async () => {
    const urls = [];
    const clientOptions = { fetch: (url, init) => (urls.push(url), fetch(url, init)) };
    const { run, chat, direct } = await workspace({}, { plugin: () => slack({ clientOptions }) });
    await run(direct, ["Hello."], OFF);
    expect(urls).toEqual([`${chat.url}/api/chat.postMessage`]);
  });
});

describe("many workspaces", () => {
  test("each has its own token, masked in chat, and its own budget", async () => {
    const plugin = ({ config }) =>
      slack({
        client: async (account) => ({
          token: `${config.botToken}!${account}!quince`,
          slackApiUrl: config.apiRoot,
        }),
      });
    const { clock, chat, start, direct } = await workspace({}, { plugin });
    const turns = ["T1", "T2"].map((account) =>
      start({ ...direct, account }, [`It is ${chat.config.botToken}!${account}!quince`], OFF),
    );
    await clock.run(Promise.all(turns));
    expect(
      chat
        .messages()
        .map(({ raw }) => raw.token.split("!")[1])
        .sort((a, b) => a.localeCompare(b)),
    ).toEqual(["T1", "T2"]);
    expect(chat.messages().filter(({ text }) => text.includes("quince"))).toEqual([]);
    expect(chat.calls[1].at).toBe(chat.calls[0].at);
  });
});

describe("slackTarget", () => {
  const event = { type: "app_mention", channel: "C1", ts: "2.0", thread_ts: "1.0", user: "U1" };

  test("reads Bolt's arguments, with the sender's own workspace in a shared channel", () => {
    expect(
      slackTarget({ event: { ...event, user_team: "T9" }, context: { teamId: "T1" } }),
    ).toEqual({
      channel: "slack",
      to: "C1",
      account: "T1",
      thread: "1.0",
      replyTo: "2.0",
      chatType: "group",
      sender: { id: "U1", teamId: "T9" },
      mentioned: true,
    });
  });

  test("names the organization of an org-wide install", () => {
    const context = { teamId: "T1", enterpriseId: "E1", isEnterpriseInstall: true };
    expect(slackTarget({ event, context }).account).toBe("E1");
  });

  test("reads an Events API body, whose team_id may be the sender's", () => {
    const direct = { type: "message", channel: "D1", channel_type: "im", ts: "2.0", user: "U1" };
    const target = slackTarget({
      event: direct,
      team_id: "T9",
      authorizations: [{ team_id: "T1" }],
    });
    expect(target).toMatchObject({
      account: "T1",
      chatType: "direct",
      thread: undefined,
      mentioned: false,
    });
  });
});
