import type { ReplyWindow } from "../plugin/facts.ts";
import type { Allowance } from "./allowance.ts";

const HANDOVER_MS = 30_000;
const CLOSING_MS = 2000;

/** Tracks a route that serves only for a while or for a few messages. Most turns have none. */
export class WindowState {
  /** When the messages so far must be settled. */
  readonly handoverAt: number;
  handedOver = false;

  readonly #window: ReplyWindow | undefined;
  readonly #allowance: Allowance;
  readonly #endsAt: number;
  #closed = false;

  constructor(window: ReplyWindow | undefined, allowance: Allowance, startedAt: number) {
    const lastsMs = window?.lastsMs ?? Infinity;
    this.#window = window;
    this.#allowance = allowance;
    this.#endsAt = (window?.openedAt ?? startedAt) + lastsMs;
    this.handoverAt = this.#endsAt - Math.min(HANDOVER_MS, lastsMs / 10);
  }

  get lateWorks(): boolean {
    return this.#window?.lateWorks ?? this.#window === undefined;
  }

  close(): void {
    this.#closed = true;
  }

  isOver(now: number): boolean {
    return this.#closed || now >= this.#endsAt - CLOSING_MS;
  }

  /** Whether a message created now has to go the late way. */
  isLate(live: boolean, now: number): boolean {
    return this.#left(now) <= 0 || (this.handedOver && (live || this.lateWorks));
  }

  /** Messages that can go before the end, keeping one for the remainder. */
  spare(now: number): number {
    if (this.lateWorks) return Infinity;
    return this.handedOver ? 0 : this.#left(now) - 1;
  }

  use(change: 1 | -1, now: number): void {
    if (this.#window?.messages !== undefined)
      this.#allowance.useReply(this.#window.scope, change, this.#endsAt, now);
  }

  #left(now: number): number {
    const { scope, messages } = this.#window ?? {};
    if (this.isOver(now)) return 0;
    return scope === undefined || messages === undefined
      ? Infinity
      : messages - this.#allowance.repliesUsed(scope, now);
  }
}
