import type { StateInline } from "markdown-it";

type Scanned = ReturnType<StateInline["scanDelims"]>;

const CONTEXT_CHARS = 260;
const RECENT_DELIMITERS = 32;
const CJK = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;
const WINDOWS_PATH =
  /(?:^|[^\w\\])(?:[A-Za-z]:|\.{1,2}|%\w+%|~)\\|\\\\[\w.?-]+\\\w|\w\\\w*[a-z]\w*\\/i;

const wordBefore = (text: string, index: number): string => {
  let start = index;
  while (start > 0 && index - start < CONTEXT_CHARS && text.charCodeAt(start - 1) > 32) start--;
  return text.slice(start, index);
};

const wordFrom = (text: string, index: number): string =>
  /^\S*/.exec(text.slice(index, index + CONTEXT_CHARS))?.[0] ?? "";

/** Departs from CommonMark where it would eat the markers of a path, glob, name or sum. */
export function judgeDelimiters(state: StateInline, start: number, scanned: Scanned): Scanned {
  const { src } = state;
  const { length } = scanned;
  const marker = src.charAt(start);
  if (marker === "~") return scanned;
  const before = wordBefore(src, start);
  const after = wordFrom(src, start + length);
  const closes = awaitsCloser(state, marker, length);
  const literal =
    marker === "_" ? isInName(before, length, after) : isGlobOrSum(before, length, after, closes);
  if (literal) return { length, can_open: false, can_close: false };
  // These scripts put no space between a closing punctuation mark and the next word.
  if (marker === "*" && before && after && CJK.test(closes ? after.charAt(0) : before.slice(-1))) {
    return {
      length,
      can_open: scanned.can_open || !closes,
      can_close: scanned.can_close || closes,
    };
  }
  return scanned;
}

/** A backslash that separates folders escapes nothing. */
export function isPathSeparator(src: string, index: number): boolean {
  return WINDOWS_PATH.test(wordBefore(src, index) + wordFrom(src, index));
}

function isInName(before: string, length: number, after: string): boolean {
  if (length === 2 && /^[a-z](?:[a-z\d]|_(?!_))*__(?!\w)/.test(after)) return true;
  if (length === 2 && /(?<!\w)__[a-z][a-z\d_]*$/.test(before)) return true;
  return /(?:[/\\]|\w[.=])$/.test(before) && /^\w/.test(after);
}

function isGlobOrSum(before: string, length: number, after: string, closes: boolean): boolean {
  const afterSlash = /[/\\]$/.test(before);
  if (afterSlash && /^[/\\]|^\.\w/.test(after)) return true;
  if (afterSlash)
    return !closes && !(length === 2 && /^\p{L}/u.test(after)) && !before.endsWith("*/");
  if (/[A-Za-z\d)]$/.test(before) && /^[A-Za-z\d(]/.test(after)) {
    return !closes && (length === 1 || /\d$/.test(before) || /^\d/.test(after));
  }
  if (closes && /[\p{L}\p{N}]$/u.test(before)) return false;
  return length === 1 ? /^(?:\.[\w{*]|\/)/.test(after) : !closes && /^\/(?:\S*\/)?\*/.test(after);
}

function awaitsCloser({ delimiters }: StateInline, marker: string, length: number): boolean {
  const code = marker.charCodeAt(0);
  let open = false;
  for (const each of delimiters.slice(-RECENT_DELIMITERS).filter(isLastOfRun)) {
    if (each.marker !== code || each.length !== length) continue;
    open = open ? !each.close : each.open;
  }
  return open;
}

type Delimiter = StateInline["delimiters"][number];

const isLastOfRun = ({ token, marker }: Delimiter, index: number, all: Delimiter[]): boolean =>
  all[index + 1]?.token !== token + 1 || all[index + 1]?.marker !== marker;
