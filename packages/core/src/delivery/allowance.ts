import type { CallInfo } from "../api.ts";
import type { CallKind, Facts, Rate } from "../plugin/facts.ts";
import type { Failure } from "../plugin/failure.ts";
import type { SharedBudget, SharedCall } from "../store.ts";
import { type Bucket, type Rank, reserveOf } from "./buckets.ts";
import type { Budgets } from "./budgets.ts";

/** A stream that cannot start within this time gives way to an ordinary preview. */
const STREAM_START_WAIT_MS = 2000;
/** The longest that a stream without a declared lifetime counts as open. */
const STREAM_HOLD_MS = 3_600_000;

/** What one kind of call draws on. */
interface Names {
  rates: Rate[];
  buckets: string[];
  penalties: string[];
  blocks: string[];
}

export interface AllowanceOptions {
  budgets: Budgets;
  shared: SharedBudget | undefined;
  /** The channel and account. */
  account: string;
  to: string;
  facts: Facts;
  onSharedError(error: unknown): void;
}

/** One turn's access to its account's budgets. */
export class Allowance {
  readonly #options: AllowanceOptions;
  readonly #byCall = new Map<CallKind, Names>();
  #taken: SharedCall | undefined;
  readonly #owed = new Map<Bucket, () => void>();

  constructor(options: AllowanceOptions) {
    this.#options = options;
  }

  get isShared(): boolean {
    return this.#options.shared !== undefined;
  }

  /** When this call may go. */
  readyAt(call: CallKind, rank: Rank, now: number): number {
    let at = now;
    for (const name of this.#of(call).blocks) at = Math.max(at, this.#options.budgets.until(name));
    for (const bucket of this.#buckets(call)) at = Math.max(at, bucket.readyAt(now, rank));
    return at;
  }

  bookFrame(call: CallKind, now: number): number {
    return Math.max(now, ...this.#buckets(call).map((bucket) => bucket.bookFrame(now)));
  }

  /** Resolves to the time to wait for the other processes' calls, or to 0 having taken this one. */
  async takeShared(call: CallKind, preview: boolean): Promise<number> {
    const { shared, account } = this.#options;
    const { rates, penalties } = this.#of(call);
    const reserved = rates.map((rate) => ({ ...rate, reserve: preview ? reserveOf(rate) : 0 }));
    const wanted = { id: crypto.randomUUID(), account, rates: reserved, penalties, preview };
    this.#taken = undefined;
    try {
      const waitMs = (await shared?.take(wanted)) ?? 0;
      if (waitMs === 0) this.#taken = wanted;
      return waitMs;
    } catch (error) {
      this.#options.onSharedError(error);
      return 0;
    }
  }

  spend(call: CallKind, now: number): (repliedAt: number) => void {
    const spent = this.#buckets(call).map((bucket) => bucket.spend(now));
    const taken = this.#taken;
    return (repliedAt) => {
      for (const replied of spent) replied(repliedAt);
      if (taken)
        this.#options.shared?.replied(taken).catch((error) => this.#options.onSharedError(error));
    };
  }

  /** Silences a scope. `pause` is this kind of call in this chat. */
  async penalize(
    call: CallKind,
    scope: Failure["scope"] | "pause",
    ms: number,
    now: number,
  ): Promise<void> {
    const { budgets, shared, account } = this.#options;
    const penalty = this.#penalties(call)[scope ?? "chat"];
    budgets.add(this.#name("penalty", penalty), 1, now + ms, now);
    await shared
      ?.penalize(account, penalty, ms)
      .catch((error: unknown) => this.#options.onSharedError(error));
  }

  /** The sustained time between two calls of this kind. */
  gapMs(call: CallKind): number {
    return Math.max(0, ...this.#of(call).rates.map(({ limit, perMs }) => perMs / limit));
  }

  left(call: CallKind, now: number): CallInfo["budget"] {
    const buckets = this.#buckets(call);
    return this.#of(call).rates.map(({ scope, limit, burst }, index) => ({
      scope,
      limit: burst ?? limit,
      remaining: Math.max(0, buckets[index]?.remaining(now) ?? 0),
    }));
  }

  /** The budget covers a stream's start, and its stop along with those of the streams now open. */
  coversStream(now: number): boolean {
    const { budgets, facts } = this.#options;
    const { exclusive, ephemeral } = facts.stream ?? {};
    if (exclusive !== undefined && budgets.count(this.#name("slot", exclusive), now) > 0)
      return false;
    if (this.readyAt("stream-start", "frame", now) > now + STREAM_START_WAIT_MS) return false;
    const buckets = this.#buckets("stream-stop");
    return this.#of("stream-stop").rates.every(
      ({ scope, perMs }, index) =>
        ephemeral ||
        perMs <= STREAM_START_WAIT_MS ||
        (buckets[index]?.remaining(now) ?? 0) > budgets.count(this.#name("open", scope), now),
    );
  }

  holdStream(change: 1 | -1, now: number): void {
    const { budgets, facts } = this.#options;
    const { exclusive, lifetimeMs, ephemeral } = facts.stream ?? {};
    const until = now + ((ephemeral ? undefined : lifetimeMs) ?? STREAM_HOLD_MS);
    if (exclusive !== undefined) budgets.add(this.#name("slot", exclusive), change, until, now);
    for (const { scope } of this.#of("stream-stop").rates)
      budgets.add(this.#name("open", scope), change, until, now);
  }

  /** A draft needs a last edit, and its answer would wait for that behind all the others. */
  coversDraft(now: number): boolean {
    return this.#buckets("edit").every(
      (bucket) => this.#owed.has(bucket) || !bucket.isOwedOut(now),
    );
  }

  /** This turn will end with such a call, so previews leave room for it. It counts once for each rate. */
  oweFinal(call: "send" | "edit", now: number): void {
    for (const bucket of this.#buckets(call))
      if (!this.#owed.has(bucket)) this.#owed.set(bucket, bucket.oweFinal(now));
  }

  /** The turn is over. */
  release(): void {
    for (const settle of this.#owed.values()) settle();
  }

  repliesUsed(scope: string, now: number): number {
    return this.#options.budgets.count(this.#name("replies", scope), now);
  }

  useReply(scope: string, change: 1 | -1, until: number, now: number): void {
    this.#options.budgets.add(this.#name("replies", scope), change, until, now);
  }

  #name(kind: string, scope: string): string {
    return `${this.#options.account}\n${kind}\n${scope}`;
  }

  #penalties(call: CallKind): Record<"chat" | "call" | "account" | "pause", string> {
    const { to } = this.#options;
    return {
      chat: `chat:${to}`,
      call: `call:${call}`,
      account: "account",
      pause: `pause:${call}:${to}`,
    };
  }

  #buckets(call: CallKind): Bucket[] {
    const { rates, buckets } = this.#of(call);
    return rates.map((rate, index) => this.#options.budgets.bucket(buckets[index] ?? "", rate));
  }

  #of(call: CallKind): Names {
    let names = this.#byCall.get(call);
    if (!names) {
      const rates = this.#options.facts.rates?.filter(({ calls }) => calls.includes(call)) ?? [];
      const buckets = rates.map(({ scope, limit, perMs }) =>
        this.#name(`${limit}/${perMs}`, scope),
      );
      const penalties = Object.values(this.#penalties(call));
      names = {
        rates,
        buckets,
        penalties,
        blocks: penalties.map((name) => this.#name("penalty", name)),
      };
      this.#byCall.set(call, names);
    }
    return names;
  }
}
