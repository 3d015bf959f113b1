import { BlockBuilder } from "./blocks.ts";
import { breaksOf, chooseBreak } from "./breaks.ts";
import { cursorAt, cursorIn, isUndecided } from "./cursor.ts";
import type { Body } from "./dialect.ts";
import type { Block } from "./document.ts";
import { fillOf } from "./fit.ts";
import { showableEnd, wholeWordsEnd } from "./live-edge.ts";
import { LONGEST_SPAN, type Reading, read } from "./lookahead.ts";
import type { Cursor, Layout, Page, Span } from "./page.ts";
import { type Leaf, topOf } from "./leaves.ts";
import { Window } from "./window.ts";

const LOOKAHEAD = 256;
const LARGEST_FIRST_WINDOW = 8192;
/** A weaker break is used only when the stronger would leave a message less full than this. */
const LEAST_FILL = 0.5;

interface Draft {
  readonly blocks: readonly Block[];
  readonly body: Body;
  readonly fill: number;
  readonly at: number;
}

/** `more`: the window is too small to tell. `stuck`: not even its first piece fits. */
type Cut = Draft | "more" | "stuck";

/**
 * The next message of a span. Without `to`, `undefined` until later text could not change it.
 * `searched` is the source's length when the same call last gave that.
 */
export function nextPage(span: Span, layout: Layout, searched = 0): Page | undefined {
  let size = firstWindow(layout);
  while (span.from.offset + size + LOOKAHEAD <= searched) size *= 2;
  if (
    !span.to &&
    span.source.length < span.from.offset + size + LOOKAHEAD &&
    !span.from.literalUntil
  )
    return undefined;
  return firstPage(span, layout, false, (from, size) =>
    read({ source: span.source, from, to: span.to, earlier: span.earlier }, size, LOOKAHEAD),
  );
}

/** The next message of growing text as it can be shown now. */
export const previewPage = (span: Span, layout: Layout): Page | undefined =>
  livePage(span, layout, false);

/** Like `previewPage`, for a stream that can only be appended to: each result starts with the one before. */
export const settledPage = (span: Span, layout: Layout): Page | undefined =>
  livePage(span, layout, true);

function livePage(span: Span, layout: Layout, settled: boolean): Page | undefined {
  const { source, earlier } = span;
  const growingTables =
    !settled ||
    layout.tables === "bullets" ||
    (layout.tables !== "code" && layout.dialect.nativeTables === true);
  return firstPage(span, layout, settled, (from, size) => {
    const wholeEnd = wholeWordsEnd(source, from.offset);
    if (from.literalUntil || wholeEnd > from.offset + size + LOOKAHEAD)
      return read({ source, from, earlier }, size, LOOKAHEAD, settled ? "open" : "live");
    const window = new Window({ source, from, earlier }, wholeEnd, settled ? "open" : "live");
    return {
      window,
      end: Math.max(window.start, showableEnd(window, settled, growingTables)),
      last: true,
    };
  });
}

function firstPage(
  span: Span,
  layout: Layout,
  open: boolean,
  readFrom: (from: Cursor, size: number) => Reading | undefined,
): Page | undefined {
  const first = firstWindow(layout);
  let reach = 0;
  for (let { from } = span, size = first; from.offset < (span.to?.offset ?? span.source.length); ) {
    const reading = readFrom(from, size);
    if (!reading) return undefined;
    const { window, end, last } = reading;
    const cut = cutWindow(
      reading,
      layout,
      open,
      size >= Math.max(LONGEST_SPAN, 2 * layout.maxChars),
    );
    reach = Math.max(reach, window.base + window.text.length + (window.edge === "closed" ? 1 : 0));
    if (cut === "stuck")
      from = { offset: from.offset, literalUntil: pastFirstLine(reading, span.to) };
    else if (
      cut === "more" ||
      (!last && window.edge === "open" && size < LONGEST_SPAN && isUndecided(window, cut.at))
    )
      size *= 2;
    else {
      const whole = last && cut.at === end;
      const to =
        whole && span.to?.offset === window.base + end ? span.to : cursorIn(window, cut.at);
      // Growing text gets a page with no blocks, so that a long blank stretch is read only once.
      if (cut.blocks.length > 0 || (!span.to && !last))
        return { blocks: cut.blocks, body: cut.body, from: span.from, to, reach, full: !whole };
      if (to.offset <= from.offset || (whole && !from.literalUntil)) return undefined;
      [from, size] = [to, first];
    }
  }
  return undefined;
}

