import type { Channel } from "@draftwire/core";
import { isTree, type Path, type Tree, valueAt } from "@draftwire/core/node";

/** `channels.<id>`, or one of its accounts, as it is written. */
export interface Section {
  channel: Channel;
  account?: string;
  path: Path;
  keys: Tree;
}

/** The channel's section, then those of its accounts. */
export function sectionsOf(config: unknown, channel: Channel): Section[] {
  const path = ["channels", channel.id];
  const keys = valueAt(config, path);
  if (!isTree(keys)) return [];
  const accounts = Object.entries(isTree(keys.accounts) ? keys.accounts : {}).flatMap(
    ([account, entry]) =>
      isTree(entry) ? { channel, account, path: [...path, "accounts", account], keys: entry } : [],
  );
  return [{ channel, path, keys }, ...accounts];
}
