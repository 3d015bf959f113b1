import type { Capabilities } from "../views/capabilities.ts";
import type { Entry } from "./ledger.ts";

const CADENCE_MS = 1000;
/** Each minute of a turn adds one cadence between frames, up to this many. */
const SLOWEST = 5;
/** A message's last edits are kept for its final text. */
const KEPT_EDITS = 2;
/** Calls kept for the final writes and the clean-up, beside one for each page still to be sent. */
const KEPT_CALLS = 3;

/** Frames spread out as a cap nears, so that they last rather than stop. */
const thinning = (used: number, most: number): number =>
  used >= most ? Infinity : 32 ** (used / most);

/** When a turn's own rules let its next preview frame or block reply go. */
export class Pacing {
  /** The end of the `humanDelay` pause. */
  nextBlockAt = 0;

  readonly #can: Capabilities;
  readonly #startedAt: number;
  readonly #maxCalls: number;
  readonly #random: () => number;
  #lastFrameAt = -Infinity;
  #pausedUntil = 0;
  #calls = 0;
  #previewCalls = 0;

  constructor(can: Capabilities, startedAt: number, maxCalls: number, random: () => number) {
    this.#can = can;
    this.#startedAt = startedAt;
    this.#maxCalls = maxCalls;
    this.#random = random;
  }

  /** Calls that `maxCalls` leaves for what the answer does not need. */
  spareCalls(unsentPages: number): number {
    return this.#maxCalls - this.#calls - unsentPages - KEPT_CALLS;
  }

  /** When a live message may be written: `entry` again, or a new one. */
  frameAt(entry: Entry | undefined, unsentPages: number): number {
    if (this.spareCalls(unsentPages) <= 0) return Infinity;
    if (!entry || this.#lastFrameAt < 0) return this.#pausedUntil;
    const { cadenceMs = CADENCE_MS, maxEdits = Infinity, stream } = this.#can.facts;
    const cadence = (entry.stream && stream?.cadenceMs) ?? cadenceMs;
    const age = Math.min(SLOWEST, 1 + (this.#lastFrameAt - this.#startedAt) / 60_000);
    const caps =
      thinning(entry.edits, maxEdits - KEPT_EDITS) *
      thinning(this.#previewCalls, this.#maxCalls / 2);
    return Math.max(this.#pausedUntil, this.#lastFrameAt + Math.round(cadence * age * caps));
  }

  called(preview: boolean): void {
    this.#calls++;
    if (preview) this.#previewCalls++;
  }

  framed(at: number): void {
    this.#lastFrameAt = at;
  }

  pauseFrames(until: number): void {
    this.#pausedUntil = until;
  }

  blockSent(now: number): void {
    const { minMs = 0, maxMs = 0 } = this.#can.settings.block.humanDelay ?? {};
    this.nextBlockAt = now + minMs + Math.round(this.#random() * (maxMs - minMs));
  }

  backOff(failures: number): number {
    const { minDelayMs, maxDelayMs, jitter } = this.#can.settings.retry;
    const delay = Math.min(maxDelayMs, Math.max(1, minDelayMs) * 2 ** (failures - 1));
    return Math.max(1, Math.round(delay * (1 + jitter * (2 * this.#random() - 1))));
  }
}
