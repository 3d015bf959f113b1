import {
  type Body,
  type Dialect,
  type Mentions,
  renderRanges,
  type SizedCall,
  type StyleRange,
} from "@draftwire/core/plugin";
import type { InputRichMessageWithoutUpload, MessageEntity } from "grammy/types";
import { toEntities } from "./entities.ts";
import { ADDRESS_OR_USERNAME, isAllowedUserLink, isValidLink, mayPing } from "./links.ts";

export type RichBlock = NonNullable<InputRichMessageWithoutUpload["blocks"]>[number];

export interface TelegramBody extends Body {
  readonly entities?: MessageEntity[];
  /** Makes it a rich message, of which `text` is only the reading. */
  readonly blocks?: RichBlock[];
}

const MAX_CHARS = 4096;
const MAX_CAPTION_CHARS = 1024;
/** Telegram drops any more without a word. */
const MAX_ENTITIES = 100;
const MAX_URL_CHARS = 9000;
/** Telegram also links a bare domain. */
const ADDRESS = /https?:\/\/[\w-]+\.|[\w-]\.(?:com|org|net|io|dev|me)\b/g;
const WORD_JOINER = "\u2060";

function fill({ text, entities = [] }: TelegramBody, call: SizedCall): number {
  let urlChars = 0;
  for (const entity of entities) if (entity.type === "text_link") urlChars += entity.url.length;
  const maxChars = call === "caption" ? MAX_CAPTION_CHARS : MAX_CHARS;
  return Math.max(text.length / maxChars, entities.length / MAX_ENTITIES, urlChars / MAX_URL_CHARS);
}

const covers = ({ offset, length }: MessageEntity | StyleRange, index: number): boolean =>
  offset <= index && index < offset + length;

/** Whether it has a link outside code. A rich message never unfurls. */
export function mayUnfurl({ text, entities = [], blocks }: TelegramBody): boolean {
  if (blocks) return false;
  const code = entities.filter(({ type }) => type === "code" || type === "pre");
  return (
    entities.some(({ type }) => type === "text_link") ||
    [...text.matchAll(ADDRESS)].some(({ index }) => !code.some((range) => covers(range, index)))
  );
}

/** Text with entities beside it. Nothing is parsed as markup, so nothing needs escaping. */
export const entitiesDialect: Dialect<TelegramBody> = {
  fill,
  render(blocks, context) {
    const { mentions } = context;
    let pings = false;
    const keepsLink = (href: string): boolean =>
      isValidLink(href) || (isAllowedUserLink(href, mentions) && (pings = true));
    const { text, ranges } = renderRanges(blocks, context, { keepsLink, quotes: true });
    const names = text.includes("@") ? usernames(text, ranges, mentions) : undefined;
    const all = names?.defused.length
      ? [...ranges, ...names.defused].sort((a, b) => a.offset - b.offset)
      : ranges;
    const entities = toEntities(all);
    return pings || names?.pings ? { text, entities, pings: true } : { text, entities };
  },
};

/** Telegram pings any `@name` outside code and links. Set as code, it still copies as written. */
function usernames(text: string, ranges: readonly StyleRange[], mentions: Mentions) {
  const shields = ranges.filter(({ style }) => ["code", "pre", "link"].includes(style));
  const defused: StyleRange[] = [];
  let pings = false;
  for (const { 0: found, 1: name, index } of text.matchAll(ADDRESS_OR_USERNAME)) {
    if (name === undefined) continue;
    if (shields.some((range) => covers(range, index))) continue;
    if (mayPing(mentions, name)) pings = true;
    else defused.push({ style: "code", offset: index, length: found.length });
  }
  return { defused, pings };
}

/** For when Telegram refuses the entities. */
export const plainTextDialect: Dialect<TelegramBody> = {
  fill,
  render(blocks, context) {
    let pings = false;
    const defuse = (found: string, name: string | undefined): string => {
      if (name === undefined) return found;
      if (!mayPing(context.mentions, name)) return `@${WORD_JOINER}${found.slice(1)}`;
      pings = true;
      return found;
    };
    const text = renderRanges(blocks, context).text.replace(ADDRESS_OR_USERNAME, defuse);
    return pings ? { text, pings } : { text };
  },
};
