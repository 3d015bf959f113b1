import {
  type Body,
  COMMONMARK,
  type Dialect,
  type Mentions,
  mapRuns,
  markdownDialect,
  type Run,
} from "@draftwire/core/plugin";
import type { APIAllowedMentions } from "discord.js";

export interface DiscordBody extends Body {
  /** The mentions in `text` that may ping. Absent when there are none. */
  readonly allowed?: APIAllowedMentions;
}

const ZERO_WIDTH_SPACE = "\u200b";
const MAX_ALLOWED_IDS = 100;

/** Discord reads addresses and custom emoji whole, so a backslash inside one would show. */
const MARKERS =
  /https?:\/\/[^\s<]+|<a?:\w+:\d+>|\\(?![A-Za-z\d ])|[*`]|(?<![A-Za-z\d])_|_(?![A-Za-z\d])|(?<![^~])~|~(?![^~])|(?<![^|])\||\|(?![^|])|(?<=\]|^)\((?=\s*<?https?:)|<(?=[^\s:>]+:\/)/g;
const MAY_HOLD_MARKERS = /[\\*`_~|(<]/;

const escape = (text: string): string =>
  MAY_HOLD_MARKERS.test(text)
    ? text.replace(MARKERS, (found) => (found.length > 1 ? found : `\\${found}`))
    : text;

/** Discord has no longer fence to protect backticks in code, so they are kept apart. */
const partTicks = (ticks: string): string => ticks.split("").join(ZERO_WIDTH_SPACE);

const markdown = markdownDialect({
  maxChars: 2000,
  escape,
  codeSpan(text) {
    if (!text.includes("`")) return `\`${text}\``;
    return `\`\`${text.replace(/`{2,}/g, partTicks).replace(/^`/, " `").replace(/`$/, "` ")}\`\``;
  },
  codeBlock: (text, language) => [
    `\`\`\`${language}`,
    text.trim() ? text.replace(/`{3,}/g, partTicks) : text + ZERO_WIDTH_SPACE,
    "```",
  ],
  link(label, href) {
    const address = `<${href.replace(/[<>]/g, encodeURIComponent)}>`;
    if (label === href) return address;
    // Discord does not mask a link whose label holds an address.
    return /https?:\/\//.test(label) ? `${label} (${address})` : COMMONMARK.link(label, href);
  },
  indent: " ",
  tasks: false,
  headingLevels: 3,
  subtext: "-# ",
  nestedQuotes: false,
  rule: "──────────",
  tables: false,
});

/** Discord ends emphasis at the next marker, even one inside code. */
const unstyleMarkedCode = (run: Run): Run =>
  run.code && /\*|~~/.test(run.text) ? { text: run.text, code: true, href: run.href } : run;

function allowedIn(prose: string, mentions: Mentions): APIAllowedMentions | undefined {
  const ids = (pattern: RegExp, allowed: Mentions["users"]): string[] =>
    [...new Set(prose.match(pattern))]
      .filter((id) => (typeof allowed === "boolean" ? allowed : allowed.includes(id)))
      .slice(0, MAX_ALLOWED_IDS);
  const users = ids(/(?<=<@!?)\d{1,19}(?=>)/g, mentions.users);
  const roles = ids(/(?<=<@&)\d{1,19}(?=>)/g, mentions.roles);
  const everyone = mentions.everyone && /@(?:everyone|here)/.test(prose);
  if (!everyone && users.length + roles.length === 0) return undefined;
  return { parse: (everyone ? ["everyone"] : []) as APIAllowedMentions["parse"], users, roles };
}

/** Discord's Markdown. A mention stays as written and pings only if `allowed` lists it. */
export const dialect: Dialect<DiscordBody> = {
  fill: (body, call) => markdown.fill(body, call),
  render(blocks, context) {
    let prose = "";
    const safe = mapRuns(blocks, (run) => {
      if (!run.code && run.text.includes("@")) prose += `${run.text}\n`;
      return unstyleMarkedCode(run);
    });
    const body = markdown.render(safe, context);
    const allowed = prose ? allowedIn(prose, context.mentions) : undefined;
    return allowed ? { ...body, allowed, pings: true } : body;
  },
};
