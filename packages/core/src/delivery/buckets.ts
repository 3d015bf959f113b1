import type { Rate } from "../plugin/facts.ts";

/** Previews leave this share of a rate to finals. */
const FINALS_SHARE = 0.3;
/** Two clocks never tick quite alike. */
const MARGIN_MS = 15;
const HEAD_START_MS = 50;
/** Previews stop while the finals of the open turns could not all go within this time. */
const FINALS_WAIT_MS = 10_000;
/** A turn that is torn down never gives up its room, so that lapses. */
const OWED_MS = 600_000;

export const reserveOf = ({ burst, limit }: Rate): number =>
  Math.floor((burst ?? limit) * FINALS_SHARE);

/** Who goes first when a rate runs short: what the answer needs, a turn's first preview, the rest. */
export type Rank = "final" | "first" | "frame";

/** The numbers behind one rate, shared by every turn that draws on it. */
export abstract class Bucket {
  /** The next turn's place in the line of preview frames. */
  nextFrameAt = 0;
  /** A final is waiting, so previews stand back until then. */
  #finalsUntil = 0;
  /** A first preview is waiting, so frames and typing stand back until then. */
  #firstsUntil = 0;
  /** One for each open turn that will need a call to end, oldest first. */
  readonly #owed = new Set<{ until: number }>();
  protected readonly rate: Rate;
  protected readonly reserve: number;

  constructor(rate: Rate) {
    this.rate = rate;
    this.reserve = reserveOf(rate);
  }

  static for(rate: Rate): Bucket {
    return rate.burst === undefined ? new SlidingWindow(rate) : new TokenBucket(rate);
  }

  /** When one more call fits. One that has to wait keeps lower ranks from taking its place. */
  readyAt(now: number, rank: Rank): number {
    if (rank !== "final" && this.#owed.size > 1 && this.isOwedOut(now))
      return now + this.rate.perMs / this.rate.limit;
    const at =
      rank === "final"
        ? this.roomAt(now, 0)
        : Math.max(this.roomAt(now, this.reserve), this.#finalsUntil);
    if (rank === "frame") return Math.max(at, this.#firstsUntil);
    if (at > now && rank === "final") this.#finalsUntil = at + HEAD_START_MS;
    else if (at > now) this.#firstsUntil = at + HEAD_START_MS;
    return at;
  }

  /** Keeps room for one turn's final. Returns a function that gives it up. */
  oweFinal(now: number): () => void {
    const debt = { until: now + OWED_MS };
    this.#owed.add(debt);
    return () => void this.#owed.delete(debt);
  }

  /** The finals that are owed need all the calls that could go soon. */
  isOwedOut(now: number): boolean {
    const { limit, perMs, burst } = this.rate;
    const refills = burst !== undefined || perMs <= FINALS_WAIT_MS;
    const room = this.remaining(now) + (refills ? (limit * FINALS_WAIT_MS) / perMs : 0);
    return this.#owedCount(now) >= room;
  }

  #owedCount(now: number): number {
    for (const debt of this.#owed) {
      if (debt.until > now) break;
      this.#owed.delete(debt);
    }
    return this.#owed.size;
  }

  /** Takes a place in line. Frames are spread evenly, so that turns take turns and none stalls. */
  bookFrame(now: number): number {
    const at = Math.max(this.readyAt(now, "frame"), this.nextFrameAt);
    this.nextFrameAt = at + this.frameGap(at > now);
    return at;
  }

  isIdle(now: number): boolean {
    const full = this.remaining(now) === (this.rate.burst ?? this.rate.limit);
    return full && this.nextFrameAt <= now && this.#owedCount(now) === 0;
  }

  abstract remaining(now: number): number;
  /** Returns a function to call with the time of the reply, the latest at which the platform counted it. */
  abstract spend(now: number): (repliedAt: number) => void;
  protected abstract roomAt(now: number, reserve: number): number;
  protected abstract frameGap(contended: boolean): number;
}

class SlidingWindow extends Bucket {
  /** When each recent call stops counting, soonest first. */
  readonly #expiries: number[] = [];

  remaining(now: number): number {
    while ((this.#expiries[0] ?? Infinity) <= now) this.#expiries.shift();
    return this.rate.limit - this.#expiries.length;
  }

  spend(now: number): (repliedAt: number) => void {
    const span = this.rate.perMs + MARGIN_MS;
    this.#expiries.push(now + span);
    return (repliedAt) => {
      const index = this.#expiries.lastIndexOf(now + span);
      if (index >= 0) this.#expiries.splice(index, 1);
      this.#expiries.push(repliedAt + span);
    };
  }

  protected roomAt(now: number, reserve: number): number {
    const short = reserve - this.remaining(now);
    return short < 0 ? now : (this.#expiries[short] ?? now);
  }

  protected frameGap(): number {
    return this.rate.perMs / (this.rate.limit - this.reserve);
  }
}

class TokenBucket extends Bucket {
  readonly #size = this.rate.burst ?? 1;
  readonly #refillMs = this.rate.perMs / this.rate.limit;
  #fullAt = 0;

  remaining(now: number): number {
    return this.#size - Math.ceil(Math.max(0, this.#fullAt - now) / this.#refillMs);
  }

  spend(now: number): (repliedAt: number) => void {
    const wasFull = this.#fullAt <= now;
    this.#fullAt = Math.max(this.#fullAt, now) + this.#refillMs;
    // The platform's bucket starts to refill only when the call reaches it.
    return (repliedAt) => {
      if (wasFull) this.#fullAt += repliedAt - now + MARGIN_MS;
    };
  }

  protected roomAt(now: number, reserve: number): number {
    return Math.max(now, Math.ceil(this.#fullAt - (this.#size - 1 - reserve) * this.#refillMs));
  }

  protected frameGap(contended: boolean): number {
    return contended ? this.#refillMs : 0;
  }
}
