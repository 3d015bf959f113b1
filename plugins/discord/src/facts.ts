import type { ChannelDefaults, Facts, Rate, Traits } from "@draftwire/core/plugin";
import { type DiscordBody, dialect } from "./dialect.ts";
import type { DiscordTarget } from "./target.ts";

const TOKEN_LIFETIME_MS = 15 * 60_000;
const USER_APP_FOLLOW_UPS = 5;
const MAX_FILE_BYTES = 10 * 1024 * 1024;

export const defaults: ChannelDefaults = {
  mode: "progress",
  textChunkLimit: 2000,
  maxLinesPerMessage: 17,
  tables: "code",
  replyToMode: "off",
  coalesce: { minChars: 1500, idleMs: 1000 },
  afterward: "receipt",
  retry: { minDelayMs: 500 },
};

export const traits: Traits = { progressEnding: "fresh", headline: true, narration: true };

/** Discord publishes only the global limit. Each reply's headers correct the others. */
const rates = (channel: string): Rate[] => [
  {
    scope: "global",
    calls: ["send", "upload", "edit", "delete", "typing"],
    limit: 50,
    perMs: 1000,
  },
  { scope: `sends:${channel}`, calls: ["send", "upload"], limit: 5, perMs: 5000 },
  { scope: `edits:${channel}`, calls: ["edit"], limit: 5, perMs: 5000 },
  { scope: `deletes:${channel}`, calls: ["delete"], limit: 5, perMs: 5000 },
  { scope: `typing:${channel}`, calls: ["typing"], limit: 5, perMs: 5000 },
];

export function facts({ target }: { target: DiscordTarget }): Facts<DiscordBody> {
  const { interaction } = target;
  const common = {
    // Discord never refuses markup, so there is no plain twin.
    dialects: [dialect],
    rates: rates(target.thread ?? target.to),
    cadenceMs: 1200,
    firstPreviewChars: 30,
    typing: { lastsMs: 10_000 },
    media: { maxBytes: interaction?.maxFileBytes ?? MAX_FILE_BYTES, captions: true },
  } as const;
  if (!interaction) return { ...common, idempotentForMs: 120_000, without: ["placeholder"] };

  const scope = `interaction:${interaction.id}`;
  return {
    ...common,
    rates: [
      ...common.rates,
      { scope, calls: ["send", "upload", "edit", "delete"], limit: 5, perMs: 2000 },
    ],
    // The deferred response shows that work is under way, and typing would be public.
    without: ["typing"],
    window: {
      scope,
      openedAt: interaction.createdAt,
      lastsMs: TOKEN_LIFETIME_MS,
      messages: interaction.botPresent ? undefined : USER_APP_FOLLOW_UPS,
      lateWorks: interaction.botPresent && !interaction.ephemeral,
    },
  };
}
