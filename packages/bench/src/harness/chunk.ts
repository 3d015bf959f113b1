import { createChunker } from "@draftwire/core";

export const USUAL_BOUNDS = { minChars: 800, maxChars: 1200 };

export function chunk(deltas: readonly string[], bounds = USUAL_BOUNDS): string[] {
  const chunker = createChunker(bounds);
  const blocks: string[] = [];
  for (const delta of deltas) for (const block of chunker.push(delta)) blocks.push(block);
  return blocks.concat(chunker.flush());
}
