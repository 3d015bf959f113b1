import type { CodeTracker } from "./code-tracker.ts";
import { unfinished } from "./pattern.ts";

const TAG = String.raw`</?think(?:ing)?>|\[\[ {0,4}reply_to(?:_current| {0,4}: {0,4}([^\s\]]{1,256})) {0,4}\]\]`;
/** Reasoning may quote its own closing tag. */
const CLOSER = "`</think(?:ing)?>`|(</think(?:ing)?>)";

const searchFor = (source: string) => ({
  whole: new RegExp(source, "gi"),
  unfinished: new RegExp(unfinished(source), "gi"),
});
const IN_TEXT = searchFor(TAG);
const IN_REASONING = searchFor(CLOSER);

/** How far along its line a tag waits to learn whether it is only being quoted. */
const LOOK_AHEAD = 400;
const LONGEST_TAG = 300;
const BEFORE_MENTION = /[ ("'“‘«*_]/;
const AFTER_MENTION = /^[ )"'”’».,:;!?…*_/]/;
const MENTIONED_PAIR = /^[ "'.…/,*_]*(?:(?:and|or|to)[ "'*_]+)?<\/think(?:ing)?>/i;

/** Takes `<think>` blocks and `[[reply_to…]]` tags out of a stream, except where it quotes them. */
export class TagScanner {
  replyTo: string | undefined;
  /** Reasoning found since the owner last emptied this. */
  reasoning = "";

  readonly #code: CodeTracker;
  #held = "";
  #thinking = false;
  #output = "";
  /** The last character shown. */
  #last = "";
  #blank = true;
  /** Whitespace to drop because the tag before it was dropped. */
  #gap: RegExp | undefined;

  constructor(code: CodeTracker) {
    this.#code = code;
  }

  get idle(): boolean {
    return !this.#held && !this.#thinking && !this.#gap && !this.#blank;
  }

  /** While idle, takes note of text that has no line break and cannot begin a tag. */
  pass(text: string): void {
    this.#code.extendLine(text);
    this.#last = text;
  }

  push(delta: string, complete: boolean): string {
    const text = this.#held + delta;
    let done = 0;
    for (;;) {
      const { whole, unfinished } = this.#thinking ? IN_REASONING : IN_TEXT;
      whole.lastIndex = done;
      const match = whole.exec(text);
      const nearEnd = !match || text.length - match.index < LONGEST_TAG;
      unfinished.lastIndex = Math.max(done, text.length - LONGEST_TAG);
      const undecided =
        (!complete && nearEnd ? unfinished.exec(text)?.index : undefined) ?? text.length;
      const stop = Math.min(match?.index ?? undecided, undecided);
      this.#take(text.slice(done, stop));
      done = stop;
      if (!match || stop === undecided) break;
      const used = this.#thinking ? this.#close(match) : this.#meet(match, text, complete);
      if (used === undefined) break;
      done += used;
    }
    this.#held = text.slice(done);
    const output = this.#output;
    this.#output = "";
    return output;
  }

  #close([found, closer]: RegExpExecArray): number {
    if (!closer) return this.#keep(found);
    this.#thinking = false;
    return this.#drop(found);
  }

  /** How many characters the tag accounts for. `undefined` until the text after it decides. */
  #meet(match: RegExpExecArray, text: string, complete: boolean): number | undefined {
    const [tag, id] = match;
    if (this.#code.inBlock) return this.#keep(tag);
    const from = match.index + tag.length;
    const [ahead = ""] = text.slice(from, from + LOOK_AHEAD).split("\n", 1);
    const seenAll = complete || ahead.length === LOOK_AHEAD || from + ahead.length < text.length;
    const ticks = this.#code.openTicks;
    if (ticks) {
      const runs = (seenAll ? ahead : ahead.replace(/`+$/, "")).match(/`+/g);
      if (runs?.some((run) => run.length === ticks)) return this.#keep(tag);
      if (!seenAll) return undefined;
    }
    if (tag.startsWith("[")) {
      this.replyTo = id ?? "current";
      return this.#drop(tag);
    }
    const inSentence = !this.#blank && BEFORE_MENTION.test(this.#last.slice(-1));
    if (inSentence && !ahead && !seenAll) return undefined;
    const mentioned = inSentence && AFTER_MENTION.test(ahead);
    if (tag.startsWith("</")) return mentioned ? this.#keep(tag) : this.#drop(tag);
    if (mentioned) {
      const pair = MENTIONED_PAIR.exec(ahead);
      if (pair) return this.#keep(tag + pair[0]);
      if (!/<\/think(?:ing)?>/i.test(ahead)) return seenAll ? this.#keep(tag) : undefined;
    }
    this.#thinking = true;
    return tag.length;
  }

  #keep(text: string): number {
    this.#take(text);
    return text.length;
  }

  #drop(tag: string): number {
    if (this.#blank) this.#gap = /^\s+/;
    else if (/[ \n]/.test(this.#last.slice(-1))) this.#gap = /^ +/;
    return tag.length;
  }

  #take(found: string): void {
    if (this.#thinking) return void (this.reasoning += found);
    const text = this.#gap ? found.replace(this.#gap, "") : found;
    if (!text) return;
    this.#gap = undefined;
    this.#blank &&= text.trim() === "";
    this.#code.add(text);
    this.#last = text;
    this.#output += text;
  }
}
