import type { CallInfo, TurnStats } from "../api.ts";
import { messageOf } from "../errors.ts";
import type { Failure } from "../plugin/failure.ts";
import { acknowledge, type Books, closeStream } from "./acknowledge.ts";
import { type CallerOptions, callPlugin, type Result } from "./caller.ts";
import { loadFile } from "./media.ts";
import type { Pacing } from "./pacing.ts";
import type { WindowState } from "./reply-window.ts";
import type { Setbacks, Verdict } from "./setbacks.ts";
import { creates, isPreview, type Operation, type Step } from "./step.ts";
import type { TypingIndicator } from "./typing.ts";

export interface PerformerOptions extends CallerOptions, Books {
  turnId: string;
  startedAt: number;
  window: WindowState;
  pacing: Pacing;
  typing: TypingIndicator;
  setbacks: Setbacks;
  onCall:
    | ((
        call: Pick<CallInfo, "call" | "role" | "live" | "startedAt" | "durationMs" | "failure">,
      ) => void)
    | undefined;
}

export type Outcome =
  { verdict: "done"; failure?: undefined } | { verdict: Verdict; failure: Failure };

const KEY_LENGTH = 24;
/** How long previews rest after the platform has failed them. */
const PREVIEW_REST_MS = 10_000;

/** Carries out one step: one call, charged to the budget, with its result in the ledger. */
export class Performer {
  readonly stats: Omit<TurnStats, "durationMs"> = { calls: 0, retries: 0, rateLimited: 0 };

  readonly #options: PerformerOptions;
  #operations = 0;

  constructor(options: PerformerOptions) {
    this.#options = options;
  }

  begin(step: Step, now: number): Operation {
    const { turnId, ledger, window } = this.#options;
    const { entry, message } = step;
    const wanted =
      message?.notify === "always" ||
      message?.body.pings ||
      (message?.notify === "once" && !ledger.notified);
    return {
      key: turnId + (this.#operations++).toString(36).padStart(KEY_LENGTH - turnId.length, "0"),
      late: entry ? entry.late || window.isOver(now) : window.isLate(isPreview(step), now),
      notify: creates(step) && wanted === true,
      sequence: (entry?.stream?.sequence ?? 0) + 1,
      startedAt: now,
      failures: 0,
      retryAt: now,
      excusedMs: 0,
      unsure: false,
      // Last, because V8 is slow to add fields to a copy.
      ...step,
    };
  }

  /** Reads the operation's file. An outcome means that it cannot be sent. */
  async prepare(op: Operation, mostMs: number): Promise<Outcome | undefined> {
    const { can, clock, redactor, setbacks } = this.#options;
    const media = op.message?.media;
    if (!media) return undefined;
    try {
      op.file = await clock.during(loadFile(media, can, redactor, mostMs));
      return undefined;
    } catch (error) {
      const message = redactor.mask(messageOf(error));
      const failure: Failure = { kind: "refused", message };
      return { verdict: setbacks.judge(op, failure, clock.now()), failure };
    }
  }

  async perform(op: Operation, mostMs: number): Promise<Outcome> {
    const options = this.#options;
    const { allowance, clock, pacing, can, ledger, setbacks } = options;
    const startedAt = clock.now();
    const ephemeral = can.facts.stream?.ephemeral === true;
    if (op.entry && op.call === "stream-stop" && ephemeral) {
      closeStream(options, op.entry, startedAt);
      return { verdict: "done" };
    }
    if (op.unsure && creates(op) && !(ephemeral && op.call === "stream-start")) {
      const keyed = !(op.late && can.facts.window?.lateRepeats);
      const keptMs = keyed ? (can.facts.idempotentForMs ?? 0) : 0;
      ledger.maybeDuplicated ||= startedAt - op.startedAt >= keptMs;
    }
    if (op.typing) options.typing.sent(op.typing, startedAt);
    if (op.message?.live) pacing.framed(startedAt);
    pacing.called(isPreview(op));
    this.stats.calls++;
    if (op.failures > 0) this.stats.retries++;
    this.#hold(op, 1, startedAt);
    if (op.call === "send" && op.message?.live) allowance.oweFinal("edit", startedAt);
    const replied = allowance.spend(op.call, startedAt);
    const message =
      setbacks.withoutReply && op.message ? { ...op.message, replyTo: undefined } : op.message;
    const result = await callPlugin(
      options,
      message === op.message ? op : { ...op, message },
      mostMs,
    );
    const now = clock.now();
    replied(now);
    options.onCall?.({
      call: op.call,
      role: message?.role,
      live: isPreview(op),
      startedAt,
      durationMs: now - startedAt,
      failure: result.failure,
    });
    return result.failure
      ? this.#failed(op, result.failure, now)
      : this.#succeeded(op, result, now);
  }

  async #succeeded(
    op: Operation,
    result: Exclude<Result, { failure: Failure }>,
    now: number,
  ): Promise<Outcome> {
    const options = this.#options;
    if (op.entry?.stream) op.entry.stream.sequence = op.sequence;
    acknowledge(options, op, result, now);
    if (op.message?.range) this.stats.firstTextMs ??= now - options.startedAt;
    if (creates(op)) options.typing.messageCreated(now);
    if (creates(op) && op.message?.paced) options.pacing.blockSent(now);
    if (result.pauseMs)
      await options.clock.during(options.allowance.penalize(op.call, "pause", result.pauseMs, now));
    return { verdict: "done" };
  }

  async #failed(op: Operation, failure: Failure, now: number): Promise<Outcome> {
    const { allowance, clock, pacing, setbacks } = this.#options;
    this.#hold(op, -1, now);
    op.failures++;
    op.retryAt = now + pacing.backOff(op.failures);
    if (op.entry?.stream && failure.kind === "unknown") op.entry.stream.sequence = op.sequence;
    const verdict = setbacks.judge(op, failure, now);
    if (verdict === "pause") pacing.pauseFrames(now + PREVIEW_REST_MS);
    if (failure.kind === "rate-limited") {
      // A wait of zero would let a platform that keeps refusing spin the turn.
      const waitMs = failure.retryAfterMs || op.retryAt - now;
      this.stats.rateLimited++;
      op.excusedMs += failure.retryAfterMs ?? 0;
      await clock.during(allowance.penalize(op.call, failure.scope, waitMs, now));
    }
    return { verdict, failure };
  }

  /** Takes a reply and a stream slot before the call, so that no other turn counts on them meanwhile. */
  #hold(op: Operation, change: 1 | -1, now: number): void {
    if (creates(op) && !op.late) this.#options.window.use(change, now);
    if (op.call === "stream-start") this.#options.allowance.holdStream(change, now);
  }
}
