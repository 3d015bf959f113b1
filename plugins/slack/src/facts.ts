import type {
  ChannelDefaults,
  Facts,
  Rate,
  StreamFacts,
  Traits,
  TurnContext,
} from "@draftwire/core/plugin";
import type { SlackConfig } from "./config.ts";
import { markdown, plain, type SlackBody } from "./dialects.ts";
import type { SlackTarget } from "./target.ts";

type Turn = TurnContext<SlackTarget, SlackConfig>;

export const defaults: ChannelDefaults = {
  mode: "partial",
  nativeTransport: true,
  textChunkLimit: 8000,
  tables: "code",
  replyToMode: "off",
  coalesce: { minChars: 1500, idleMs: 1000 },
};

export const traits: Traits = {
  blockReplies: "yield",
  booleanStreamingIsNative: true,
  replyTagsNeedMode: true,
  repliesAreThreads: true,
};

const MINUTE = 60_000;
/** Task cards count toward a streamed message's size, so they get this share of it. */
const CARDS_SHARE = 1 / 3;

/** Slack counts each method apart, across all of a workspace's conversations. */
const WORKSPACE_RATES: readonly Rate[] = [
  { scope: "chat.postMessage", calls: ["send"], limit: 300, perMs: MINUTE },
  { scope: "chat.update", calls: ["edit"], limit: 50, perMs: MINUTE },
  { scope: "chat.delete", calls: ["delete"], limit: 50, perMs: MINUTE },
  { scope: "chat.startStream", calls: ["stream-start"], limit: 20, perMs: MINUTE },
  { scope: "chat.appendStream", calls: ["stream-append"], limit: 100, perMs: MINUTE },
  { scope: "chat.stopStream", calls: ["stream-stop"], limit: 20, perMs: MINUTE },
  { scope: "files.upload", calls: ["upload"], limit: 100, perMs: MINUTE },
];

export const isDirect = ({ chatType, to }: SlackTarget): boolean =>
  chatType === "direct" || to.startsWith("D");

/** The thread that the turn's messages go to, as far as it is known when the turn opens. */
export const threadOf = ({ target, settings }: Turn): string | undefined =>
  target.thread ?? (settings.replyToMode === "off" ? undefined : target.replyTo);

function streamFacts(turn: Turn): StreamFacts | undefined {
  const { target, settings, config } = turn;
  const cards = settings.progress.nativeTaskCards;
  const wanted = settings.mode === "partial" || (settings.mode === "progress" && cards);
  const hasRecipient = isDirect(target) || target.sender?.teamId !== undefined;
  if (!wanted || !settings.nativeTransport || !hasRecipient || !threadOf(turn)) return undefined;
  return { lifetimeMs: config.streamLifetimeMs, ...(cards && { status: "beside-text" }) };
}

export function facts(turn: Turn): Facts<SlackBody> {
  const { target, config } = turn;
  const stream = streamFacts(turn);
  return {
    dialects: [markdown(config.streamMaxBytes * (stream?.status ? 1 - CARDS_SHARE : 1)), plain],
    rates: [
      ...WORKSPACE_RATES,
      { scope: `posts:${target.to}`, calls: ["send"], limit: 1, perMs: 1000 },
      { scope: `status:${target.to}`, calls: ["typing"], limit: 60, perMs: MINUTE },
    ],
    cadenceMs: 1000,
    without: threadOf(turn) ? [] : ["typing"],
    typing: { lastsMs: 2 * MINUTE, needsStop: true, showsText: true },
    media: { maxBytes: 1_000_000_000 },
    stream,
  };
}
