import type { Value, Values } from "../protocol.ts";

type Entry = [path: string[], value: Value];

function section(entries: Entry[], indent: string): string {
  const lines = [...new Set(entries.map(([[name = ""]]) => name))].map((name) => {
    const inside = entries
      .filter(([[first]]) => first === name)
      .map(([[, ...rest], value]): Entry => [rest, value]);
    const [leaf] = inside.filter(([rest]) => rest.length === 0);
    // In a config file, `${NAME}` would be read as a variable.
    const value = leaf
      ? JSON.stringify(leaf[1]).replace(/\$(?=\{[A-Z_][A-Z0-9_]*\})/g, "$$$$")
      : section(inside, `${indent}  `);
    return `${/^[a-z]\w*$/i.test(name) ? name : JSON.stringify(name)}: ${value}`;
  });
  if (entries.length === 1 && entries[0]?.[0].length === 1) return `{ ${lines.join()} }`;
  return `{\n${lines.map((line) => `${indent}  ${line},\n`).join("")}${indent}}`;
}

/** The values as a JSON5 config. */
export const configText = (values: Values): string =>
  section(
    Object.entries(values).map(([path, value]) => [path.split("."), value]),
    "",
  );
