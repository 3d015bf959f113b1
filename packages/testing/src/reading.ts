import { Parser } from "htmlparser2";
import { Marked } from "marked";

/** What a reader gets from a message. */
export interface Reading {
  text: string;
  /** Holds only formatting tags, and no attribute but a list's `start` and a link's `title`. */
  html: string;
  links: string[];
  /** The text outside code, where a platform looks for mentions. */
  prose: string;
}

const BLOCKS = new Set("p h1 h2 h3 h4 h5 h6 pre blockquote ul ol li table tr hr".split(" "));
const INLINE = new Set("a b strong i em u s del code sub small br thead tbody th td".split(" "));

export const escapeText = (text: string): string =>
  text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Reads HTML as a client does. Unknown tags are dropped and their text is kept. */
export function readHtml(source: string): Reading {
  const reading: Reading = { text: "", html: "", links: [], prose: "" };
  const open: string[] = [];
  const endLine = (): void => {
    if (reading.text && !reading.text.endsWith("\n")) reading.text += "\n";
    reading.prose += "\n";
  };
  new Parser({
    onopentag(name, { href, start }) {
      open.push(name);
      if (BLOCKS.has(name)) endLine();
      if (name === "br") reading.text += "\n";
      if (name === "td" || name === "th") reading.text += reading.text.endsWith("\n") ? "" : "\t";
      if (!BLOCKS.has(name)) reading.prose += name === "br" ? "\n" : name === "code" ? " " : "";
      if (href !== undefined) reading.links.push(href);
      const attribute =
        href === undefined
          ? start
            ? ` start="${Number(start)}"`
            : ""
          : ` title="${escapeText(href)}"`;
      if (BLOCKS.has(name) || INLINE.has(name)) reading.html += `<${name}${attribute}>`;
    },
    ontext(text) {
      const inCode = open.includes("code") || open.includes("pre");
      if (!inCode && text === "\n") return;
      reading.text += text;
      reading.html += escapeText(text);
      if (!inCode) reading.prose += text;
    },
    onclosetag(name) {
      open.pop();
      if (BLOCKS.has(name)) endLine();
      if ((BLOCKS.has(name) || INLINE.has(name)) && name !== "br" && name !== "hr")
        reading.html += `</${name}>`;
    },
  }).end(source);
  // A zero-width space is there to defuse something, and nobody sees it.
  return { ...reading, text: reading.text.replaceAll("\u200b", "").trimEnd() };
}

const marked = new Marked({
  gfm: true,
  breaks: true,
  renderer: { image: ({ href, text }) => `<a href="${escapeText(href)}">${escapeText(text)}</a>` },
  tokenizer: { html: () => undefined, tag: () => undefined },
});

/** Reads GitHub-flavoured Markdown with a parser other than core's. Raw HTML is text. */
export const readMarkdown = (source: string): Reading =>
  readHtml(marked.parse(source, { async: false }));

/** HTML for a text with styled ranges in UTF-16 units. Ranges may overlap. `tag` is such as `b` or `pre`. */
export function rangesToHtml(
  text: string,
  ranges: readonly { tag: string; offset: number; length: number }[],
): string {
  const edges = [
    ...new Set([
      0,
      text.length,
      ...ranges.flatMap(({ offset, length }) => [offset, offset + length]),
    ]),
  ].sort((a, b) => a - b);
  const ordered = ranges.toSorted((a, b) => a.offset - b.offset || b.length - a.length);
  let html = "";
  let open: typeof ranges = [];
  edges.forEach((at, index) => {
    const wanted = ordered.filter(({ offset, length }) => offset <= at && at < offset + length);
    const kept = open.findIndex((range, depth) => wanted[depth] !== range) >>> 0;
    html += open
      .slice(kept)
      .reverse()
      .map(({ tag }) => `</${tag}>`)
      .join("");
    html += wanted
      .slice(Math.min(kept, open.length))
      .map(({ tag }) => `<${tag}>`)
      .join("");
    html += escapeText(text.slice(at, edges[index + 1] ?? at)).replaceAll("\n", "<br>");
    open = wanted;
  });
  return html;
}
