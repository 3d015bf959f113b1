import { describe, expect, it } from "vitest";
import { configuredSecrets, parseConfig, resolveTurn } from "../src/config/index.ts";
import { explainTurn } from "../src/node/index.ts";
import { chat, forum, outside, pager, plugins, settingsOf } from "./config-channels.ts";

describe("defaults", () => {
  it("apply with no config", () => {
    expect(settingsOf(undefined)).toEqual({
      mode: "partial",
      nativeTransport: true,
      chunkMode: "length",
      block: {
        enabled: false,
        break: "text_end",
        chunk: { minChars: 800, maxChars: 1200, breakPreference: "paragraph" },
        coalesce: { minChars: 800, maxChars: 4000, idleMs: 1000 },
      },
      preview: {
        chunk: { minChars: 200, maxChars: 800, breakPreference: "paragraph" },
        toolProgress: true,
        commandText: "raw",
      },
      progress: {
        maxLines: 8,
        maxLineChars: 120,
        toolProgress: true,
        commandText: "raw",
        commentary: false,
        narration: true,
        render: "text",
        nativeTaskCards: false,
        startDelayMs: 5000,
        afterward: "nothing",
      },
      toolProgressDetail: "explain",
      verbose: false,
      reasoning: "off",
      textChunkLimit: 4000,
      tables: "code",
      replyToMode: "off",
      typing: { intervalMs: 6000 },
      silentInGroups: true,
      mentions: { users: false, roles: false, everyone: false },
      retry: { attempts: 3, minDelayMs: 500, maxDelayMs: 30_000, jitter: 0.1, deadlineMs: 120_000 },
      redactPatterns: [],
      media: { roots: [], allowAddresses: [], maxBytes: 50 * 2 ** 20, timeoutMs: 30_000 },
      strings: expect.objectContaining({ working: "Working" }),
    });
  });

  it("come from the plugin, also when `streaming` has no mode", () => {
    expect(
      settingsOf({ channels: { forum: { streaming: { chunkMode: "newline" } } } }, forum),
    ).toMatchObject({
      mode: "progress",
      maxLinesPerMessage: 17,
      block: { coalesce: { minChars: 1500, maxChars: 2000 } },
      progress: { afterward: "receipt" },
      retry: { minDelayMs: 400, attempts: 3 },
    });
  });
});

