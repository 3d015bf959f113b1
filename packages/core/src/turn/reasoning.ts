import { createSecretFilter, type Redactor, type SecretFilter } from "../filter/index.ts";

const KEPT_CHARS = 2000;

/** A turn's thinking, from `reasoning_delta` events and from `<think>` blocks in its text. */
export class Reasoning {
  /** Its end, kept only when the turn shows it. */
  text = "";
  thoughts = 0;
  startedAt: number | undefined;

  readonly #redactor: Redactor;
  readonly #shown: boolean;
  #thought: { id: string | undefined; filter: SecretFilter } | undefined;
  #inText = false;

  constructor(redactor: Redactor, shown: boolean) {
    this.#redactor = redactor;
    this.#shown = shown;
  }

  get isOpen(): boolean {
    return this.#thought !== undefined || this.#inText;
  }

  delta(id: string | undefined, text: string, now: number): void {
    if (this.#thought && this.#thought.id !== id) this.endDeltas();
    if (!this.#thought) {
      this.#thought = { id, filter: createSecretFilter(this.#redactor) };
      this.#begin(now);
    }
    if (this.#shown) this.#add(this.#thought.filter.push(text));
  }

  endDeltas(): void {
    if (this.#thought) this.#add(this.#thought.filter.end());
    this.#thought = undefined;
  }

  /** `text` is already masked. */
  fromText(text: string, now: number | undefined): void {
    if (!this.#inText) this.#begin(now);
    this.#inText = true;
    if (this.#shown) this.#add(text);
  }

  endText(): void {
    this.#inText = false;
  }

  #begin(now: number | undefined): void {
    this.thoughts++;
    this.startedAt ??= now;
    if (this.text) this.text += "\n\n";
  }

  #add(text: string): void {
    this.text += text;
    if (this.text.length > 2 * KEPT_CHARS) this.text = this.text.slice(-KEPT_CHARS);
  }
}
