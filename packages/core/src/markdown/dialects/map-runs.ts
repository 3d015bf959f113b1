import type { Block, Run } from "../document.ts";

/** The same blocks with each run replaced, for a platform's own tokens such as mentions. Code blocks are left. */
export function mapRuns(
  blocks: readonly Block[],
  change: (run: Run) => Run | readonly Run[],
): Block[] {
  const runs = (all: readonly Run[]): Run[] => all.flatMap(change);
  return blocks.map((block): Block => {
    if ("runs" in block) return { ...block, runs: runs(block.runs) };
    if (block.type === "quote") return { ...block, blocks: mapRuns(block.blocks, change) };
    if (block.type === "table")
      return { ...block, head: block.head.map(runs), rows: block.rows.map((row) => row.map(runs)) };
    if (block.type !== "list") return block;
    return {
      ...block,
      items: block.items.map((item) => ({ ...item, blocks: mapRuns(item.blocks, change) })),
    };
  });
}
