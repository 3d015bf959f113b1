import type { Span } from "./page.ts";
import { type Edge, Window } from "./window.ts";

/** How far past a cut a marker's closer is looked for. */
export const LONGEST_SPAN = 16_384;

export interface Reading {
  readonly window: Window;
  /** No cut may go past this position. */
  readonly end: number;
  /** The span ends at `end`. */
  readonly last: boolean;
}

/**
 * Parses `size` characters of a span and `ahead` more, or `undefined` until the source has them.
 * Both are fixed by the caller, so no cut depends on how much more has arrived.
 */
export function read(
  span: Span,
  size: number,
  ahead: number,
  unfinished: Edge = "open",
): Reading | undefined {
  const { source, from, to } = span;
  const literalEnd = from.literalUntil?.offset ?? Infinity;
  if (literalEnd !== Infinity) {
    const window = new Window(span, literalEnd, "closed");
    return { window, end: Math.min(literalEnd, to?.offset ?? Infinity) - window.base, last: true };
  }
  const wanted = from.offset + size + ahead;
  const reach = to ? (to.reach ?? to.offset) : Infinity;
  if (reach >= wanted && source.length < wanted && !to) return undefined;
  const edge = reach >= wanted ? unfinished : to?.live ? "live" : "closed";
  const window = new Window(span, Math.min(reach, wanted), edge);
  const last = to !== undefined && (reach < wanted || to.offset <= from.offset + size);
  return { window, end: (last ? to.offset : from.offset + size) - window.base, last };
}
