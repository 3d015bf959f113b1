import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, totalmem, type } from "node:os";
import { join } from "node:path";
import { ROOT } from "../harness/paths.ts";
import { chartOf } from "./chart.ts";
import { markdownOf, type Result, tableOfFigures } from "./figures.ts";

const PAGE = join(ROOT, "docs/performance.md");
const CHART = join(ROOT, "docs/performance.svg");

function machine(): string {
  const processor = cpus()[0]?.model.trim() ?? process.arch;
  const memory = Math.round(totalmem() / 2 ** 30);
  return `Measured on ${availableParallelism()} cores of ${processor} with ${memory} GB, ${type()}, Node ${process.versions.node}.`;
}

/** Replaces what stands between `<!-- name -->` and `<!-- /name -->`. */
function fill(page: string, name: string, content: string): string {
  const place = new RegExp(`(?<=<!-- ${name} -->)[^]*(?=<!-- /${name} -->)`);
  if (!place.test(page)) throw new Error(`${PAGE} has no place for "${name}"`);
  return page.replace(place, () => `\n\n${content}\n\n`);
}

export function writeDocs(results: ReadonlyMap<string, Result>): void {
  const figures = [...results.values()].flatMap((result) => result.figures ?? []);
  let page = readFileSync(PAGE, "utf8");
  page = fill(page, "targets", `${markdownOf(tableOfFigures(figures))}\n\n${machine()}`);
  for (const [name, { tables }] of results) {
    if (tables) page = fill(page, name, tables.map((table) => markdownOf(table)).join("\n\n"));
  }
  writeFileSync(PAGE, page);
  writeFileSync(CHART, chartOf(figures));
}
