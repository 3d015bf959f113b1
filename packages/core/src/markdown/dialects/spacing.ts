import type { Block } from "../document.ts";

/** Whether a blank line goes between two blocks: as in the source, unless its absence would join them. */
export function needsBlankLine(previous: Block, block: Block): boolean {
  if (!block.tight || block.type === "rule" || block.type === "table") return true;
  if (previous.type === "list") return block.type !== "list" && block.type !== "code";
  if (previous.type === "quote" || previous.type === "table") return true;
  return previous.type === "paragraph" && block.type === "list" && (block.start ?? 1) !== 1;
}
