import type { Channel } from "../plugin/channel.ts";
import { type ChannelConfig, type Env, type Findings, parseChannel } from "./accounts.ts";
import { check, formatProblem, throwProblems } from "./check.ts";
import type { Layer } from "./layers.ts";
import { type AgentKeys, type RootKeys, schemas } from "./schema.ts";
import { nearMiss } from "./spelling.ts";
import { isTree, valueAt } from "./tree.ts";

/** A checked config. Read it through `resolveTurn`. */
export interface Config {
  readonly root: RootKeys;
  readonly agents: ReadonlyMap<string, Layer<AgentKeys>>;
  readonly defaultAgent: Layer<AgentKeys> | undefined;
  readonly channels: ReadonlyMap<string, ChannelConfig>;
  readonly secrets: readonly string[];
}

export interface ParseOptions {
  env?: Env;
  warn?: (message: string) => void;
}

function agentsOf({ agents }: RootKeys) {
  return new Map<string, Layer<AgentKeys & { default?: boolean }>>([
    ...(agents?.list ?? []).map(
      (keys, index) => [keys.id, { path: ["agents", "list", index], keys }] as const,
    ),
    ...Object.entries(agents?.entries ?? {}).map(
      ([id, keys]) => [id, { path: ["agents", "entries", id], keys }] as const,
    ),
  ]);
}

function secretsOf(channel: Channel, { base, accounts }: ChannelConfig, env: Env): string[] {
  return Object.entries(channel.connection ?? {})
    .filter(([, { secret }]) => secret)
    .flatMap(([name, { env: variable }]) => [
      variable && env[variable]?.trim(),
      ...[base, ...accounts.values()].map(({ given }) => given.get(name)?.value),
    ])
    .filter((value): value is string => typeof value === "string" && value !== "");
}

/** Reads as much of a config as it can, and lists all that is wrong with it. */
export function inspectConfig(
  input: unknown,
  plugins: readonly Channel[],
  env: Env = {},
): Findings & { config: Config } {
  const findings: Findings = { problems: [], warnings: [] };
  const root = check(schemas().root, input ?? {}, [], findings.problems) ?? {};
  const written = valueAt(input, ["channels"]);
  const sections = isTree(written) ? written : {};

  const ids = plugins.map(({ id }) => id);
  const unconfigured = ids.filter((id) => !Object.hasOwn(sections, id));
  for (const name of Object.keys(sections)) {
    const meant = ids.includes(name) ? undefined : nearMiss(name, unconfigured);
    if (meant)
      findings.problems.push({
        path: ["channels", name],
        message: `unknown channel; did you mean "${meant}"?`,
      });
  }

  const channels = new Map<string, ChannelConfig>();
  const secrets: string[][] = [];
  for (const channel of plugins) {
    const parsed = parseChannel(channel, valueAt(sections, [channel.id]), env, findings);
    channels.set(channel.id, parsed);
    secrets.push(secretsOf(channel, parsed, env));
  }
  const agents = agentsOf(root);
  const defaultAgent = [...agents.values()].find(({ keys }) => keys.default);
  return {
    ...findings,
    config: { root, agents, defaultAgent, channels, secrets: [...new Set(secrets.flat())] },
  };
}

/** Throws a `DraftwireError` that lists each wrong key with its path. */
export function parseConfig(
  input: unknown,
  plugins: readonly Channel[],
  { env, warn }: ParseOptions = {},
): Config {
  const { config, problems, warnings } = inspectConfig(input, plugins, env);
  throwProblems(problems);
  for (const message of new Set(warnings.map(formatProblem))) warn?.(message);
  return config;
}

/** The credentials of every configured account, to be masked wherever they appear. */
export const configuredSecrets = (config: Config): string[] => [...config.secrets];
