import type { Channel, Target } from "@draftwire/core";
import type { CallContext, CallKind, Frame, Write } from "@draftwire/core/plugin";
import {
  type ChatMessage,
  createMemoryChannel,
  type Fault,
  type MemoryChannel,
  type VirtualClock,
} from "@draftwire/testing";
import type { Dice } from "./dice.ts";

/** What the platform saw of one turn. */
export interface Trace {
  readonly messages: ChatMessage[];
  /** Messages whose latest write was a preview. */
  readonly live: Set<ChatMessage>;
  readonly problems: string[];
  readonly log: string[];
  faults: number;
  ended: boolean;
}

export type TracedTarget = Target & { trace: Trace };

const CALLS = ["send", "edit", "delete", "upload", "typing", "stream", "exists"] as const;
const PAST_TIME_OUT_MS = 40_000;

/** A channel's declared facts over a chat that fails at random. */
export class FaultyPlatform {
  readonly chat: MemoryChannel;
  readonly plugin: Channel;
  /** Calls that have not returned, each of which holds one timer. */
  inFlight = 0;

  readonly #dice: Dice;
  readonly #clock: VirtualClock;
  readonly #faultRate: number;
  readonly #outage: { from: number; to: number };
  readonly #silencedUntil = new Map<string, number>();

  constructor(like: Channel, clock: VirtualClock, dice: Dice) {
    this.#dice = dice;
    this.#clock = clock;
    this.#faultRate = dice.pick([0, 0.05, 0.15, 0.4]);
    const from = clock.now() + dice.int(0, 20_000);
    this.#outage = { from, to: dice.chance(0.05) ? from + dice.pick([20_000, 600_000]) : 0 };
    const sizeShare = dice.chance(0.1) ? 0.04 : 1;
    this.chat = createMemoryChannel({ clock, like, latencyMs: dice.pick([0, 60, 900]), sizeShare });
    const calls = CALLS.flatMap((name) =>
      this.chat.plugin[name]
        ? [[name, (write: Write, context: CallContext) => this.#call(name, write, context)]]
        : [],
    );
    this.plugin = { ...this.chat.plugin, ...(Object.fromEntries(calls) as Partial<Channel>) };
  }

  async #call(
    name: (typeof CALLS)[number],
    write: Write & Partial<Frame>,
    context: CallContext,
  ): Promise<unknown> {
    const { chat } = this;
    const { trace, to } = context.target as TracedTarget;
    const kind = (name === "stream" ? `stream-${write.phase}` : name) as CallKind;
    const now = this.#clock.now();
    if (trace.ended) trace.problems.push(`a ${kind} came after the turn's end`);
    if (now < (this.#silencedUntil.get(to) ?? 0))
      trace.problems.push(`a ${kind} came inside a retry_after`);
    const subject = trace.messages.find(({ id }) => id === write.id);
    const fault = this.#fault(kind, trace, subject);
    if (fault) chat.inject({ fault, on: kind });
    if (fault?.type === "rate-limit") this.#silencedUntil.set(to, now + fault.retryAfterMs);

    const before = chat.history.length;
    const versions = subject?.versions.length;
    const reply = (chat.plugin[name] as (write: Write, context: CallContext) => Promise<unknown>)(
      write,
      context,
    );
    const created = chat.history[before];
    if (created) trace.messages.push(created);
    const written = created ?? (subject?.versions.length === versions ? undefined : subject);
    if (written) trace.live[write.live ? "add" : "delete"](written);
    const { outcome, detail = "" } = chat.calls.at(-1) ?? {};
    if (outcome === "rate-limited") trace.problems.push(`a ${kind} broke a declared rate`);
    trace.log.push(
      `${now % 1e7} ${kind} #${write.id ?? created?.id ?? ""} ${write.live ? "live " : ""}${outcome} ${detail} ${write.body?.text ?? ""}`,
    );
    this.inFlight++;
    return reply.finally(() => this.inFlight--);
  }

  #fault(kind: CallKind, trace: Trace, subject: ChatMessage | undefined): Fault | undefined {
    const dice = this.#dice;
    const now = this.#clock.now();
    const down = now >= this.#outage.from && now < this.#outage.to;
    if (!down && !dice.chance(this.#faultRate)) return undefined;
    trace.faults++;
    if (down) return { type: "server-error" };
    const writes = kind !== "delete" && kind !== "typing" && kind !== "exists";
    return dice.pick<() => Fault | undefined>([
      () => ({ type: "rate-limit", retryAfterMs: dice.pick([1000, 8000, 45_000, 200_000]) }),
      () => ({ type: "server-error" }),
      () => ({ type: "refuse", error: "transient" }),
      () => ({ type: "lost-reply" }),
      () => ({ type: "delay", ms: dice.pick([5000, PAST_TIME_OUT_MS]) }),
      () => (writes && dice.chance(0.4) ? { type: "refuse", error: "markup" } : undefined),
      () =>
        kind === "stream-start" || kind === "edit" || kind === "delete"
          ? { type: "refuse" }
          : undefined,
      // A moderator deletes the preview, or its stream expires, just before the call.
      () => {
        if (subject && trace.live.has(subject)) this.chat.remove(subject.id);
        return undefined;
      },
      () => {
        if (subject) subject.streaming = false;
        return undefined;
      },
    ])();
  }
}
