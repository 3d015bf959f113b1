import type { Clock } from "@draftwire/core";

export interface Limit {
  /** Calls with the same key share the limit. */
  key: string;
  limit: number;
  perMs: number;
  /** Makes it a token bucket of this size. Otherwise it is a sliding window. */
  burst?: number;
}

/** A platform's side of its rate limits. */
export class Limiter {
  readonly #clock: Clock;
  readonly #windows = new Map<string, number[]>();
  readonly #buckets = new Map<string, { tokens: number; at: number }>();

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Counts one call against every limit and returns 0, or counts nothing and returns the time to wait. */
  take(...limits: readonly Limit[]): number {
    const waitMs = Math.max(
      0,
      ...limits
        .map((limit) => this.state(limit))
        .map(({ remaining, nextMs }) => (remaining > 0 ? 0 : nextMs)),
    );
    if (waitMs > 0) return waitMs;
    for (const limit of limits) {
      if (limit.burst === undefined) this.#window(limit).push(this.#clock.now());
      else this.#bucket(limit, limit.burst).tokens--;
    }
    return 0;
  }

  /** The calls that are left, and the time until there is room for one more than that. */
  state(limit: Limit): { remaining: number; nextMs: number } {
    if (limit.burst === undefined) {
      const times = this.#window(limit);
      const now = this.#clock.now();
      return {
        remaining: limit.limit - times.length,
        nextMs: (times[0] ?? now) + limit.perMs - now,
      };
    }
    const { tokens } = this.#bucket(limit, limit.burst);
    const remaining = Math.floor(tokens + 1e-9);
    return { remaining, nextMs: Math.ceil(((remaining + 1 - tokens) * limit.perMs) / limit.limit) };
  }

  #window({ key, perMs }: Limit): number[] {
    const times = this.#windows.get(key) ?? [];
    this.#windows.set(key, times);
    while ((times[0] ?? Infinity) <= this.#clock.now() - perMs) times.shift();
    return times;
  }

  #bucket({ key, limit, perMs }: Limit, burst: number): { tokens: number } {
    const now = this.#clock.now();
    const bucket = this.#buckets.get(key) ?? { tokens: burst, at: now };
    this.#buckets.set(key, bucket);
    return Object.assign(bucket, {
      tokens: Math.min(burst, bucket.tokens + ((now - bucket.at) * limit) / perMs),
      at: now,
    });
  }
}
