import { DraftwireError } from "../errors.ts";
import type { Channel } from "../plugin/channel.ts";
import { DEFAULT_ACCOUNT } from "../plugin/client-source.ts";
import type { Target } from "../target.ts";
import type { Account } from "./accounts.ts";
import { check, type Problem, throwProblems } from "./check.ts";
import type { Config } from "./parse.ts";
import { type Sourced, sourcedSettings } from "./precedence.ts";
import { channelSchemas, type StreamingInput } from "./schema.ts";
import type { Settings } from "./settings.ts";
import { isTree, type Tree } from "./tree.ts";

export interface TurnOverrides {
  agent?: string;
  streaming?: StreamingInput;
  verbose?: boolean;
  reasoning?: "off" | "stream";
}

export type Place = Pick<Target, "account" | "chatType">;

export function accountOf(config: Config, channel: Channel, name: string | undefined): Account {
  const found = config.channels.get(channel.id);
  if (!found)
    throw new DraftwireError("config", `the config was not read for the channel "${channel.id}"`);
  return found.accounts.get(name ?? found.defaultAccount ?? DEFAULT_ACCOUNT) ?? found.base;
}

const agentOf = (config: Config, id: string | undefined) =>
  id === undefined ? config.defaultAgent : config.agents.get(id);

export function sourcedTurn(
  config: Config,
  channel: Channel,
  place: Place,
  turn: TurnOverrides,
): Sourced<Settings> {
  const scopes = [...accountOf(config, channel, place.account).layers];
  if (turn.streaming !== undefined) {
    const problems: Problem[] = [];
    const streaming = check(
      channelSchemas(channel).streaming,
      turn.streaming,
      ["options", "streaming"],
      problems,
    );
    throwProblems(problems);
    scopes.unshift({ path: ["options"], keys: { streaming } });
  }
  const agent = agentOf(config, turn.agent);
  return sourcedSettings({
    channel,
    root: config.root,
    scopes,
    agent,
    direct: place.chatType === "direct",
  });
}

function withoutSources(sourced: Tree): unknown {
  if (typeof sourced.from === "string") return sourced.value;
  const values: Tree = {};
  for (const [name, item] of Object.entries(sourced))
    if (isTree(item)) values[name] = withoutSources(item);
  return values;
}

/** Keyed only by what the config names, so it cannot grow with traffic. */
const resolved = new WeakMap<Account, Map<string, Settings>>();

/** The settings for one turn, and the plugin's own keys: one object per configured account. */
export function resolveTurn(
  config: Config,
  channel: Channel,
  place: Place,
  turn: TurnOverrides = {},
): { settings: Settings; config: unknown } {
  const account = accountOf(config, channel, place.account);
  const cache = resolved.get(account) ?? new Map<string, Settings>();
  resolved.set(account, cache);
  const key = `${place.chatType === "direct"} ${agentOf(config, turn.agent)?.path.join() ?? ""}`;
  const reusable = turn.streaming === undefined;
  const settings =
    (reusable ? cache.get(key) : undefined) ??
    (withoutSources(sourcedTurn(config, channel, place, turn)) as Settings);
  if (reusable) cache.set(key, settings);

  const { verbose = settings.verbose, reasoning = settings.reasoning } = turn;
  const same = verbose === settings.verbose && reasoning === settings.reasoning;
  return {
    settings: same ? settings : { ...settings, verbose, reasoning },
    config: account.config,
  };
}
