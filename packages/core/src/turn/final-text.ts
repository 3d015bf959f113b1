/** Two characters of one word or number, in a script that puts spaces between its words. */
const INSIDE_WORD =
  /^(?:[-.,]\d|(?:(?![\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}])[\p{L}\p{N}]){2})/u;

const squash = (text: string): string => text.replace(/\s+/g, "");

/**
 * What a final text adds to the streamed segments, ignoring whitespace: `""` if it repeats them or
 * their end, the rest if it extends them, and `undefined` if it says something else.
 */
export function addedByFinal(final: string, segments: readonly string[]): string | undefined {
  const wanted = squash(final);
  const pieces = segments.map(squash);
  let streamed = pieces.join("");
  if (repeatsEnd(final, segments)) return "";
  for (const piece of pieces) {
    if (streamed !== "" && wanted.startsWith(streamed)) return after(final, streamed.length);
    streamed = streamed.slice(piece.length);
  }
  return undefined;
}

/** A segment's or a caption's text, and where it stands in the answer. */
export interface Said {
  readonly at: number;
  readonly text: string;
}

/** What a final text adds, and after which part. It may or may not include the captions. */
export function extensionOf<Segment extends Said>(
  final: string,
  segments: readonly Segment[],
  captions: readonly Said[],
): { added: string; after?: Segment } | undefined {
  if (captions.some(({ text }) => repeatsEnd(final, [text]))) return { added: "" };
  for (const parts of captions.length > 0 ? [[...captions, ...segments], segments] : [segments]) {
    const said = parts.toSorted((a, b) => a.at - b.at);
    const texts = said.map(({ text }) => text);
    const added = addedByFinal(final, texts);
    if (added !== undefined) return { added, after: segments.find((each) => each === said.at(-1)) };
  }
  return undefined;
}

/** `text` is the end of the segments, from the start of a word: "safe" does not repeat "unsafe". */
export function repeatsEnd(text: string, segments: readonly string[]): boolean {
  const wanted = squash(text);
  const joined = segments.join("\n");
  const streamed = squash(joined);
  if (!streamed.endsWith(wanted)) return false;
  if (wanted === "" || wanted === streamed) return true;
  const at = joined.length - after(joined, streamed.length - wanted.length).length;
  return !INSIDE_WORD.test(joined.slice(at - 1, at + 1));
}

/** The rest of `text` after `count` characters that are not whitespace. */
function after(text: string, count: number): string {
  let left = count;
  for (const { 0: word, index } of text.matchAll(/\S+/g)) {
    if (word.length >= left) return text.slice(index + left);
    left -= word.length;
  }
  return "";
}
