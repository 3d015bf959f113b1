import { type ChannelDefaults, type Facts, type Traits, z } from "@draftwire/core/plugin";
import { dialect } from "./dialect.ts";

export const config = z.object({
  baseUrl: z
    .url({ protocol: /^https?$/ })
    .optional()
    .describe("The server's address, without /api/v4."),
  botToken: z.string().optional().describe("A bot account's token, or a personal access token."),
  requestsPerSecond: z
    .number()
    .positive()
    .default(10)
    .describe("The server's RateLimitSettings.PerSec. Raise it where rate limits are off."),
  requestBurst: z
    .int()
    .positive()
    .default(100)
    .describe("The server's RateLimitSettings.MaxBurst."),
});

export type MattermostConfig = z.output<typeof config>;

export const connection = {
  baseUrl: { env: "MATTERMOST_URL", required: true },
  botToken: { env: "MATTERMOST_BOT_TOKEN", required: true, secret: true },
};

export const defaults: ChannelDefaults = {
  mode: "partial",
  textChunkLimit: 4000,
  tables: "off",
  replyToMode: "off",
  directReplyToMode: "off",
  coalesce: { minChars: 1500, idleMs: 1000 },
};

export const traits: Traits = {
  blockMode: "alternate",
  inlineReasoning: true,
  repliesAreThreads: true,
};

/** The limit counts requests. This share of it is left for the lookups and file transfers that go with some calls. */
const LOOKUP_SHARE = 0.2;

export function facts({
  config: { requestsPerSecond, requestBurst },
}: {
  config: MattermostConfig;
}): Facts {
  const share = 1 - LOOKUP_SHARE;
  return {
    dialects: [dialect],
    rates: [
      {
        scope: "requests",
        calls: ["send", "edit", "delete", "upload", "typing"],
        limit: 1,
        perMs: 1000 / (requestsPerSecond * share),
        burst: Math.ceil(requestBurst * share),
      },
    ],
    idempotentForMs: 30_000,
    typing: { lastsMs: 5000 },
    media: { captions: true },
  };
}
