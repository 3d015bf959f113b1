import { describe, expect, it } from "vitest";
import { parseConfig, resolveTurn } from "../src/config/index.ts";
import { chat, outside, plugins, settingsOf } from "./config-channels.ts";

const inChat = (keys) => ({ channels: { chat: keys } });

describe("a wrong config", () => {
  it.each([
    [
      inChat({ streaming: { mode: "quiet" } }),
      'channels.chat.streaming.mode: expected one of "off", "partial", "block", "progress", but got "quiet"',
    ],
    [
      inChat({ streaming: { progres: {} } }),
      'channels.chat.streaming.progres: unknown key; did you mean "progress"?',
    ],
    [
      inChat({ streaming: { block: { colour: 1 } } }),
      "colour: unknown key; the keys here are enabled, coalesce",
    ],
    [inChat({ straeming: {} }), 'channels.chat.straeming: unknown key; did you mean "streaming"?'],
    [inChat({ bot_token: "x" }), 'did you mean "botToken"?'],
    [
      inChat({ accounts: { a: { textChunkLimt: 1 } } }),
      "channels.chat.accounts.a.textChunkLimt: unknown key",
    ],
    [
      inChat({ accounts: { a: { linkPreview: "no" } } }),
      "channels.chat.accounts.a.linkPreview: expected boolean",
    ],
    [inChat({ textChunkLimit: 0 }), "channels.chat.textChunkLimit: expected number to be >=1"],
    [inChat({ progress: {} }), "it belongs at channels.chat.streaming.progress"],
    [
      inChat({ streaming: { progress: { label: true } } }),
      'label: expected "auto", your own text, or false',
    ],
    [inChat({ botToken: 12 }), "channels.chat.botToken: expected a string"],
    [
      inChat({ botToken: { source: "env", id: "GONE" } }),
      "botToken: the environment variable GONE is not set",
    ],
    [inChat([]), "channels.chat: expected object"],
    [
      { channels: { pager: { streaming: { block: {} } } } },
      "channels.pager.streaming.block: this channel sends block",
    ],
    [{ channels: { froum: {} } }, 'channels.froum: unknown channel; did you mean "forum"?'],
    [{ chanels: {} }, 'did you mean "channels"?'],
    [{ blockStreamingBreak: "text_end" }, "it belongs at agents.defaults.blockStreamingBreak"],
    [{ blockStreaming: true }, "it belongs at agents.defaults.blockStreamingDefault"],
    [{ draftwire: { redact: {} } }, "it belongs at redact, at the root"],
    [
      { agents: { list: [{ id: "a", humanDelays: {} }] } },
      'agents.list[0].humanDelays: unknown key; did you mean "humanDelay"?',
    ],
    [{ redact: { patterns: ["("] } }, "redact.patterns[0]: expected a regular expression"],
    [{ strings: { workin: "x" } }, 'did you mean "working"?'],
    ["text", "config: expected object"],
  ])("%j names the cause", (input, message) => {
    expect(() => parseConfig(input, plugins)).toThrow(
      expect.objectContaining({ code: "config", message: expect.stringContaining(message) }),
    );
  });

  it("lists every fault at once", () => {
    const input = {
      maxMessages: -1,
      ...inChat({ replyToMode: "some", streaming: { mod: "off" } }),
    };
    expect(() => parseConfig(input, plugins)).toThrow(
      /^maxMessages: .*\n.*streaming\.mod: .*\n.*replyToMode: .*$/,
    );
  });

  it("includes a turn's own `streaming`", () => {
    expect(() => settingsOf({}, chat, {}, { streaming: { mode: "fast" } })).toThrow(
      "options.streaming.mode: expected one",
    );
  });
});

it("leaves other programs' sections, keys and channels alone", () => {
  const input = {
    $schema: "schema.json",
    gateway: { port: 18789 },
    models: { providers: {} },
    messages: { ackReaction: "👀" },
    media: { preserveFilenames: true },
    session: { dmScope: "main" },
    agents: {
      defaults: {
        workspace: "~/w",
        models: {},
        imageModel: "a/b",
        heartbeat: {},
        thinkingDefault: "low",
      },
    },
    channels: {
      defaults: { groupPolicy: "open" },
      whatsapp: { blockStreaming: true, streaming: 7 },
      chat: {
        enabled: true,
        mode: "socket",
        dmPolicy: "pairing",
        allowFrom: [1],
        groups: {},
        actions: {},
        appToken: "x",
      },
    },
  };
  expect(settingsOf(input)).toEqual(settingsOf({}));
});

describe("old keys", () => {
  it.each([
    [{ chunkMode: "newline" }, 'channels.chat.streaming.chunkMode: "newline"'],
    [{ blockStreaming: true }, "channels.chat.streaming.block.enabled: true"],
    [{ blockStreamingCoalesce: { idleMs: 1 } }, "channels.chat.streaming.block.coalesce"],
    [{ streaming: false }, 'channels.chat.streaming.mode: "off"'],
    [{ streaming: "block" }, 'channels.chat.streaming.mode: "block"'],
    [
      { accounts: { a: { streamMode: "status_final" } } },
      'channels.chat.accounts.a.streaming.mode: "progress"',
    ],
    [{ draftChunk: {} }, "channels.chat.streaming.preview.chunk"],
  ])("%j is refused by a bundled channel, with the new spelling", (keys, spelling) => {
    expect(() => parseConfig(inChat(keys), plugins)).toThrow(
      `write ${spelling}, or run "draftwire doctor --fix"`,
    );
  });

  it("keep working on an external plugin, with one warning each, and a nested value wins", () => {
    const warnings = [];
    const keys = {
      chunkMode: "newline",
      blockStreaming: true,
      blockStreamingCoalesce: { idleMs: 5 },
      streaming: { chunkMode: "length" },
    };
    const config = parseConfig({ channels: { outside: keys } }, plugins, {
      warn: (text) => warnings.push(text),
    });
    expect(resolveTurn(config, outside, {}).settings).toMatchObject({
      chunkMode: "length",
      block: { enabled: true, coalesce: { idleMs: 5 } },
    });
    expect(warnings.map((text) => text.split(":")[0])).toEqual([
      "channels.outside.chunkMode",
      "channels.outside.blockStreaming",
      "channels.outside.blockStreamingCoalesce",
    ]);
  });
});
