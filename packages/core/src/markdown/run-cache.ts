import type { Run } from "./document.ts";

/** Remembers parsed paragraphs and cells, most of which are the same from one frame to the next. */
export class RunCache {
  readonly #runs = new Map<string, readonly Run[]>();
  readonly #mostChars: number;
  #chars = 0;

  constructor(mostChars: number) {
    this.#mostChars = mostChars;
  }

  get(source: string, parse: (source: string) => readonly Run[]): readonly Run[] {
    let runs = this.#runs.get(source);
    if (runs) return runs;
    if ((this.#chars += source.length) > this.#mostChars) this.clear();
    // A copy, because a slice would keep the whole of an old frame alive.
    const own = ` ${source}`.slice(1);
    this.#runs.set(own, (runs = parse(own)));
    return runs;
  }

  clear(): void {
    this.#runs.clear();
    this.#chars = 0;
  }
}
