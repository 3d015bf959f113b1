import type { StateInline } from "markdown-it";

type Scanned = ReturnType<StateInline["scanDelims"]>;

const CONTEXT_CHARS = 260;
const RECENT_DELIMITERS = 32;
const CJK = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;
const WINDOWS_PATH =
  /(?:^|[^\w\\])(?:[A-Za-z]:|\.{1,2}|%\w+%|~)\\|\\\\[\w.?-]+\\\w|\w\\\w*[a-z]\w*\\/i;
/** Stars at the plain start or end of a word, which is most of them. */
const PLAIN_STARS = /(?<=^|\n|[^:] )\*+[A-Za-z\d]|(?<=[A-Za-z\d])\*+(?:[\s:,]|$)/y;
/** A command of TeX, a class of a regular expression, or a folder. */
const BACKSLASH_WORD = /\\[A-Za-z]/;
/** The start of a bare address, with nothing after it that ends one. */
const IN_ADDRESS = /(?<!\]\()(?:https?:\/\/|www\.)[!#-;=?-_a-~]*$/;
const CALL = /\[[^[\]\n]{0,80}\]\((?![^\s)]{0,80}?(?:[/#:]|\.(?:md|html?|pdf)\)))/y;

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
  PLAIN_STARS.lastIndex = start;
  if (PLAIN_STARS.test(src)) return scanned;
  const before = wordBefore(src, start);
  const after = wordFrom(src, start + length);
  if (!before && !after) return scanned;
  const closes = awaitsCloser(state, marker, length);
  const literal =
    ((length === 1 || marker !== "*") &&
      IN_ADDRESS.test(before) &&
      (!closes || /^[A-Za-z\d/]/.test(after))) ||
    (marker === "_" && isInName(before, length, after)) ||
    (marker === "*" && isGlobOrSum(before, length, after, closes));
  if (literal) return { length, can_open: false, can_close: false };
  if (marker === "_" || !after) return scanned;
  // `**Note:**text` and `**Note: **text`. CJK puts no space beside punctuation at all.
  const closer = before
    ? CJK.test(after.charAt(0)) || (length > 1 && !/[,([{]$/.test(before))
    : length > 1 && src.startsWith(": ", start - 2);
  if (closes && closer) return { length, can_open: scanned.can_open, can_close: true };
  if (!closes && CJK.test(before.slice(-1))) return { ...scanned, can_open: true };
  return scanned;
}

/** Whether a backslash only protects markup. In a path, a pattern, a formula or a command it is text. */
export function isEscape(src: string, index: number): boolean {
  const before = wordBefore(src, index);
  const after = wordFrom(src, index + 1);
  if (WINDOWS_PATH.test(`${before}\\${after}`) || before.endsWith("¯")) return false;
  if (!after) return src[index + 1] === "\n" && before !== "" && !before.endsWith("\\");
  if (/^[*`]/.test(after)) return true;
  if (BACKSLASH_WORD.test(`${before} ${after}`)) return false;
  return (
    /^(?:[_~$#<>&=-]|\\[\\*_`[]|[.!]$)/.test(after) ||
    (!before && /^[+|]/.test(after)) ||
    (after === ")" && /^\d+$/.test(before)) ||
    (/^[[\]]/.test(after) && bracketsWords(src, index))
  );
}

/** `\[RFC 2616\]`, unlike the formula `\[a + b\]` or the pattern `\[a-z\]+`. */
function bracketsWords(src: string, index: number): boolean {
  const start = src[index + 1] === "[" ? index : index - 64;
  const near = src.slice(Math.max(0, start), start + 128);
  const from = src[index + 1] === "[" ? 0 : near.lastIndexOf("[", index - Math.max(0, start));
  return from >= 0 && /^\\?\[+[\w^][\w ,.:-]*\\?\](?![+*?])/.test(near.slice(from));
}

/** `handlers[name](event)` is no link. */
export function isCall(src: string, index: number): boolean {
  if (src[index] !== "[" || !/\w/.test(src.charAt(index - 1))) return false;
  CALL.lastIndex = index;
  return CALL.test(src);
}

function isInName(before: string, length: number, after: string): boolean {
  if (length === 2 && /^(?:[a-z](?:[a-z\d]|_(?!_))*|[A-Z](?:[A-Z\d]|_(?!_))+)__(?!\w)/.test(after))
    return true;
  if (length === 2 && /(?<!\w)__(?:[a-z][a-z\d_]*|[A-Z][A-Z\d_]+)$/.test(before)) return true;
  // A subscript, or one of a command's arguments.
  if (after.startsWith("{") || (/[})\]|]$/.test(before) && /^[\w\\]/.test(after))) return true;
  return /(?:[/\\]|\w[.=])$/.test(before) && /^[\w/(]/.test(after);
}

function isGlobOrSum(before: string, length: number, after: string, closes: boolean): boolean {
  if (length === 1 && isOperator(before, after, closes)) return true;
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

/** A lone `*` that repeats in a pattern, stands for any name, or marks a symbol. */
function isOperator(before: string, after: string, closes: boolean): boolean {
  // The keycap emoji starts with a star.
  if (/^[\ufe0f\u20e3]/.test(after)) return true;
  if (/\^\{?$/.test(before) || (before.endsWith(".") && /^[?+$]/.test(after))) return true;
  if (!closes)
    return /^(?:[)\]},;:?|=]|\+(?!\d)|["'](?!\S*\p{L})|_\w)/u.test(after) || /\w\.$/.test(before);
  // `*un*likely` opens in the same word, and `a*b` does not.
  return /^[^*]*[A-Za-z\d)]$/.test(before) && /^[A-Za-z\d(]/.test(after);
}

function awaitsCloser({ delimiters }: StateInline, marker: string, length: number): boolean {
  const code = marker.charCodeAt(0);
  let open = false;
  for (const each of delimiters.slice(-RECENT_DELIMITERS).filter(isLastOfRun)) {
    if (each.marker !== code || (each.length || 2) !== length) continue;
    open = open ? !each.close : each.open;
  }
  return open;
}

type Delimiter = StateInline["delimiters"][number];

const isLastOfRun = ({ token, marker }: Delimiter, index: number, all: Delimiter[]): boolean =>
  all[index + 1]?.token !== token + 1 || all[index + 1]?.marker !== marker;
