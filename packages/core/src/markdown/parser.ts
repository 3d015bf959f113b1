import MarkdownIt, { type Env, type Ruler, type StateBlock, type StateInline } from "markdown-it";
import { fence, firstCode, itemIndent, lineAt, maths, table } from "./block-rules.ts";
import { isCall, isEscape, judgeDelimiters } from "./literal-markers.ts";

/** Past this many quotes and list levels, the markers stay as text. */
const MAX_LEVEL = 32;

/** `>= 3`, `>5` and Python's prompt. */
const NOT_A_QUOTE = /^>(?:[=\d]|>> )/;
/** A footnote, or a tag in a log: what follows the label is no address. */
const NOT_A_DEFINITION = /^\[(?:\^[^\]]*\]:|[^\]]*\]:[ \t]*(?!\S*(?:[/#<]|[:.]\w))\S)/;
/** Anything shorter under a line of text is a rule, or a sign in a sum. */
const UNDERLINE = /^(?:-{4}|={3})/;
const LONE_MARKER = /^(?:[-*+]|>{1,3}|#{1,6}|\d{1,9}[.)])$/;
const INTERRUPTS = { alt: ["paragraph", "reference", "blockquote", "list"] };

// Rules are wrapped to note source positions, which markdown-it does not keep, and to leave text alone.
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

md.block.ruler.at("table", table, { alt: ["paragraph", "reference"] });
md.block.ruler.at("fence", fence, INTERRUPTS);
md.block.ruler.after("heading", "maths", maths, { alt: ["paragraph"] });

const blockquote = stockRule(stock.block.ruler, "blockquote");
md.block.ruler.at(
  "blockquote",
  (state, line, end, silent) =>
    firstCode(state, line) === 62 &&
    !NOT_A_QUOTE.test(lineAt(state, line)) &&
    blockquote(state, line, end, silent),
  INTERRUPTS,
);

md.block.ruler.before(
  "reference",
  "not_a_definition",
  (state, line, end) =>
    firstCode(state, line) === 91 &&
    NOT_A_DEFINITION.test(lineAt(state, line)) &&
    paragraph(state, line, end, false),
);

// An answer such as `*`, `#` or `42.` would be an empty item or heading.
md.block.ruler.before(
  "blockquote",
  "lone_marker",
  (state, line, end) =>
    state.level === 0 &&
    (line + 1 >= end || state.isEmpty(line + 1)) &&
    LONE_MARKER.test(lineAt(state, line)) &&
    paragraph(state, line, end, false),
);

const underlined = stockRule(stock.block.ruler, "lheading");
md.block.ruler.at(
  "lheading",
  (state, line, end, silent) => {
    const { length } = state.tokens;
    if (!underlined(state, line, end, silent)) return false;
    if (silent || UNDERLINE.test(lineAt(state, state.line - 1))) return true;
    state.tokens.length = length;
    return false;
  },
  { alt: ["reference"] },
);

const tokenizeBlocks = md.block.tokenize.bind(md.block);
md.block.tokenize = (state, first, end) => {
  const container = state.tokens.at(-1);
  if (container?.info) {
    const column = state.blkIndent - container.info.length - 2;
    state.blkIndent = itemIndent(state, first, end, column);
  }
  if (container) container.meta = { indent: state.blkIndent };
  tokenizeBlocks(state, first, end);
};

for (const name of ["link", "image"]) {
  const rule = stockRule(stock.inline.ruler, name);
  md.inline.ruler.at(name, (state, silent) => {
    if (isCall(state.src, state.pos) || !rule(state, silent)) return false;
    const last = silent ? undefined : state.tokens.at(-1);
    if (last) last.meta = { label: last.meta?.label, end: state.pos };
    return true;
  });
}

const escape = stockRule(stock.inline.ruler, "escape");
md.inline.ruler.at(
  "escape",
  (state, silent) =>
    state.src[state.pos] === "\\" && isEscape(state.src, state.pos) && escape(state, silent),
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
