import type { Dialect, RenderContext } from "../dialect.ts";
import type { Block, Cell, Run } from "../document.ts";
import type { Table } from "../tables.ts";
import { COMMONMARK, type Flavor } from "./flavor.ts";
import { fillByLength, type MaxChars } from "./limits.ts";
import { renderLines } from "./markdown-inline.ts";
import { needsBlankLine } from "./spacing.ts";
import { withCheckbox } from "./tasks.ts";

interface Place {
  readonly flavor: Flavor;
  readonly context: RenderContext;
  readonly quoted: boolean;
  /** Nothing may close the last block. */
  readonly open: boolean;
}

const DELIMITERS = { left: ":--", center: ":-:", right: "--:", none: "---" };

/** `text` is Markdown in the platform's flavour, in which all of the model's text is literal. */
export function markdownDialect(options: Partial<Flavor> & { maxChars: MaxChars }): Dialect {
  const flavor = { ...COMMONMARK, ...options };
  return {
    nativeTables: flavor.tables,
    render: (blocks, context) => ({
      text: renderBlocks(blocks, { flavor, context, quoted: false, open: context.open === true }),
    }),
    fill: fillByLength(options.maxChars),
  };
}

function renderBlocks(blocks: readonly Block[], place: Place): string {
  let text = "";
  blocks.forEach((block, index) => {
    const previous = blocks[index - 1];
    // Small print that the platform draws as such sits right under the text.
    const hugs = block.type === "subtext" && place.flavor.subtext !== undefined;
    if (previous)
      text +=
        hugs || !needsBlankLine(previous, block)
          ? block.type === "paragraph" && previous.type !== "code"
            ? place.flavor.lineBreak
            : "\n"
          : "\n\n";
    text += renderBlock(
      block,
      place.open && index < blocks.length - 1 ? { ...place, open: false } : place,
    );
  });
  return text;
}

function renderBlock(block: Block, place: Place): string {
  const { flavor, context } = place;
  const paragraph = (runs: readonly Run[], style?: "bold" | "italic"): string => {
    const lines = renderLines(
      style ? runs.map((run) => ({ ...run, [style]: true })) : runs,
      flavor,
      context,
    );
    return lines
      .map((line, index) => {
        const text = line.trimStart();
        const indent = index > 0 && text ? line.length - text.length : 0;
        return flavor.indent.repeat(indent) + flavor.escapeLineStart(text);
      })
      .join(flavor.lineBreak);
  };
  switch (block.type) {
    case "paragraph":
      return paragraph(block.runs);
    case "heading":
      if (block.level > flavor.headingLevels) return paragraph(block.runs, "bold");
      return `${"#".repeat(block.level)} ${renderLines(block.runs, flavor, context)
        .join(" ")
        .replace(/ (#+)$/, " \\$1")}`;
    case "subtext":
      return flavor.subtext === undefined
        ? paragraph(block.runs, "italic")
        : flavor.subtext + paragraph(block.runs);
    case "code":
      return flavor
        .codeBlock(block.text, block.language)
        .slice(0, place.open ? 2 : 3)
        .join("\n");
    case "rule":
      return flavor.rule;
    case "table":
      return renderTable(block, place);
    case "quote": {
      const text = renderBlocks(block.blocks, { ...place, quoted: true });
      return place.quoted && !flavor.nestedQuotes
        ? text
        : flavor.quote + text.replaceAll("\n", `\n${flavor.quote}`);
    }
    case "list": {
      const items = block.items.map((item, index) => {
        const text = renderBlocks(
          flavor.tasks ? item.blocks : (withCheckbox(item) ?? item.blocks),
          index < block.items.length - 1 ? { ...place, open: false } : place,
        );
        const marker = block.start === undefined ? `${flavor.bullet} ` : `${block.start + index}. `;
        const indent = " ".repeat(marker.length);
        const gap =
          index === 0 ? "" : item.spaced || block.items[index - 1]?.continued ? "\n\n" : "\n";
        if (item.continued) return text;
        // Under a bullet, a rule of the same character would read as one long rule.
        const content = item.blocks[0]?.type === "rule" ? text.replace(/^---/, "___") : text;
        return (
          gap + (marker + content.replace(/\n(?=.)/g, `\n${indent}`)).replace(/^(\S+) $/, "$1")
        );
      });
      return items.join("");
    }
  }
}

function renderTable({ head, rows, align }: Table, { flavor, context }: Place): string {
  const cell = (runs: Cell): string =>
    renderLines(runs, flavor, context).join(" ").replaceAll("|", "\\|");
  const delimiter = head.map((_, column) => DELIMITERS[align[column] ?? "none"]);
  return [head.map(cell), delimiter, ...rows.map((row) => row.map(cell))]
    .map((cells) => `| ${cells.join(" | ")} |`)
    .join("\n");
}
