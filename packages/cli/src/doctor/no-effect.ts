import type { Channel } from "@draftwire/core";
import {
  type Config,
  explainTurn,
  formatPath,
  type Problem,
  resolveTurn,
  valueAt,
} from "@draftwire/core/node";
import type { Settings } from "@draftwire/core/plugin";
import { sectionsOf } from "./sections.ts";

interface Rule {
  /** Under `streaming`. */
  keys: string[];
  /** Why the keys do nothing, if so. */
  idle(settings: Settings, channel: Channel): string | false;
}

const RULES: Rule[] = [
  { keys: ["progress.style"], idle: () => "only OpenClaw reads it" },
  {
    keys: [
      "label",
      "labels",
      "narration",
      "startDelayMs",
      "afterward",
      "render",
      "nativeTaskCards",
    ].map((name) => `progress.${name}`),
    idle: ({ mode }) => mode !== "progress" && `streaming.mode is "${mode}", not "progress"`,
  },
  {
    keys: ["progress.labels"],
    idle: ({ progress: { label = "auto" } }) => label !== "auto" && 'progress.label is not "auto"',
  },
  {
    keys: ["progress.narration"],
    idle: (_, { traits }) => !traits?.narration && "this channel has no narration",
  },
  {
    keys: ["preview.chunk"],
    idle: ({ mode }) => mode !== "block" && `streaming.mode is "${mode}", not "block"`,
  },
  {
    keys: ["preview.toolProgress"],
    idle: ({ mode }) => mode === "off" && 'streaming.mode is "off"',
  },
  {
    keys: ["block.coalesce"],
    idle: ({ block }) => !block.enabled && "streaming.block.enabled is not true",
  },
  {
    keys: ["nativeTransport"],
    idle: (_, channel) => !("stream" in channel) && "this channel has no native stream",
  },
  {
    keys: ["mode"],
    idle: ({ mode, block }, channel) => {
      const { blockReplies = "win", blockMode } = channel.traits ?? {};
      if (
        mode === "off" ||
        blockReplies === "by-mode" ||
        (mode === "block" && blockMode === "replies")
      )
        return false;
      if (block.enabled && blockReplies === "win")
        return "block replies are on, and take the preview's place";
      return (
        mode !== "progress" &&
        !("edit" in channel || "stream" in channel) &&
        "this channel has no previews"
      );
    },
  },
];

const BLOCK_KEYS = [
  "blockStreamingBreak",
  "blockStreamingChunk",
  "blockStreamingCoalesce",
  "humanDelay",
];

/** Keys that are valid but change nothing, or that are lowered to a limit. */
export function idleKeys(input: unknown, config: Config, plugins: readonly Channel[]): Problem[] {
  const found = new Map<string, Problem>();
  const report = (path: Problem["path"], message: string) => {
    if (!found.has(formatPath(path))) found.set(formatPath(path), { path, message });
  };
  let blockReplies = false;
  const configured = plugins.filter(
    (channel) => valueAt(input, ["channels", channel.id]) !== undefined,
  );
  for (const channel of configured) {
    const sections = sectionsOf(input, channel);
    // No account has the empty name, so it selects the channel's own keys.
    const settings = sections.map(
      ({ account = "" }) => resolveTurn(config, channel, { account }).settings,
    );
    blockReplies ||= settings.some(({ block }) => block.enabled);
    for (const [index, { path, keys, account }] of sections.entries()) {
      const readers = account === undefined ? settings : settings.slice(index, index + 1);
      for (const rule of RULES) {
        for (const key of rule.keys.map((name) => ["streaming", ...name.split(".")])) {
          if (valueAt(keys, key) === undefined) continue;
          const reasons = readers.map((each) => rule.idle(each, channel));
          if (reasons.every(Boolean))
            report([...path, ...key], `has no effect, because ${reasons[0]}`);
        }
      }
      for (const { value, from } of explainTurn(config, channel, { account: account ?? "" })) {
        const key = /^((?:channels|agents)\.[\w.-]+), lowered/.exec(from)?.[1];
        if (key)
          report(
            key.split("."),
            `is lowered to ${String(value)} on ${channel.id}, to fit its upper bound`,
          );
      }
    }
  }

  const defaults = config.root.agents?.defaults;
  const inherited = defaults?.blockStreamingDefault === "on";
  const unconfiguredHeir = plugins.some(
    (channel) => channel.traits?.inheritsBlockDefault && !configured.includes(channel),
  );
  if (configured.length > 0 && !blockReplies && !(inherited && unconfiguredHeir)) {
    for (const name of [...(inherited ? ["blockStreamingDefault"] : []), ...BLOCK_KEYS]) {
      if (valueAt(defaults, [name]) === undefined) continue;
      report(
        ["agents", "defaults", name],
        "has no effect, because no channel sets streaming.block.enabled",
      );
    }
  }
  return [...found.values()];
}
