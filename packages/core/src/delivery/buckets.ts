import type { Rate } from "../plugin/facts.ts";

/** Previews leave this share of a rate to finals. */
const FINALS_SHARE = 0.3;
/** Two clocks never tick quite alike. */
const MARGIN_MS = 15;

export const reserveOf = ({ burst, limit }: Rate): number =>
  Math.floor((burst ?? limit) * FINALS_SHARE);

/** The numbers behind one rate, shared by every turn that draws on it. */
export abstract class Bucket {
  /** The next turn's place in the line of preview frames. */
  nextFrameAt = 0;
  /** A final is waiting, so previews stand back until then. */
  finalsUntil = 0;
  protected readonly rate: Rate;
  protected readonly reserve: number;

  constructor(rate: Rate) {
    this.rate = rate;
    this.reserve = reserveOf(rate);
  }

  static for(rate: Rate): Bucket {
    return rate.burst === undefined ? new SlidingWindow(rate) : new TokenBucket(rate);
  }

  /** When one more call fits. */
  readyAt(now: number, preview: boolean): number {
    return preview
      ? Math.max(this.roomAt(now, this.reserve), this.finalsUntil)
      : this.roomAt(now, 0);
  }

  /** Takes a place in line. Frames are spread evenly, so that turns take turns and none stalls. */
  bookFrame(now: number): number {
    const at = Math.max(this.readyAt(now, true), this.nextFrameAt);
    this.nextFrameAt = at + this.frameGap(at > now);
    return at;
  }

  isIdle(now: number): boolean {
    return this.remaining(now) === (this.rate.burst ?? this.rate.limit) && this.nextFrameAt <= now;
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
