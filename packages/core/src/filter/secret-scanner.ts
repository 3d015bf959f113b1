import {
  type Decoded,
  decode,
  decodedIndex,
  escapeStart,
  MAY_ESCAPE,
  sourceIndex,
} from "./escapes.ts";
import { nextMatch, type Rule, type Rules } from "./rules.ts";

/** Indices are the source's. Without `end`, the text from `start` on is still undecided. */
interface Finding {
  readonly start: number;
  readonly shownTo?: number;
  readonly end?: number;
}

const NOTHING: Finding = { start: Infinity };
/** A longer held text is read again only when it has grown by a share, which keeps the cost linear. */
const ALWAYS_READ_CHARS = 256;
/** A few characters, a number, or an address that has not reached a password. */
const HARMLESS_START = /^(?:[^]{0,7}|\d+:?|(?:\w+:)?\/\/[^:@/]*(?::\d*)?)$/;
const REREAD_GROWTH = 1.0625;

/** Masks secrets in a stream, as written and as decoded. It holds back only what may become one. */
export class SecretScanner {
  readonly #rules: Rules;
  #held = "";
  #rereadAt = 0;
  #before = "";
  /** `#before` as decoded, where that differs. */
  #decodedBefore: string | undefined;
  /** Nothing is held, and no escape reaches into the next delta. */
  #idle = false;

  constructor(rules: Rules) {
    this.#rules = rules;
  }

  push(delta: string): string {
    if (this.#idle) {
      const before = this.#before;
      if (this.#rules.starts.next(delta, 0, before.charCodeAt(before.length - 1)) < 0) {
        this.#before = delta || before;
        return delta;
      }
    }
    const text = this.#held + delta;
    if (text.length >= this.#rereadAt) return this.#read(text, false);
    this.#held = text;
    return "";
  }

  end(delta = ""): string {
    return this.#read(this.#held + delta, true);
  }

  /** Ends a text that broke off, so that what is held may be most of a secret. */
  breakOff(delta: string): { text: string; held: string } {
    const shown = this.#read(this.#held + delta, false);
    const held = this.#held;
    return {
      text: shown + (HARMLESS_START.test(held) ? this.end() : this.#rules.replacement),
      held,
    };
  }

  #read(text: string, complete: boolean): string {
    const plain = this.#decodedBefore === undefined && !MAY_ESCAPE.test(text);
    return (
      (plain ? this.#readClean(text, complete) : undefined) ?? this.#readClosely(text, complete)
    );
  }

  /** The common case: no escape and no whole match, so all that is left is where to hold. */
  #readClean(text: string, complete: boolean): string | undefined {
    const { list, starts, lookBack } = this.#rules;
    const from = this.#before.length;
    const subject = this.#before + text;
    let stop = subject.length;
    for (const rule of list) {
      const pattern = complete ? rule.whole : rule.partial;
      const start = nextMatch(pattern, starts, subject, from);
      if (start < 0) continue;
      if (complete || pattern.lastIndex < subject.length) return undefined;
      stop = Math.min(stop, start);
    }
    stop = characterStart(subject, stop);
    this.#before = subject.slice(Math.max(0, stop - lookBack), stop);
    this.#hold(subject.slice(stop));
    return stop === subject.length ? text : subject.slice(from, stop);
  }

  #readClosely(text: string, complete: boolean): string {
    const { list, lookBack, replacement } = this.#rules;
    const decoded = decode(text, complete);
    const written = { text: text.slice(0, decoded.covered), covered: decoded.covered };
    const decodedBefore = this.#decodedBefore ?? this.#before;
    const differs = decoded.origins !== undefined || this.#decodedBefore !== undefined;
    const searches = list.map((rule) => this.#search(rule, complete, this.#before, written));
    if (differs)
      searches.push(...list.map((rule) => this.#search(rule, complete, decodedBefore, decoded)));
    let output = "";
    let done = 0;
    let stop = decoded.covered;
    for (;;) {
      const first = firstOf(searches.map((next) => next(done)));
      if (first.end === undefined) {
        if (first.start < stop)
          stop = Math.max(done, escapeStart(decoded, characterStart(text, first.start)));
        break;
      }
      output += text.slice(done, first.shownTo) + replacement;
      done = sourceIndex(decoded, decodedIndex(decoded, first.end));
    }
    this.#before = (this.#before + text.slice(0, stop)).slice(-lookBack);
    const read = (decodedBefore + decoded.text.slice(0, decodedIndex(decoded, stop))).slice(
      -lookBack,
    );
    this.#decodedBefore = read === this.#before ? undefined : read;
    this.#hold(text.slice(stop));
    return output + text.slice(done, stop);
  }

  #hold(text: string): void {
    this.#held = text;
    this.#idle =
      !text &&
      this.#rules.allSticky &&
      this.#decodedBefore === undefined &&
      !this.#before.includes("\\");
    this.#rereadAt = text.length > ALWAYS_READ_CHARS ? Math.ceil(text.length * REREAD_GROWTH) : 0;
  }

  /** Finds the rule's next match at or after an index of the source, reading each stretch once. */
  #search(rule: Rule, complete: boolean, before: string, view: Decoded): (from: number) => Finding {
    const pattern = complete ? rule.whole : rule.partial;
    const subject = before + view.text;
    const inSource = (index: number) => sourceIndex(view, index - before.length);
    let found: Finding = { start: -1 };
    return (from) => {
      if (found.start >= from) return found;
      const at = nextMatch(
        pattern,
        this.#rules.starts,
        subject,
        before.length + decodedIndex(view, from),
      );
      if (at < 0) return (found = NOTHING);
      const end = pattern.lastIndex;
      if (!complete && end === subject.length) return (found = { start: inSource(at) });
      const shown = rule.introduction?.exec(subject.slice(at, end))?.[0].length ?? 0;
      return (found = { start: inSource(at), shownTo: inSource(at + shown), end: inSource(end) });
    };
  }
}

/** The earliest finding, grown over those that overlap it, so that no rule cuts another's match. */
function firstOf(findings: Finding[]): Finding {
  const [first = NOTHING, ...later] = findings.sort((a, b) =>
    a.start < b.start ? -1 : +(a.start > b.start),
  );
  let { shownTo = 0, end } = first;
  for (const other of later) {
    if (end === undefined || other.start >= end) break;
    shownTo = Math.min(shownTo, other.shownTo ?? shownTo);
    end = other.end === undefined ? undefined : Math.max(end, other.end);
  }
  return { start: first.start, shownTo, end };
}

const characterStart = (text: string, index: number): number =>
  index > 0 && index < text.length && (text.charCodeAt(index) & 0xfc00) === 0xdc00
    ? index - 1
    : index;
