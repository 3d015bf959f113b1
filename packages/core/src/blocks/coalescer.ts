import { type Clock, systemClock } from "../clock.ts";
import type { CoalesceBounds } from "../config/settings.ts";
import type { BreakPreference } from "../markdown/page.ts";
import { JOINERS, joinerBetween } from "./joiner.ts";

/**
 * How many waiting blocks go out now as one message. `sizes[n]` is the size of the first `n + 1`
 * together, and `idleMs` is the time since the last one came: `Infinity` flushes.
 */
export function blocksToSend(
  sizes: readonly number[],
  idleMs: number,
  bounds: CoalesceBounds,
): number {
  const over = sizes.findIndex((size) => size > bounds.maxChars);
  if (over >= 0) return Math.max(1, over);
  const size = sizes.at(-1) ?? 0;
  const idle = bounds.idleMs > 0 && idleMs >= bounds.idleMs && size >= bounds.minChars;
  return idle || idleMs === Infinity || size === bounds.maxChars ? sizes.length : 0;
}

export interface CoalescerOptions extends Partial<CoalesceBounds> {
  /** Chooses what joins two blocks of prose: a blank line (default), a newline or a space. */
  breakPreference?: BreakPreference;
  onFlush(text: string): void;
  clock?: Clock;
}

export interface Coalescer {
  push(block: string): void;
  /** Sends what is left, however short, and stops the timer. */
  flush(): void;
}

/** Merges blocks that come close together. Defaults: 800 to 4,000 characters, 1,000 ms idle. */
export function createCoalescer(options: CoalescerOptions): Coalescer {
  const { minChars = 800, maxChars = 4000, idleMs = 1000, clock = systemClock } = options;
  const bounds = { minChars: Math.min(minChars, maxChars), maxChars, idleMs };
  const joiner = JOINERS[options.breakPreference ?? "paragraph"];
  let waiting = "";
  let cancelTimer = (): void => {};

  function settle(block: string, idleFor: number): void {
    cancelTimer();
    const spaced = /\s/.test(waiting.slice(-1) + block.slice(0, 1));
    const merged =
      waiting && block && !spaced
        ? waiting + joinerBetween(waiting, block, joiner) + block
        : waiting + block;
    const sizes = waiting && block ? [waiting.length, merged.length] : [merged.length];
    const count = merged ? blocksToSend(sizes, idleFor, bounds) : 0;
    const ready = count === sizes.length ? merged : waiting;
    waiting = count === 0 ? merged : "";
    if (count > 0) options.onFlush(ready);
    if (count > 0 && count < sizes.length) return settle(block, idleFor);
    if (waiting && idleFor === 0 && idleMs > 0) {
      cancelTimer = clock.setTimeout(() => settle("", idleMs), idleMs);
    }
  }

  return { push: (block) => settle(block, 0), flush: () => settle("", Infinity) };
}
