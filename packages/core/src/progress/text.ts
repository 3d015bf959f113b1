import type { Redactor } from "../filter/index.ts";
import type { Run } from "../markdown/document.ts";
import { cutPoint } from "../markdown/graphemes.ts";
import { withBareUrls } from "./urls.ts";

const ELLIPSIS = "…";
const INVISIBLE =
  // oxlint-disable-next-line no-control-regex -- terminal colours and other invisible characters
  /\x1b\[[\d;]*[A-Za-z]|[\0-\x08\x0e-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ufeff]/g;
/** What some platform would turn into a link, a command, a tag or an emoji. */
const LINKABLE = /[\p{L}\p{N}]\.\p{L}|\d\.\d+\.\d|[/\\]|[@#$]\S|:\S+:|^~\w/u;
const AROUND_WORD = /^(["'(]*)(.*?)(["'),.:;!?]{0,4})$/su;

export const oneLine = (text: string): string =>
  text.replace(INVISIBLE, "").replace(/\s+/g, " ").trim().toWellFormed();

/** Text from a tool as one line that is safe to shorten: masked, and with bare URLs. */
export const safeLine = (text: string, redactor: Redactor): string =>
  withBareUrls(oneLine(redactor.mask(text.replace(INVISIBLE, ""))));

/** Model prose as one line, without the Markdown marks that a short note commonly has. */
export function proseLine(text: string, redactor: Redactor): string {
  const unmarked = text
    .replace(/^ {0,3}(?:#{1,6} |```.*)/gm, "")
    .replace(
      /`([^`\n]+)`|(?<![^\s(])(\*\*?)(?=[\p{L}\p{N}`])([^*\n]*[^*\s])\2(?![\w/*])/gu,
      (_, code?: string, __?: string, stressed?: string) =>
        code ?? stressed?.replaceAll("`", "") ?? "",
    )
    .replace(/\[([^[\]\n]+)\]\((https?:[^\s()]+)\)/g, "$1 ($2)");
  return safeLine(unmarked, redactor);
}

/** Shortens prose at a word, where one ends in the second half of the room. */
export function cutAtWord(text: string, room: number): string {
  if (text.length <= room) return text;
  if (room < 1) return "";
  const end = cutPoint(text, room - 1);
  const space = text.lastIndexOf(" ", end);
  return text.slice(0, space >= end / 2 ? space : end).trimEnd() + ELLIPSIS;
}

/** Shortens a path or a command, whose end says the most. */
export function cutInMiddle(text: string, room: number): string {
  if (text.length <= room) return text;
  if (room < 1) return "";
  const head = text.slice(0, cutPoint(text, Math.floor((room - 1) * 0.4)));
  let start = text.length - (room - 1 - head.length);
  while (start < text.length && cutPoint(text, start) < start) start++;
  return head + ELLIPSIS + text.slice(start);
}

/** The text as runs, with code style on each word that a platform would make active. */
export function inertRuns(text: string): Run[] {
  const runs: Run[] = [];
  let plain = "";
  for (const word of text.split(/( )/)) {
    const [, before = "", middle = "", after = ""] = LINKABLE.test(word)
      ? (AROUND_WORD.exec(word) ?? [])
      : [];
    if (!middle) {
      plain += word;
      continue;
    }
    if (plain + before) runs.push({ text: plain + before });
    runs.push({ text: middle, code: true });
    plain = after;
  }
  return plain ? [...runs, { text: plain }] : runs;
}
