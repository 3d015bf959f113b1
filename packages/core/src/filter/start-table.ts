const ASCII = 128;
const BACKSLASH = 0x5c;
const UNKNOWN = 0;
const MAY_START = 1;
const CANNOT_START = 2;

const WORD = Uint8Array.from(
  { length: ASCII },
  (_, code) => +/[A-Za-z\d]/.test(String.fromCharCode(code)),
);

const asciiAt = (text: string, index: number): number =>
  Math.min(text.charCodeAt(index), ASCII - 1);

/**
 * Skips the places where no match can begin, judging by two characters and whether they continue a
 * word. It asks once about each pair, which is far cheaper than a search in every small delta.
 */
export class StartTable {
  readonly #verdicts = new Uint8Array(2 * ASCII * ASCII);
  readonly #mayStart: (sample: string) => boolean;

  /** `mayStart` is asked about index 1 of a sample, where DEL stands for all that is not ASCII. */
  constructor(mayStart: (sample: string) => boolean) {
    this.#mayStart = mayStart;
  }

  /** The first such place from `from` on, or -1. `before` is the code of the character before it. */
  next(text: string, from: number, before: number): number {
    const { length } = text;
    const verdicts = this.#verdicts;
    let inWord = before < ASCII ? (WORD[before] ?? 0) : 0;
    let first = from < length ? asciiAt(text, from) : 0;
    let previous = from > 0 ? text.charCodeAt(from - 1) : 0;
    if (from > 1 && text.charCodeAt(from - 2) === BACKSLASH) inWord = 0;
    for (let index = from; index < length; index++) {
      const second = index + 1 < length ? asciiAt(text, index + 1) : 0;
      const slot = (inWord * ASCII + first) * ASCII + second;
      if (verdicts[slot] !== CANNOT_START) {
        if (verdicts[slot] === UNKNOWN) this.#learn(slot, inWord, first, second);
        if (verdicts[slot] === MAY_START) return index;
      }
      // The n of a `\n` is no part of a word.
      inWord = previous === BACKSLASH ? 0 : (WORD[first] ?? 0);
      previous = first;
      first = second;
    }
    return -1;
  }

  #learn(slot: number, inWord: number, first: number, second: number): void {
    const sample =
      (inWord ? "a" : " ") +
      String.fromCharCode(first) +
      (second ? String.fromCharCode(second) : "");
    this.#verdicts[slot] = this.#mayStart(sample) ? MAY_START : CANNOT_START;
  }
}
