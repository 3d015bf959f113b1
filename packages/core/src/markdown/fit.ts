import type { Body } from "./dialect.ts";
import type { Layout } from "./page.ts";

/** The share that `body` takes of the layout's tightest limit. Above 1 it does not fit. */
export function fillOf(
  body: Body,
  { dialect, calls, maxFill, maxChars, maxLines }: Layout,
): number {
  let fill = body.text.length / maxChars;
  if (maxLines !== Infinity) fill = Math.max(fill, body.text.split("\n").length / maxLines);
  for (const call of calls) fill = Math.max(fill, dialect.fill(body, call) / maxFill);
  return fill;
}
