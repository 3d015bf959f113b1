import { CREDENTIALS, INTRODUCTION, LOOK_BACK } from "./credentials.ts";
import { decode, MAY_ESCAPE } from "./escapes.ts";
import { bounded, literally, partial } from "./pattern.ts";
import { StartTable } from "./start-table.ts";

export interface Rule {
  readonly whole: RegExp;
  /** For a text that may go on: a match that reaches the end is undecided. */
  readonly partial: RegExp;
  /** The start of a match that stays readable. */
  readonly introduction?: RegExp;
}

export interface Rules {
  /** A sticky rule is tried only where `starts` says. */
  readonly list: readonly Rule[];
  /** Where a sticky rule's match, or an escape, may begin. */
  readonly starts: StartTable;
  readonly allSticky: boolean;
  readonly replacement: string;
  /** How much text before a match a rule may read. */
  readonly lookBack: number;
}

/** Anything shorter is likelier a word than a token, and masking it would garble answers. */
const MIN_SECRET_CHARS = 8;
/** A part this long, such as what follows the colon of a Telegram token, is a secret by itself. */
const MIN_PART_CHARS = 20;
const PATTERN_LOOK_BACK = 128;

let wellKnown: Rule | undefined;

export function compileRules(
  secrets: readonly string[],
  patterns: readonly string[],
  replacement: string,
): Rules {
  wellKnown ??= { ...ruleOf(CREDENTIALS, "y"), introduction: INTRODUCTION };
  const values = [...new Set(secrets.flatMap(spellingsOf))].sort((a, b) => b.length - a.length);
  const ascii = values.every((value) => /^[ -~]{2}/.test(value));
  const list = [
    wellKnown,
    ...(values.length > 0 ? [ruleOf(values.map(literally).join("|"), ascii ? "y" : "g")] : []),
    ...patterns.map((source) => ruleOf(bounded(source), /\\[pPu]\{/.test(source) ? "gmu" : "gm")),
  ];
  const sticky = list.map((rule) => rule.partial).filter((pattern) => pattern.sticky);
  const starts = new StartTable(
    (sample) =>
      MAY_ESCAPE.test(sample.charAt(1)) || sticky.some((pattern) => matchAt(pattern, sample, 1)),
  );
  const lookBack = patterns.some((source) => /\(\?<[=!]/.test(source))
    ? PATTERN_LOOK_BACK
    : LOOK_BACK;
  return { list, starts, allSticky: sticky.length === list.length, replacement, lookBack };
}

/** Where the next match that is not empty starts, or -1. It ends at the pattern's `lastIndex`. */
export function nextMatch(pattern: RegExp, starts: StartTable, text: string, from: number): number {
  if (pattern.sticky) {
    for (let at = from; (at = starts.next(text, at, at ? text.charCodeAt(at - 1) : 0)) >= 0; at++) {
      if (matchAt(pattern, text, at)) return at;
    }
    return -1;
  }
  pattern.lastIndex = from;
  let match;
  while ((match = pattern.exec(text))?.[0] === "") {
    pattern.lastIndex += (text.codePointAt(pattern.lastIndex) ?? 0) > 0xffff ? 2 : 1;
  }
  return match?.index ?? -1;
}

function matchAt(pattern: RegExp, text: string, index: number): boolean {
  pattern.lastIndex = index;
  return pattern.test(text);
}

function ruleOf(source: string, flags: string): Rule {
  return { whole: new RegExp(source, flags), partial: new RegExp(partial(source), flags) };
}

function spellingsOf(value: string): string[] {
  const secret = value.trim().toWellFormed();
  if (secret.length < MIN_SECRET_CHARS) return [];
  const parts = secret.split(/[:. ]/).filter((part) => part.length >= MIN_PART_CHARS);
  return [secret, decode(secret, true).text, encodeURIComponent(secret), ...parts];
}
