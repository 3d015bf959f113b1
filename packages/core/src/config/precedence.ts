import type { Channel } from "../plugin/channel.ts";
import type { ChannelDefaults } from "../plugin/traits.ts";
import {
  atMost,
  byDefault,
  type Found,
  type Layer,
  type Lookup,
  lookup,
  mapFound,
} from "./layers.ts";
import type { AgentKeys, RootKeys, ScopeKeys, SharedKeys } from "./schema.ts";
import type { Settings } from "./settings.ts";
import { DEFAULT_STRINGS, type Strings } from "./strings.ts";

type Leaf = string | number | boolean | readonly unknown[] | undefined;

/** Settings in which each value also says where it came from. */
export type Sourced<T> = {
  readonly [K in keyof T]: T[K] extends Leaf
    ? Found<Exclude<T[K], undefined>> | Extract<T[K], undefined>
    : Sourced<T[K]>;
};

export interface Sources {
  channel: Channel;
  root: RootKeys;
  /** Nearest first: the turn, the account, the channel. */
  scopes: readonly Layer<ScopeKeys>[];
  agent: Layer<AgentKeys> | undefined;
  direct: boolean;
}

interface Lookups {
  scope: Lookup<ScopeKeys>;
  agent: Lookup<AgentKeys>;
  plugin: <V>(pick: (defaults: ChannelDefaults) => V | undefined) => Found<V> | undefined;
}

const SMALL_MODELS = new Map([
  ["openai", "openai/gpt-5.6-luna"],
  ["anthropic", "anthropic/claude-haiku-4-5"],
]);
const NATURAL_DELAY = { minMs: byDefault(800), maxMs: byDefault(2500) };
const MIB = 1024 * 1024;

function bounds(min: Found<number>, max: Found<number>, limit: Found<number>) {
  const maxChars = atMost(max, limit);
  return { minChars: atMost(min, maxChars), maxChars };
}

function blockReplies(
  { scope, agent }: Lookups,
  { traits = {} }: Channel,
  mode: Found<string>,
): Found<boolean> {
  if (traits.blockReplies === "by-mode") return { value: mode.value !== "off", from: mode.from };
  const byMode = mode.value === "block" && traits.blockMode === "replies";
  const inherited = traits.inheritsBlockDefault ? agent("blockStreamingDefault") : undefined;
  return (
    scope("streaming.block.enabled") ??
    (byMode ? { value: true, from: mode.from } : mapFound(inherited, (value) => value === "on")) ??
    byDefault(false)
  );
}

function blockShape({ scope, agent, plugin }: Lookups, limit: Found<number>) {
  const chunk = {
    ...bounds(
      agent("blockStreamingChunk.minChars") ?? byDefault(800),
      agent("blockStreamingChunk.maxChars") ?? byDefault(1200),
      limit,
    ),
    breakPreference: agent("blockStreamingChunk.breakPreference") ?? byDefault("paragraph"),
  };
  // A channel's coalescing replaces the agent's whole, not key by key.
  const merge = (name: "minChars" | "maxChars" | "idleMs") =>
    (scope("streaming.block.coalesce")
      ? scope(`streaming.block.coalesce.${name}`)
      : agent(`blockStreamingCoalesce.${name}`)) ?? plugin(({ coalesce }) => coalesce?.[name]);
  const coalesce = {
    ...bounds(merge("minChars") ?? chunk.minChars, merge("maxChars") ?? limit, limit),
    idleMs: merge("idleMs") ?? byDefault(1000),
  };
  return { break: agent("blockStreamingBreak") ?? byDefault("text_end"), chunk, coalesce };
}

function humanDelay({ agent }: Lookups): Sourced<Settings["block"]["humanDelay"]> {
  const mode = agent("humanDelay.mode");
  if (!mode || mode.value === "off") return undefined;
  const bound = (name: "minMs" | "maxMs") =>
    (mode.value === "custom" ? agent(`humanDelay.${name}`) : undefined) ?? {
      ...NATURAL_DELAY[name],
      from: mode.from,
    };
  return { minMs: atMost(bound("minMs"), bound("maxMs")), maxMs: bound("maxMs") };
}

