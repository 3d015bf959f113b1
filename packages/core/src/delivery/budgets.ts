import type { Rate } from "../plugin/facts.ts";
import { Bucket } from "./buckets.ts";

const SWEEP_EVERY_MS = 60_000;
const SWEEP_FROM_SIZE = 256;

/**
 * What all turns of one instance share. It holds only numbers, never a timer or a promise, so a turn
 * whose request is torn down takes nothing else with it. Names start with the channel and account.
 */
export class Budgets {
  readonly #buckets = new Map<string, Bucket>();
  /** Counts that lapse: penalties, replies used in a window, open streams. */
  readonly #counts = new Map<string, { count: number; until: number }>();
  #sweptAt = 0;
  #sweepAtSize = SWEEP_FROM_SIZE;

  bucket(name: string, rate: Rate): Bucket {
    let bucket = this.#buckets.get(name);
    if (!bucket) this.#buckets.set(name, (bucket = Bucket.for(rate)));
    return bucket;
  }

  count(name: string, now: number): number {
    const entry = this.#counts.get(name);
    return entry && entry.until > now ? entry.count : 0;
  }

  until(name: string): number {
    return this.#counts.get(name)?.until ?? 0;
  }

  add(name: string, change: number, until: number, now: number): void {
    const count = this.count(name, now) + change;
    if (count > 0) this.#counts.set(name, { count, until: Math.max(until, this.until(name)) });
    else this.#counts.delete(name);
  }

  /** Drops what is idle. Called as turns open, at a cost that is constant on average. */
  sweep(now: number): void {
    const size = (): number => this.#buckets.size + this.#counts.size;
    if (now < this.#sweptAt + SWEEP_EVERY_MS && size() < this.#sweepAtSize) return;
    for (const [name, bucket] of this.#buckets) if (bucket.isIdle(now)) this.#buckets.delete(name);
    for (const [name, { until }] of this.#counts) if (until <= now) this.#counts.delete(name);
    this.#sweptAt = now;
    this.#sweepAtSize = Math.max(SWEEP_FROM_SIZE, 2 * size());
  }
}
