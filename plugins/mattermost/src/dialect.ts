import {
  type Dialect,
  escapeMarkdown,
  fillByLength,
  linkAddresses,
  type Mentions,
  mapRuns,
  markdownDialect,
} from "@draftwire/core/plugin";

/** The server counts code points, of which a text never has more than UTF-16 units. */
const MAX_CHARS = 16_383;
const MENTION = /(?<![\p{L}\p{N}])@([\p{L}\p{N}_.:-]+)/gu;
const EVERYONE = /^(?:all|channel|here)(?![\p{L}\p{N}])/iu;

/** A group is written like a user, so `roles` counts only where it lists names. */
function mayPing(written: string, { users, roles, everyone }: Mentions): boolean {
  if (EVERYONE.test(written)) return everyone;
  const name = written.replace(/(?<![_.:-])[_.:-]+$/, "").toLowerCase();
  const lists = (allowed: Mentions["users"]): boolean =>
    typeof allowed !== "boolean" && allowed.some((each) => each.toLowerCase() === name);
  return name !== "" && (users === true || lists(users) || lists(roles));
}

/** The server never refuses Markdown, so one dialect is enough. */
export const dialect: Dialect = {
  nativeTables: true,
  render(blocks, context) {
    let pings = false;
    // The server reads `\@` as `@`. A zero-width space ends the word instead.
    const defuse = (mention: string, name: string): string => {
      if (!mayPing(name, context.mentions)) return `@\u200b${name}`;
      pings = true;
      return mention;
    };
    const escape = (text: string): string =>
      escapeMarkdown(text.includes("@") ? text.replace(MENTION, defuse) : text);
    const body = markdownDialect({ maxChars: MAX_CHARS, escape }).render(
      mapRuns(blocks, (run) => linkAddresses(run, (address) => address.includes("@"))),
      context,
    );
    return pings ? { ...body, pings } : body;
  },
  fill: fillByLength(MAX_CHARS),
};
