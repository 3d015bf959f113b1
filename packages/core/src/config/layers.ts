import { formatPath, type Path, valueAt } from "./tree.ts";

/** One section of the config, and where it stands. */
export interface Layer<Keys> {
  readonly path: Path;
  readonly keys: Keys;
}

/** A value and its source: a key's path, or words such as "default". */
export interface Found<V> {
  readonly value: V;
  readonly from: string;
}

type KeyPath<T> = {
  [K in keyof T & string]-?: NonNullable<T[K]> extends Record<string, unknown>
    ? K | `${K}.${KeyPath<NonNullable<T[K]>>}`
    : K;
}[keyof T & string];

type ValueAt<T, P> = P extends `${infer Head}.${infer Rest}`
  ? ValueAt<NonNullable<T[Head & keyof T]>, Rest>
  : NonNullable<T[P & keyof T]>;

export type Lookup<Keys> = <P extends KeyPath<Keys>>(key: P) => Found<ValueAt<Keys, P>> | undefined;

/** Finds a dotted key in the first layer that sets it. */
export function lookup<Keys>(layers: readonly (Layer<Keys> | undefined)[]): Lookup<Keys> {
  return <P extends KeyPath<Keys>>(key: P) => {
    const steps = key.split(".");
    for (const layer of layers) {
      const value = valueAt(layer?.keys, steps) as ValueAt<Keys, P> | undefined;
      if (layer && value !== undefined)
        return { value, from: formatPath([...layer.path, ...steps]) };
    }
    return undefined;
  };
}

export const mapFound = <A, B>(
  found: Found<A> | undefined,
  convert: (value: A) => B,
): Found<B> | undefined => found && { value: convert(found.value), from: found.from };

export const byDefault = <const V>(value: V): Found<V> => ({ value, from: "default" });

export const atMost = (found: Found<number>, limit: Found<number>): Found<number> =>
  found.value <= limit.value
    ? found
    : { value: limit.value, from: `${found.from}, lowered from ${found.value}` };
