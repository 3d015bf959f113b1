export type Path = readonly (string | number)[];
export type Tree = Record<string, unknown>;

export const isTree = (value: unknown): value is Tree =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export function valueAt(root: unknown, path: Path): unknown {
  let value = root;
  for (const step of path) {
    if (typeof value !== "object" || value === null || !Object.hasOwn(value, step))
      return undefined;
    value = Reflect.get(value, step);
  }
  return value;
}

/** A copy of `root` with `value` at `path`. `undefined` removes the key. */
export function withValue(root: unknown, [step, ...rest]: Path, value: unknown): Tree {
  const name = String(step);
  const { [name]: old, ...others } = isTree(root) ? root : ({} as Tree);
  const next = rest.length > 0 ? withValue(old, rest, value) : value;
  return next === undefined ? others : { ...others, [name]: next };
}

/** `agents.list[0].humanDelay`. */
export const formatPath = (path: Path): string =>
  path
    .map((step, index) => {
      if (typeof step === "number" || !/^[\w$-]+$/.test(step)) return `[${JSON.stringify(step)}]`;
      return index === 0 ? step : `.${step}`;
    })
    .join("");

/** Stands for a string whose `${NAME}` is not set. It is an error only in a key that we read. */
export const unsetVariable = (name: string): Tree => ({ $unset: name });

export function unsetVariableName(value: unknown): string | undefined {
  return isTree(value) && typeof value.$unset === "string" ? value.$unset : undefined;
}
