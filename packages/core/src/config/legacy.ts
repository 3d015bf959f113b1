import type { Channel } from "../plugin/channel.ts";
import { channelSchemas } from "./schema.ts";
import { formatPath, type Path, type Tree, valueAt, withValue } from "./tree.ts";

/** One old key of a channel or account, and what takes its place. Paths start at that section. */
export interface LegacyKey {
  from: Path;
  /** Today's spelling. Missing when the setting no longer exists. */
  spelling?: Path;
  /** Empty when a newer key already holds the setting. */
  writes: { path: Path; value: unknown }[];
  /** Read by every channel, with a warning. */
  tolerated: boolean;
}

const MODE = ["streaming", "mode"];
const NATIVE = ["streaming", "nativeTransport"];
const OLD_MODES = new Map<unknown, string>([
  ["replace", "partial"],
  ["append", "block"],
  ["status_final", "progress"],
]);

/** Lists the old keys in one section. Where two name one setting, the earlier one here wins. */
export function legacyKeys(section: Tree, channel: Channel): LegacyKey[] {
  const found: LegacyKey[] = [];
  const written = new Set<string>();
  const write = (path: Path, value: unknown): LegacyKey["writes"] => {
    if (written.has(formatPath(path)) || valueAt(section, path) !== undefined) return [];
    written.add(formatPath(path));
    return [{ path, value }];
  };
  const move = (
    from: Path,
    spelling?: Path,
    convert = (value: unknown) => value,
  ): LegacyKey | undefined => {
    const value = valueAt(section, from);
    const isPluginKey = from.length === 1 && String(from[0]) in channelSchemas(channel).own;
    if (value === undefined || isPluginKey) return undefined;
    const key = {
      from,
      spelling,
      writes: spelling ? write(spelling, convert(value)) : [],
      tolerated: from[0] === "dm",
    };
    found.push(key);
    return key;
  };
  const block = (name: string) =>
    channel.traits?.blockReplies === "by-mode" ? undefined : ["streaming", "block", name];

  const { streaming } = section;
  if (typeof streaming === "string") move(["streaming"], MODE);
  move(["streamMode"], MODE, (mode) => OLD_MODES.get(mode) ?? mode);
  move(["nativeStreaming"], NATIVE);
  move(["streaming", "c2cStreamApi"], NATIVE);
  if (typeof streaming === "boolean") {
    const key = move(["streaming"], MODE, () => (streaming ? "partial" : "off"));
    if (channel.traits?.booleanStreamingIsNative) key?.writes.push(...write(NATIVE, streaming));
  }
  move(["chunkMode"], ["streaming", "chunkMode"]);
  move(["blockStreaming"], block("enabled"));
  move(["blockStreamingCoalesce"], block("coalesce"));
  move(["draftChunk"], ["streaming", "preview", "chunk"]);
  move(["streaming", "preview", "nativeToolProgress"]);
  move(["streaming", "preview", "nativeToolProgressAllowFrom"]);
  move(["dm", "replyToMode"], ["replyToModeByChatType", "direct"]);
  return found;
}

/** The section as it reads once its old keys are rewritten. */
export function withoutLegacy(section: Tree, keys: readonly LegacyKey[]): Tree {
  const cleared = keys.reduce((tree, { from }) => withValue(tree, from, undefined), section);
  return keys
    .flatMap(({ writes }) => writes)
    .reduce((tree, { path, value }) => withValue(tree, path, value), cleared);
}

export function describeLegacy({ spelling, writes }: LegacyKey, section: Path): string {
  if (!spelling) return "this key no longer exists; remove it";
  const name = (path: Path) => formatPath([...section, ...path]);
  if (writes.length === 0) return `this old form is overridden by ${name(spelling)}; remove it`;
  const spelt = writes.map(({ path, value }) =>
    typeof value === "object" ? name(path) : `${name(path)}: ${JSON.stringify(value)}`,
  );
  return `this is a deprecated form; write ${spelt.join(" and ")}`;
}
