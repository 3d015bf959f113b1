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
const IN_DOUBT = searchFor(`${CLOSER}|(<think(?:ing)?>)`);

/** How far along its line a tag waits to learn whether it is only being quoted. */
const LOOK_AHEAD = 400;
const LONGEST_TAG = 300;
const BEFORE_MENTION = /[ ("'“‘«*_]/;
const AFTER_MENTION = /^[ )"'”’».,:;!?…*_/]/;
const MENTIONED_PAIR =
  /^[ "'.…/,*_]*(?:(?<= )\p{L}{1,3}[ "'*_]+|[和与與及と、] ?)?<\/think(?:ing)?>/iu;
const MID_SENTENCE = /[^\s.!?。！？] {0,4}$/;
const RECENT_CHARS = 5;
/** As in "<think> tags hold reasoning". */
const AS_SUBJECT = /^ (?:\p{Ll}|[-–—:=])/u;
const AFTER_WORD = /[\p{L}:] $/u;

/** Takes `<think>` blocks and `[[reply_to…]]` tags out of a stream, except where it quotes them. */
export class TagScanner {
  replyTo: string | undefined;
  /** Reasoning found since the owner last emptied this. */
  reasoning = "";

  readonly #code: CodeTracker;
  #held = "";
  #thinking = false;
  /** A block that may only name its tag. It is reasoning if it closes, and text if it does not. */
  #doubt: { tag: string; body: string } | undefined;
  #output = "";
  /** The end of what has been shown. */
  #last = "";
  #blank = true;
  /** Whitespace to drop because the tag before it was dropped. */
  #gap: RegExp | undefined;

  /** `mayBeThinking`: the text before this one ended inside a block. */
  constructor(code: CodeTracker, mayBeThinking: boolean) {
    this.#code = code;
    this.#thinking = mayBeThinking;
    if (mayBeThinking) this.#doubt = { tag: "", body: "" };
  }

  get thinking(): boolean {
    return this.#thinking;
  }

  get idle(): boolean {
    return !this.#held && !this.#thinking && !this.#gap && !this.#blank;
  }

  /** While idle, takes note of text that has no line break and cannot begin a tag. */
  pass(text: string): void {
    this.#code.extendLine(text);
    this.#remember(text);
  }

  /** `brokenOff`: the source failed, so a block that is still open may have been about to close. */
  end(delta: string, brokenOff: boolean): string {
    this.#output = this.push(delta, true);
    if (!brokenOff || this.#doubt?.tag) this.#restore();
    return this.push("", true);
  }

  push(delta: string, complete: boolean): string {
    const text = this.#held + delta;
    let done = 0;
    for (;;) {
      const { whole, unfinished } = this.#doubt
        ? IN_DOUBT
        : this.#thinking
          ? IN_REASONING
          : IN_TEXT;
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

  #close([found, closer, opener]: RegExpExecArray): number {
    if (opener) return (this.#restore(), 0);
    if (!closer) return this.#keep(found);
    const { tag, body = "" } = this.#doubt ?? {};
    // As in "It opens with <think>\nand closes with </think>".
    if (tag && AFTER_WORD.test(body.slice(-2)) && /^[.,:]?[ \t]*\n/.test(body))
      return (this.#restore(), this.#keep(found));
    this.#thinking = false;
    this.#doubt = undefined;
    return this.#drop(found);
  }

  /** Shows a doubtful block as the text that it turned out to be. */
  #restore(): void {
    const doubt = this.#doubt;
    if (!doubt) return;
    this.#thinking = false;
    this.#doubt = undefined;
    this.#held = "";
    this.#take(doubt.tag);
    this.#output = this.push(doubt.body, true);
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
    if (ahead.length < 2 && !seenAll) return undefined;
    const mentioned = inSentence && AFTER_MENTION.test(ahead);
    if (tag.startsWith("</")) return mentioned ? this.#keep(tag) : this.#drop(tag);
    const doubtful =
      mentioned || MID_SENTENCE.test(this.#last.slice(-RECENT_CHARS)) || AS_SUBJECT.test(ahead);
    if (doubtful) {
      const pair = MENTIONED_PAIR.exec(ahead);
      if (pair) return this.#keep(tag + pair[0]);
      if (!/<\/think(?:ing)?>/i.test(ahead)) {
        if (!seenAll) return undefined;
        if (mentioned) return this.#keep(tag);
      }
      this.#doubt = { tag, body: "" };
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
    if (this.#doubt) this.#doubt.body += found;
    if (this.#thinking) return void (this.reasoning += found);
    const text = this.#gap ? found.replace(this.#gap, "") : found;
    if (!text) return;
    this.#gap = undefined;
    this.#blank &&= text.trim() === "";
    this.#code.add(text);
    this.#remember(text);
    this.#output += text;
  }

  /** Spaces join what stands before them, which says whether a sentence has ended. */
  #remember(text: string): void {
    const spaces = text.charCodeAt(text.length - 1) === 32 && !/[^ ]/.test(text);
    this.#last = spaces ? `${this.#last.slice(-RECENT_CHARS)}${text}` : text;
  }
}
