import type { Env, Token } from "markdown-it";
import type { Block, Cell } from "./document.ts";
import type { Inline } from "./inline.ts";
import { parseBlocks } from "./parser.ts";

export interface Item {
  /** The same object for all items of a list. */
  readonly list: object;
  readonly marker: string;
  readonly number?: number;
}

export interface Container {
  readonly parent: Container | undefined;
  /** The outermost of its parents. */
  readonly top: Container | undefined;
  /** The start of its first line. */
  readonly from: number;
  /** The column of its content, counted from the nearest quote. */
  readonly indent: number;
  /** Unset for a quote. */
  readonly item?: Item;
}

/** A block that holds no other. `from` and `to` bound its lines, `start` and `end` its inline text. */
export interface Leaf {
  readonly kind: "paragraph" | "heading" | "code" | "table" | "rule" | "definition" | "empty";
  readonly token: Token | undefined;
  readonly parent: Container | undefined;
  readonly from: number;
  readonly to: number;
  readonly start: number;
  readonly end: number;
  /** A blank line comes before it. */
  readonly spaced: boolean;
  /** A table's second line is its delimiter row. */
  readonly lines: readonly Line[];
  inline: Inline | undefined;
  /** All of it, once converted. `null` if it shows nothing. */
  block: Block | null | undefined;
}

/** A line of code or a table's row, which ends at `end`. */
export interface Line {
  readonly text: string;
  readonly from: number;
  readonly end: number;
  cells: readonly Cell[] | undefined;
}

/** The primer's length, and the numbers of the items that it reopens. */
interface Primed {
  readonly start: number;
  readonly numbers: readonly number[] | undefined;
}

const KINDS = new Map<string, Leaf["kind"]>([
  ["paragraph_open", "paragraph"],
  ["heading_open", "heading"],
  ["fence", "code"],
  ["code_block", "code"],
  ["table_open", "table"],
  ["hr", "rule"],
  ["reference_definition", "definition"],
]);
const NO_LINES: readonly Line[] = [];

export const topOf = ({ parent }: Leaf): Container | undefined => parent?.top ?? parent;

export function chainOf(container: Container | undefined): Container[] {
  return container ? [...chainOf(container.parent), container] : [];
}

/** Parses `text` from `at`, where a top-level block or list item starts, and adds to the `leaves` before it. */
export function readLeaves(
  text: string,
  at: number,
  leaves: Leaf[],
  env: Env,
  primed: Primed,
): void {
  const { tokens, bMarks, eMarks } = parseBlocks(text.slice(at), env);
  const lineStart = (line: number): number => at + (bMarks[line] ?? text.length - at);
  const lineEnd = (line: number): number => at + (eMarks[line] ?? 0);
  const lists: { previous: Item | undefined }[] = [];
  let parent: Container | undefined;

  function linesOf(token: Token, line: number): Line[] {
    const first = line + (token.type === "fence" ? 1 : 0);
    const starts = token.meta?.starts as number[] | undefined;
    const texts =
      starts?.map((start, row) => text.slice(at + start, lineEnd(first + row))) ??
      token.content.split("\n");
    if (!starts && texts.at(-1) === "") texts.pop();
    return texts.map((each, row) => ({
      text: each,
      from: lineStart(first + row),
      end: lineEnd(first + row),
      cells: undefined,
    }));
  }

  function addLeaf(kind: Leaf["kind"], token: Token, content: string | undefined): void {
    const line = token.map?.[0] ?? 0;
    const next = kind === "empty" ? line + 1 : (token.map?.[1] ?? 0);
    const from = lineStart(line);
    let start = kind === "definition" ? text.indexOf("[", from) : from;
    let end = lineEnd(next - (kind === "heading" && !token.markup.startsWith("#") ? 2 : 1));
    if (content !== undefined) {
      const newline = content.indexOf("\n");
      const first = newline < 0 ? content : content.slice(0, newline);
      start = text.lastIndexOf(first, lineEnd(line) - first.length);
      if (newline < 0) end = start + content.length;
    }
    const spaced = from > (leaves.at(-1)?.to ?? 0);
    const lines = kind === "code" || kind === "table" ? linesOf(token, line) : NO_LINES;
    leaves.push({
      kind,
      token,
      parent,
      from,
      to: lineStart(next),
      start,
      end,
      spaced,
      lines,
      inline: undefined,
      block: undefined,
    });
  }

  function nextItem({ info, markup }: Token, from: number): Item {
    const list = lists.at(-1) ?? { previous: undefined };
    const { previous } = list;
    const marker = info + markup;
    const resumed = from < primed.start ? primed.numbers?.[lists.length - 1] : undefined;
    // Numbers are shown as written, unless one repeats.
    const number =
      resumed ?? (marker === previous?.marker ? (previous.number ?? 0) + 1 : Number(info));
    return (list.previous = {
      list: previous?.list ?? list,
      marker,
      number: info ? number : undefined,
    });
  }

  for (let index = 0, token; (token = tokens[index]); index++) {
    const { type } = token;
    const kind = KINDS.get(type);
    if (kind) {
      const hasText = kind === "paragraph" || kind === "heading";
      addLeaf(kind, token, hasText ? tokens[index + 1]?.content : undefined);
      if (hasText) index += 2;
    } else if (type === "list_item_close" || type === "blockquote_close") parent = parent?.parent;
    else if (type === "list_item_open" || type === "blockquote_open") {
      const from = lineStart(token.map?.[0] ?? 0);
      const item = type === "list_item_open" ? nextItem(token, from) : undefined;
      const indent = Number(
        token.meta?.indent ?? (parent?.indent ?? 0) + (item?.marker.length ?? 0) + 1,
      );
      parent = { parent, top: parent?.top ?? parent, from, indent, item };
      if (item && tokens[index + 1]?.type === "list_item_close") addLeaf("empty", token, undefined);
    } else if (token.nesting < 0) lists.pop();
    else {
      const before = index === 0 ? leaves.at(-1) : undefined;
      const item = before && topOf(before)?.item;
      lists.push({ previous: item?.marker.endsWith(token.markup) ? item : undefined });
    }
  }
}
