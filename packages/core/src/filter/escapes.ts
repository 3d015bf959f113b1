import { decodeHTMLStrict } from "entities/decode";

/** One escape, or (captured) the start of one at the end of the text. */
const ESCAPE =
  /\\[!-/:-@[-`{-~]|&(?:#\d{1,7}|#x[\da-f]{1,6}|[a-z][a-z\d]{1,31});|%[0-7][\da-f]|(\\|&#?[a-z\d]{0,32}|%[0-7]?)$/gi;

export const MAY_ESCAPE = /[\\&%]/;

/** A text as it reads once backslash escapes, entities and percent-encoding are undone. */
export interface Decoded {
  readonly text: string;
  /** How much of the source it covers: an escape that may still be arriving is left out. */
  readonly covered: number;
  /** For each index of `text`, and its end, the index in the source. Unset when the two are equal. */
  readonly origins?: readonly number[];
}

export function decode(source: string, complete: boolean): Decoded {
  const origins: number[] = [];
  let text = "";
  let done = 0;
  let covered = source.length;
  const copyTo = (end: number) => {
    text += source.slice(done, end);
    while (done < end) origins.push(done++);
  };
  ESCAPE.lastIndex = 0;
  for (let match; (match = ESCAPE.exec(source)); ) {
    if (match[1] !== undefined) {
      if (!complete) covered = match.index;
      break;
    }
    const meaning = meaningOf(match[0]);
    if (meaning === match[0]) continue;
    copyTo(match.index);
    text += meaning;
    for (let left = meaning.length; left--; ) origins.push(done);
    done += match[0].length;
  }
  if (done === 0) return { text: source.slice(0, covered), covered };
  copyTo(covered);
  origins.push(covered);
  return { text, covered, origins };
}

/** The first index of the decoded text that comes from `index` of the source or later. */
export function decodedIndex({ origins }: Decoded, index: number): number {
  if (!origins) return index;
  let low = 0;
  for (let high = origins.length - 1; low < high; ) {
    const middle = (low + high) >>> 1;
    if ((origins[middle] ?? 0) < index) low = middle + 1;
    else high = middle;
  }
  return low;
}

export const sourceIndex = ({ origins }: Decoded, index: number): number =>
  origins?.[index] ?? index;

/** The start of the escape that holds `index` of the source, or else `index`. */
export function escapeStart(decoded: Decoded, index: number): number {
  const next = decodedIndex(decoded, index);
  return sourceIndex(decoded, next) === index ? index : sourceIndex(decoded, next - 1);
}

function meaningOf(escape: string): string {
  if (escape.startsWith("\\")) return escape.slice(1);
  return escape.startsWith("%") ? decodeURIComponent(escape) : decodeHTMLStrict(escape);
}
