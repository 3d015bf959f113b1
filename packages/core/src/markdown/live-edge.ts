import { cutPoint } from "./graphemes.ts";
import { openersOf } from "./inline.ts";
import type { Source } from "./page.ts";
import type { Window } from "./window.ts";

/** A word or a link's label that is still unfinished after this long is shown as it stands. */
const LONGEST_WAIT = 200;
const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}。、，！？]/u;
/** A last line that is so far only block markers, a fence's opening, a table's row or a link's definition. */
const BARE_LINE =
  /^(?:[\s>#*+=_-]|\d+[.)])*(?:```[^`]*|~~~.*|\|.*|\[[^\]^]+\]:(?: +(?:https?:.*)?)?)?$/;
const LAST_ADDRESS = /https?:\/\/[!-~]*$/;
/** Words such as `[1]` or a lone `*`, which are spelt one way at the end of a text and another within it. */
const ESCAPED_WHEN_LAST = /(?<!\S)(?:(?:\*|[^\s*_~`(]*[\]\\]) +)+$/;

/** Where growing text stops being whole words and whole block syntax. */
export function wholeWordsEnd(source: Source, from: number): number {
  const base = Math.max(from, source.length - 2 * LONGEST_WAIT);
  const tail = source.slice(base, source.length);
  let end = tail.length;
  while (
    end > 0 &&
    tail.charCodeAt(end - 1) > 32 &&
    !(tail.charCodeAt(end - 1) > 0xdff && UNSPACED.test(tail.charAt(end - 1)))
  )
    end--;
  // A mark or a joiner may yet attach to the last character.
  if (tail.length - end > LONGEST_WAIT && !/\]\(|[*_`~]$/.test(tail.slice(end)))
    end = cutPoint(tail, tail.length - 1);
  else if (end > 0 && tail.charCodeAt(end - 1) > 32 && !/\p{P}/u.test(tail.charAt(end - 1)))
    end = cutPoint(tail, Math.min(end, tail.length - 1));
  // How an address is written depends on what touches its end.
  if (end > 0 && tail.charCodeAt(end - 1) > 32 && tail.length - end <= LONGEST_WAIT)
    end -= LAST_ADDRESS.exec(tail.slice(0, end))?.[0].length ?? 0;
  // Where no space ends a word, what a marker means depends on the character after it.
  while (end > 0 && "*_~`".includes(tail.charAt(end - 1))) end--;
  const lineStart = tail.lastIndexOf("\n", end - 1) + 1;
  const seesLine = lineStart > 0 || base === from;
  return (
    base + (end > 0 && seesLine && BARE_LINE.test(tail.slice(lineStart, end)) ? lineStart : end)
  );
}

/**
 * How much of a window of growing text can be shown. `settled` leaves out all that later text could
 * restyle; otherwise only what would show as half-written syntax.
 */
export function showableEnd(window: Window, settled: boolean, growingTables: boolean): number {
  const { text } = window;
  const leaf = window.leaves.at(-1);
  if (!leaf || !window.isOpen(leaf) || leaf.kind === "code") return text.length;
  const lastLine = text.lastIndexOf("\n", text.length - 2) + 1;
  if (leaf.kind === "table")
    return !growingTables ? leaf.from : text.endsWith("\n") ? text.length : lastLine;
  if (leaf.kind !== "paragraph" && leaf.kind !== "heading") return leaf.from;
  const line = text.slice(Math.max(lastLine, leaf.start));
  // It may turn out to be a table's header.
  const end =
    leaf.kind === "paragraph" &&
    (line.trimStart().startsWith("|") || (settled && line.includes("|")))
      ? lastLine
      : text.length;
  const unfinished = openersOf(window.inlineOf(leaf)).find(
    ({ at, marker }) =>
      at >= window.start &&
      (marker === "[" ? text.length - at < LONGEST_WAIT || text.includes("](", at) : settled),
  );
  const shown = unfinished
    ? Math.min(end, unfinished.at > leaf.start ? unfinished.at : leaf.from)
    : end;
  if (!settled) return shown;
  const tail = text.slice(Math.max(leaf.start, shown - LONGEST_WAIT), shown);
  const held = ESCAPED_WHEN_LAST.exec(tail)?.[0].length ?? 0;
  return held > 0 && shown - held <= leaf.start ? leaf.from : shown - held;
}
