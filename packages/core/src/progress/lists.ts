import { fillIn, type Strings } from "../config/strings.ts";

/** The first items, then how many were left out. */
export function listText(
  items: readonly string[],
  most: number,
  strings: Strings,
  joiner = ", ",
): string {
  const shown = items.slice(0, most).join(joiner);
  const count = items.length - most;
  return count > 0 ? `${shown} ${fillIn(strings.andMore, { count })}` : shown;
}
