import {
  type ChannelDefaults,
  type Facts,
  type Rate,
  type Traits,
  type TurnContext,
  z,
} from "@draftwire/core/plugin";
import { entitiesDialect, mayUnfurl, plainTextDialect, type TelegramBody } from "./dialects.ts";
import { richDialect } from "./rich.ts";
import type { TelegramTarget } from "./target.ts";

export const config = z.object({
  botToken: z.string().optional().describe("The token from @BotFather."),
  apiRoot: z
    .url({ protocol: /^https?$/ })
    .optional()
    .describe("The address of a self-hosted Bot API server."),
  richMessages: z
    .boolean()
    .default(false)
    .describe("Sends real tables, headings and lists. Old clients cannot show them."),
  linkPreview: z.boolean().default(true).describe("Lets a finished message unfurl its first link."),
});

export type TelegramConfig = z.output<typeof config>;

export const defaults: ChannelDefaults = {
  mode: "partial",
  nativeTransport: false,
  textChunkLimit: 4000,
  tables: "block",
  replyToMode: "off",
  retry: { minDelayMs: 400 },
};

export const traits: Traits = {
  inheritsBlockDefault: true,
  blockMode: "rotate",
  progressEnding: "fresh",
  headline: true,
  labelWhileStreaming: true,
  followsNewerMessages: true,
  finalOnlyWhenOff: true,
};

/** A person's id is positive. Groups and channels have a negative one, or a `@name`. */
export const isPrivateChat = ({ to }: TelegramTarget): boolean => /^\d+$/.test(to);

// Telegram does not say whether edits and sends share a budget, so they are taken to.
const WRITES = ["send", "edit", "upload", "stream-start", "stream-append"] as const;
const GLOBAL: Rate = { scope: "global", calls: [...WRITES, "delete"], limit: 30, perMs: 1000 };

export function facts(turn: TurnContext<TelegramTarget, TelegramConfig>): Facts<TelegramBody> {
  const { target, settings } = turn;
  const { richMessages, linkPreview } = turn.config;
  const direct = isPrivateChat(target);
  const rates: Rate[] = [
    GLOBAL,
    { scope: `chat:${target.to}`, calls: WRITES, limit: 1, perMs: 1000, burst: 3 },
  ];
  if (!direct) rates.push({ scope: `group:${target.to}`, calls: WRITES, limit: 20, perMs: 60_000 });
  const drafts = settings.nativeTransport && settings.mode === "partial";
  return {
    dialects: richMessages
      ? [richDialect, entitiesDialect, plainTextDialect]
      : [entitiesDialect, plainTextDialect],
    rates,
    cadenceMs: direct ? 1000 : 3000,
    firstPreviewChars: 30,
    sameWhenFinal: (body) => !linkPreview || !mayUnfurl(body),
    previews: !target.quote || settings.replyToMode === "off",
    typing: { lastsMs: 5000 },
    without: target.directMessagesTopic === undefined ? [] : ["typing"],
    media: { maxBytes: 50 * 2 ** 20, byUrl: true, captions: !richMessages },
    stream:
      drafts && direct && target.businessConnection === undefined
        ? {
            ephemeral: true,
            cumulative: true,
            lifetimeMs: 30_000,
            status: "before-text",
            exclusive: `draft:${target.to}:${target.thread ?? ""}`,
          }
        : undefined,
  };
}
