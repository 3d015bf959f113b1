import { type ChannelDefaults, type Facts, type Traits, z } from "@draftwire/core/plugin";
import { dialect, type MatrixBody } from "./dialect.ts";

export const config = z.object({
  homeserver: z
    .url({ protocol: /^https?$/ })
    .optional()
    .describe("The homeserver's client API address, such as https://matrix.example.org."),
  accessToken: z.string().optional().describe("The bot user's access token."),
  eventsPerSecond: z
    .number()
    .positive()
    .default(0.2)
    .describe("How many events the homeserver lets this user send per second, over all rooms."),
  eventBurst: z
    .int()
    .positive()
    .default(10)
    .describe("How many events the homeserver lets this user send at once."),
});

export type MatrixConfig = z.output<typeof config>;

export const connection = {
  homeserver: { env: "MATRIX_HOMESERVER", required: true },
  accessToken: { env: "MATRIX_ACCESS_TOKEN", required: true, secret: true },
};

export const defaults: ChannelDefaults = {
  mode: "off",
  textChunkLimit: 4000,
  tables: "bullets",
  replyToMode: "off",
};

export const traits: Traits = { modes: ["off", "partial", "quiet", "progress"] };

export const TYPING_MS = 30_000;

export function facts({
  config: { eventsPerSecond, eventBurst },
}: {
  config: MatrixConfig;
}): Facts<MatrixBody> {
  return {
    dialects: [dialect],
    rates: [
      {
        scope: "events",
        calls: ["send", "edit", "delete", "upload"],
        limit: 1,
        perMs: 1000 / eventsPerSecond,
        burst: eventBurst,
      },
    ],
    // Each edit is an event that the room keeps for ever, and that every client downloads.
    maxEdits: 200,
    idempotentForMs: 30 * 60_000,
    typing: { lastsMs: TYPING_MS, needsStop: true },
    media: { maxBytes: 50 * 1024 * 1024, captions: true },
  };
}
