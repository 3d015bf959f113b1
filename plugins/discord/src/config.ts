import { z } from "@draftwire/core/plugin";

export const TOKEN_VARIABLE = "DISCORD_BOT_TOKEN";

export const config = z.object({
  token: z.string().optional().describe("The bot's token."),
  apiRoot: z
    .url({ protocol: /^https?$/ })
    .optional()
    .describe("The address of Discord's API or of a proxy for it, ending in `/api`."),
  linkPreview: z
    .boolean()
    .default(true)
    .describe("Whether links in finished messages unfurl. Links in drafts never do."),
});

export type DiscordConfig = z.infer<typeof config>;
