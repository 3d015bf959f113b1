import type { Channel, ConfigInput } from "@draftwire/core";
import {
  type Explanation,
  inspectConfig,
  isTree,
  parseConfig,
  type Tree,
  valueAt,
  withValue,
} from "@draftwire/core/node";
import type { Field, Value, Values } from "../protocol.ts";
import { Refusal } from "./refusal.ts";

const UNUSED = new Set(["accounts", "defaultAccount", "mediaRoots"]);
/** Anything shorter is no credential, and masking it would garble ordinary words. */
const SHORTEST_SECRET = 8;

/**
 * A person's config with nothing left that reaches a platform or a file, and with its tokens
 * masked wherever else they stand. Throws if what remains is wrong.
 */
export function sandboxed(own: ConfigInput, plugins: readonly Channel[]): Tree {
  const secrets = inspectConfig(own, plugins, process.env).config.secrets.filter(
    ({ length }) => length >= SHORTEST_SECRET,
  );
  function clean(value: unknown): unknown {
    if (typeof value === "string")
      return secrets.reduce((text, secret) => text.replaceAll(secret, "‹redacted›"), value);
    if (Array.isArray(value)) return value.map(clean);
    if (!isTree(value)) return value;
    const kept = Object.entries(value).filter(([key]) => !UNUSED.has(key));
    return Object.fromEntries(kept.map(([key, item]) => [key, clean(item)]));
  }
  let config = clean(own) as Tree;
  for (const { id, connection = {} } of plugins) {
    for (const key of Object.keys(connection))
      config = withValue(config, ["channels", id, key], undefined);
  }
  parseConfig(config, plugins);
  return config;
}

function valuesBy(fields: readonly Field[], find: (field: Field) => unknown): Values {
  const found = fields.map((field) => [field.path, find(field)] as const);
  return Object.fromEntries(
    found.filter((entry): entry is [string, Value] => entry[1] !== undefined),
  );
}

export const valuesIn = (config: Tree, fields: readonly Field[]): Values =>
  valuesBy(fields, ({ path }) => valueAt(config, path.split(".")));

/** `explainTurn` names a setting without the section that it is written in. */
export function effectiveValues(rows: readonly Explanation[], fields: readonly Field[]): Values {
  const bySetting = new Map(rows.map(({ setting, value }) => [setting, value]));
  return valuesBy(fields, ({ key }) => bySetting.get(key.replace(/^(?:streaming|markdown)\./, "")));
}

/** The config with the form's values in place of its own. Only a field's path can be written. */
export function withValues(
  base: Tree,
  fields: readonly Field[],
  values: Values,
  plugins: readonly Channel[],
): Tree {
  const known = new Set(fields.map(({ path }) => path));
  const strays = Object.keys(values).filter((path) => !known.has(path));
  if (strays.length > 0)
    throw new Refusal(
      strays.map((where) => ({ where, message: "not a setting of the playground" })),
    );

  const paths = Object.keys({ ...valuesIn(base, fields), ...values });
  const config = paths.reduce((tree, path) => withValue(tree, path.split("."), values[path]), base);
  const { problems } = inspectConfig(config, plugins);
  if (problems.length > 0)
    throw new Refusal(problems.map(({ path, message }) => ({ where: path.join("."), message })));
  return config;
}
