import { type ConnectionKey, z } from "@draftwire/core/plugin";

export const connection = {
  appId: { env: "MSTEAMS_APP_ID", required: true },
  appPassword: { env: "MSTEAMS_APP_PASSWORD", secret: true, required: true },
  tenantId: { env: "MSTEAMS_TENANT_ID" },
  serviceUrl: { env: "MSTEAMS_SERVICE_URL" },
} satisfies Record<string, ConnectionKey>;

const placement = {
  replyStyle: z
    .enum(["thread", "top-level"])
    .optional()
    .describe("In a channel: answer under the post, or as a new post. Default: `thread`."),
  requireMention: z
    .boolean()
    .optional()
    .describe(
      "`false` makes `top-level` the default `replyStyle`. Inbound filtering is the host's.",
    ),
};

export const config = z.object({
  appId: z.string().optional().describe("The bot's Microsoft app id."),
  appPassword: z.string().optional().describe("The app's client secret."),
  tenantId: z.string().optional().describe("The tenant of a single-tenant app."),
  serviceUrl: z
    .url({ protocol: /^https?$/ })
    .optional()
    .describe(
      "The Bot Connector's address, for a target that has none. Default: Teams' global one.",
    ),
  ...placement,
  teams: z
    .record(
      z.string(),
      z.looseObject({
        ...placement,
        channels: z.record(z.string(), z.looseObject(placement)).optional(),
      }),
    )
    .optional()
    .describe("`replyStyle` and `requireMention` by team id, and under `channels` by channel id."),
  textFormat: z
    .enum(["markdown", "extendedmarkdown"])
    .default("markdown")
    .describe(
      "`extendedmarkdown`, a Teams preview, draws headings and tables. Default: `markdown`.",
    ),
  streamLifetimeMs: z
    .int()
    .min(10_000)
    .default(120_000)
    .describe("How long Teams keeps a native stream open. Default: 120000."),
  streamInGroups: z
    .boolean()
    .default(false)
    .describe(
      "Streams natively in group chats and channels, where Teams allows it. Default: `false`.",
    ),
});

export type TeamsConfig = z.infer<typeof config>;
