import { readFileSync, realpathSync, statSync } from "node:fs";
import { delimiter, dirname, isAbsolute, relative, resolve, sep } from "node:path";
import JSON5 from "json5";
import type { Env } from "../config/accounts.ts";
import { isTree, type Path } from "../config/tree.ts";
import { DraftwireError } from "../errors.ts";

const MAX_DEPTH = 10;
const MAX_BYTES = 2 * 1024 * 1024;

/** One file's part in a config. A file that is included twice has two. */
export interface ConfigPart {
  /** With symbolic links resolved. */
  file: string;
  text: string;
  /** The file's own content, before includes and variables. */
  written: unknown;
  /** Where that content stands in the whole config. */
  at: Path;
}

export interface ConfigFiles {
  /** Includes are merged in; `${NAME}` still stands as written. */
  merged: unknown;
  /** A later part overrides an earlier one. */
  parts: ConfigPart[];
}

const wrong = (message: string) => new DraftwireError("config", message);

const CAUSES: Record<string, string> = {
  ENOENT: "no such file",
  EACCES: "permission denied",
  ERR_ENCODING_INVALID_ENCODED_DATA: "it is not UTF-8 text; save it as UTF-8",
};

function reading<T>(name: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw wrong(`cannot read ${name}: ${CAUSES[code] ?? message}`);
  }
}

function readText(file: string): string {
  const stats = statSync(file);
  if (!stats.isFile()) throw new Error("it is not a file");
  if (stats.size > MAX_BYTES) throw new Error("it is larger than 2 MB");
  return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(readFileSync(file));
}

function parse(text: string, name: string): unknown {
  try {
    return text.trim() === "" ? {} : JSON5.parse(text);
  } catch (error) {
    const { message, lineNumber, columnNumber } = error as Error & {
      lineNumber: number;
      columnNumber: number;
    };
    throw wrong(
      `${name}:${lineNumber}:${columnNumber}: ${message.replace(/^JSON5: | at \d+:\d+$/g, "")}`,
    );
  }
}

/** Objects merge, lists join, and otherwise the later value wins. */
function merge(earlier: unknown, later: unknown): unknown {
  if (Array.isArray(earlier) && Array.isArray(later)) return [earlier, later].flat();
  if (!isTree(earlier) || !isTree(later)) return later;
  const merged = new Map(Object.entries(earlier));
  for (const [name, value] of Object.entries(later))
    merged.set(name, merge(merged.get(name), value));
  return Object.fromEntries(merged);
}

function isInside(folder: string, file: string): boolean {
  const way = relative(folder, file);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

function includeRoots(main: string, env: Env): string[] {
  const named = (env.DRAFTWIRE_INCLUDE_ROOTS ?? env.OPENCLAW_INCLUDE_ROOTS ?? "").split(delimiter);
  return [dirname(main), dirname(realpathSync(main)), ...named]
    .filter((folder) => folder && statSync(folder, { throwIfNoEntry: false }))
    .map((folder) => realpathSync(folder));
}

/** Reads a JSON5 file and all that it includes. `edited` holds texts to use in place of those on disk. */
export function readConfigFiles(
  path: string,
  env: Env,
  edited?: ReadonlyMap<string, string>,
): ConfigFiles {
  const parts: ConfigPart[] = [];
  const roots = reading(path, () => includeRoots(resolve(path), env));

  const load = (name: string, at: Path, chain: readonly string[]): unknown => {
    const label = chain.length > 0 ? `${name} (included by ${chain.at(-1)})` : name;
    const file = reading(label, () => realpathSync(name));
    if (chain.includes(file))
      throw wrong(`$include goes in a circle: ${[...chain, file].join(" → ")}`);
    if (chain.length > MAX_DEPTH)
      throw wrong(`${label}: includes nest more than ${MAX_DEPTH} deep`);
    if (!roots.some((root) => isInside(root, file))) {
      throw wrong(
        `${label} is outside the config's folder; add its folder to DRAFTWIRE_INCLUDE_ROOTS`,
      );
    }
    const text = edited?.get(file) ?? reading(label, () => readText(file));
    const written = parse(text, name);

    const expand = (value: unknown, here: Path): unknown => {
      if (Array.isArray(value)) return value.map((item, index) => expand(item, [...here, index]));
      if (!isTree(value)) return value;
      const { $include = [], ...siblings } = value;
      const layers = [$include].flat().map((target) => {
        if (typeof target !== "string")
          throw wrong(`${name}: $include takes a path or a list of paths`);
        return load(resolve(dirname(name), target), here, [...chain, file]);
      });
      const own = Object.entries(siblings).map(([key, item]) => [
        key,
        expand(item, [...here, key]),
      ]);
      if (own.length > 0 && !layers.every(isTree)) {
        throw wrong(`${name}: a file that is included beside other keys must hold an object`);
      }
      if (own.length > 0) layers.push(Object.fromEntries(own));
      return layers.reduce(merge, {});
    };
    const expanded = expand(written, at);
    parts.push({ file, text, written, at });
    return expanded;
  };

  const merged = load(path, [], []);
  if (!isTree(merged)) throw wrong(`${path}: a config is an object, such as { channels: { … } }`);
  return { merged, parts };
}
