/** Longer clusters than this are not text that anyone reads. */
const LONGEST_GRAPHEME = 128;
const COMBINES = /[^\n -\u02ff]/;

let segmenter: Intl.Segmenter | undefined;

/** The last grapheme boundary at or before `index`. */
export function cutPoint(text: string, index: number): number {
  if (index <= 0 || index >= text.length) return Math.max(0, Math.min(index, text.length));
  if (!COMBINES.test(text.slice(index - 1, index + 1))) return index;
  let from = Math.max(0, index - LONGEST_GRAPHEME);
  // Flags pair up from the start of their run, which may be far back.
  while (from > 0 && /\ud83c|[\udde6-\uddff]/.test(text.charAt(from))) from--;
  segmenter ??= new Intl.Segmenter();
  const start = segmenter.segment(text.slice(from, index + 2)).containing(index - from)?.index ?? 0;
  if (start > 0 || from === 0) return from + start;
  return /[\udc00-\udfff]/.test(text.charAt(index)) ? index - 1 : index;
}