function drafts(
  { scope, plugin }: Lookups,
  limit: Found<number>,
): Pick<Sourced<Settings>, "preview" | "progress"> {
  // Hiding commands under either key hides them in every mode.
  const previewCommands = scope("streaming.preview.commandText");
  const progressCommands = scope("streaming.progress.commandText");
  const toolProgress = scope("streaming.preview.toolProgress") ?? byDefault(true);
  const heartbeatMs = scope("streaming.progress.heartbeatMs");
  return {
    preview: {
      chunk: {
        ...bounds(
          scope("streaming.preview.chunk.minChars") ?? byDefault(200),
          scope("streaming.preview.chunk.maxChars") ?? byDefault(800),
          limit,
        ),
        breakPreference: scope("streaming.preview.chunk.breakPreference") ?? byDefault("paragraph"),
      },
      toolProgress,
      commandText: previewCommands ?? progressCommands ?? byDefault("raw"),
    },
    progress: {
      label: scope("streaming.progress.label"),
      labels: scope("streaming.progress.labels"),
      maxLines: scope("streaming.progress.maxLines") ?? byDefault(8),
      maxLineChars: scope("streaming.progress.maxLineChars") ?? byDefault(120),
      toolProgress: scope("streaming.progress.toolProgress") ?? toolProgress,
      commandText: progressCommands ?? previewCommands ?? byDefault("raw"),
      commentary: scope("streaming.progress.commentary") ?? byDefault(false),
      narration: scope("streaming.progress.narration") ?? byDefault(true),
      render: scope("streaming.progress.render") ?? byDefault("text"),
      nativeTaskCards: scope("streaming.progress.nativeTaskCards") ?? byDefault(false),
      startDelayMs: scope("streaming.progress.startDelayMs") ?? byDefault(5000),
      afterward:
        scope("streaming.progress.afterward") ??
        plugin(({ afterward }) => afterward) ??
        byDefault("nothing"),
      heartbeatMs: heartbeatMs?.value ? heartbeatMs : undefined,
    },
  };
}

function utilityModel({ agent }: Lookups): Found<string> | undefined {
  const explicit = agent("utilityModel");
  if (explicit) return explicit.value.trim() ? explicit : undefined;
  const primary = mapFound(agent("model"), (model) =>
    typeof model === "string" ? model : model.primary,
  );
  const small = SMALL_MODELS.get(primary?.value?.split("/")[0]?.toLowerCase() ?? "");
  return primary && small ? { value: small, from: primary.from } : undefined;
}

function replyToMode({ scope, plugin }: Lookups, direct: boolean): Found<Settings["replyToMode"]> {
  const byChatType = direct
    ? (scope("replyToModeByChatType.direct") ??
      plugin(({ directReplyToMode }) => directReplyToMode))
    : (scope("replyToModeByChatType.group") ?? scope("replyToModeByChatType.channel"));
  return (
    byChatType ??
    scope("replyToMode") ??
    plugin((defaults) => defaults.replyToMode) ??
    byDefault("off")
  );
}

