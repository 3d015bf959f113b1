import { type Inline, literalInline, MOST_OPENERS, openersOf, readInline } from "./inline.ts";
import { type Leaf, readLeaves, topOf } from "./leaves.ts";
import type { Cursor, Definitions, Span } from "./page.ts";

/** `closed`: the text ends here. `open`: there is more. `live`: more may come, and markers count as closed. */
export type Edge = "closed" | "open" | "live";

/** A preview seldom spans more messages than this. */
const MOST_KEPT = 8;

/** A stretch of the source, parsed from a cursor. Positions index `text`; inline text is parsed on demand. */
export class Window {
  readonly text: string;
  /** Where the cursor's primer ends. */
  readonly start: number;
  /** Added to a position, gives the offset in the source. */
  readonly base: number;
  readonly from: Cursor;
  readonly edge: Edge;
  readonly env: { references?: Definitions } = { references: undefined };
  leaves: Leaf[] = [];

  constructor({ source, from, earlier }: Omit<Span, "to">, end: number, edge: Edge) {
    const { primer = "", offset } = from;
    this.text = primer + source.slice(offset, end);
    this.start = primer.length;
    this.base = offset - primer.length;
    this.from = from;
    this.edge = edge;
    if (from.literalUntil) this.leaves.push(literalLeaf(this.text));
    else {
      this.#read(earlier?.get(offset));
      if (earlier && earlier.size >= MOST_KEPT && !earlier.has(offset)) earlier.clear();
      earlier?.set(offset, this);
    }
  }

  /** Text past the window could still become part of this leaf. */
  isOpen(leaf: Leaf): boolean {
    if (this.edge === "closed" || leaf.to < this.text.length) return false;
    if (leaf.kind === "code") return !isClosedFence(leaf);
    return leaf.kind === "paragraph" || leaf.kind === "table" || !this.text.endsWith("\n");
  }

  inlineOf(leaf: Leaf): Inline {
    return (leaf.inline ??= this.#parse(leaf));
  }

  #parse(leaf: Leaf): Inline {
    let text = this.text.slice(leaf.start, leaf.end);
    let quotes = 0;
    for (let each = leaf.parent; each; each = each.parent) if (!each.item) quotes++;
    // Blanked rather than removed, so that positions still match the source.
    if (quotes > 0)
      text = text.replace(new RegExp(`\n(?:[ \t]*>){1,${quotes}}`, "g"), (margin) =>
        "\n".padEnd(margin.length),
      );
    if (leaf.kind === "definition") return literalInline(text, leaf.start);
    const read = (source: string): Inline =>
      readInline(source, leaf.start, this.env, leaf.start - leaf.from);
    const inline = read(text);
    if (this.edge !== "live" || !this.isOpen(leaf)) return inline;
    const openers = openersOf(inline);
    if (openers.length > MOST_OPENERS) return inline;
    const closers = openers
      .map(({ marker }) => (marker === "[" ? "" : marker))
      .reverse()
      .join("");
    return closers ? { ...read(`${text} x${closers}`), openers: inline.openers } : inline;
  }

  /** Takes over the finished blocks of an earlier window onto the same text, and parses the rest. */
  #read(earlier: Window | undefined): void {
    const { text, env, start, from } = this;
    // A definition changes what the text before it means, and that text decides whether it is shown.
    const sameDefinitions = earlier?.from.definitions === from.definitions;
    const usable = sameDefinitions && !earlier?.leaves.some(isDefinition) ? earlier : undefined;
    env.references = usable ? usable.env.references : copyOf(from.definitions);
    const at = usable ? usable.#lastStart(text) : 0;
    this.leaves = usable?.leaves.filter(({ to }) => to <= at) ?? [];
    const kept = this.leaves.length;
    readLeaves(text, at, this.leaves, env, { start, numbers: from.numbers });
    if (usable && this.leaves.some(isDefinition)) return this.#read(undefined);
    // The rows of a table that is still growing.
    const rows = usable?.leaves[kept]?.lines;
    if (rows && rows[0]?.text === this.leaves[kept]?.lines[0]?.text)
      this.leaves[kept]?.lines.forEach(
        (line, row) => (line.cells = rows[row]?.text === line.text ? rows[row].cells : undefined),
      );
    const last = this.leaves.at(-1);
    // The rest of its address may lie past the window.
    if (last?.kind === "definition" && last.end === text.length && this.edge !== "closed") {
      delete env.references?.[String(last.token?.meta?.label)];
    }
  }

  /** The last start of a top-level block or item that is also one in `other`, whatever follows. */
  #lastStart(other: string): number {
    const { text, leaves } = this;
    for (let index = leaves.length - 1, leaf; index > 0 && (leaf = leaves[index]); index--) {
      if ((topOf(leaf) ?? leaf).from !== leaf.from || leaf.kind === "empty") continue;
      // After a blank line, its first character decides. Otherwise its second line can.
      const lineEnd = text.indexOf("\n", leaf.from);
      const decided =
        leaf.spaced && /\S/.test(text.charAt(leaf.from))
          ? leaf.from
          : lineEnd < 0
            ? -1
            : text.indexOf("\n", lineEnd + 1);
      if (decided < 0 || decided >= other.length) continue;
      return other.slice(0, decided + 1) === text.slice(0, decided + 1) ? leaf.from : 0;
    }
    return 0;
  }
}

export function isClosedFence({ token, lines }: Leaf): boolean {
  const [first = 0, next = 0] = token?.map ?? [];
  return token?.type === "fence" && next - first === lines.length + 2;
}

const isDefinition = ({ kind }: Leaf): boolean => kind === "definition";

const copyOf = (definitions: Definitions | undefined): Definitions | undefined =>
  definitions &&
  Object.fromEntries(Object.entries(definitions).map(([label, each]) => [label, { ...each }]));

function literalLeaf(text: string): Leaf {
  const { length } = text;
  const inline = literalInline(text, 0);
  return {
    kind: "paragraph",
    token: undefined,
    parent: undefined,
    from: 0,
    to: length,
    start: 0,
    end: length,
    spaced: false,
    lines: [],
    inline,
    block: undefined,
  };
}
