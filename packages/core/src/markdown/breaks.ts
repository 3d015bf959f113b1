import { cutPoint } from "./graphemes.ts";
import type { Leaf } from "./leaves.ts";
import type { Window } from "./window.ts";

/** Places to cut, best first. `row` is between code lines or table rows; `inner` is inside what should stay whole. */
export const RANKS = ["paragraph", "newline", "sentence", "space", "row", "inner", "hard"] as const;
export type Rank = (typeof RANKS)[number];

export const SENTENCE_END =
  /[.!?…؟।]["'”’)\]*_~]*[ \t]+(?=[^\s\p{M}])|[。！？｡][」』”’）]*(?=[^\s」』”’）。！？｡\p{M}])/gu;
const LONG_LINK = 60;
const SPACE = /[ \t]+(?=[^\s\p{M}])|[，、；：](?=[^\s\p{M}])/gu;
const IN_TEXT: Partial<Record<Rank, RegExp>> = {
  newline: /\n/g,
  sentence: SENTENCE_END,
  space: SPACE,
  inner: /\s+(?=[^\s\p{M}])/gu,
};

/** The positions of this rank between `low` and `high`, both excluded, in order. */
export function breaksOf(window: Window, rank: Rank, low: number, high: number): number[] {
  const found: number[] = [];
  const { leaves } = window;
  for (let index = 0, leaf; (leaf = leaves[index]) && leaf.from < high; index++) {
    if (leaf.to <= low) continue;
    if (leaf.kind === "code" || leaf.kind === "table")
      inLines(window, leaf, rank, low, high, found);
    else if (rank !== "paragraph" && leaf.kind !== "rule" && leaf.kind !== "empty")
      inText(window, leaf, rank, low, high, found);
    const next = leaves[index + 1];
    if (next && leaf.to < high && rankAfter(leaf, next) === rank) found.push(leaf.to);
  }
  return found;
}

function rankAfter(leaf: Leaf, next: Leaf): Rank {
  // A heading belongs with what follows it.
  if (leaf.kind === "heading") return "row";
  return next.spaced || !next.parent ? "paragraph" : "newline";
}

function inLines(
  window: Window,
  leaf: Leaf,
  rank: Rank,
  low: number,
  high: number,
  found: number[],
): void {
  const isTable = leaf.kind === "table";
  if (rank !== "row" && (isTable || (rank !== "inner" && rank !== "hard"))) return;
  leaf.lines.forEach(({ text, from, end }, row) => {
    if (end <= low || from >= high) return;
    if (rank !== "row")
      scan(
        window.text,
        rank,
        Math.max(low, from, end - text.trimStart().length),
        Math.min(high, end),
        found,
      );
    else if (from > low && row >= (isTable ? 3 : 1)) found.push(from);
  });
}

function inText(
  window: Window,
  leaf: Leaf,
  rank: Rank,
  low: number,
  high: number,
  found: number[],
): void {
  if (rank === "row") return;
  const all: number[] = [];
  scan(window.text, rank, Math.max(low, leaf.start), Math.min(high, leaf.end), all);
  if (all.length === 0) return;
  const { pieces, wholes } = window.inlineOf(leaf);
  const inside = rank === "inner" || rank === "hard";
  let piece = 0;
  let whole = 0;
  for (const position of all) {
    while ((pieces[piece]?.end ?? Infinity) <= position) piece++;
    while ((wholes[whole]?.[1] ?? Infinity) <= position) whole++;
    const next = pieces[piece];
    const inWhole = (wholes[whole]?.[0] ?? Infinity) < position;
    if (!next || (inWhole && !inside)) continue;
    // Each part of a cut link repeats its target, which is worth it only for a label that is far longer.
    const { href } = next.style;
    const [linkFrom = 0, linkTo = 0] = wholes[whole] ?? [];
    if (
      inWhole &&
      href !== undefined &&
      (rank === "hard" || linkTo - linkFrom < LONG_LINK + 3 * href.length)
    )
      continue;
    // A cut between pieces goes before the markers that open the next one.
    const at =
      next.verbatim && position > next.at
        ? position
        : rank === "newline" && next.text.startsWith("\n")
          ? next.end
          : next.lead;
    if (at > Math.max(low, leaf.start, found.at(-1) ?? 0) && at < high) found.push(at);
  }
}

function scan(text: string, rank: Rank, low: number, high: number, found: number[]): void {
  const pattern = IN_TEXT[rank];
  if (!pattern) for (let position = low + 1; position < high; position++) found.push(position);
  else
    for (const match of text.slice(low, high + 1).matchAll(pattern)) {
      const position = low + match.index + match[0].length;
      if (position < high) found.push(position);
    }
}

export interface Fit {
  /** The share of the limit that the text up to a position takes. */
  fillAt(position: number): number;
  /** A break is passed over for a weaker one while it fills less than this. */
  least: number;
  /** Something longer than this cannot be kept whole, so it is no reason to cut early. */
  longestWhole: number;
}

/** The best place to cut before `end`, where the fill is `endFill`. `undefined` if nothing fits. */
export function chooseBreak(
  window: Window,
  end: number,
  endFill: number,
  fit: Fit,
): number | undefined {
  let low = { at: window.start, fill: 0 };
  let high = { at: end, fill: endFill };
  for (const rank of RANKS) {
    if (rank === "inner" && low.fill > 0 && high.at - low.at <= fit.longestWhole) break;
    const before = low.at;
    const candidates = breaksOf(window, rank, low.at, high.at);
    for (let first = 0, last = candidates.length - 1, probes = 0; first <= last; probes++) {
      // Fill is nearly linear in length, so a guess or two usually settle it.
      const guess = low.at + ((high.at - low.at) * (1 - low.fill)) / (high.fill - low.fill);
      let index = (first + last) >> 1;
      if (probes < 3)
        for (index = last; index > first && (candidates[index] ?? 0) > guess; ) index--;
      const at = candidates[index] ?? 0;
      const fill = fit.fillAt(at);
      if (fill <= 1) [low, first] = [{ at, fill }, index + 1];
      else [high, last] = [{ at, fill }, index - 1];
    }
    if (rank === "hard" && low.at > before) return wholeGrapheme(window, low.at);
    if (low.fill >= fit.least && low.at > window.start) break;
  }
  return low.at > window.start ? low.at : undefined;
}

function wholeGrapheme({ text, start }: Window, position: number): number | undefined {
  const boundary = start + cutPoint(text.slice(start, position + 2), position - start);
  if (boundary > start) return boundary;
  // One grapheme is larger than a message.
  const point = text.slice(start, position).isWellFormed() ? position : position - 1;
  return point > start ? point : undefined;
}
