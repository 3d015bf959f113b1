import { median, ratioOf, type Spread } from "../harness/timing.ts";

/** One measurement beside its target. */
export interface Figure {
  work: string;
  ours: string;
  other: string;
  ratio?: Spread;
  target: string;
  met: boolean;
  /** The ratio says how many times better than a peer, and this is its target. */
  leastRatio?: number;
}

export interface Table {
  caption: string;
  head: string[];
  rows: string[][];
}

export interface Result {
  figures?: Figure[];
  tables?: Table[];
}

export const number = (value: number): string =>
  value.toLocaleString("en-US", { maximumSignificantDigits: value < 100 ? 2 : 3 });

export const ms = (value: number): string => `${number(value)} ms`;

interface Comparison {
  work: string;
  ours: number[];
  name: string;
  theirs: number[];
}

/** Ours should take at most one `leastRatio`th of the peer's time. */
export function faster({ work, ours, name, theirs }: Comparison, leastRatio: number): Figure {
  const ratio = ratioOf(theirs, ours);
  return {
    work,
    ours: ms(median(ours)),
    other: `${name} ${ms(median(theirs))}`,
    ratio,
    target: `${leastRatio}x less`,
    met: ratio.median >= leastRatio,
    leastRatio,
  };
}

/** Ours should take at most `mostRatio` times a floor's time. */
export function within({ work, ours, name, theirs }: Comparison, mostRatio: number): Figure {
  const ratio = ratioOf(ours, theirs);
  return {
    work,
    ours: ms(median(ours)),
    other: `${name} ${ms(median(theirs))}`,
    ratio,
    target: `at most ${mostRatio}x`,
    met: ratio.median <= mostRatio,
  };
}

export function tableOfFigures(figures: readonly Figure[]): Table {
  const spread = ({ median, least, most }: Spread): string =>
    `${number(median)}x (${number(least)} to ${number(most)})`;
  return {
    caption: "",
    head: ["Work", "Draftwire", "Beside", "Ratio", "Target", "Met"],
    rows: figures.map(({ work, ours, other, ratio, target, met }) => [
      work,
      ours,
      other,
      ratio ? spread(ratio) : "",
      target,
      met ? "yes" : "**no**",
    ]),
  };
}

export const tablesOf = ({ figures, tables = [] }: Result): Table[] =>
  figures?.length ? [tableOfFigures(figures), ...tables] : tables;

export function markdownOf({ caption, head, rows }: Table, aligned = false): string {
  const widths = head.map((title, column) =>
    aligned ? Math.max(title.length, ...rows.map((row) => row[column]?.length ?? 0)) : 0,
  );
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`;
  const rule = widths.map((width) => "-".repeat(Math.max(3, width)));
  return `${caption && `${caption}\n\n`}${[head, rule, ...rows].map(line).join("\n")}`;
}
