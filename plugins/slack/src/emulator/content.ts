import { escapeText, Refusal, readMarkdown } from "@draftwire/testing/emulator";

export type Form = Readonly<Partial<Record<string, string>>>;

export interface Shown {
  text: string;
  html: string;
  pings: string[];
}

interface TextObject {
  type: string;
  text: string;
}

export interface Block {
  type: string;
  text?: string | TextObject;
  fields?: TextObject[];
  elements?: Block[];
}

const TEXT_BLOCKS = ["markdown", "rich_text", "section"];
const OTHER_BLOCKS = "actions context context_actions divider header image input table".split(" ");

export const refusal = (error: string): Refusal =>
  new Refusal(error, { body: { ok: false, error } });

export function check(condition: unknown, error: string): asserts condition {
  if (!condition) throw refusal(error);
}

export function parseList<Item>(json: string, error: string): Item[] {
  let list: unknown;
  try {
    list = JSON.parse(json);
  } catch {
    throw refusal(error);
  }
  check(Array.isArray(list), error);
  return list as Item[];
}

/** Tokens count wherever they stand, code included. */
export const pingsIn = (source: string): string[] =>
  [...source.matchAll(/<(?:@|!subteam\^)(\w+)[|>]|<!(?:here|channel|everyone)[|>]/g)].map(
    ([, id]) => id ?? "everyone",
  );

const decode = (text: string): string =>
  text.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&");

export const literal = (text: string, pings: string[] = []): Shown => ({
  text,
  html: `<p>${escapeText(text).replaceAll("\n", "<br>")}</p>`,
  pings,
});

export const join = (parts: Shown[]): Shown => ({
  text: parts
    .map(({ text }) => text)
    .filter(Boolean)
    .join("\n"),
  html: parts.map(({ html }) => html).join(""),
  pings: parts.flatMap(({ pings }) => pings),
});

/** Also counts the blocks that Slack makes of it. */
export function showMarkdown(source: string): Shown & { blocks: number } {
  const { text, html, prose } = readMarkdown(source);
  for (const [table] of html.matchAll(/<table>.*?<\/table>/gs)) {
    check(table.split("<tr>").length <= 101 && table.split("<th>").length <= 21, "invalid_blocks");
  }
  const pieces = html.split(/(<h\d>.*?<\/h\d>|<hr>|<table>.*?<\/table>)/s);
  const broadcasts = /(?<![\w/])@(?:here|channel|everyone)\b/.test(prose) ? ["everyone"] : [];
  const pings = [...pingsIn(source), ...broadcasts];
  return { text, html, pings, blocks: pieces.filter((piece) => piece.trim()).length };
}

function showTextObject({ type, text }: TextObject, most: number): Shown {
  check(text.length > 0 && text.length <= most, "invalid_blocks");
  return literal(decode(text), type === "mrkdwn" ? pingsIn(text) : []);
}

const leaves = ({ text, elements = [] }: Block): string =>
  typeof text === "string" ? text : elements.map(leaves).join("");

function showBlock(block: Block): Shown & { blocks?: number } {
  const { type, text, fields = [], elements } = block;
  if (type === "markdown") {
    check(typeof text === "string" && text.trim(), "invalid_blocks");
    return showMarkdown(text);
  }
  if (type === "rich_text") return literal(leaves(block));
  if (type === "section") {
    check(typeof text !== "string" && (text ?? fields[0]) && fields.length <= 10, "invalid_blocks");
    const heading = text ? [showTextObject(text, 3000)] : [];
    return join([...heading, ...fields.map((field) => showTextObject(field, 2000))]);
  }
  check(OTHER_BLOCKS.includes(type), "invalid_blocks");
  check((elements?.length ?? 0) <= (type === "context" ? 10 : 25), "invalid_blocks");
  return { text: "", html: "", pings: [] };
}

export const holdsText = ({ type }: Block): boolean => TEXT_BLOCKS.includes(type);

export function showBlocks(blocks: readonly Block[], tooMany = "invalid_blocks"): Shown {
  const parts = blocks.map(showBlock);
  check(parts.reduce((count, part) => count + (part.blocks ?? 1), 0) <= 50, tooMany);
  const markdown = blocks.filter(({ type }) => type === "markdown").map(leaves);
  check(markdown.join("").length <= 12_000, "msg_blocks_too_long");
  return join(parts);
}

/** The blocks that a post or an edit leaves a message with. An edit keeps those that it does not replace. */
export function blocksOf(
  { markdown_text, text, blocks }: Form,
  before: readonly Block[] = [],
): Block[] {
  if (markdown_text === undefined) {
    return blocks === undefined ? [...before] : parseList(blocks, "invalid_blocks_format");
  }
  check(text === undefined && blocks === undefined, "markdown_text_conflict");
  check(markdown_text.trim(), "no_text");
  check(markdown_text.length <= 12_000, "msg_too_long");
  return [
    { type: "markdown", text: markdown_text },
    ...before.filter(({ type }) => type !== "markdown"),
  ];
}

/** `text` is what a reader sees only when there are no blocks, but it can ping either way. */
export function show(blocks: readonly Block[], text = ""): Shown {
  check(blocks.length > 0 || text, "no_text");
  if (blocks.length === 0) return literal(decode(text.slice(0, 40_000)), pingsIn(text));
  const shown = showBlocks(blocks);
  return { ...shown, pings: [...new Set([...shown.pings, ...pingsIn(text)])] };
}