describe("precedence", () => {
  const layered = {
    maxMessages: 1,
    redact: { patterns: ["root"] },
    agents: {
      defaults: { maxMessages: 2, humanDelay: { mode: "natural", minMs: 5 } },
      list: [{ id: "ops", maxMessages: 3, humanDelay: { mode: "custom" } }],
      entries: { calm: { humanDelay: { mode: "off" } } },
    },
    channels: {
      chat: {
        streaming: { mode: "block", progress: { maxLines: 2, maxLineChars: 50 } },
        accounts: {
          work: {
            maxMessages: 5,
            redact: { patterns: ["work"] },
            streaming: { progress: { maxLines: 3 } },
          },
        },
      },
    },
  };

  it("is turn, account, channel, agent, defaults, key by key", () => {
    expect(settingsOf(layered).maxMessages).toBe(2);
    expect(settingsOf(layered, chat, {}, { agent: "ops" }).maxMessages).toBe(3);
    expect(
      settingsOf(layered, chat, { account: "work" }, { agent: "ops", streaming: { mode: "off" } }),
    ).toMatchObject({
      mode: "off",
      maxMessages: 5,
      progress: { maxLines: 3, maxLineChars: 50 },
      redactPatterns: ["work", "root"],
    });
  });

  it("gives each agent its own pauses", () => {
    const delay = (agent) => settingsOf(layered, chat, {}, { agent }).block.humanDelay;
    expect(delay("nobody")).toEqual({ minMs: 800, maxMs: 2500 });
    expect(delay("ops")).toEqual({ minMs: 5, maxMs: 2500 });
    expect(delay("calm")).toBeUndefined();
  });

  it("keeps one turn's options from the next", () => {
    const config = parseConfig(layered, plugins);
    const first = resolveTurn(
      config,
      chat,
      {},
      { streaming: { mode: "off" }, verbose: true, reasoning: "stream" },
    );
    expect(first.settings).toMatchObject({ mode: "off", verbose: true, reasoning: "stream" });
    expect(resolveTurn(config, chat, {}).settings).toMatchObject({
      mode: "block",
      verbose: false,
      reasoning: "off",
    });
  });

  it("uses the default agent and account when a turn names none", () => {
    const input = {
      agents: { list: [{ id: "a" }, { id: "b", default: true, verboseDefault: "on" }] },
      channels: { chat: { defaultAccount: "work", accounts: { work: { textChunkLimit: 99 } } } },
    };
    expect(settingsOf(input)).toMatchObject({ verbose: true, textChunkLimit: 99 });
  });

  it("lets session and surfaces override the agent", () => {
    const input = {
      agents: {
        defaults: {
          typingMode: "never",
          typingIntervalSeconds: 2,
          silentReply: { group: "allow" },
        },
      },
      session: { typingMode: "message" },
      surfaces: { chat: { silentReply: { group: "disallow" } } },
    };
    expect(settingsOf(input)).toMatchObject({
      typing: { mode: "message", intervalMs: 2000 },
      silentInGroups: false,
    });
    expect(settingsOf(input, forum).silentInGroups).toBe(true);
  });

  it.each([
    [{ replyToMode: "all" }, "group", "all"],
    [{ replyToMode: "all" }, "direct", "off"],
    [{ replyToMode: "all", replyToModeByChatType: { channel: "first" } }, "group", "first"],
    [{ dm: { replyToMode: "first" } }, "direct", "first"],
    [{ dm: { replyToMode: "first" }, replyToModeByChatType: { direct: "all" } }, "direct", "all"],
  ])("reads %j in a %s chat as %s", (keys, chatType, expected) => {
    expect(settingsOf({ channels: { forum: keys } }, forum, { chatType }).replyToMode).toBe(
      expected,
    );
  });

  it.each(["preview", "progress"])("hides commands in every mode when %s says so", (name) => {
    const { preview, progress } = settingsOf({
      channels: { chat: { streaming: { [name]: { commandText: "status" } } } },
    });
    expect([preview.commandText, progress.commandText]).toEqual(["status", "status"]);
  });

  it.each([
    [{}, undefined],
    [{ model: "openai/gpt-5.6" }, "openai/gpt-5.6-luna"],
    [
      { model: { primary: "anthropic/claude-opus-4-6", fallbacks: [] } },
      "anthropic/claude-haiku-4-5",
    ],
    [{ model: "other/large" }, undefined],
    [{ model: "openai/gpt-5.6", utilityModel: "" }, undefined],
    [{ model: "openai/gpt-5.6", utilityModel: "anthropic/small" }, "anthropic/small"],
  ])("narrates %j with %s", (defaults, expected) => {
    expect(settingsOf({ agents: { defaults } }).utilityModel).toBe(expected);
  });
});

