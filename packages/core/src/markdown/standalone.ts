import { escapeLineStart } from "./dialects/escape.ts";
import type { Seam, Span } from "./page.ts";

/** A span as it was written, with what a cut left open closed and reopened. */
export function markdownOf({ source, from, to }: Span): string {
  let text = source.slice(from.offset, to?.offset ?? source.length);
  if (!/\S/.test(text)) return "";
  const { margin = "", fence, inline } = to?.seam ?? {};
  if (fence) text = `${text.replace(/\n$/, "")}\n${margin}${fence}`;
  else text = text.trimEnd().replace(/(?:\n[ \t>]*)+$/, "") + (inline?.close ?? "");
  return reopen(text, from.seam ?? { margin: "" }).replace(/^(?:[ \t>]*\n)+/, "");
}

function reopen(rest: string, { margin, head = "", inline, fence, nextNumber }: Seam): string {
  let text = rest;
  if (inline)
    text =
      margin +
      (inline.open || fence
        ? inline.open + (fence || /^ +$/.test(inline.open) ? text : text.trimStart())
        : escapeLineStart(text.trimStart()));
  text = head.replace(/^(?=.)/gm, margin) + text;
  // Only indented lines can lie between an item and the next of its list.
  if (nextNumber !== undefined)
    text = text.replace(
      /^((?:[ \t].*\n|\n)*)(\d+)(?=[.)]\s)/,
      (found, before: string, written: string) =>
        Number(written) < nextNumber ? before + nextNumber : found,
    );
  if (!/^ |> {2}/.test(margin)) return text;
  // The items that the indentation belonged to are in the text before.
  let width = margin.length;
  return text.replace(/^.*[^\s>].*$/gm, (line, at: number) => {
    const before = width;
    while (!line.startsWith(margin.slice(0, width))) width--;
    const quotes = margin.slice(0, width).replace(/ +/g, " ").trimStart();
    const content = line.slice(width);
    // Only a list that starts at 1 can follow a paragraph directly.
    const gap =
      width < before && /^\s*\d+[.)]\s/.test(content) && !/\n[ >]*\n$/.test(text.slice(0, at))
        ? `${quotes.trimEnd()}\n`
        : "";
    return gap + quotes + content;
  });
}
