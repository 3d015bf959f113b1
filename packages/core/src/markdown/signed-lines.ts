import type { Block, ListItem } from "./document.ts";

/**
 * Lists of `+` and `-` that touch are a diff, or pros and cons. Bullets would erase the difference,
 * so their items become lines that keep the sign.
 */
export function keepSigns(blocks: Block[], signOf: (block: Block) => string | undefined): void {
  const touches = (upper: Block | undefined, lower: Block | undefined): boolean =>
    upper !== undefined &&
    lower?.tight === true &&
    /^(?:\+-|-\+)$/.test(`${signOf(upper)}${signOf(lower)}`);
  const signed = blocks.flatMap((block, index) =>
    block.type === "list" &&
    (touches(blocks[index - 1], block) || touches(block, blocks[index + 1]))
      ? block.items.flatMap((item) => withSign(item, signOf(block) ?? ""))
      : block,
  );
  blocks.length = 0;
  for (const block of signed) blocks.push(block);
}

function withSign({ blocks, continued, spaced }: ListItem, sign: string): readonly Block[] {
  const [first, ...rest] = blocks;
  if (continued) return blocks;
  return first?.type === "paragraph"
    ? [{ type: "paragraph", runs: [{ text: `${sign} ` }, ...first.runs], tight: !spaced }, ...rest]
    : [{ type: "paragraph", runs: [{ text: sign }], tight: !spaced }, ...blocks];
}
