import type { Channel } from "../plugin/channel.ts";
import type { Config } from "./parse.ts";
import { accountOf, type Place, sourcedTurn, type TurnOverrides } from "./resolve.ts";
import { channelSchemas } from "./schema.ts";
import { isTree, type Tree } from "./tree.ts";

export interface Explanation {
  setting: string;
  /** `undefined` when nothing sets it. */
  value: unknown;
  /** A key's path, a variable, or "default". */
  from: string;
}

const MASK = "‹redacted›";

function rows(sourced: Tree, prefix: string): Explanation[] {
  return Object.entries(sourced).flatMap(([name, item]) => {
    const setting = prefix + name;
    if (!isTree(item)) return { setting, value: undefined, from: "default" };
    return typeof item.from === "string"
      ? { setting, value: item.value, from: item.from }
      : rows(item, `${setting}.`);
  });
}

function masked(value: unknown, secrets: readonly string[]): unknown {
  if (Array.isArray(value)) return value.map((item) => masked(item, secrets));
  if (isTree(value))
    return Object.fromEntries(
      Object.entries(value).map(([name, item]) => [name, masked(item, secrets)]),
    );
  if (typeof value !== "string") return value;
  return secrets
    .reduce((text, secret) => text.replaceAll(secret, MASK), value)
    .replace(/(?<=:\/\/)[^/\s]+(?=@)/, MASK);
}

/** Each setting that a turn would run on, and its source. Credentials are masked. */
export function explainTurn(
  config: Config,
  channel: Channel,
  place: Place,
  turn: TurnOverrides = {},
): Explanation[] {
  const account = accountOf(config, channel, place.account);
  const own = Object.keys(channelSchemas(channel).own).map((setting) => {
    const value = account.config[setting];
    const hidden = channel.connection?.[setting]?.secret && value !== undefined;
    return {
      setting,
      value: hidden ? MASK : value,
      from: account.given.get(setting)?.from ?? "default",
    };
  });
  const secrets = [...account.given].flatMap(([name, { value }]) =>
    channel.connection?.[name]?.secret && typeof value === "string" ? value : [],
  );
  const all = [...own, ...rows(sourcedTurn(config, channel, place, turn), "")];
  return all.map((row) => ({ ...row, value: masked(row.value, secrets) }));
}
