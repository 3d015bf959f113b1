import { escapeText, readHtml } from "@draftwire/testing/emulator";
import type { InputRichBlock, InputRichMessage, RichText } from "grammy/types";
import { refuse } from "./refusals.ts";
import { checkUrl, detect, type Shown, userOf } from "./text.ts";

export type RichMessage = InputRichMessage;

const INLINE_TAGS: Record<string, string> = {
  bold: "b",
  italic: "i",
  underline: "u",
  strikethrough: "s",
  code: "code",
  url: "a",
  mention: "a",
};

export function readRich(message: RichMessage): Shown {
  if (!message.blocks || message.html !== undefined || message.markdown !== undefined) {
    refuse("this emulator reads a rich message only from its blocks");
  }
  const pings: string[] = [];
  let count = 0;

  const deeper = (depth: number): number =>
    depth < 16 ? depth + 1 : refuse("RICH_MESSAGE_DEPTH_INVALID");

  function inline(text: RichText, depth: number): string {
    if (typeof text === "string") {
      if (!text.isWellFormed()) refuse("strings must be encoded in UTF-8");
      return escapeText(text).replaceAll("\n", "<br>");
    }
    if (Array.isArray(text)) return text.map((part) => inline(part, depth)).join("");
    const tag = INLINE_TAGS[text.type];
    if (!tag || !("text" in text)) refuse(`can't parse RichText: unsupported type "${text.type}"`);
    if (text.type === "url") checkUrl(text.url);
    const user = text.type === "mention" ? text.username : text.type === "url" && userOf(text.url);
    if (user) pings.push(user);
    return `<${tag}>${inline(text.text, deeper(depth))}</${tag}>`;
  }

  function counted(tag: string, html: string, attributes = ""): string {
    if (++count > 500) refuse("RICH_MESSAGE_BLOCKS_TOO_MANY");
    return `<${tag}${attributes}>${html}</${tag}>`;
  }

  const all = (blocks: InputRichBlock[], depth: number): string =>
    blocks.map((block) => one(block, deeper(depth))).join("");

  function one(block: InputRichBlock, depth: number): string {
    switch (block.type) {
      case "paragraph":
      case "footer":
        return counted("p", inline(block.text, depth));
      case "heading":
        return counted(`h${Number(block.size)}`, inline(block.text, depth));
      case "pre":
        return counted("pre", inline(block.text, depth));
      case "divider":
        return counted("hr", "");
      case "blockquote":
        return counted("blockquote", all(block.blocks, depth));
      case "list": {
        const start = block.items[0]?.value;
        const items = block.items
          .map((item) => counted("li", all(item.blocks, deeper(depth))))
          .join("");
        return start === undefined
          ? counted("ul", items)
          : counted("ol", items, ` start="${Number(start)}"`);
      }
      case "table": {
        const rows = block.cells.map((row) => {
          if (row.length > 20) refuse("RICH_MESSAGE_TABLE_COLS_TOO_MANY");
          const cells = row.map(({ text = "", is_header }) => {
            const tag = is_header ? "th" : "td";
            return `<${tag}>${inline(text, deeper(depth))}</${tag}>`;
          });
          return counted("tr", cells.join(""));
        });
        return counted("table", rows.join(""));
      }
      default:
        return refuse(`can't parse InputRichBlock: unsupported type "${block.type}"`);
    }
  }

  const { text, html, prose } = readHtml(all(message.blocks, 0));
  if (count === 0) refuse("text must be non-empty");
  if (Array.from(text).length > 32_768) refuse("RICH_MESSAGE_TEXT_TOO_LONG");
  if (!message.skip_entity_detection) pings.push(...detect(prose).usernames);
  return { text, html, pings, hasLink: false, identity: JSON.stringify(message.blocks) };
}
