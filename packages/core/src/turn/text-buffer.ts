import type { Source } from "../markdown/page.ts";

const CHUNK = 1024;

/** Text that grows at its end. Slicing one growing string would copy all of it for every frame. */
export class TextBuffer implements Source {
  readonly #chunks: string[] = [];
  #tail = "";
  length = 0;

  append(text: string): void {
    this.length += text.length;
    let tail = this.#tail + text;
    // A chunk is always a true slice, which joins its deltas into one string and lets them go.
    for (; tail.length > CHUNK; tail = tail.slice(CHUNK)) this.#chunks.push(tail.slice(0, CHUNK));
    this.#tail = tail;
  }

  truncate(length: number): void {
    const whole = Math.max(0, Math.ceil(length / CHUNK) - 1);
    this.#tail = this.slice(whole * CHUNK, length);
    this.#chunks.length = whole;
    this.length = length;
  }

  slice(start: number, end: number): string {
    let text = "";
    const last = Math.min(end, this.length);
    for (let base = start - (start % CHUNK); base < last; base += CHUNK) {
      const chunk = this.#chunks[base / CHUNK] ?? this.#tail;
      text += chunk.slice(Math.max(0, start - base), last - base);
    }
    return text;
  }

  toString(): string {
    return this.slice(0, this.length);
  }
}
