import { describe, expect, test } from "vitest";
import { msteamsTarget } from "../src/index.ts";
import { adapter, teamsApi, tenant } from "./tenant.ts";

const OFF = { streaming: { mode: "off" } };

describe.each([
  ["a CloudAdapter", () => adapter()],
  ["the Teams SDK's client", teamsApi],
  ["a function of the account", () => async () => adapter()],
])("with %s", (_, client) => {
  test("frames are signed and keep their stream entity", async () => {
    const { run, personal, kinds, texts, earned } = await tenant({}, { client });
    await run(personal, ["One two. ", 2500, "Three four. ", 2500]);
    expect(kinds()).toEqual(["stream-start", "stream-append", "stream-stop"]);
    expect(texts()).toEqual(["One two. Three four."]);
    expect(earned()).toEqual([]);
  });

  test("the SDK repeats nothing by itself", async () => {
    const { run, chat, group } = await tenant({}, { client });
    chat.inject({ fault: { type: "server-error" } });
    chat.inject({ skip: 1, fault: { type: "rate-limit", retryAfterMs: 7000 } });
    const { stats } = await run(group, ["Hello."], OFF);
    const sends = chat.calls.filter(({ kind }) => kind === "send");
    expect(stats).toMatchObject({ calls: chat.calls.length, rateLimited: 1 });
    expect(sends[2].at - sends[1].at).toBeGreaterThanOrEqual(7000);
  });

  test("the target's service is used, and a refused token fails at once", async () => {
    const home = await tenant({}, { client });
    const away = await tenant({}, { token: "another-token" });
    const turn = home.run({ ...home.group, serviceUrl: `${away.chat.url}/` }, ["Hello."], OFF);
    await expect(turn).rejects.toMatchObject({
      message: expect.stringContaining("BotNotRegistered"),
      undelivered: "Hello.",
    });
    expect(home.chat.calls).toEqual([]);
  });
});

describe("credentials", () => {
  test("an adapter signs as the bot that the activity was sent to", async () => {
    const asked = new Set();
    const unsigned = { signRequest: async (request) => request };
    const client = () => adapter((appId) => (asked.add(appId), unsigned));
    const { run, group } = await tenant({}, { client, token: undefined });
    await run({ ...group, appId: "app-1" }, ["Hello."]);
    expect([...asked]).toEqual(["app-1"]);
  });

  test.each([
    ["invalid_client", 1],
    ["network_error", 2],
  ])(
    "a sign-in that fails with %s is tried %i time(s), and is no duplicate",
    async (errorCode, calls) => {
      let failures = 1;
      async function signRequest(request) {
        if (failures-- > 0) throw Object.assign(new Error(`${errorCode}: no token`), { errorCode });
        return request;
      }
      const { wire, clock, group } = await tenant(
        {},
        { client: () => adapter(() => ({ signRequest })), token: undefined },
      );
      const outcome = await clock
        .run(wire.deliver(group, "Hello.", OFF))
        .catch((error) => error.receipt);
      expect(outcome).toMatchObject({ maybeDuplicated: false, stats: { calls } });
    },
  );

  test("an app id without its password is a clear error", async () => {
    const { run, chat, group } = await tenant({ appId: "app-1" });
    await expect(run(group, ["Hello."])).rejects.toThrow("MSTEAMS_APP_PASSWORD");
    expect(chat.calls).toEqual([]);
  });
});

test("msteamsTarget reads a channel post and a personal message", () => {
  const activity = {
    id: "17",
    serviceUrl: "https://connector.example/emea/",
    conversation: { id: "19:general@thread.tacv2;messageid=12", conversationType: "channel" },
    from: { id: "29:user" },
    recipient: { id: "28:app-1" },
    entities: [{ type: "mention", mentioned: { id: "28:app-1" } }],
    channelData: { team: { id: "team1" } },
  };
  expect(msteamsTarget({ activity })).toEqual({
    channel: "msteams",
    to: "19:general@thread.tacv2",
    thread: "12",
    replyTo: "17",
    chatType: "group",
    sender: { id: "29:user" },
    mentioned: true,
    serviceUrl: "https://connector.example/emea/",
    appId: "app-1",
    teamId: "team1",
  });
  const personal = msteamsTarget({ conversation: { id: "a:1", conversationType: "personal" } });
  expect(personal).toMatchObject({
    to: "a:1",
    thread: undefined,
    chatType: "direct",
    mentioned: false,
  });
});
