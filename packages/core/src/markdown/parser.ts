import MarkdownIt, { type Env, type Ruler, type StateBlock, type StateInline } from "markdown-it";
import { isPathSeparator, judgeDelimiters } from "./literal-markers.ts";

/** Past this many quotes and list levels, the markers stay as text. */
const MAX_LEVEL = 32;

// Rules are wrapped only to note source positions, which markdown-it does not keep.
const md = new MarkdownIt({ maxNesting: MAX_LEVEL + 8 });
md.normalizeLink = md.normalizeLinkText = (url) => url;
md.block.ruler.disable("html_block");
md.inline.ruler.disable(["linkify", "html_inline"]);
md.inline.ruler2.disable("fragments_join");

const stock = new MarkdownIt();

function stockRule<Args extends unknown[]>(
  ruler: Ruler<Args, boolean>,
  name: string,
): (...args: Args) => boolean {
  ruler.enableOnly(name);
  return ruler.getRules("")[0] ?? (() => false);
}

const paragraph = stockRule(stock.block.ruler, "paragraph");
md.block.ruler.before(
  "table",
  "too_deep",
  (state, line, end) => state.level >= MAX_LEVEL && paragraph(state, line, end, false),
);

const table = stockRule(stock.block.ruler, "table");
md.block.ruler.at(
  "table",
  (state, first, end, silent) => {
    const index = state.tokens.length;
    if (!table(state, first, end, silent)) return false;
    const token = state.tokens[index];
    if (!token) return true;
    const starts = state.bMarks
      .slice(first, state.line)
      .map((at, row) => at + (state.tShift[first + row] ?? 0));
    token.meta = { starts };
    // Cells are read from the lines, because the rule drops those past the header's last.
    state.tokens.length = index + 1;
    return true;
  },
  { alt: ["paragraph", "reference"] },
);

const tokenizeBlocks = md.block.tokenize.bind(md.block);
md.block.tokenize = (state, first, end) => {
  const container = state.tokens.at(-1);
  if (container) container.meta = { indent: state.blkIndent };
  tokenizeBlocks(state, first, end);
};

for (const name of ["link", "image"]) {
  const rule = stockRule(stock.inline.ruler, name);
  md.inline.ruler.at(name, (state, silent) => {
    if (!rule(state, silent)) return false;
    const last = silent ? undefined : state.tokens.at(-1);
    if (last) last.meta = { label: last.meta?.label, end: state.pos };
    return true;
  });
}

const escape = stockRule(stock.inline.ruler, "escape");
md.inline.ruler.at(
  "escape",
  (state, silent) =>
    state.src[state.pos] === "\\" &&
    !isPathSeparator(state.src, state.pos) &&
    escape(state, silent),
);

class InlineState extends md.inline.State {
  override scanDelims(start: number, canSplitWord: boolean): ReturnType<StateInline["scanDelims"]> {
    return judgeDelimiters(this, start, super.scanDelims(start, canSplitWord));
  }
}

export function parseBlocks(text: string, env: Env): StateBlock {
  const state = new md.block.State(text, md, env, []);
  md.block.tokenize(state, 0, state.lineMax);
  return state;
}

export function parseInline(text: string, env: Env): StateInline {
  const state = new InlineState(text, md, env, []);
  md.inline.tokenize(state);
  if (state.tokens.length > 1) for (const rule of md.inline.ruler2.getRules("")) rule(state);
  return state;
}
