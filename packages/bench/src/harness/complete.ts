import MarkdownIt from "markdown-it";

const parser = new MarkdownIt();
const WORD = /\p{L}+/gu;
/** A fence that is opened again may fall in the middle of a word. */
const FENCE_LINE = /^[ >]*(?:```|~~~)[\w`~-]*\s*$/gm;

/** The words that a reader should see. A table's header is left out: it may move or repeat. */
function wordsOf(markdown: string): string[] {
  const texts: string[] = [];
  let inHeader = false;
  for (const token of parser.parse(markdown, {})) {
    if (token.tag === "thead") inHeader = token.nesting === 1;
    if (inHeader) continue;
    for (const { type, content } of token.children ?? [token]) {
      if (type !== "image") texts.push(content);
    }
  }
  return texts.join("\n").replace(FENCE_LINE, "").match(WORD) ?? [];
}

/** The share of `markdown` that `messages` hold in order, up to the first word that is missing. */
export function shareArrived(markdown: string, messages: readonly string[]): number {
  const letters = messages.join("\n").replace(FENCE_LINE, "").match(WORD)?.join("") ?? "";
  const words = wordsOf(markdown);
  let at = 0;
  for (const [index, word] of words.entries()) {
    const found = letters.indexOf(word, at);
    if (found < 0) return index / words.length;
    at = found + word.length;
  }
  return 1;
}

/** Work that drops text would look fast, so it is not timed. */
export function requireWhole(who: string, markdown: string, messages: readonly string[]): void {
  const share = shareArrived(markdown, messages);
  if (share < 1) throw new Error(`${who} gave only ${Math.floor(share * 100)}% of the text`);
}
