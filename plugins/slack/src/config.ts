import { type ConnectionKey, z } from "@draftwire/core/plugin";

export const connection = {
  botToken: { env: "SLACK_BOT_TOKEN", secret: true, required: true },
  apiRoot: {},
} satisfies Record<string, ConnectionKey>;

export const config = z.object({
  botToken: z.string().optional().describe("The bot token, `xoxb-…`."),
  apiRoot: z
    .url()
    .optional()
    .describe("The Web API's address, ending in `/api/`. Default: `https://slack.com/api/`."),
  unfurlLinks: z
    .boolean()
    .default(false)
    .describe("Unfurls links in a message that is posted finished. Default: `false`."),
  unfurlMedia: z
    .boolean()
    .default(false)
    .describe("The same for links to images and video. Default: `false`."),
  typingStatus: z
    .string()
    .min(1)
    .default("is typing…")
    .describe("The thread status while no tool is running. Default: `is typing…`."),
  streamLifetimeMs: z
    .int()
    .min(10_000)
    .default(300_000)
    .describe("How long Slack keeps a native stream open. Default: 300000."),
  streamMaxBytes: z
    .int()
    .min(500)
    .default(9000)
    .describe("The most UTF-8 bytes of text in one streamed message. Default: 9000."),
});

export type SlackConfig = z.infer<typeof config>;
