import { languageOf } from "./cursor.ts";
import type { Block, Cell, ListItem } from "./document.ts";
import { readInline, runsOf } from "./inline.ts";
import type { Layout } from "./page.ts";
import { keepSigns } from "./signed-lines.ts";
import { breakLines, presentTable, splitRow, type Table } from "./tables.ts";
import type { Container, Leaf, Line } from "./leaves.ts";
import type { Window } from "./window.ts";

type Tables = Pick<Layout, "tables" | "dialect">;

interface OpenList {
  readonly list: object;
  readonly marker: string;
  readonly items: ListItem[];
  readonly nextNumber: number | undefined;
}

/** Builds the document for any first part of a window. Whole leaves are converted once. */
export class BlockBuilder {
  readonly #window: Window;
  readonly #layout: Tables;

  constructor(window: Window, layout: Tables) {
    this.#window = window;
    this.#layout = layout;
  }

  upTo(end: number): Block[] {
    const { leaves, start } = this.#window;
    const root: Block[] = [];
    const contents = new Map<Container, Block[]>();
    const lists = new Map<Block, OpenList>();
    let signed: Set<Block[]> | undefined;
    const open = (container: Container | undefined, spaced: boolean): Block[] => {
      const known = container ? contents.get(container) : root;
      if (known || !container) return known ?? root;
      const siblings = open(container.parent, spaced);
      const blocks: Block[] = [];
      contents.set(container, blocks);
      if (!container.item)
        return (siblings.push({ type: "quote", blocks, tight: !spaced }), blocks);
      const { list, marker, number } = container.item;
      if (marker === "+") (signed ??= new Set()).add(siblings);
      const last = siblings.at(-1);
      const above = last && lists.get(last);
      const joins = last && above?.list === list && above.nextNumber === number;
      const items = joins ? above.items : [];
      const block: Block = joins ? last : { type: "list", start: number, items, tight: !spaced };
      if (!joins) siblings.push(block);
      lists.set(block, {
        list,
        marker,
        items,
        nextNumber: number === undefined ? undefined : number + 1,
      });
      items.push({ blocks, spaced, continued: container.from < start });
      return blocks;
    };
    for (const leaf of leaves) {
      if (leaf.from >= end) break;
      if (leaf.to <= start) continue;
      if (leaf.to <= end && leaf.block === undefined) {
        leaf.block = this.#convert(leaf, Infinity) ?? null;
        // Its positions are needed again only if a cut falls inside it, and they are most of its memory.
        if (leaf !== leaves.at(-1)) leaf.inline = undefined;
      }
      const block = leaf.to <= end ? leaf.block : this.#convert(leaf, end);
      if (block) open(leaf.parent, leaf.spaced).push(block);
      else if (leaf.kind === "empty") open(leaf.parent, leaf.spaced);
    }
    for (const blocks of [...(signed ?? [])].reverse())
      keepSigns(blocks, (block) => lists.get(block)?.marker);
    return root;
  }

  #convert(leaf: Leaf, end: number): Block | undefined {
    const window = this.#window;
    const { kind, token } = leaf;
    const tight = !leaf.spaced;
    if (kind === "rule") return { type: "rule", tight };
    if (kind === "code") return this.#code(leaf, end);
    if (kind === "table") return this.#table(leaf, end);
    if (kind === "empty" || (kind === "definition" && this.#isUsed(leaf))) return undefined;
    const runs = runsOf(window.inlineOf(leaf), window.start, Math.min(end, leaf.end));
    if (!runs.some(({ text }) => /\S/.test(text))) return undefined;
    return kind === "heading"
      ? { type: "heading", level: Number(token?.tag.slice(1)), runs, tight }
      : { type: "paragraph", runs, tight };
  }

  #code(leaf: Leaf, end: number): Block | undefined {
    const { start } = this.#window;
    const all = leaf.lines;
    const lines = all
      .filter((line) => line.end >= start && line.from < end)
      .map(({ text, end: lineEnd }) => {
        const at = lineEnd - text.length;
        return text.slice(
          at < start && lineEnd >= start && leaf.from < start ? start - at : 0,
          Math.max(0, end - at),
        );
      });
    const info = leaf.from < start ? "" : (leaf.token?.info.trim() ?? "");
    const language = languageOf(leaf.token?.info ?? "");
    // Words after the language, or in place of any code, are text that the model wrote.
    const staysEmpty = all.length === 0 && !this.#window.isOpen(leaf);
    const words = staysEmpty ? info : info.slice(language.length).trim();
    const text = [...(words ? [words] : []), ...lines].join("\n");
    return /\S/.test(text) ? { type: "code", language, text, tight: !leaf.spaced } : undefined;
  }

  #table(leaf: Leaf, end: number): Block | undefined {
    const [header, delimiter, ...body] = leaf.lines;
    const rows = body.filter((line) => line.end <= end).map((line) => this.#cells(line));
    if (!header || !delimiter || (rows.length === 0 && !this.#isWhole(leaf, end))) return undefined;
    const head = this.#cells(header);
    const columns = rows.reduce((most, row) => Math.max(most, row.length), head.length);
    const filled = (row: readonly Cell[]): readonly Cell[] =>
      row.length === columns
        ? row
        : Array.from({ length: columns }, (_, column) => row[column] ?? []);
    const align: Table["align"] = splitRow(delimiter.text).map((rule) =>
      rule.endsWith(":")
        ? rule.startsWith(":")
          ? "center"
          : "right"
        : rule.startsWith(":")
          ? "left"
          : undefined,
    );
    const { tables, dialect } = this.#layout;
    return presentTable(
      { type: "table", align, head: filled(head), rows: rows.map(filled) },
      tables,
      dialect.nativeTables === true,
    );
  }

  /** Nothing of it is in another message, and no more of it can come. */
  #isWhole(leaf: Leaf, end: number): boolean {
    const { start, text, edge } = this.#window;
    return (
      leaf.from >= start &&
      leaf.to <= end &&
      (edge === "closed" || text.includes("\n", leaf.to) || /\S/.test(text.slice(leaf.to)))
    );
  }

  #cells(line: Line): readonly Cell[] {
    return (line.cells ??= splitRow(line.text).map((cell) =>
      runsOf(readInline(breakLines(cell), 0, this.#window.env)),
    ));
  }

  /** A definition that some link has used is that link's target. Any other is text. */
  #isUsed({ token, start, end }: Leaf): boolean {
    const window = this.#window;
    const definition = window.env.references?.[String(token?.meta?.label)];
    for (const leaf of definition?.used ? [] : window.leaves) {
      if (leaf.kind === "paragraph" || leaf.kind === "heading") window.inlineOf(leaf);
      else if (leaf.kind === "table") for (const line of leaf.lines) this.#cells(line);
    }
    return definition?.used === true && window.text.slice(start, end).includes(definition.href);
  }
}
