import type { Token } from "markdown-it";
import type { Cell } from "./document.ts";
import { type Inline, literalInline, MOST_OPENERS, openersOf, readInline } from "./inline.ts";
import type { Cursor, Definitions, Source } from "./page.ts";
import { parseBlocks } from "./parser.ts";

export interface Container {
  readonly parent: Container | undefined;
  /** The start of its first line. */
  readonly from: number;
  /** The column of its content, counted from the nearest quote. */
  readonly indent: number;
  /** Unset for a quote. */
  readonly item?: { readonly list: object; readonly marker: string; readonly number?: number };
}

/** A block that holds no other. `from` and `to` bound its lines, `start` and `end` its inline text. */
export interface Leaf {
  readonly kind: "paragraph" | "heading" | "code" | "table" | "rule" | "definition" | "empty";
  readonly token: Token | undefined;
  readonly parent: Container | undefined;
  readonly line: number;
  readonly from: number;
  readonly to: number;
  readonly start: number;
  readonly end: number;
  /** A blank line comes before it. */
  readonly spaced: boolean;
  inline?: Inline;
  lines?: readonly Line[];
}

/** A line of code or a table's row, which ends at `end`. */
export interface Line {
  readonly text: string;
  readonly from: number;
  readonly end: number;
  cells?: readonly Cell[];
}

/** `closed`: the text ends here. `open`: there is more. `live`: more may come, and markers count as closed. */
export type Edge = "closed" | "open" | "live";

const KINDS: Record<string, Leaf["kind"] | undefined> = {
  paragraph_open: "paragraph",
  heading_open: "heading",
  fence: "code",
  code_block: "code",
  table_open: "table",
  hr: "rule",
  reference_definition: "definition",
};

/** A stretch of the source, parsed from a cursor. Positions index `text`; inline text is parsed on demand. */
export class Window {
  readonly text: string;
  /** Where the cursor's primer ends. */
  readonly start: number;
  /** Added to a position, gives the offset in the source. */
  readonly base: number;
  readonly from: Cursor;
  readonly edge: Edge;
  readonly leaves: Leaf[] = [];
  readonly env: { references?: Definitions };

  #starts: readonly number[] = [];
  #ends: readonly number[] = [];

  constructor(source: Source, from: Cursor, end: number, edge: Edge) {
    const { primer = "", offset, definitions } = from;
    this.text = primer + source.slice(offset, end);
    this.start = primer.length;
    this.base = offset - primer.length;
    this.from = from;
    this.edge = edge;
    this.env = { references: definitions && structuredClone(definitions) };
    if (from.literalUntil) {
      const { length } = this.text;
      const inline = literalInline(this.text, 0);
      this.leaves.push({
        kind: "paragraph",
        token: undefined,
        parent: undefined,
        line: 0,
        from: 0,
        to: length,
        start: 0,
        end: length,
        spaced: false,
        inline,
      });
    } else this.#read();
  }

  /** Text past the window could still become part of this leaf. */
  isOpen(leaf: Leaf): boolean {
    if (this.edge === "closed" || leaf.to < this.text.length) return false;
    if (leaf.kind === "code") return !this.isClosedFence(leaf);
    return leaf.kind === "paragraph" || leaf.kind === "table" || !this.text.endsWith("\n");
  }

  isClosedFence(leaf: Leaf): boolean {
    const last = leaf.token?.map?.[1] ?? 0;
    return leaf.token?.type === "fence" && last - leaf.line === this.linesOf(leaf).length + 2;
  }