describe("block replies", () => {
  const on = { defaults: { blockStreamingDefault: "on" } };

  it.each([
    ["a channel that inherits the default", chat, on, {}, true],
    ["its explicit refusal", chat, on, { block: { enabled: false } }, false],
    ["a channel that does not inherit", forum, on, {}, false],
    ["an explicit switch", forum, {}, { block: { enabled: true } }, true],
    ["mode block as a preview", chat, {}, { mode: "block" }, false],
    ["mode block as replies", forum, {}, { mode: "block" }, true],
    ["a by-mode channel", pager, {}, {}, true],
    ["a by-mode channel that is off", pager, on, { mode: "off" }, false],
  ])("follow %s", (_, plugin, agents, streaming, expected) => {
    expect(
      settingsOf({ agents, channels: { [plugin.id]: { streaming } } }, plugin).block.enabled,
    ).toBe(expected);
  });

  it("ignore the agent's coalescing once the channel has any", () => {
    const agents = { defaults: { blockStreamingCoalesce: { minChars: 10, idleMs: 9000 } } };
    const coalesce = (keys) => ({ streaming: { block: { coalesce: keys } } });
    const channels = {
      forum: { ...coalesce({ maxChars: 1800 }), accounts: { a: coalesce({ idleMs: 0 }) } },
    };
    expect(settingsOf({ agents }, forum).block.coalesce).toEqual({
      minChars: 10,
      maxChars: 2000,
      idleMs: 9000,
    });
    expect(settingsOf({ agents, channels }, forum, { account: "a" }).block.coalesce).toEqual({
      minChars: 1500,
      maxChars: 1800,
      idleMs: 0,
    });
  });

  it("are clamped to the channel's limit", () => {
    const { block, preview } = settingsOf({ channels: { forum: { textChunkLimit: 150 } } }, forum);
    for (const bounds of [block.chunk, block.coalesce, preview.chunk]) {
      expect(bounds).toMatchObject({ minChars: 150, maxChars: 150 });
    }
  });
});

describe("a plugin's own keys", () => {
  const env = { CHAT_TOKEN: "from-env\r", VAULT: "from-reference" };
  const accounts = {
    own: { botToken: "from-account" },
    referring: { botToken: { source: "env", provider: "default", id: "VAULT" } },
    plain: {},
    filed: { tokenFile: "/run/token" },
  };
  const config = parseConfig(
    { channels: { chat: { linkPreview: false, dmPolicy: "open", accounts } } },
    plugins,
    { env },
  );
  const own = (account) => resolveTurn(config, chat, { account }).config;

  it("come from the account, the channel, then the environment", () => {
    expect(own("own")).toEqual({ botToken: "from-account", linkPreview: false });
    expect(own("referring").botToken).toBe("from-reference");
    expect(own("plain").botToken).toBe("from-env");
    expect(resolveTurn(config, outside, {}).config).toEqual({});
  });

  it("never lend a token to an account that keeps its own in a file", () => {
    expect(own("filed").botToken).toBeUndefined();
  });

  it("keep their identity, which accounts without an entry share", () => {
    expect(own("own")).toBe(own("own"));
    expect(own("T1")).toBe(own("constructor"));
    expect(resolveTurn(config, chat, { account: "T1" }, { agent: "x" }).settings).toBe(
      resolveTurn(config, chat, { account: "T2" }, { agent: "y" }).settings,
    );
  });

  it("list their credentials", () => {
    expect(configuredSecrets(config).sort()).toEqual([
      "from-account",
      "from-env",
      "from-reference",
    ]);
  });
});

it("explains each value's source, without credentials", () => {
  const input = {
    agents: { defaults: { blockStreamingChunk: { maxChars: 9000 } } },
    channels: {
      chat: {
        apiRoot: "https://me:pw@proxy.test/s3cret",
        accounts: { a: { streaming: { mode: "off" } } },
      },
    },
  };
  const config = parseConfig(input, plugins, { env: { CHAT_TOKEN: "s3cret" } });
  expect(explainTurn(config, chat, { account: "a" })).toEqual(
    expect.arrayContaining([
      { setting: "botToken", value: "‹redacted›", from: "$CHAT_TOKEN" },
      {
        setting: "apiRoot",
        value: "https://‹redacted›@proxy.test/‹redacted›",
        from: "channels.chat.apiRoot",
      },
      { setting: "mode", value: "off", from: "channels.chat.accounts.a.streaming.mode" },
      {
        setting: "block.chunk.maxChars",
        value: 4000,
        from: "agents.defaults.blockStreamingChunk.maxChars, lowered from 9000",
      },
      { setting: "progress.maxLines", value: 8, from: "default" },
    ]),
  );
});
