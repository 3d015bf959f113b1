import {
  type Block,
  type Body,
  COMMONMARK,
  type Dialect,
  escapeMarkdown,
  isWebLink,
  type Mentions,
  markdownDialect,
  plainDialect,
} from "@draftwire/core/plugin";

export interface SlackBody extends Body {
  /** `text` has no markup. */
  readonly plain?: boolean;
  /** The share that it takes of the limits on blocks and table rows. */
  readonly layoutFill?: number;
}

const MAX_MARKDOWN_CHARS = 12_000;
/** Of Slack's 50, which leaves room for the host's `extra`. */
const MAX_BLOCKS = 40;
const MAX_TABLE_ROWS = 100;

const PING = /<(?:@(\w+)|!subteam\^(\w+)|!(?:here|channel|everyone|group))(?:\|[^<>\n]*)?>/;
const TOKEN_OR_BRACKET = new RegExp(`${PING.source}|<#[A-Z\\d]+>|<`, "g");
const PING_START = /<(?=@\w|!(?:subteam\^|here|channel|everyone|group))/g;
const BARE_BROADCAST = /(?<![\w/])@(?=(?:here|channel|everyone)\b)/g;

const encoder = new TextEncoder();

const allows = (who: Mentions["users"], id: string): boolean =>
  typeof who === "boolean" ? who : who.includes(id);

function staysLive([token, user, group]: RegExpExecArray, mentions: Mentions): boolean {
  if (user) return allows(mentions.users, user);
  if (group) return allows(mentions.roles, group);
  return token.startsWith("<!") ? mentions.everyone : token.startsWith("<#");
}

const escapeProse = (text: string): string =>
  escapeMarkdown(text).replace(BARE_BROADCAST, "@\u200b");

/** Slack reads its `<…>` tokens inside Markdown too, and a backslash does not stop it. */
function escapeText(text: string, { mentions }: { mentions: Mentions }): string {
  if (!text.includes("<")) return escapeProse(text);
  let escaped = "";
  let from = 0;
  for (const match of text.matchAll(TOKEN_OR_BRACKET)) {
    const live = staysLive(match, mentions);
    escaped += escapeProse(text.slice(from, match.index)) + (live ? match[0] : "&lt;");
    from = match.index + (live ? match[0].length : 1);
  }
  return escaped + escapeProse(text.slice(from));
}

/** An entity would show as written in code, so only what could ping is touched. */
const defuseCode = (text: string): string => text.replace(PING_START, "<\u200b");

const flavored = markdownDialect({
  maxChars: MAX_MARKDOWN_CHARS,
  escape: escapeText,
  keepsLink: (href) => isWebLink(href) || href.startsWith("mailto:"),
  codeSpan: (text) => COMMONMARK.codeSpan(defuseCode(text)),
  codeBlock: (text, language) => COMMONMARK.codeBlock(defuseCode(text), defuseCode(language)),
});

const standsAlone = (block: Block | undefined): boolean =>
  block?.type === "heading" || block?.type === "rule" || block?.type === "table";

/** Slack makes a block of each heading, rule and table, and one of each stretch between them. */
function layoutFill(blocks: readonly Block[]): number {
  let count = 0;
  let rows = 0;
  blocks.forEach((block, index) => {
    if (index === 0 || standsAlone(block) || standsAlone(blocks[index - 1])) count++;
    if (block.type === "table") rows = Math.max(rows, block.rows.length + 1);
  });
  return Math.max(count / MAX_BLOCKS, rows / MAX_TABLE_ROWS);
}

export const markdown = (streamMaxBytes: number): Dialect<SlackBody> => ({
  nativeTables: true,
  render(blocks, context) {
    const { text } = flavored.render(blocks, context);
    return { text, layoutFill: layoutFill(blocks), ...(PING.test(text) && { pings: true }) };
  },
  fill: (body, call) =>
    Math.max(
      body.layoutFill ?? 0,
      flavored.fill(body, call),
      call === "stream" ? encoder.encode(body.text).length / streamMaxBytes : 0,
    ),
});

const unstyled = plainDialect({ maxChars: MAX_MARKDOWN_CHARS });

/** Sent as a rich text element, which Slack does not parse. */
export const plain: Dialect<SlackBody> = {
  render: (blocks, context) => ({ ...unstyled.render(blocks, context), plain: true }),
  fill: (body, call) => unstyled.fill(body, call),
};
