import { eastAsianWidth } from "get-east-asian-width";
import type { Block, Cell, Run } from "./document.ts";
import { spellOutLinks } from "./links.ts";
import type { TableMode } from "./page.ts";

export type Table = Extract<Block, { type: "table" }>;

const EMOJI =
  /\p{RI}{2}|(?:\p{Emoji_Presentation}|\p{Emoji}\ufe0f)\p{Emoji_Modifier}?(?:\u200d\p{Emoji}[\ufe0f\p{Emoji_Modifier}]?)*/gu;

/** A code span that holds a bare pipe, where GitHub would end the cell; or else a pipe that does. */
const SPAN_OR_PIPE =
  /(?<![`\\])(`+)(?!`)(?:[^`|]*|[^`\s|](?:[^`]*[^`\s])?|\|[^`\s]*)\1(?!`)|(?<!\\)\|/g;

/** The Markdown of each cell. */
export function splitRow(line: string): string[] {
  const row = line.trim();
  const cells: string[] = [];
  let from = 0;
  for (const { 0: found, index } of row.matchAll(SPAN_OR_PIPE)) {
    if (found !== "|") continue;
    if (index > 0) cells.push(row.slice(from, index));
    from = index + 1;
  }
  if (from < row.length) cells.push(row.slice(from));
  return cells.map((cell) => cell.trim().replaceAll("\\|", "|"));
}

/** `<br>` is the only way to write a line break in a cell. Alone in one, it is its subject. */
export const breakLines = (cell: string): string =>
  cell.includes("<")
    ? cell.replace(/(`+).*?\1|(?<=.)<br ?\/?>(?=.)/gi, (found, ticks?: string) =>
        ticks ? found : "\n",
      )
    : cell;

/** A table in the form that the settings and the platform allow. */
export function presentTable(table: Table, mode: TableMode, native: boolean): Block {
  if (mode === "bullets") return asBullets(table);
  if (mode !== "code" && native) return table;
  return mode === "off" ? asPipes(table) : asCode(table);
}

function asBullets({ head, rows }: Table): Block {
  const label = (cell: Cell): Run[] => cell.map((run) => ({ ...run, bold: true }));
  if (rows.length === 0) return { type: "paragraph", runs: join(head.map(label), " · ") };
  const items = rows.map((row) => {
    const lines = row.map((cell, column) => {
      const name = head[column] ?? [];
      return name.length > 0
        ? [...label(name), { text: cell.length > 0 ? ": " : ":" }, ...cell]
        : cell;
    });
    const runs = join(
      lines.filter((line) => line.length > 0),
      "\n",
    );
    return {
      blocks: runs.length > 0 ? [{ type: "paragraph", runs } as const] : [],
      spaced: head.length > 1,
    };
  });
  return { type: "list", items };
}

function asPipes({ head, rows }: Table): Block {
  const delimiter = head.map(() => [{ text: "---" }]);
  const lines = [head, delimiter, ...rows].map((row) => [
    { text: "| " },
    ...join(row, " | ").map((run) => ({ ...run, text: run.text.replaceAll("\n", " ") })),
    { text: " |" },
  ]);
  return { type: "paragraph", runs: join(lines, "\n") };
}

function asCode({ head, rows, align }: Table): Block {
  const top = linesOf(head);
  const grid = [...top, ...rows.flatMap(linesOf)].map((row) => row.map(measured));
  const widths = head.map((_, column) =>
    grid.reduce((most, row) => Math.max(most, row[column]?.width ?? 0), 1),
  );
  const lines = grid.map((row) => {
    const cells = row.map(({ text, width }, column) => {
      const room = (widths[column] ?? 0) - width;
      const left = align[column] === "right" ? room : align[column] === "center" ? room >> 1 : 0;
      return " ".repeat(left) + text + " ".repeat(room - left);
    });
    return cells.join(" | ").trimEnd();
  });
  lines.splice(top.length, 0, widths.map((width) => "-".repeat(width)).join("-|-"));
  return { type: "code", language: "", text: lines.join("\n") };
}

/** A row's text, as one row for each line of its tallest cell. */
function linesOf(row: readonly Cell[]): string[][] {
  const texts = row.map((cell) =>
    spellOutLinks(cell, () => false).reduce((all, run) => all + run.text, ""),
  );
  if (!texts.some((text) => text.includes("\n"))) return [texts];
  const cells = texts.map((text) => text.split("\n"));
  const length = cells.reduce((most, lines) => Math.max(most, lines.length), 0);
  return Array.from({ length }, (_, line) => cells.map((lines) => lines[line] ?? ""));
}

function measured(text: string): { text: string; width: number } {
  if (/^[ -~]*$/.test(text)) return { text, width: text.length };
  let width = 0;
  for (const character of text.replace(EMOJI, "xx").replace(/[\p{Mn}\p{Me}\p{Cf}]/gu, "")) {
    width += eastAsianWidth(character.codePointAt(0) ?? 0);
  }
  return { text, width };
}

const join = (parts: readonly Cell[], text: string): Run[] =>
  parts.flatMap((part, index) => (index ? [{ text }, ...part] : part));
