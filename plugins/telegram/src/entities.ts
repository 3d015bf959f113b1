import type { StyleRange } from "@draftwire/core/plugin";
import type { MessageEntity } from "grammy/types";

const TYPES = {
  bold: "bold",
  italic: "italic",
  strike: "strikethrough",
  code: "code",
  quote: "blockquote",
} as const;

/** Where two ranges clash, the one of higher rank gives way. */
const RANK = { quote: 0, pre: 0, link: 0, code: 1, bold: 2, italic: 3, strike: 4 };

const endOf = ({ offset, length }: StyleRange): number => offset + length;

/** Ranges in order of offset, as entities that obey Telegram's nesting rules. */
export function toEntities(ranges: readonly StyleRange[]): MessageEntity[] {
  const entities: MessageEntity[] = [];
  for (let index = 0, range; (range = ranges[index]); ) {
    const first = index++;
    // A quote holds whole blocks, so nothing clashes with it.
    let end = range.style === "quote" ? 0 : endOf(range);
    for (let next; (next = ranges[index]) && next.offset < end; index++) {
      end = Math.max(end, endOf(next));
    }
    if (index > first + 1) entities.push(...untangle(ranges.slice(first, index)).map(toEntity));
    else if (range.length > 0) entities.push(toEntity(range));
  }
  return entities;
}

function toEntity({ style, offset, length, href = "", language }: StyleRange): MessageEntity {
  if (style === "link") return { type: "text_link", offset, length, url: href };
  if (style !== "pre") return { type: TYPES[style], offset, length };
  return language ? { type: "pre", offset, length, language } : { type: "pre", offset, length };
}

function untangle(overlapping: StyleRange[]): StyleRange[] {
  const kept: StyleRange[] = [];
  for (const range of overlapping.sort((a, b) => RANK[a.style] - RANK[b.style])) {
    let pieces = [range];
    for (const other of kept) pieces = pieces.flatMap((piece) => giveWay(piece, other));
    kept.push(...pieces);
  }
  return kept.sort((a, b) => a.offset - b.offset || b.length - a.length);
}

/** Code shares its text with nothing. Other ranges may nest, but not cross. */
function giveWay(range: StyleRange, other: StyleRange): StyleRange | StyleRange[] {
  const from = Math.max(range.offset, other.offset);
  const to = Math.min(endOf(range), endOf(other));
  const exclusive = range.style === "code" || other.style === "code";
  const nests = to - from === Math.min(range.length, other.length);
  if (from >= to || (nests && !exclusive)) return range;
  return [
    { ...range, length: from - range.offset },
    { ...range, offset: from, length: exclusive ? 0 : to - from },
    { ...range, offset: to, length: endOf(range) - to },
  ].filter(({ length }) => length > 0);
}
