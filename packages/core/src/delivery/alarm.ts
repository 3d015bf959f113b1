import type { Clock } from "../clock.ts";

/** A sleep that events can shorten. It is the only timer that a waiting turn holds. */
export class Alarm {
  readonly #clock: Clock;
  #wake: (() => void) | undefined;
  #cancel: (() => void) | undefined;
  #at = Infinity;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  sleepUntil(at: number): Promise<void> {
    return new Promise((resolve) => {
      this.#wake = resolve;
      this.ringBy(at);
    });
  }

  /** Even a time in the past takes a timer, so that a burst of deltas is seen together. */
  ringBy(at: number): void {
    if (!this.#wake || at >= this.#at) return;
    this.#cancel?.();
    this.#at = at;
    this.#cancel = this.#clock.setTimeout(
      () => this.ring(),
      Math.max(0, Math.ceil(at - this.#clock.now())),
    );
  }

  ring(): void {
    this.#cancel?.();
    this.#wake?.();
    this.#wake = this.#cancel = undefined;
    this.#at = Infinity;
  }
}