function sharedSettings({ plugin }: Lookups, layers: readonly Layer<SharedKeys>[]) {
  const shared = lookup<SharedKeys>(layers);
  const retry = (name: keyof Settings["retry"], fallback: number) =>
    shared(`retry.${name}`) ?? plugin((defaults) => defaults.retry?.[name]) ?? byDefault(fallback);
  const patterns = layers.flatMap((layer) => lookup<SharedKeys>([layer])("redact.patterns") ?? []);
  const phrases = (Object.keys(DEFAULT_STRINGS) as (keyof Strings)[]).map((name) => [
    name,
    shared(`strings.${name}`) ?? byDefault(DEFAULT_STRINGS[name]),
  ]);
  const maxDelayMs = retry("maxDelayMs", 30_000);
  return {
    maxMessages: shared("maxMessages"),
    mentions: {
      users: shared("mentions.users") ?? byDefault(false),
      roles: shared("mentions.roles") ?? byDefault(false),
      everyone: shared("mentions.everyone") ?? byDefault(false),
    },
    retry: {
      attempts: retry("attempts", 3),
      minDelayMs: atMost(retry("minDelayMs", 500), maxDelayMs),
      maxDelayMs,
      jitter: retry("jitter", 0.1),
      deadlineMs: retry("deadlineMs", 120_000),
    },
    redactPatterns: {
      value: patterns.flatMap(({ value }) => value),
      from: patterns.map(({ from }) => from).join(" + ") || "default",
    },
    media: {
      roots: shared("mediaRoots") ?? byDefault([]),
      allowAddresses: shared("media.allowAddresses") ?? byDefault([]),
      maxBytes:
        mapFound(shared("mediaMaxMb"), (size) => Math.ceil(size * MIB)) ?? byDefault(50 * MIB),
      timeoutMs: shared("media.timeoutMs") ?? byDefault(30_000),
    },
    strings: Object.fromEntries(phrases) as Sourced<Strings>,
  };
}

/** The one place that says which key wins: turn, account, channel, agent, then the defaults. */
export function sourcedSettings({
  channel,
  root,
  scopes,
  agent: entry,
  direct,
}: Sources): Sourced<Settings> {
  const agents = [
    ...(entry ? [entry] : []),
    { path: ["agents", "defaults"], keys: root.agents?.defaults ?? {} },
  ];
  const scope = lookup<ScopeKeys>(scopes);
  const agent = lookup<AgentKeys>(agents);
  const plugin: Lookups["plugin"] = (pick) => {
    const value = pick(channel.defaults ?? {});
    return value === undefined ? undefined : { value, from: `${channel.id} default` };
  };
  const find = { scope, agent, plugin };
  const session = lookup<AgentKeys>([{ path: ["session"], keys: root.session ?? {} }, ...agents]);
  const surface = lookup<AgentKeys>([
    { path: ["surfaces", channel.id], keys: root.surfaces?.[channel.id] ?? {} },
    ...agents,
  ]);

  const mode =
    scope("streaming.mode") ?? plugin((defaults) => defaults.mode) ?? byDefault("partial");
  const limit =
    scope("textChunkLimit") ?? plugin(({ textChunkLimit }) => textChunkLimit) ?? byDefault(4000);
  return {
    mode,
    nativeTransport:
      scope("streaming.nativeTransport") ??
      plugin(({ nativeTransport }) => nativeTransport) ??
      byDefault(true),
    chunkMode: scope("streaming.chunkMode") ?? byDefault("length"),
    preamble: scope("streaming.preamble"),
    block: {
      enabled: blockReplies(find, channel, mode),
      ...blockShape(find, limit),
      humanDelay: humanDelay(find),
    },
    ...drafts(find, limit),
    toolProgressDetail: agent("toolProgressDetail") ?? byDefault("explain"),
    utilityModel: utilityModel(find),
    verbose: mapFound(agent("verboseDefault"), (level) => level !== "off") ?? byDefault(false),
    reasoning:
      mapFound(agent("reasoningDefault"), (level) => (level === "stream" ? level : "off")) ??
      byDefault("off"),
    textChunkLimit: limit,
    maxLinesPerMessage:
      scope("maxLinesPerMessage") ?? plugin(({ maxLinesPerMessage }) => maxLinesPerMessage),
    tables: scope("markdown.tables") ?? plugin(({ tables }) => tables) ?? byDefault("code"),
    replyToMode: replyToMode(find, direct),
    typing: {
      mode: session("typingMode"),
      intervalMs:
        mapFound(session("typingIntervalSeconds"), (seconds) => seconds * 1000) ?? byDefault(6000),
    },
    silentInGroups:
      mapFound(surface("silentReply.group"), (rule) => rule === "allow") ?? byDefault(true),
    ...sharedSettings(find, [...scopes, ...agents, { path: [], keys: root }]),
  };
}
