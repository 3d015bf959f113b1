import { type Channel, DraftwireError } from "@draftwire/core";
import {
  type ConfigFiles,
  type ConfigPart,
  expandConfig,
  formatPath,
  isTree,
  type LegacyKey,
  legacyKeys,
  type Path,
  readConfigFiles,
  valueAt,
  withoutLegacy,
} from "@draftwire/core/node";
import { addKey, moveKey, removeKey, splice } from "./json5-edit.ts";
import { Json5Text, spanOf } from "./json5-text.ts";
import { type Section, sectionsOf } from "./sections.ts";

type Env = NodeJS.ProcessEnv;

export interface Rewrite {
  file: string;
  before: string;
  after: string;
}

/** A change to the text of the object at `base` in one file. */
interface Edit {
  file: string;
  base: Path;
  rank: number;
  apply(text: string): string;
}

// A file that several sections include gets the edits of all of them: a removal must not pre-empt a move.
const [RESHAPE, MOVE, ADD, REMOVE] = [0, 1, 2, 3];

const startsWith = (path: Path, prefix: Path): boolean =>
  prefix.every((step, index) => step === path[index]);

function editsFor({ path: section, keys, channel }: Section, parts: readonly ConfigPart[]): Edit[] {
  const old = legacyKeys(keys, channel);
  if (old.length === 0) return [];
  const writtenIn = (part: ConfigPart, key: Path) => {
    const path = [...section, ...key];
    return startsWith(path, part.at)
      ? valueAt(part.written, path.slice(part.at.length))
      : undefined;
  };
  const holdersOf = (key: Path) =>
    parts.filter(
      (part) => part.at.length < section.length + key.length && writtenIn(part, key) !== undefined,
    );
  const edit = (
    part: ConfigPart,
    rank: number,
    apply: (text: string, local: (path: Path) => Path) => string,
  ): Edit => {
    const local = (path: Path) => path.slice(Math.max(0, part.at.length - section.length));
    return {
      file: part.file,
      base: section.slice(part.at.length),
      rank,
      apply: (text) => apply(text, local),
    };
  };
  const removal = (part: ConfigPart, key: Path) =>
    edit(part, key.join() === "streaming" ? RESHAPE : REMOVE, (text, local) =>
      removeKey(text, local(key)),
    );

  const rewrite = ({ from, writes: [main, ...others] }: LegacyKey): Edit[] => {
    const holders = holdersOf(from);
    const moves = holders.map((part) => {
      const value = writtenIn(part, from);
      // Objects merge across files, so each moves in its own file. Of plain values only the last counts.
      if (!main || (part !== holders.at(-1) && !(isTree(value) && isTree(main.value))))
        return removal(part, from);
      const replacement = isTree(value) || value === main.value ? undefined : main.value;
      const rank = startsWith(main.path, from) ? RESHAPE : MOVE;
      return edit(part, rank, (text, local) =>
        moveKey(text, local(from), local(main.path), replacement),
      );
    });
    const owner = parts.findLast((part) => isTree(writtenIn(part, [])));
    const added = others.map(
      ({ path, value }) => owner && edit(owner, ADD, (text) => addKey(text, path, value)),
    );
    return [...moves, ...added.filter((each) => each !== undefined)];
  };

  // A plain `streaming` that a later file's object overrides is dead, and stands in the way of moves.
  const streaming = isTree(keys.streaming) ? holdersOf(["streaming"]) : [];
  const dead = streaming.slice(
    0,
    streaming.findLastIndex((part) => !isTree(writtenIn(part, ["streaming"]))) + 1,
  );
  return [...dead.map((part) => removal(part, ["streaming"])), ...old.flatMap(rewrite)];
}

/** Edits each object's own text, the deepest first, so that many accounts cost one parse of the file. */
function applyEdits(text: string, edits: readonly Edit[]): string {
  const depths = [...new Set(edits.map(({ base }) => base.length))].sort((a, b) => b - a);
  return depths.reduce((current, depth) => {
    const doc = new Json5Text(current);
    const edited = new Map<string, { start: number; end: number; text: string }>();
    for (const edit of edits
      .filter(({ base }) => base.length === depth)
      .sort((a, b) => a.rank - b.rank)) {
      const object = doc.object(edit.base);
      if (!object) continue;
      const span = spanOf(object);
      const id = formatPath(edit.base);
      edited.set(id, { ...span, text: edit.apply(edited.get(id)?.text ?? doc.slice(span)) });
    }
    return splice(current, [...edited.values()]);
  }, text);
}

function leaves(value: unknown, path: Path): [string, string][] {
  if (!isTree(value)) return [[formatPath(path), JSON.stringify(value)]];
  return Object.entries(value).flatMap(([name, item]) => leaves(item, [...path, name]));
}

/** Every value of a config, as it reads once old keys are understood. */
function meaningOf(
  { merged }: ConfigFiles,
  path: string,
  plugins: readonly Channel[],
  env: Env,
): Map<string, string> {
  const keepingUnset = new Proxy(env, { get: (all, name: string) => all[name] || `\${${name}}` });
  const config = expandConfig(merged, path, keepingUnset);
  // The deepest sections are replaced first, since a channel's section holds its accounts.
  for (const section of plugins.flatMap((channel) => sectionsOf(config, channel)).reverse()) {
    const parent = valueAt(config, section.path.slice(0, -1));
    const modern = withoutLegacy(section.keys, legacyKeys(section.keys, section.channel));
    if (isTree(parent)) parent[String(section.path.at(-1))] = modern;
  }
  return new Map(leaves(config, []));
}

/** The new text of each file that holds old keys. Throws if the rewrite would change any setting. */
export function migrate(path: string, plugins: readonly Channel[], env: Env): Rewrite[] {
  const files = readConfigFiles(path, env);
  const edits = plugins
    .flatMap((channel) => sectionsOf(files.merged, channel))
    .flatMap((section) => editsFor(section, files.parts));
  const texts = new Map(files.parts.map(({ file, text }) => [file, text]));
  const rewrites = [...texts]
    .map(([file, before]) => ({
      file,
      before,
      after: applyEdits(
        before,
        edits.filter((edit) => edit.file === file),
      ),
    }))
    .filter(({ before, after }) => before !== after);

  const rewritten = readConfigFiles(
    path,
    env,
    new Map(rewrites.map(({ file, after }) => [file, after])),
  );
  const before = meaningOf(files, path, plugins, env);
  const after = meaningOf(rewritten, path, plugins, env);
  const changed = [...before.keys(), ...after.keys()].find(
    (key) => before.get(key) !== after.get(key),
  );
  if (changed === undefined) return rewrites;
  throw new DraftwireError(
    "config",
    `nothing was rewritten, because ${changed} would change. Its old key takes an old value from a variable, ` +
      "or stands in a file that sections share. Rewrite that key by hand, then run this again.",
  );
}
