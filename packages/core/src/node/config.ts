import { homedir } from "node:os";
import { dirname, resolve } from "node:path";
import type { Env } from "../config/accounts.ts";
import type { ConfigInput } from "../config/schema.ts";
import { isTree, unsetVariable } from "../config/tree.ts";
import { readConfigFiles } from "./config-file.ts";

const VARIABLE = /\$(\$?)\{([A-Z_][A-Z0-9_]*)\}/g;

function substitute(text: string, env: Env): unknown {
  let unset: string | undefined;
  const filled = text.replace(VARIABLE, (reference, escaped: string, name: string) => {
    if (escaped) return reference.slice(1);
    if (!env[name]) unset ??= name;
    return env[name] ?? "";
  });
  return unset ? unsetVariable(unset) : filled;
}

/** Fills in `${NAME}`, and reads `mediaRoots` from the folder of the config at `path`. */
export function expandConfig(value: unknown, path: string, env: Env, key?: string): unknown {
  if (Array.isArray(value)) return value.map((item) => expandConfig(item, path, env, key));
  if (isTree(value)) {
    return Object.fromEntries(
      Object.entries(value).map(([name, item]) => [name, expandConfig(item, path, env, name)]),
    );
  }
  const filled = typeof value === "string" ? substitute(value, env) : value;
  if (key !== "mediaRoots" || typeof filled !== "string" || filled === "") return filled;
  return resolve(dirname(path), filled.replace(/^~(?=$|[\\/])/, homedir));
}

/**
 * Reads a JSON5 config with its `$include` files and `${NAME}` variables. Its keys are checked by
 * `createDraftwire`, which knows the plugins; a missing variable is an error only in a key that is read.
 */
export function loadConfig(path: string, { env = process.env }: { env?: Env } = {}): ConfigInput {
  return expandConfig(readConfigFiles(path, env).merged, path, env) as ConfigInput;
}