/** Markup that is not shown makes the source a little longer than its message. */
function firstWindow({ maxChars, maxLines, chunkMode }: Layout): number {
  return chunkMode === "newline"
    ? LOOKAHEAD
    : Math.ceil(Math.min(maxChars * 1.125, maxLines * 64, LARGEST_FIRST_WINDOW));
}

function cutWindow(
  { window, end, last }: Reading,
  layout: Layout,
  open: boolean,
  mustCut: boolean,
): Cut {
  const builder = new BlockBuilder(window, layout);
  const drafts = new Map<number, Draft>();
  const draftAt = (at: number): Draft => {
    let draft = drafts.get(at);
    if (!draft) {
      const blocks = builder.upTo(at);
      const body = layout.dialect.render(blocks, { mentions: layout.mentions, open });
      // A stream's last block is closed in the end, and that has to fit too.
      const closed = open ? layout.dialect.render(blocks, { mentions: layout.mentions }) : body;
      drafts.set(
        at,
        (draft = { at, blocks, body, fill: blocks.length > 0 ? fillOf(closed, layout) : 0 }),
      );
    }
    return draft;
  };
  const paragraphEnd = layout.chunkMode === "newline" ? firstParagraphEnd(window, end) : undefined;
  const limit = paragraphEnd ?? end;
  const { fill } = draftAt(limit);
  if (fill <= 1 && (last || paragraphEnd !== undefined)) return draftAt(limit);
  if (fill <= 1 && !mustCut) return "more";
  const fit = {
    fillAt: (at: number) => draftAt(at).fill,
    least: LEAST_FILL,
    longestWhole: Infinity,
  };
  let at = fill <= 1 ? sparseBreak(window, limit) : chooseBreak(window, limit, fill, fit);
  if (at === undefined || (fill > 1 && draftAt(at).blocks.length === 0)) {
    if (!window.from.literalUntil) return "stuck";
    at ??= window.start + ((window.text.codePointAt(window.start) ?? 0) > 0xffff ? 2 : 1);
  }
  return draftAt(at);
}

/** Where to cut a window that is as large as windows get, and still shows little. A row is never cut. */
function sparseBreak(window: Window, end: number): number | undefined {
  const leaf = window.leaves.findLast(({ from }) => from < end);
  if (!leaf || leaf.to <= end) return end;
  const ends = (["paragraph", "newline", "space", "row"] as const).flatMap((rank) =>
    breaksOf(window, rank, window.start, end).slice(-1),
  );
  return ends.length > 0 ? Math.max(...ends) : undefined;
}

function firstParagraphEnd({ leaves, start }: Window, end: number): number | undefined {
  return leaves.find((leaf, index) => {
    const next = leaves[index + 1];
    return leaf.to > start && leaf.to < end && next?.spaced && blockOf(leaf) !== blockOf(next);
  })?.to;
}

/** The top-level block that a leaf is in. */
const blockOf = (leaf: Leaf): object => topOf(leaf)?.item?.list ?? topOf(leaf) ?? leaf;

/** Where formatting can resume after a line that no message can hold formatted. */
function pastFirstLine({ window, end, last }: Reading, to: Cursor | undefined): Cursor {
  const first = window.leaves.find((leaf) => leaf.to > window.start);
  const low = Math.max(window.start, first?.from ?? 0);
  const lineEnds = (["paragraph", "newline", "row"] as const).flatMap((rank) =>
    breaksOf(window, rank, low, end).slice(0, 1),
  );
  if (lineEnds.length > 0) return cursorIn(window, Math.min(...lineEnds));
  if (last) return to ?? cursorAt(window.base + end);
  const space = breaksOf(window, "space", low, end).at(-1);
  const whole = window.text.slice(0, end).isWellFormed() ? end : end + 1;
  return space === undefined ? cursorAt(window.base + whole) : cursorIn(window, space);
}