  inlineOf(leaf: Leaf): Inline {
    return (leaf.inline ??= this.#parse(leaf));
  }

  /** A table's second line is its delimiter row. */
  linesOf(leaf: Leaf): readonly Line[] {
    if (leaf.lines) return leaf.lines;
    const { token } = leaf;
    const first = leaf.line + (token?.type === "fence" ? 1 : 0);
    const starts = token?.meta?.starts as number[] | undefined;
    const texts =
      starts?.map((start, row) => this.text.slice(start, this.#ends[first + row])) ??
      token?.content.split("\n") ??
      [];
    if (!starts && texts.at(-1) === "") texts.pop();
    return (leaf.lines = texts.map((text, row) => ({
      text,
      from: this.#lineStart(first + row),
      end: this.#ends[first + row] ?? 0,
    })));
  }

  #lineStart(line: number): number {
    return this.#starts[line] ?? this.text.length;
  }

  /** A leaf's inline Markdown. */
  sourceOf(leaf: Leaf): string {
    let text = this.text.slice(leaf.start, leaf.end);
    let quotes = 0;
    for (let each = leaf.parent; each; each = each.parent) if (!each.item) quotes++;
    // Blanked rather than removed, so that positions still match the source.
    if (quotes > 0)
      text = text.replace(new RegExp(`\n(?:[ \t]*>){1,${quotes}}`, "g"), (margin) =>
        "\n".padEnd(margin.length),
      );
    return text;
  }

  #parse(leaf: Leaf): Inline {
    const text = this.sourceOf(leaf);
    if (leaf.kind === "definition") return literalInline(text, leaf.start);
    const inline = readInline(text, leaf.start, this.env);
    if (this.edge !== "live" || !this.isOpen(leaf)) return inline;
    const openers = openersOf(inline);
    if (openers.length > MOST_OPENERS) return inline;
    const closers = openers
      .map(({ marker }) => (marker === "[" ? "" : marker))
      .reverse()
      .join("");
    return closers
      ? { ...readInline(`${text} x${closers}`, leaf.start, this.env), openers: inline.openers }
      : inline;
  }

  #read(): void {
    const { tokens, bMarks, eMarks } = parseBlocks(this.text, this.env);
    this.#starts = bMarks;
    this.#ends = eMarks;
    const lists: { written?: string; number: number }[] = [];
    let parent: Container | undefined;
    for (let index = 0, token; (token = tokens[index]); index++) {
      const { type } = token;
      const kind = KINDS[type];
      if (kind)
        this.#addLeaf(
          kind,
          token,
          kind === "paragraph" || kind === "heading" ? tokens[index + 1]?.content : undefined,
          parent,
        );
      else if (type.endsWith("_list_open")) lists.push({ number: 0 });
      else if (type.endsWith("_list_close")) lists.pop();
      else if (type === "list_item_close" || type === "blockquote_close") parent = parent?.parent;
      else if (type === "list_item_open" || type === "blockquote_open") {
        const from = this.#lineStart(token.map?.[0] ?? 0);
        const list = type === "list_item_open" ? lists.at(-1) : undefined;
        const marker = token.info + token.markup;
        if (list) {
          const resumed = from < this.start ? this.from.numbers?.[lists.length - 1] : undefined;
          // Numbers are shown as written, unless one repeats.
          list.number =
            resumed ?? (token.info === list.written ? list.number + 1 : Number(token.info));
          list.written = token.info;
        }
        const indent = Number(token.meta?.indent ?? (parent?.indent ?? 0) + marker.length + 1);
        parent = {
          parent,
          from,
          indent,
          item: list && { list, marker, number: token.info ? list.number : undefined },
        };
        if (list && tokens[index + 1]?.type === "list_item_close")
          this.#addLeaf("empty", token, undefined, parent);
      }
    }
  }

  #addLeaf(
    kind: Leaf["kind"],
    token: Token,
    content: string | undefined,
    parent: Container | undefined,
  ): void {
    const { text } = this;
    const [line = 0, next = 0] = token.map ?? [];
    const from = this.#lineStart(line);
    const to = this.#lineStart(kind === "empty" ? line + 1 : next);
    const lineEnd = this.#ends[line] ?? 0;
    let start = kind === "definition" ? text.indexOf("[", from) : from;
    let end = this.#ends[next - (kind === "heading" && !token.markup.startsWith("#") ? 2 : 1)] ?? 0;
    if (content !== undefined) {
      const newline = content.indexOf("\n");
      const first = newline < 0 ? content : content.slice(0, newline);
      start = text.lastIndexOf(first, lineEnd - first.length);
      if (newline < 0) end = start + content.length;
    }
    // The rest of its address may lie past the window.
    if (kind === "definition" && end === text.length && this.edge !== "closed")
      delete this.env.references?.[String(token.meta?.label)];
    const spaced = from > (this.leaves.at(-1)?.to ?? 0);
    this.leaves.push({ kind, token, parent, line, from, to, start, end, spaced });
  }
}

export function chainOf(container: Container | undefined): Container[] {
  return container ? [...chainOf(container.parent), container] : [];
}
