import { Cleaner } from "./clean.ts";
import { CodeTracker } from "./code-tracker.ts";
import type { Redactor } from "./redactor.ts";
import type { SecretScanner } from "./secret-scanner.ts";
import { SilenceScanner } from "./silence.ts";
import { TagScanner } from "./tags.ts";

export { createRedactor, type Redactor, type RedactorOptions } from "./redactor.ts";

export interface Filtered {
  text: string;
  reasoning: string;
}

/** How a text ends: by itself, cut in two by another message, or with its source's failure. */
export type Stop = "whole" | "interrupted" | "broken";

export interface SecretFilter {
  push(delta: string): string;
  end(): string;
}

/** A line break, or a character that some scanner before the secrets must look at. */
// oxlint-disable-next-line no-control-regex -- NUL is one of them
const NOTABLE = /[\0\n\r<[N*\ud800-\udfff]/;

/** Turns one segment of model text into what a chat may show, however it is cut into deltas. */
class TextFilter {
  readonly #redactor: Redactor;
  readonly #cleaner = new Cleaner();
  readonly #code = new CodeTracker();
  readonly #tags: TagScanner;
  readonly #silence = new SilenceScanner(this.#code);
  readonly #secrets: SecretScanner;
  #reasoningSecrets: SecretScanner | undefined;
  #idle = false;
  /** The start of a possible secret, which the text before an interruption has already shown. */
  #repeated = "";

  constructor(redactor: Redactor, mayBeThinking: boolean) {
    this.#tags = new TagScanner(this.#code, mayBeThinking);
    this.#redactor = redactor;
    this.#secrets = redactor.scanner();
  }

  /** `"current"`, or the id that a `[[reply_to:…]]` tag named. */
  get replyTo(): string | undefined {
    return this.#tags.replyTo;
  }

  /** After `end()`: the segment was only `NO_REPLY`. */
  get silent(): boolean {
    return this.#silence.silent;
  }

  /** After `end()`: a `<think>` block was left open. */
  get thinking(): boolean {
    return this.#tags.thinking;
  }

  push(delta: string): Filtered {
    if (!this.#idle || !delta || NOTABLE.test(delta)) return this.#scan(this.#cleaner.push(delta));
    this.#tags.pass(delta);
    this.#silence.pass(delta);
    return { text: this.#release(this.#secrets.push(delta)), reasoning: "" };
  }

  /** Goes on from what an interrupted filter `held`, so that the rest of that secret is masked too. */
  resume(held: string): this {
    if (held) this.#repeated = held.slice(this.#secrets.push(held).length);
    return this;
  }

  /** Any end but a `whole` one may fall in the middle of a secret. */
  end(how: Stop = "whole"): Filtered & { held: string } {
    const shown = this.#silence.push(this.#tags.end(this.#cleaner.end(), how === "broken"), true);
    const reasoning = this.#takeReasoning() + (this.#reasoningSecrets?.end() ?? "");
    const { text, held } =
      how === "whole"
        ? { text: this.#secrets.end(shown), held: "" }
        : this.#secrets.breakOff(shown);
    return { text: this.#release(text), reasoning, held };
  }

  #release(text: string): string {
    const repeated = this.#repeated;
    if (!repeated) return text;
    let same = 0;
    while (same < text.length && text[same] === repeated[same]) same++;
    this.#repeated = same === text.length ? repeated.slice(same) : "";
    return text.slice(same);
  }

  #scan(text: string): Filtered {
    const shown = this.#silence.push(this.#tags.push(text, false), false);
    this.#idle = this.#cleaner.idle && this.#tags.idle && this.#silence.idle;
    return {
      text: shown && this.#release(this.#secrets.push(shown)),
      reasoning: this.#takeReasoning(),
    };
  }

  #takeReasoning(): string {
    const { reasoning } = this.#tags;
    this.#tags.reasoning = "";
    return reasoning && (this.#reasoningSecrets ??= this.#redactor.scanner()).push(reasoning);
  }
}

export type { TextFilter };

/** `mayBeThinking`: the segment before this one left a `<think>` block open. */
export const createTextFilter = (redactor: Redactor, mayBeThinking = false): TextFilter =>
  new TextFilter(redactor, mayBeThinking);

/** Masks secrets in a stream that holds no control text, such as reasoning. */
export function createSecretFilter(redactor: Redactor): SecretFilter {
  const cleaner = new Cleaner();
  const secrets = redactor.scanner();
  return {
    push: (delta) => secrets.push(cleaner.push(delta)),
    end: () => secrets.end(cleaner.end()),
  };
}
