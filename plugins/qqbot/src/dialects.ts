import {
  type Body,
  type Dialect,
  type Mentions,
  markdownDialect,
  plainDialect,
} from "@draftwire/core/plugin";

export interface QQBotBody extends Body {
  readonly markdown: boolean;
}

/** QQ documents no limit. This is where Tencent's own plugin splits. */
export const MAX_CHARS = 5000;

const ZERO_WIDTH_SPACE = "\u200b";
const LIVE_TAG =
  /\\?(<qqbot-at-user id="([\w-]+)" ?\/>|<@!?([\w-]+)>|<qqbot-at-everyone ?\/>)|<(?=[@#]|qqbot-|emoji:)|@(?=everyone)/gi;

/** QQ finds its tags in the rendered text, and is not known to spare code. */
function defuse(text: string, { users, everyone }: Mentions): string {
  return text.replace(LIVE_TAG, (found, tag?: string, id?: string, oldId?: string) => {
    if (tag === undefined) return found === "@" && everyone ? found : found + ZERO_WIDTH_SPACE;
    const user = id ?? oldId;
    const allowed =
      user === undefined ? everyone : typeof users === "boolean" ? users : users.includes(user);
    return allowed ? tag : found.replace(/[<@]/g, `$&${ZERO_WIDTH_SPACE}`);
  });
}

const defused = (dialect: Dialect, markdown: boolean): Dialect<QQBotBody> => ({
  fill: (body, call) => dialect.fill(body, call),
  render: (blocks, context) => ({
    text: defuse(dialect.render(blocks, context).text, context.mentions),
    markdown,
  }),
});

export const markdown = defused(
  markdownDialect({ maxChars: MAX_CHARS, tasks: false, tables: false }),
  true,
);
export const plainText = defused(plainDialect({ maxChars: MAX_CHARS }), false);
