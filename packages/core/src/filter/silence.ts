import type { CodeTracker } from "./code-tracker.ts";
import { unfinished } from "./pattern.ts";

/** Whitespace and punctuation, but for the backtick, which quotes the token. */
const WRAP = String.raw`[\s!-/:-@[-_{-~¡«»¿\u2010-\u2027\u3001-\u301f！（），．：；？]`;
const ALONE = String.raw`${WRAP}{0,64}(?:NO_REPLY${WRAP}{0,64}){1,32}`;
const AS_JSON = String.raw`\s{0,64}\{\s{0,16}"action"\s{0,16}:\s{0,16}" ?NO_REPLY ?"\s{0,16}\}\s{0,64}`;
const SILENT = new RegExp(`^(?:${ALONE}|${AS_JSON})$`, "i");
const MAY_BE_SILENT = new RegExp(`^${unfinished(`${ALONE}|${AS_JSON}`)}`, "i");

/** Glued to the first word, or alone on the first line. */
const LEADING =
  /^\s*(?:NO_REPLY\s*)*NO_REPLY(?:(?!NO_REPLY)(?=[\p{L}\p{N}])|[ \t]*\n(?:[ \t]*\n)*)/u;

const LAST_WORDS = String.raw`(?<![^\s.!?。！？])(?:(?:\*\*NO_REPLY\*\*|\*NO_REPLY\*|NO_REPLY)\s{0,32}){1,8}`;
const LONGEST_LAST_WORDS = 8 * (12 + 32);
const TRAILING = new RegExp(`${LAST_WORDS}$`, "g");
const MAY_BE_TRAILING = new RegExp(unfinished(LAST_WORDS), "g");

/** Recognises `NO_REPLY`: alone it silences the text, and at either edge of other text it goes. */
export class SilenceScanner {
  silent = false;

  readonly #code: CodeTracker;
  #opening = true;
  #held = "";
  /** The text shown last. */
  #last = "";

  constructor(code: CodeTracker) {
    this.#code = code;
  }

  get idle(): boolean {
    return !this.#opening && !this.#held;
  }

  /** While idle, takes note of text that cannot begin the token. */
  pass(text: string): void {
    this.#last = text;
  }

  push(delta: string, complete: boolean): string {
    let text = this.#held + delta;
    if (!text) return "";
    this.#held = "";
    if (this.#opening) {
      if (complete ? (this.silent = SILENT.test(text)) : MAY_BE_SILENT.test(text)) {
        if (!complete) this.#held = text;
        return "";
      }
      this.#opening = false;
      text = text.replace(LEADING, "");
    }
    if (complete && this.#code.endsInBlock) return text;
    const before = this.#last.slice(-1);
    const pattern = complete ? TRAILING : MAY_BE_TRAILING;
    pattern.lastIndex = before.length + Math.max(0, text.length - LONGEST_LAST_WORDS);
    const stop = (pattern.exec(before + text)?.index ?? Infinity) - before.length;
    if (stop < text.length) {
      if (!complete) this.#held = text.slice(stop);
      text = text.slice(0, stop);
    }
    this.#last = text || this.#last;
    return text;
  }
}
