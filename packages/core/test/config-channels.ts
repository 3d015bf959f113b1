import { parseConfig, resolveTurn } from "../src/config/index.ts";
import { defineChannel, z } from "../src/plugin/index.ts";

const channel = (definition) =>
  defineChannel({
    facts: () => ({ dialects: [] }),
    send: async () => ({ id: "1" }),
    ...definition,
  });

export const chat = channel({
  id: "chat",
  rejectsFlatKeys: true,
  config: z.object({ linkPreview: z.boolean().default(true), apiRoot: z.url().optional() }),
  connection: { botToken: { env: "CHAT_TOKEN", secret: true, required: true }, apiRoot: {} },
  traits: { inheritsBlockDefault: true },
});
export const forum = channel({
  id: "forum",
  rejectsFlatKeys: true,
  defaults: {
    mode: "progress",
    textChunkLimit: 2000,
    maxLinesPerMessage: 17,
    coalesce: { minChars: 1500 },
    afterward: "receipt",
    nativeTransport: true,
    directReplyToMode: "off",
    retry: { minDelayMs: 400 },
  },
  traits: { blockMode: "replies" },
});
export const pager = channel({
  id: "pager",
  traits: { modes: ["off", "partial"], blockReplies: "by-mode" },
});
export const outside = channel({ id: "outside" });
export const plugins = [chat, forum, pager, outside];

export const settingsOf = (input, plugin = chat, target = {}, turn = {}) =>
  resolveTurn(parseConfig(input, plugins), plugin, target, turn).settings;
