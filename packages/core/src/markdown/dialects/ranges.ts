import type { Body, Dialect, RenderContext } from "../dialect.ts";
import type { Block, Run } from "../document.ts";
import { spellOutLinks } from "../links.ts";
import { presentTable } from "../tables.ts";
import { fillByLength, type MaxChars } from "./limits.ts";
import { needsBlankLine } from "./spacing.ts";
import { withCheckbox } from "./tasks.ts";

/** A styled stretch of a text, in UTF-16 units. Quotes never nest. */
export interface StyleRange {
  readonly style: "bold" | "italic" | "strike" | "code" | "pre" | "link" | "quote";
  readonly offset: number;
  length: number;
  readonly href?: string;
  readonly language?: string;
}

export interface RangesBody extends Body {
  readonly ranges: readonly StyleRange[];
}

export interface RangesOptions {
  /** Whether the platform can link to this target. Any other is written after its label. Default: none. */
  keepsLink?: (href: string) => boolean;
  /** The platform draws quotes. Otherwise their lines start with `> `. */
  quotes?: boolean;
  /** Rewrites the runs of a paragraph or heading last of all, to defuse mentions for instance. */
  finishRuns?: (runs: readonly Run[], context: RenderContext) => readonly Run[];
}

const RULE = "──────────";
const BULLETS = ["•", "◦", "▪"];

class RangeWriter {
  text = "";
  readonly ranges: StyleRange[] = [];
  readonly #latest = new Map<StyleRange["style"], StyleRange>();
  readonly #options: RangesOptions;
  readonly #context: RenderContext;
  #quoted = false;

  constructor(options: RangesOptions, context: RenderContext) {
    this.#options = options;
    this.#context = context;
  }

  blocks(blocks: readonly Block[], margin: string, depth: number): void {
    blocks.forEach((block, index) => {
      const previous = blocks[index - 1];
      if (previous) this.#newLine(margin, needsBlankLine(previous, block));
      this.#block(block, margin, depth);
    });
  }

  #newLine(margin: string, blank: boolean): void {
    this.text += blank ? `\n${margin.trimEnd()}\n${margin}` : `\n${margin}`;
  }

  #block(block: Block, margin: string, depth: number): void {
    if (block.type === "rule") this.text += RULE;
    else if (block.type === "table") this.#block(presentTable(block, "code", false), margin, depth);
    else if (block.type === "code") this.#code(block.text, block.language, margin);
    else if (block.type === "quote") this.#quote(block.blocks, margin, depth);
    else if (block.type === "list") {
      block.items.forEach((item, index) => {
        if (index > 0) this.#newLine(margin, item.spaced === true);
        const marker =
          block.start === undefined
            ? `${BULLETS[depth % BULLETS.length]} `
            : `${block.start + index}. `;
        const indent = " ".repeat(marker.length);
        const task = withCheckbox(item);
        // A box takes the bullet's place.
        if (!task || block.start !== undefined)
          this.text += item.continued ? indent : item.blocks.length > 0 ? marker : marker.trimEnd();
        this.blocks(task ?? item.blocks, margin + indent, depth + 1);
      });
    } else
      this.#runs(
        block.runs,
        margin,
        block.type === "heading" ? "bold" : block.type === "subtext" ? "italic" : undefined,
      );
  }

  #quote(blocks: readonly Block[], margin: string, depth: number): void {
    if (this.#quoted || !this.#options.quotes) {
      this.text += "> ";
      return this.blocks(blocks, `${margin}> `, depth);
    }
    const range: StyleRange = { style: "quote", offset: this.text.length, length: 0 };
    this.ranges.push(range);
    this.#quoted = true;
    this.blocks(blocks, margin, depth);
    this.#quoted = false;
    range.length = this.text.length - range.offset;
  }

  /** Code takes no margin, so that it can be copied as it is. */
  #code(text: string, language: string, margin: string): void {
    if (margin)
      this.text = this.text.endsWith(`\n${margin}`)
        ? this.text.slice(0, -margin.length)
        : this.text.trim()
          ? `${this.text.trimEnd()}\n`
          : "";
    this.ranges.push({ style: "pre", offset: this.text.length, length: text.length, language });
    this.text += text;
  }

  #runs(given: readonly Run[], margin: string, whole: "bold" | "italic" | undefined): void {
    const { keepsLink = () => false, finishRuns } = this.#options;
    const runs = spellOutLinks(given, keepsLink);
    for (const run of finishRuns?.(runs, this.#context) ?? runs) {
      const offset = this.text.length;
      this.text += margin ? run.text.replaceAll("\n", `\n${margin}`) : run.text;
      if (run.bold || whole === "bold") this.#extend("bold", offset, undefined);
      if (run.italic || whole === "italic") this.#extend("italic", offset, undefined);
      if (run.strike) this.#extend("strike", offset, undefined);
      if (run.code) this.#extend("code", offset, undefined);
      if (run.href !== undefined) this.#extend("link", offset, run.href);
    }
  }

  #extend(style: StyleRange["style"], offset: number, href: string | undefined): void {
    const latest = this.#latest.get(style);
    const length = this.text.length - offset;
    if (latest && latest.offset + latest.length === offset && latest.href === href)
      latest.length += length;
    else if (length > 0) {
      const range = { style, offset, length, href };
      this.ranges.push(range);
      this.#latest.set(style, range);
    }
  }
}

export function renderRanges(
  blocks: readonly Block[],
  context: RenderContext,
  options: RangesOptions = {},
): RangesBody {
  const writer = new RangeWriter(options, context);
  writer.blocks(blocks, "", 0);
  return { text: writer.text, ranges: writer.ranges };
}

/** Text with no markup in it, and the styles beside it as ranges. */
export function rangesDialect(
  options: RangesOptions & { maxChars: MaxChars },
): Dialect<RangesBody> {
  return {
    render: (blocks, context) => renderRanges(blocks, context, options),
    fill: fillByLength(options.maxChars),
  };
}

/** Text alone. Lists and quotes keep their shape, and a link's target follows its label. */
export function plainDialect(
  options: Pick<RangesOptions, "finishRuns"> & { maxChars: MaxChars },
): Dialect {
  return {
    render: (blocks, context) => ({ text: renderRanges(blocks, context, options).text }),
    fill: fillByLength(options.maxChars),
  };
}
