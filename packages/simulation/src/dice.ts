import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Every choice in a run comes from its seed. */
export class Dice {
  readonly #generator;

  constructor(seed: number) {
    this.#generator = xoroshiro128plus(seed);
    // Neighbouring seeds start alike.
    this.#generator.jump();
  }

  readonly random = (): number => (this.#generator.next() >>> 0) / 2 ** 32;

  int(min: number, max: number): number {
    return min + Math.floor(this.random() * (max - min + 1));
  }

  chance(probability: number): boolean {
    return this.random() < probability;
  }

  pick<T>(choices: readonly [T, ...T[]] | readonly T[]): T {
    return choices[this.int(0, choices.length - 1)] as T;
  }
}
