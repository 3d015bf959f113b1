import { breaksOf, chooseBreak, SENTENCE_END } from "./breaks.ts";
import { cursorAt, cursorIn, isUndecided } from "./cursor.ts";
import { LONGEST_SPAN, read } from "./lookahead.ts";
import type { BreakPreference, ChunkBounds, Cursor, Span } from "./page.ts";
import { markdownOf } from "./standalone.ts";
import { isClosedFence, Window } from "./window.ts";

const BLANK_LINE = /\n[ \t]*\n/g;
const TRIGGERS: Record<BreakPreference, RegExp> = {
  paragraph: BLANK_LINE,
  newline: /\n/g,
  sentence: new RegExp(`\\n|${SENTENCE_END.source}`, "gu"),
};
/** The longest trigger that is looked for across the point where the last search ended. */
const TRIGGER_CHARS = 16;
const LOOKAHEAD = 6;

export interface ChunkOptions {
  readonly chunkMode?: "length" | "newline";
  /** The source had this length when the same call last found nothing. */
  readonly searched?: number;
}

/**
 * Where the next block ends: at the first preferred break past `minChars`, or else at the best one
 * before `maxChars`. `undefined` if more text is needed, or if the rest of the span is one block.
 */
export function nextBlock(
  span: Span,
  bounds: ChunkBounds,
  { chunkMode, searched = 0 }: ChunkOptions = {},
): Cursor | undefined {
  const { from, to, source } = span;
  const most = from.offset + bounds.maxChars;
  const end = Math.min(to?.offset ?? source.length, most + 2);
  const early = (trigger: RegExp, least: number): Cursor | undefined => {
    const start = Math.max(0, least, searched - TRIGGER_CHARS);
    if (start >= end) return undefined;
    const text = source.slice(start, end);
    trigger.lastIndex = 0;
    for (let match; (match = trigger.exec(text)); ) {
      const at = start + trigger.lastIndex;
      const cursor = at >= searched ? cleanBreak(span, at) : undefined;
      if (cursor && markdownOf({ source, from, to: cursor }).length <= bounds.maxChars)
        return cursor;
      trigger.lastIndex = match.index + 1;
    }
    return undefined;
  };
  const preferred = early(
    TRIGGERS[bounds.breakPreference],
    from.offset + bounds.minChars - (bounds.breakPreference === "sentence" ? 1 : 0),
  );
  const paragraph = chunkMode === "newline" ? early(BLANK_LINE, from.offset) : undefined;
  if (paragraph && paragraph.offset < (preferred?.offset ?? Infinity)) return paragraph;
  return (
    preferred ??
    (to || source.length >= most + LOOKAHEAD ? forcedBreak(span, bounds, searched) : undefined)
  );
}

/** False if `nextBlock` would find nothing new after `delta` has brought the span to `length`. */
export function mayEndBlock(delta: string, length: number, bounds: ChunkBounds): boolean {
  return (
    length >= bounds.minChars &&
    (length > bounds.maxChars || bounds.breakPreference === "sentence" || delta.includes("\n"))
  );
}

/** A cursor at `offset`, if nothing is left open there. It reads no further, so a block can go at once. */
function cleanBreak(span: Span, offset: number): Cursor | undefined {
  const window = new Window(span, offset, "open");
  const { text } = window;
  const leaf = window.leaves.at(-1);
  if (!leaf || leaf.to <= window.start || leaf.kind === "heading" || leaf.kind === "empty")
    return undefined;
  if (leaf.kind === "code" && !isClosedFence(leaf)) return undefined;
  if (window.isOpen(leaf)) {
    if (leaf.kind !== "paragraph" || isUndecided(window, text.length)) return undefined;
  }
  return cursorIn(window, text.length);
}

function forcedBreak(
  span: Span,
  { minChars, maxChars }: ChunkBounds,
  searched: number,
): Cursor | undefined {
  const { source, from } = span;
  for (let ahead = LOOKAHEAD; ; ahead = Math.max(256, ahead * 4)) {
    if (from.offset + maxChars + ahead <= searched && ahead < LONGEST_SPAN) continue;
    const reading = read(span, maxChars, ahead);
    if (!reading) return undefined;
    const { window, last } = reading;
    const fillAt = (at: number): number =>
      markdownOf({ source, from, to: cursorIn(window, at) }).length / maxChars;
    if (last && markdownOf(span).length <= maxChars) return undefined;
    const end = last ? reading.end : reading.end + 2;
    const fit = { fillAt, least: minChars / maxChars, longestWhole: maxChars / 2 };
    const at =
      chooseBreak(window, end, Math.max(1.001, (end - window.start) / maxChars), fit) ??
      // What has to be repeated is itself too long, so the bound gives way.
      breaksOf(window, "row", window.start, end)[0];
    if (at === undefined) return last ? undefined : bareBreak(window, reading.end);
    if (last || ahead >= LONGEST_SPAN || !isUndecided(window, at)) return cursorIn(window, at);
  }
}

function bareBreak({ text, base }: Window, position: number): Cursor {
  return cursorAt(base + (text.slice(0, position).isWellFormed() ? position : position + 1));
}
