const squash = (text: string): string => text.replace(/\s+/g, "");

/**
 * What a final text adds to the streamed segments, ignoring whitespace: `""` if it repeats them or
 * their end, the rest if it extends them, and `undefined` if it says something else.
 */
export function addedByFinal(final: string, segments: readonly string[]): string | undefined {
  const wanted = squash(final);
  const pieces = segments.map(squash);
  let streamed = pieces.join("");
  if (streamed.endsWith(wanted)) return "";
  for (const piece of pieces) {
    if (streamed !== "" && wanted.startsWith(streamed)) return after(final, streamed.length);
    streamed = streamed.slice(piece.length);
  }
  return undefined;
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
