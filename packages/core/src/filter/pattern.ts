/** The end of the input, whatever the flags. */
const END = "(?![^])";

const TOKEN =
  /\\(?:[pPu]\{[^}]*\}|u[\da-fA-F]{4}|x[\da-fA-F]{2}|c[A-Za-z]|k<[^>]+>|[1-9]\d*|[^])|\[(?:\\[^]|[^\\\]])*\]|\((?:\?(?:<?[=!]|<[^>]+>|[a-z-]*:))?|(?:[*+?]|\{\d+(?:,\d*)?\})\??|[^]/gu;
const STRUCTURE = /^(?:[|)*+?]|\{\d)/;
const LOOK_AROUND = /^\(\?<?[=!]$/;
const OPEN_REPEAT = /^(?:\*|(\+)|\{(\d+),\})(\??)$/;
const BACK_REFERENCE = /^\\[k1-9]/;

/** The most that one repeat inside a pattern matches, which bounds the text held back for it. */
export const MAX_REPEAT = 8192;

const tokensOf = (source: string): string[] => source.match(TOKEN) ?? [];

export const literally = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");

/** Bounds every open repeat but a final one, which holds back only what it will mask. */
export function bounded(source: string): string {
  const bound = (_: string, plus?: string, least?: string, lazy?: string) => {
    const from = Number(least ?? (plus ? 1 : 0));
    return `{${from},${from + MAX_REPEAT}}${lazy}`;
  };
  return tokensOf(source)
    .map((token, index, { length }) =>
      index < length - 1 ? token.replace(OPEN_REPEAT, bound) : token,
    )
    .join("");
}

/**
 * Like `source`, but the end of the input meets any atom. So a match that stops short of the end is
 * a match of `source`, and one that reaches the end could still go either way.
 */
export const partial = (source: string): string => `(?=[^])(?:${loosen(tokensOf(source), true)})`;

/** Matches wherever the rest of the input is the start of a match. For patterns that never nest repeats. */
export const unfinished = (source: string): string => partial(source) + END;

function loosen(tokens: readonly string[], captures: boolean): string {
  let result = "";
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index] ?? "";
    if (LOOK_AROUND.test(token)) {
      const inner = tokens.slice(index + 1, (index = closerOf(tokens, index)));
      const exact = inner.map((part) => (captures ? part : uncaptured(part))).join("");
      const runsOut = token.includes("<") ? "" : `(?:${loosen(inner, false)})`;
      result += `(?:${runsOut}${END}|${token}${exact}))`;
    } else if (token.startsWith("(")) result += captures ? token : uncaptured(token);
    else if (STRUCTURE.test(token)) result += token;
    else if (BACK_REFERENCE.test(token)) result += `(?:${token}|[^]{0,256}${END})`;
    else result += `(?:${token}|${END})`;
  }
  return result;
}

const uncaptured = (token: string): string => (/^\((?:\?<[^=!].*)?$/.test(token) ? "(?:" : token);

function closerOf(tokens: readonly string[], opener: number): number {
  let index = opener;
  for (let depth = 1; depth > 0 && ++index < tokens.length; ) {
    depth += tokens[index]?.startsWith("(") ? 1 : tokens[index] === ")" ? -1 : 0;
  }
  return index;
}
