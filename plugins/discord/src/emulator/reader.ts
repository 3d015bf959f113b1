import { escapeText, type Reading, readHtml } from "@draftwire/testing/emulator";

type Rule = readonly [pattern: RegExp, html: (found: RegExpExecArray) => string];

const wrap =
  (tag: string) =>
  (found: RegExpExecArray): string =>
    `<${tag}>${inline(found[1] ?? "")}</${tag}>`;
const link = (href: string, label: string): string => `<a href="${escapeText(href)}">${label}</a>`;
const address = ([, href = ""]: RegExpExecArray): string => link(href, escapeText(href));

const FENCE = /```(?:[\w+.#-]+\n)?\n*([^\n][\s\S]*?)\n*```/y;
const fenced = ([, code = ""]: RegExpExecArray): string => `<pre>${escapeText(code)}</pre>`;

/** Where several match, a client takes the longest. Emphasis does not see code inside it. */
const INLINE: readonly Rule[] = [
  [/\\([^A-Za-z\d\s])/y, ([, mark = ""]) => escapeText(mark)],
  [FENCE, fenced],
  [
    /(``?)(?!`)([\s\S]*?[^`])\1(?!`)/y,
    ([, , code = ""]) => `<code>${escapeText(code.replace(/^ (?= *`)|(?<=` *) $/g, ""))}</code>`,
  ],
  [/<(https?:\/\/[^\s>]+)>/y, address],
  [/(https?:\/\/[^\s<]*[^\s<.,:;"')\]])/y, address],
  [/<a?:\w+:\d+>/y, ([emoji]) => escapeText(emoji)],
  [
    /\[(?![^\]]*https?:\/\/)((?:\\[\s\S]|\[[^[\]]*\]|[^\\[\]])+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y,
    ([, label = "", href = ""]) => link(href, inline(label)),
  ],
  [/\*\*((?:\\[\s\S]|[^\\])+?)\*\*(?!\*)/y, wrap("b")],
  [/\*(?=\S)((?:\s*(?:\*\*|\\[\s\S]|[^\s*\\]))+?)\*(?!\*)/y, wrap("i")],
  [/__((?:\\[\s\S]|[^\\])+?)__(?!_)/y, wrap("u")],
  [/_((?:__|\\[\s\S]|[^\\_])+?)_(?!\w)/y, wrap("i")],
  [/~~([\s\S]+?)~~/y, wrap("s")],
  [/\|\|([\s\S]+?)\|\|/y, wrap("sub")],
];
const PLAIN = /[\s\S](?:(?!https?:\/\/)[^\\`<[*_~|\n])*/y;

function at(pattern: RegExp, source: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(source);
}

/** The next piece of inline content, and its length in the source. */
function piece(source: string, index: number): [html: string, length: number] {
  let best: { found: RegExpExecArray; html: Rule[1] } | undefined;
  for (const [pattern, html] of INLINE) {
    const found = at(pattern, source, index);
    if (found && found[0].length > (best?.found[0].length ?? 0)) best = { found, html };
  }
  if (best) return [best.html(best.found), best.found[0].length];
  const text = source[index] === "\n" ? "\n" : (at(PLAIN, source, index)?.[0] ?? "");
  return [text === "\n" ? "<br>" : escapeText(text), text.length];
}

function inline(source: string): string {
  let html = "";
  for (let index = 0; index < source.length; ) {
    const [next, length] = piece(source, index);
    html += next;
    index += length;
  }
  return html;
}

function listItem([, indent = "", marker = "", content = ""]: RegExpExecArray): string {
  const number = Number.parseInt(marker, 10);
  const [open, close] = Number.isNaN(number)
    ? ["<ul>", "</ul>"]
    : [`<ol start="${number}">`, "</ol>"];
  const margin = new RegExp(`\\n {1,${indent.length + marker.length + 1}}`, "g");
  return `${open}<li>${blocks(content.replace(margin, "\n"), true)}</li>${close}`;
}

const QUOTES: readonly Rule[] = [
  [/ *>>> ([\s\S]*)/y, ([, rest = ""]) => `<blockquote>${blocks(rest, false)}</blockquote>`],
  [
    /(?: *>(?: [^\n]*)(?:\n|$))+/y,
    ([lines]) =>
      `<blockquote>${blocks(lines.replace(/^ *> /gm, "").trimEnd(), false)}</blockquote>`,
  ],
];
const LINES: readonly Rule[] = [
  [
    / *(#{1,3}) +([^\n]+)\n*/y,
    ([, marks = "", text = ""]) => `<h${marks.length}>${inline(text)}</h${marks.length}>`,
  ],
  [/ *-# +([^\n]+)\n?/y, ([, text = ""]) => `<p><small>${inline(text)}</small></p>`],
  [/( *)([-*]|\d{1,9}\.) +([^\n]+(?:\n+\1 +[^\n]*)*)\n?/y, listItem],
  [new RegExp(`${FENCE.source}\\n?`, "y"), fenced],
];

function blocks(source: string, quotes: boolean): string {
  const rules = quotes ? [...QUOTES, ...LINES] : LINES;
  let html = "";
  for (let index = 0; index < source.length; ) {
    let next: [html: string, length: number] | undefined;
    for (const [pattern, render] of index === 0 || source[index - 1] === "\n" ? rules : []) {
      const found = next ? null : at(pattern, source, index);
      if (found) next = [render(found), found[0].length];
    }
    next ??= piece(source, index);
    html += next[0];
    index += next[1];
  }
  return html.replaceAll("</ul><ul>", "");
}

/** Reads a message's content as Discord's clients do. Markup that they do not know shows as written. */
export const readContent = (content: string): Reading => readHtml(blocks(content, true));
