import type { Channel } from "../plugin/channel.ts";
import { check, describeIssue, issuePath, notSet, type Problem } from "./check.ts";
import type { Found, Layer } from "./layers.ts";
import { describeLegacy, legacyKeys, withoutLegacy } from "./legacy.ts";
import { channelSchemas, pluginShape, type ScopeKeys } from "./schema.ts";
import { formatPath, isTree, type Path, type Tree, unsetVariableName, valueAt } from "./tree.ts";

export type Env = Readonly<Record<string, string | undefined>>;

export interface Findings {
  problems: Problem[];
  warnings: Problem[];
}

/** An account with a config entry, or the channel itself, which stands for all other accounts. */
export interface Account {
  /** The account's section, then the channel's. */
  readonly layers: readonly Layer<ScopeKeys>[];
  /** What the plugin receives as `config`. */
  readonly config: Tree;
  /** The plugin's keys that the config or the environment supplies. */
  readonly given: ReadonlyMap<string, Found<unknown>>;
}

export interface ChannelConfig {
  readonly base: Account;
  readonly accounts: ReadonlyMap<string, Account>;
  readonly defaultAccount: string | undefined;
}

function modernize(section: unknown, path: Path, channel: Channel, findings: Findings): unknown {
  if (!isTree(section)) return section;
  const keys = legacyKeys(section, channel);
  for (const key of keys) {
    const list = channel.rejectsFlatKeys && !key.tolerated ? findings.problems : findings.warnings;
    const message = `${describeLegacy(key, path)}, or run "draftwire doctor --fix"`;
    list.push({ path: [...path, ...key.from], message });
  }
  return withoutLegacy(section, keys);
}

interface Given extends Found<unknown> {
  path: Path;
}

/** A section with a `tokenFile` names a bot of its own, so it must not fall back on another's token. */
function withTokenFiles(keys: Tree, { connection = {} }: Channel): Tree {
  const references = Object.entries(connection).flatMap(([name, { secret }]) => {
    const id = keys[`${name}File`] ?? keys.tokenFile;
    return secret && id ? [[name, { source: "file", id }] as const] : [];
  });
  return { ...Object.fromEntries(references), ...keys };
}

/** The plugin's keys from the nearest section that sets them, then from the environment. */
function gather(
  channel: Channel,
  sections: readonly Layer<unknown>[],
  env: Env,
  findings: Findings,
) {
  const given = new Map<string, Given>();
  const { own } = channelSchemas(channel);
  const readsAnyKey = pluginShape(channel) === undefined;
  for (const { path: section, keys } of sections) {
    for (const [name, written] of Object.entries(
      isTree(keys) ? withTokenFiles(keys, channel) : {},
    )) {
      if (given.has(name) || written === undefined || !(readsAnyKey || Object.hasOwn(own, name)))
        continue;
      const path = [...section, name];
      const value = channel.connection?.[name]
        ? connectionValue(written, path, env, findings)
        : written;
      if (value !== undefined) given.set(name, { value, path, from: formatPath(path) });
    }
  }
  for (const [name, { env: variable }] of Object.entries(channel.connection ?? {})) {
    const value = variable && env[variable]?.trim();
    if (value && !given.has(name))
      given.set(name, { value, path: [`$${variable}`], from: `$${variable}` });
  }
  return given;
}

/** Also reads OpenClaw's secret references, `{ source: "env", id }`. */
function connectionValue(written: unknown, path: Path, env: Env, findings: Findings): unknown {
  if (typeof written === "string") return written.trim() || undefined;
  if (!isTree(written) || typeof written.id !== "string") return written;
  if (written.source !== "env") {
    findings.warnings.push({
      path,
      message: "a secret is not read from a file or a command; use a variable",
    });
    return written;
  }
  if (!env[written.id]) findings.problems.push({ path, message: notSet(written.id) });
  return env[written.id]?.trim();
}

function pluginConfig(
  channel: Channel,
  given: ReadonlyMap<string, Given>,
  section: Path,
  problems: Problem[],
): Tree {
  const shape = pluginShape(channel);
  const forSchema: Tree = {};
  const connection: Tree = {};
  for (const [name, { value, path }] of given) {
    const variable = unsetVariableName(value);
    const isConnectionKey = channel.connection?.[name] !== undefined;
    if (isConnectionKey && isTree(value) && "source" in value) continue;
    if (!shape || name in shape) forSchema[name] = value;
    else if (typeof value === "string") connection[name] = value;
    else problems.push({ path, message: variable ? notSet(variable) : "expected a string" });
  }
  const { data, error } = channel.config?.safeParse(forSchema, { jitless: true }) ?? {};
  for (const issue of error?.issues ?? []) {
    const at = issuePath(issue);
    const path = [
      ...(given.get(String(at[0]))?.path ?? [...section, ...at.slice(0, 1)]),
      ...at.slice(1),
    ];
    problems.push({ path, message: describeIssue(issue, valueAt(forSchema, at)) });
  }
  return { ...connection, ...(isTree(data) ? data : {}) };
}

export function parseChannel(
  channel: Channel,
  input: unknown,
  env: Env,
  findings: Findings,
): ChannelConfig {
  const { problems } = findings;
  const schema = channelSchemas(channel);
  const ownNames = Object.keys(schema.own);
  const path = ["channels", channel.id];
  const section = { path, keys: modernize(input ?? {}, path, channel, findings) };
  const keys = check(schema.top, section.keys, path, problems, ownNames);
  const layer = { path, keys: keys ?? {} };

  const account = (sections: Layer<unknown>[], layers: Layer<ScopeKeys>[]): Account => {
    const given = gather(channel, sections, env, findings);
    return {
      layers,
      given,
      config: pluginConfig(channel, given, sections[0]?.path ?? path, problems),
    };
  };
  const base = account([section], [layer]);
  const accounts = new Map<string, Account>();
  const entries = valueAt(input, ["accounts"]);
  for (const [name, entry] of Object.entries(isTree(entries) ? entries : {})) {
    const at = [...path, "accounts", name];
    const written = modernize(entry, at, channel, findings);
    const parsed = check(schema.account, written, at, problems, ownNames) ?? {};
    accounts.set(
      name,
      account([{ path: at, keys: written }, section], [{ path: at, keys: parsed }, layer]),
    );
  }
  return { base, accounts, defaultAccount: keys?.defaultAccount };
}
