import {
  type Block,
  type Cell,
  type Dialect,
  type RenderContext,
  type Run,
  renderRanges,
  spellOutLinks,
  withCheckbox,
} from "@draftwire/core/plugin";
import type { RichText } from "grammy/types";
import type { RichBlock, TelegramBody } from "./dialects.ts";
import { ADDRESS_OR_USERNAME, isAllowedUserLink, isValidLink, mayPing } from "./links.ts";

/** The limit is in characters, but longer texts are reported to be cut at about as many bytes. */
const MAX_BYTES = 32_768;
const MAX_BLOCKS = 500;
const MAX_COLUMNS = 20;
/** Of Telegram's 16 levels, inline styles may take five, and each list takes two. */
const MAX_CONTAINERS = 4;
const SIZES = [1, 2, 3, 4, 5, 6] as const;
const STYLES = [
  ["code", "code"],
  ["strike", "strikethrough"],
  ["italic", "italic"],
  ["bold", "bold"],
] as const;

class RichWriter {
  pings = false;
  readonly #context: RenderContext;

  constructor(context: RenderContext) {
    this.#context = context;
  }

  blocks(blocks: readonly Block[], depth: number): RichBlock[] {
    return blocks.flatMap((block) => this.#block(block, depth));
  }

  #block(block: Block, depth: number): RichBlock | RichBlock[] {
    switch (block.type) {
      case "paragraph":
        return { type: "paragraph", text: this.#text(block.runs) };
      case "heading":
        return { type: "heading", size: SIZES[block.level - 1] ?? 6, text: this.#text(block.runs) };
      case "subtext":
        return { type: "footer", text: this.#text(block.runs) };
      case "code":
        return { type: "pre", text: block.text, language: block.language || undefined };
      case "rule":
        return { type: "divider" };
      case "quote":
        if (depth >= MAX_CONTAINERS) return this.#flat(block, "paragraph");
        return { type: "blockquote", blocks: this.blocks(block.blocks, depth + 1) };
      case "table": {
        if (block.head.length > MAX_COLUMNS) return this.#flat(block, "pre");
        const row = (cells: readonly Cell[], is_header?: true) =>
          cells.map((cell, column) => ({
            text: this.#text(cell),
            is_header,
            align: block.align[column] ?? "left",
            valign: "top" as const,
          }));
        const cells = [row(block.head, true), ...block.rows.map((each) => row(each))];
        return { type: "table", cells, is_bordered: true };
      }
      case "list": {
        if (depth >= MAX_CONTAINERS) return this.#flat(block, "paragraph");
        const { start } = block;
        const items = block.items.map((item, index) => ({
          blocks: this.blocks(withCheckbox(item) ?? item.blocks, depth + 1),
          ...(start !== undefined && { type: "1" as const, value: start + index }),
        }));
        // Every item has a marker, so the end of one that was cut stands before the list.
        const rest = (block.items[0]?.continued && items.shift()?.blocks) || [];
        return items.length > 0 ? [...rest, { type: "list", items }] : rest;
      }
    }
  }

  #flat(block: Block, type: "paragraph" | "pre"): RichBlock {
    return { type, text: renderRanges([block], this.#context).text };
  }

  #text(runs: readonly Run[]): RichText {
    const keeps = (href: string): boolean =>
      isValidLink(href) || (isAllowedUserLink(href, this.#context.mentions) && (this.pings = true));
    const parts = spellOutLinks(runs, keeps).map((run) => {
      let text = run.code || run.href !== undefined ? run.text : this.#detect(run.text);
      for (const [style, type] of STYLES) if (run[style]) text = { type, text };
      return run.href === undefined ? text : { type: "url" as const, text, url: run.href };
    });
    return parts.length > 1 ? parts : (parts[0] ?? "");
  }

  /** Telegram's own detection is off, since it would ping, so addresses are linked here. */
  #detect(text: string): RichText {
    const parts: RichText[] = [];
    let done = 0;
    for (const { 0: found, 1: username, index } of text.matchAll(ADDRESS_OR_USERNAME)) {
      const shown = username ? `@${username}` : withoutTrailingPunctuation(found);
      if (username ? !mayPing(this.#context.mentions, username) : !isValidLink(shown)) continue;
      if (index > done) parts.push(text.slice(done, index));
      parts.push(
        username
          ? { type: "mention", text: shown, username }
          : { type: "url", text: shown, url: shown },
      );
      this.pings ||= username !== undefined;
      done = index + shown.length;
    }
    if (done === 0) return text;
    return done < text.length ? [...parts, text.slice(done)] : parts;
  }
}

const withoutTrailingPunctuation = (url: string): string =>
  url.replace(url.includes("(") ? /[.,;:!?']{1,8}$/ : /[.,;:!?')]{1,8}$/, "");

function countBlocks(blocks: readonly RichBlock[]): number {
  let count = blocks.length;
  for (const block of blocks) {
    if (block.type === "table") count += block.cells.length;
    if (block.type === "blockquote") count += countBlocks(block.blocks);
    if (block.type === "list")
      for (const item of block.items) count += 1 + countBlocks(item.blocks);
  }
  return count;
}

/** A rich message, sent as blocks so that the model's text is never parsed as markup. */
export const richDialect: Dialect<TelegramBody> = {
  nativeTables: true,
  render(source, context) {
    const writer = new RichWriter(context);
    const blocks = writer.blocks(source, 0);
    const { text } = renderRanges(source, context);
    return writer.pings ? { text, blocks, pings: true } : { text, blocks };
  },
  fill: ({ text, blocks = [] }) =>
    Math.max(new TextEncoder().encode(text).length / MAX_BYTES, countBlocks(blocks) / MAX_BLOCKS),
};
