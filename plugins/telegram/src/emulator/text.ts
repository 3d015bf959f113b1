import { rangesToHtml } from "@draftwire/testing/emulator";
import { refuse } from "./refusals.ts";

export interface Entity {
  type: string;
  offset: number;
  length: number;
  url?: string;
}

/** A message's content as a client shows it. */
export interface Shown {
  text: string;
  html: string;
  pings: string[];
  hasLink: boolean;
  /** Equal for two contents that Telegram holds to be the same. */
  identity: string;
}

const TAGS: Record<string, string> = {
  bold: "b",
  italic: "i",
  underline: "u",
  strikethrough: "s",
  code: "code",
  pre: "pre",
  text_link: "a",
  blockquote: "blockquote",
};
const OPAQUE = new Set(["code", "pre", "text_link"]);
const MAX_ENTITIES = 100;
const MAX_RAW_BYTES = 32_768;
const MAX_URL_CHARS = 9500;
const DETECTED_URL =
  /(?:https?:\/\/[\w-]+(?:\.[\w-]+)+|\b[\w-]+\.(?:com|org|net|io|dev|me)\b)(?::\d+)?(?:[/?#][^\s<>"]*)?/g;

export function readText(raw: string, entities: Entity[], max: number, tooLong: string): Shown {
  if (raw === "") refuse("message text is empty");
  if (!raw.isWellFormed()) refuse("strings must be encoded in UTF-8");
  if (Buffer.byteLength(raw) > MAX_RAW_BYTES) refuse("text is too long");
  for (const entity of entities) checkEntity(raw, entity, entities);
  if (entities.reduce((sum, { url = "" }) => sum + url.length, 0) > MAX_URL_CHARS)
    refuse("ENTITIES_TOO_LONG");
  const kept = entities.slice(0, MAX_ENTITIES);
  const firstEntity = Math.min(...kept.map(({ offset }) => offset));
  const start = Math.min(raw.search(/[^ \n]|$/), firstEntity);
  const trimmed = raw.slice(start).trimEnd();
  const text = trimmed.replace(/[\r\u2028-\u202e]/g, "").replace(/(?!\n)\p{Cc}/gu, " ");
  if (text.trim() === "") refuse("text must be non-empty");
  if (text.length > max && Array.from(text).length > max) refuse(tooLong);
  const ranges = kept.map(({ type, offset, length }) => ({
    tag: TAGS[type] ?? "span",
    offset: offset - start,
    length,
  }));
  const html = rangesToHtml(trimmed, ranges);
  const urls = kept.flatMap(({ url }) => url ?? []);
  const detected = detect(
    raw,
    kept.filter(({ type }) => OPAQUE.has(type)),
  );
  return {
    text: text.replaceAll("\u2060", ""),
    html,
    pings: [...detected.usernames, ...urls.flatMap((url) => userOf(url) ?? [])],
    hasLink: detected.hasUrl || urls.length > 0,
    identity: html + urls.join(),
  };
}

/** What Telegram finds by itself in text that no link or code covers. */
export function detect(text: string, opaque: readonly Entity[] = []) {
  const free = (covered: readonly Entity[]) => (found: RegExpExecArray) =>
    !covered.some(
      ({ offset, length }) =>
        offset < found.index + found[0].length && found.index < offset + length,
    );
  const urls = [...text.matchAll(DETECTED_URL)]
    .filter(free(opaque))
    .map((found) => ({ type: "url", offset: found.index, length: found[0].length }));
  const names = [...text.matchAll(/(?<![\p{L}\p{N}_])@\w{4,32}\b/gu)].filter(
    free([...opaque, ...urls]),
  );
  return { hasUrl: urls.length > 0, usernames: names.map(([name]) => name.slice(1)) };
}

export const userOf = (url: string): string | undefined => /^tg:\/\/user\?id=(\d+)/.exec(url)?.[1];

export function checkUrl(url: string): void {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  const web = /^https?:$/.test(parsed?.protocol ?? "") && parsed?.hostname.includes(".");
  if (!web && parsed?.protocol !== "tg:") refuse(`entity URL '${url}' is invalid: Wrong HTTP URL`);
}

function checkEntity(text: string, entity: Entity, all: readonly Entity[]): void {
  const { type, offset, length, url = "" } = entity;
  const end = offset + length;
  if (!(type in TAGS)) refuse("can't parse MessageEntity: Unsupported type specified");
  if (!(offset >= 0 && length > 0)) refuse("can't parse MessageEntity: Wrong offset or length");
  if (end > text.length) {
    refuse(
      `entity beginning at UTF-16 offset ${offset} ends after the end of the text at UTF-16 offset ${end}`,
    );
  }
  for (const edge of [offset, end]) {
    if (!/[\udc00-\udfff]/.test(text.charAt(edge))) continue;
    refuse(
      `entity begins in a middle of a UTF-16 symbol at byte offset ${Buffer.byteLength(text.slice(0, edge))}`,
    );
  }
  if (type === "text_link") checkUrl(url);
  // Telegram mends these by dropping styles. Refusing them shows the loss.
  for (const other of all) {
    if (other === entity || other.offset < offset || other.offset >= end) continue;
    const crosses = other.offset > offset && other.offset + other.length > end;
    if (crosses || !mayShareText(type, other.type)) {
      refuse(
        `can't parse MessageEntity: ${type} and ${other.type} overlap at offset ${other.offset}`,
      );
    }
  }
}

function mayShareText(...types: [string, string]): boolean {
  if (types[0] === types[1]) return false;
  return types.includes("blockquote") || !types.some((type) => type === "code" || type === "pre");
}
