import { DraftwireError } from "../errors.ts";
import { cursorAt, markdownOf, mayEndBlock, nextBlock } from "../markdown/index.ts";
import type { ChunkBounds, Cursor } from "../markdown/page.ts";
import { TextBuffer } from "../turn/text-buffer.ts";

export interface Chunker {
  /** Returns the blocks that this text has finished. */
  push(delta: string): string[];
  /** Returns the rest, and starts afresh. */
  flush(): string[];
}

/** Cuts streamed Markdown into blocks that stand alone. Defaults: 800 to 1,200 characters, at paragraphs. */
export function createChunker(options: Partial<ChunkBounds> = {}): Chunker {
  const { minChars = 800, maxChars = 1200, breakPreference = "paragraph" } = options;
  if (!(maxChars >= 1 && minChars >= 0))
    throw new DraftwireError("config", "maxChars must be at least 1, and minChars at least 0");
  if (!["paragraph", "newline", "sentence"].includes(breakPreference)) {
    throw new DraftwireError(
      "config",
      'breakPreference must be "paragraph", "newline" or "sentence"',
    );
  }
  const bounds = { minChars: Math.min(minChars, maxChars), maxChars, breakPreference };
  const source = new TextBuffer();
  let from = cursorAt(0);
  let afterReturn = false;

  function drain(to: Cursor | undefined, searched: number): string[] {
    const blocks: string[] = [];
    while (from.offset < source.length) {
      const end =
        nextBlock({ source, from, to }, bounds, { searched: blocks.length > 0 ? 0 : searched }) ??
        to;
      if (!end) break;
      blocks.push(markdownOf({ source, from, to: end }));
      from = end;
    }
    return blocks.length > 0 ? blocks.filter(Boolean) : blocks;
  }

  return {
    push(delta) {
      const searched = source.length;
      const text = afterReturn && delta.startsWith("\n") ? delta.slice(1) : delta;
      if (delta) afterReturn = delta.endsWith("\r");
      source.append(text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text);
      return mayEndBlock(text, source.length - from.offset, bounds)
        ? drain(undefined, searched)
        : [];
    },
    flush() {
      const blocks = drain(cursorAt(source.length), 0);
      source.truncate(0);
      from = cursorAt(0);
      return blocks;
    },
  };
}
