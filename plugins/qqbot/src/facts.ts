import {
  type ChannelDefaults,
  type Facts,
  type Rate,
  type Traits,
  type TurnContext,
  z,
} from "@draftwire/core/plugin";
import { MAX_CHARS, markdown, plainText, type QQBotBody } from "./dialects.ts";
import type { QQBotTarget } from "./target.ts";

const address = z.url({ protocol: /^https?$/ }).optional();

export const config = z.object({
  appId: z.union([z.string(), z.int()]).optional().describe("The bot's AppID."),
  clientSecret: z.string().optional().describe("The bot's AppSecret."),
  apiRoot: address.describe("Replaces `https://api.sgroup.qq.com`, as for the sandbox."),
  tokenUrl: address.describe("Replaces the address that issues access tokens."),
  activeMessages: z
    .boolean()
    .default(false)
    .describe("The bot may write unprompted, so blocks go on once the replies are used up."),
  markdownSupport: z
    .boolean()
    .default(true)
    .describe("Set it to false for a bot that may send only plain text."),
  typingIndicator: z
    .boolean()
    .default(false)
    .describe("Shows typing in direct chats. It may use up a reply."),
});

export type QQBotConfig = z.output<typeof config>;

export const defaults: ChannelDefaults = {
  mode: "partial",
  nativeTransport: false,
  textChunkLimit: MAX_CHARS,
  tables: "code",
};

export const traits: Traits = {
  modes: ["off", "partial"],
  blockReplies: "by-mode",
  booleanStreamingIsNative: true,
};

export const TYPING_SECONDS = 60;

const MINUTE = 60_000;
const MESSAGES = ["send", "upload"] as const;
const REPLY_WINDOWS = {
  direct: { messages: 4, lastsMs: 60 * MINUTE },
  group: { messages: 5, lastsMs: 5 * MINUTE },
};
const BOT_RATES: readonly Rate[] = [
  { scope: "messages", calls: [...MESSAGES, "typing"], limit: 100, perMs: 1000 },
  {
    scope: "streams",
    calls: ["stream-start", "stream-append", "stream-stop"],
    limit: 50,
    perMs: 1000,
  },
  { scope: "deletes", calls: ["delete"], limit: 10, perMs: 1000 },
];
/** Those of an unverified bot, the lower ones. */
const ACTIVE_RATES: readonly Rate[] = [
  { scope: "active", calls: MESSAGES, limit: 5, perMs: 1000 },
  { scope: "active-minute", calls: MESSAGES, limit: 30, perMs: MINUTE },
];

export function facts(turn: TurnContext<QQBotTarget, QQBotConfig>): Facts<QQBotBody> {
  const { target, settings } = turn;
  const { activeMessages, markdownSupport, typingIndicator } = turn.config;
  const { to, replyTo, chatType = "direct" } = target;
  const direct = chatType === "direct";
  const window = replyTo
    ? {
        ...REPLY_WINDOWS[chatType],
        scope: `replies:${replyTo}`,
        openedAt: target.sentAt,
        lateWorks: activeMessages,
        lateRepeats: true,
      }
    : undefined;
  const streams = window && direct && settings.nativeTransport && settings.mode !== "off";
  const chatRates: Rate[] = [
    { scope: `chat:${to}`, calls: MESSAGES, limit: 20, perMs: MINUTE },
    { scope: `chat-second:${to}`, calls: MESSAGES, limit: 5, perMs: 1000 },
  ];
  return {
    dialects: markdownSupport ? [markdown, plainText] : [plainText],
    rates: [...BOT_RATES, ...chatRates, ...(window ? [] : ACTIVE_RATES)],
    window,
    idempotentForMs: window?.lastsMs,
    without: window && direct && typingIndicator ? [] : ["typing"],
    typing: { lastsMs: TYPING_SECONDS * 1000 },
    media: { byUrl: true },
    stream: streams ? { cumulative: true, withoutExtra: true, cadenceMs: 500 } : undefined,
  };
}
