import type { Mentions } from "@draftwire/core/plugin";

const HOST = String.raw`(?:[\p{L}\p{N}_-]+\.)+[\p{L}\p{N}-]+(?::\d+)?`;
const WEB_LINK = new RegExp(String.raw`^https?://${HOST}(?:[/?#]\S*)?$`, "iu");
const USER_LINK = /^tg:\/\/user\?id=(\d+)$/;
const LONGEST_URL = 2048;

/**
 * An address, or else a username in group 1. Addresses are matched because Telegram finds no
 * mention inside one. A scoped package's name is taken whole.
 */
export const ADDRESS_OR_USERNAME = new RegExp(
  String.raw`(?:https?://${HOST}|\.(?<=[a-z\d]\.)(?:com|org|net|io|dev|me)(?=/))(?:[/?#][^\s<>"«»]*)?|(?<![\p{L}\p{N}_])@(\w{3,32})(?!\w)(?:/[\w.-]*\w)?`,
  "gu",
);

/** One target that Telegram finds invalid, such as a host without a dot, fails the whole message. */
export const isValidLink = (href: string): boolean =>
  href.length <= LONGEST_URL && WEB_LINK.test(href) && URL.canParse(href);

/** `user` is a numeric id or a username. */
export const mayPing = ({ users }: Mentions, user: string): boolean =>
  typeof users === "boolean"
    ? users
    : users.some((allowed) => allowed.replace(/^@/, "").toLowerCase() === user.toLowerCase());

export function isAllowedUserLink(href: string, mentions: Mentions): boolean {
  const id = USER_LINK.exec(href)?.[1];
  return id !== undefined && mayPing(mentions, id);
}
