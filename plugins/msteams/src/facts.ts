import {
  type Body,
  type CallKind,
  type ChannelDefaults,
  type Dialect,
  escapeMarkdown,
  type Facts,
  type Flavor,
  isWebLink,
  markdownDialect,
  type Rate,
  type StreamFacts,
  type Traits,
  type TurnContext,
} from "@draftwire/core/plugin";
import type { TeamsConfig } from "./config.ts";
import type { TeamsTarget } from "./target.ts";

export type Turn = TurnContext<TeamsTarget, TeamsConfig>;

export interface TeamsBody extends Body {
  readonly textFormat: TeamsConfig["textFormat"];
}

const MAX_CHARS = 4000;
export const MAX_PICTURE_BYTES = 1024 * 1024;

export const defaults: ChannelDefaults = {
  mode: "partial",
  textChunkLimit: MAX_CHARS,
  tables: "code",
  replyToMode: "off",
  coalesce: { minChars: 1500, idleMs: 1000 },
};

export const traits: Traits = { blockMode: "replies" };

function dialect(textFormat: TeamsBody["textFormat"], flavor: Partial<Flavor>): Dialect<TeamsBody> {
  const flavored = markdownDialect({
    maxChars: MAX_CHARS,
    // Teams reads some HTML, and tags of its own such as `<at>`.
    escape: (text) => text.split("<").map(escapeMarkdown).join("&lt;"),
    // A bare newline is folded into a space.
    lineBreak: "  \n",
    keepsLink: (href) => isWebLink(href) || href.startsWith("mailto:"),
    ...flavor,
  });
  return {
    ...flavored,
    render: (blocks, context) => ({ ...flavored.render(blocks, context), textFormat }),
  };
}

export const markdown = dialect("markdown", {
  headingLevels: 0,
  rule: "──────────",
  tasks: false,
  tables: false,
});
const extended = dialect("extendedmarkdown", {});

const FRAMES: readonly CallKind[] = ["stream-start", "stream-append", "stream-stop"];
const CALLS: readonly CallKind[] = ["send", "edit", "delete", "upload", "typing", ...FRAMES];
/** Calls by one bot in one conversation, and the seconds in which it may make them. */
const CONVERSATION_LIMITS = [
  [7, 1],
  [8, 2],
  [60, 30],
  [1800, 3600],
] as const;

const rates = ({ to }: TeamsTarget): Rate[] => [
  { scope: "app", calls: CALLS, limit: 50, perMs: 1000 },
  { scope: `frames:${to}`, calls: FRAMES, limit: 1, perMs: 1000 },
  ...CONVERSATION_LIMITS.map(([limit, seconds]) => ({
    scope: `${seconds}s:${to}`,
    calls: CALLS,
    limit,
    perMs: seconds * 1000,
  })),
];

const isPersonal = ({ chatType, to }: TeamsTarget): boolean =>
  chatType === undefined ? to.startsWith("a:") : chatType === "direct";

const isChannel = ({ to, thread }: TeamsTarget): boolean =>
  thread !== undefined || /@thread\.(?:tacv2|skype)/.test(to);

/** The post to answer under. The nearest of channel, team and account decides. */
export function threadOf({ target, config }: Turn): string | undefined {
  const team = config.teams?.[target.teamId ?? ""];
  const channel = team?.channels?.[target.to];
  const style = channel?.replyStyle ?? team?.replyStyle ?? config.replyStyle;
  const needsMention = channel?.requireMention ?? team?.requireMention ?? config.requireMention;
  return (style ? style === "thread" : needsMention !== false) ? target.thread : undefined;
}

function streamFacts(turn: Turn): StreamFacts | undefined {
  const { target, settings, config } = turn;
  const wanted = settings.mode === "partial" || settings.mode === "progress";
  const staysInThread = threadOf(turn) === target.thread;
  const inGroup = config.streamInGroups && target.replyTo !== undefined && staysInThread;
  if (!wanted || !settings.nativeTransport || !(isPersonal(target) || inGroup)) return undefined;
  return {
    lifetimeMs: config.streamLifetimeMs,
    cumulative: true,
    status: "before-text",
    exclusive: `${target.to} ${target.thread ?? ""}`,
    cadenceMs: 1500,
  };
}

export const facts = (turn: Turn): Facts<TeamsBody> => ({
  dialects: turn.config.textFormat === "markdown" ? [markdown] : [extended, markdown],
  rates: rates(turn.target),
  cadenceMs: 2000,
  without: isChannel(turn.target) ? ["typing"] : [],
  typing: { lastsMs: 4000 },
  media: { maxBytes: MAX_PICTURE_BYTES, byUrl: true, captions: true },
  stream: streamFacts(turn),
});
