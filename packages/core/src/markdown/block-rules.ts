import type { StateBlock } from "markdown-it";
import { splitRow } from "./tables.ts";

// Block rules for Markdown as models write it, where CommonMark would misread what they meant.

const BACKTICK = 96;
const TILDE = 126;
const PIPE = 124;
const FENCE = /^(?:`{3,}(?!.*`)|~{3,})/;
const MARKDOWN_SAMPLE = /^\s*(?:md|mdx|markdown)(?!\S)/i;
const DELIMITER_ROW = /^(?!- )(?=.*\|)\|?[ \t]*:?-+:?[ \t]*(?:\|[ \t]*:?-+:?[ \t]*)*(?:\|[ \t]*)?$/;
const MATHS_CLOSERS = new Map([
  ["$$", "$$"],
  ["\\[", "\\]"],
]);

const startOf = (state: StateBlock, line: number): number =>
  (state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0);
const indentOf = (state: StateBlock, line: number): number => state.sCount[line] ?? 0;
const isCode = (state: StateBlock, line: number): boolean =>
  indentOf(state, line) - state.blkIndent >= 4;

export const firstCode = (state: StateBlock, line: number): number =>
  state.src.charCodeAt(startOf(state, line));

/** A line without its indentation. */
export const lineAt = (state: StateBlock, line: number): string =>
  state.src.slice(startOf(state, line), state.eMarks[line]);

/** How many fences are open after a line of a fence's code. Only a Markdown sample holds others. */
export function fenceDepth(depth: number, line: string, markup: string, info: string): number {
  if (!line.startsWith(markup)) return depth;
  const rest = line.slice(/^(.)\1*/.exec(line)?.[0].length);
  if (!rest.trim()) return depth - 1;
  return MARKDOWN_SAMPLE.test(info) && /^\w[\w+#.-]*\s*$/.test(rest) ? depth + 1 : depth;
}

/** In a list item, the code and the closing line may be indented less than the item. */
export function fence(state: StateBlock, first: number, end: number, silent: boolean): boolean {
  const marker = firstCode(state, first);
  if ((marker !== BACKTICK && marker !== TILDE) || isCode(state, first)) return false;
  const opening = lineAt(state, first);
  const markup = FENCE.exec(opening)?.[0];
  if (!markup || (state.afterReference && !silent)) return false;
  if (silent) return true;
  const info = opening.slice(markup.length);
  let margin = indentOf(state, first);
  let content = "";
  let from = first + 1;
  let line = from;
  let depth = 1;
  for (; line < end; line++) {
    const indent = indentOf(state, line);
    const outdented = indent < Math.min(state.blkIndent, margin) && !state.isEmpty(line);
    if (outdented && (indent < 0 || (line > first + 1 && endsItem(state, line)))) break;
    if (firstCode(state, line) === marker && indent - Math.max(state.blkIndent, margin) < 4)
      depth = fenceDepth(depth, lineAt(state, line), markup, info);
    if (depth === 0) break;
    if (!outdented) continue;
    content += state.getLines(from, line, margin, true);
    [from, margin] = [line, indent];
  }
  state.line = depth === 0 ? line + 1 : line;
  const token = state.push("fence", "code", 0);
  token.info = info;
  token.content = content + state.getLines(from, line, margin, true);
  token.markup = markup;
  token.map = [first, state.line];
  return true;
}

/** An outdented line that starts a paragraph, an item or another fence shows that the fence was left open. */
const endsItem = (state: StateBlock, line: number): boolean =>
  state.isEmpty(line - 1) || /^(?:[-*+] |\d{1,9}[.)] |```+\w)/.test(lineAt(state, line));

/** Its rows need not be of one length, and prose right under it is not a row. Cells are read later. */
export function table(state: StateBlock, first: number, end: number, silent: boolean): boolean {
  if (first + 2 > end) return false;
  const code = firstCode(state, first + 1);
  if (code !== PIPE && code !== 45 && code !== 58) return false;
  const isRow = (line: number): boolean =>
    indentOf(state, line) >= state.blkIndent && !isCode(state, line);
  if (!isRow(first + 1) || isCode(state, first) || (state.afterReference && !silent)) return false;
  const header = lineAt(state, first);
  const delimiter = lineAt(state, first + 1);
  if (!header.includes("|") || !DELIMITER_ROW.test(delimiter)) return false;
  const fenced = header.startsWith("|");
  const columns = splitRow(header).length;
  if (columns === 0 || (!fenced && columns !== splitRow(delimiter).length)) return false;
  if (silent) return true;
  const enders = state.md.block.ruler.getRules("blockquote");
  const starts = [startOf(state, first), startOf(state, first + 1)];
  let line = first + 2;
  for (; line < end && !state.isEmpty(line) && isRow(line); line++) {
    if (firstCode(state, line) !== PIPE) {
      if (fenced && !lineAt(state, line).includes("|")) break;
      if (enders.some((rule) => rule(state, line, end, true))) break;
    }
    starts.push(startOf(state, line));
  }
  const token = state.push("table_open", "table", 0);
  token.map = [first, (state.line = line)];
  token.meta = { starts };
  return true;
}

/** Display maths is one paragraph, though a line of it may start with a minus or a `>`. */
export function maths(state: StateBlock, first: number, end: number, silent: boolean): boolean {
  const code = firstCode(state, first);
  if ((code !== 36 && code !== 92) || isCode(state, first)) return false;
  const opener = lineAt(state, first).trimEnd();
  const closer = MATHS_CLOSERS.get(opener);
  if (!closer || silent) return closer !== undefined;
  let line = first + 1;
  while (line < end && !state.isEmpty(line) && indentOf(state, line) >= state.blkIndent)
    if (lineAt(state, line++).trimEnd().endsWith(closer)) break;
  const token = state.push("paragraph_open", "p", 1);
  token.map = [first, (state.line = line)];
  token.info = opener;
  state.push("inline", "", 0).content = state.getLines(first, line, state.blkIndent, false).trim();
  state.push("paragraph_close", "p", -1);
  return true;
}

/** The indentation of an item's content: two spaces will do under `1.`, where CommonMark wants three. */
export function itemIndent(state: StateBlock, first: number, end: number, column: number): number {
  const least = Math.max(column + 2, state.blkIndent - 3);
  let indent = state.blkIndent;
  for (let line = first + 1; line < end && indent > least; line++) {
    if (state.isEmpty(line)) continue;
    if (indentOf(state, line) < least) break;
    indent = Math.min(indent, indentOf(state, line));
  }
  return indent;
}
