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
  for (let match; (match = SPAN_OR_PIPE.exec(row)); ) {
    const { 0: found, index } = match;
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
  const labels = head.map((cell) => cell.map((run): Run => ({ ...run, bold: true })));
  if (rows.length === 0) return { type: "paragraph", runs: join(labels, " · ") };
  const items = rows.map((row) => {
    const lines = row.map((cell, column) => {
      const name = labels[column] ?? [];
      return name.length > 0 ? [...name, { text: cell.length > 0 ? ": " : ":" }, ...cell] : cell;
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
  // A table of labels and values is written with an empty header.
  const top = rows.length > 0 && head.every((cell) => cell.length === 0) ? [] : measuredLines(head);
  const grid = [...top];
  for (const row of rows) for (const line of measuredLines(row)) grid.push(line);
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
  if (top.length > 0)
    lines.splice(top.length, 0, widths.map((width) => "-".repeat(width)).join("-|-"));
  return { type: "code", language: "", text: lines.join("\n") };
}

// A table is laid out again for each frame and each trial cut, mostly with the same rows.
const MEASURED = new WeakMap<readonly Cell[], ReturnType<typeof measured>[][]>();

function measuredLines(row: readonly Cell[]): ReturnType<typeof measured>[][] {
  let lines = MEASURED.get(row);
  if (!lines) MEASURED.set(row, (lines = linesOf(row).map((cells) => cells.map(measured))));
  return lines;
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

function join(parts: readonly Cell[], text: string): Run[] {
  const runs: Run[] = [];
  parts.forEach((part, index) => {
    if (index > 0) runs.push({ text });
    for (const run of part) runs.push(run);
  });
  return runs;
}
