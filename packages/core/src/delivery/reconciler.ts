import type { Clock } from "../clock.ts";
import type { Failure } from "../plugin/failure.ts";
import type { Message, View } from "../views/message.ts";
import type { Scene } from "../views/scene.ts";
import type { TurnView } from "../views/view.ts";
import { Alarm } from "./alarm.ts";
import type { Allowance } from "./allowance.ts";
import type { TurnJournal } from "./journal.ts";
import type { Ledger } from "./ledger.ts";
import type { Pacing } from "./pacing.ts";
import type { Outcome, Performer } from "./performer.ts";
import type { Planner } from "./planner.ts";
import type { Setbacks } from "./setbacks.ts";
import { creates, isPreview, type Operation, type Step } from "./step.ts";
import type { TypingIndicator } from "./typing.ts";

export interface ReconcilerOptions {
  scene: Scene;
  view: TurnView;
  clock: Clock;
  ledger: Ledger;
  planner: Planner;
  performer: Performer;
  setbacks: Setbacks;
  allowance: Allowance;
  pacing: Pacing;
  typing: TypingIndicator;
  journal: TurnJournal | undefined;
  unsentPages(): number;
  /** Applies what the time alone brings about, and returns when it next will. */
  tick(now: number): number;
  /** The time by which a turn that has ended must be settled. */
  settleBy(): number;
  onStopped(): void;
  onFailed(): void;
}

/** How soon new text is looked at: while a first write may depend on it, and otherwise. */
const EAGER_LOOK_MS = 40;
const LAZY_LOOK_MS = 250;
const LONGEST_LOOK_MS = 5000;
const SHORTEST_CALL_MS = 250;

/** Works toward the newest view with one call in flight, so a slow platform costs frames, never text. */
export class Reconciler {
  /** Why the turn was given up. */
  failure: Failure | undefined;

  readonly #options: ReconcilerOptions;
  readonly #alarm: Alarm;
  #view: View | undefined;
  #changed = false;
  #lookAt = 0;
  #frameSlot: number | undefined;
  #operation: Operation | undefined;
  #lastFailure: Failure | undefined;

  constructor(options: ReconcilerOptions) {
    this.#options = options;
    this.#alarm = new Alarm(options.clock);
  }

  /** The state has changed in a way that can wait for the next frame. */
  changed(): void {
    if (this.#changed) return;
    this.#changed = true;
    this.#alarm.ringBy(this.#lookAt);
  }

  changedUrgently(): void {
    this.#view = undefined;
    if (this.#options.scene.state.ending) this.#alarm.ring();
    else this.#alarm.ringBy(0);
  }

  /** Nothing more is sent, apart from cleaning up. */
  giveUp(failure: Failure): void {
    if (this.failure) return;
    this.failure = failure;
    this.#options.setbacks.lastTries = true;
    this.#options.onFailed();
  }

  messages(now: number): readonly Message[] {
    if (!this.#view || now >= this.#view.wakeAt || (this.#changed && now >= this.#lookAt)) {
      const { view, scene, ledger } = this.#options;
      const { presentation } = scene.can;
      const waitsForText =
        presentation === "replies" || (!scene.holdsText && !ledger.showsLiveText());
      this.#changed = false;
      this.#view = view.at(now);
      this.#lookAt = now + (waitsForText ? EAGER_LOOK_MS : LAZY_LOOK_MS);
    }
    return this.#view.messages;
  }

  /** `first` goes before anything that the view asks for. */
  async run(first?: Operation): Promise<void> {
    const { clock, scene, journal } = this.#options;
    this.#operation = first;
    // A source that has everything ready ends the turn before a preview is considered.
    if (!scene.state.ending) await this.#alarm.sleepUntil(0);
    // A turn that dies before its first write is owed a word too.
    if (journal && !scene.state.ending) await this.#record();
    for (;;) {
      const now = clock.now();
      const tickAt = this.#options.tick(now);
      const step = this.#operation ?? this.#choose(now);
      const { ending } = scene.state;
      if (!step && ending) return;
      if (ending && journal?.lacks(ending)) {
        await this.#record();
        continue;
      }
      const at = step ? this.#readyAt(step, now) : Infinity;
      if (step && at <= now) await this.#attempt(step, now);
      else if (step && ending && at > this.#options.settleBy()) this.#outOfTime(step, now);
      else await this.#sleep(step, Math.min(at, tickAt), now);
    }
  }

  /** Takes one call from outside the view through the budget and the retries. True if it worked. */
  async carryOut(op: Operation): Promise<boolean> {
    for (this.#operation = op; this.#operation; ) {
      const now = this.#options.clock.now();
      const at = this.#readyAt(op, now);
      await (at > now ? this.#alarm.sleepUntil(at) : this.#attempt(op, now));
    }
    return this.#lastFailure === undefined;
  }

  #choose(now: number): Step | undefined {
    const { planner, typing, pacing } = this.#options;
    const step = this.failure ? planner.cleanUp() : planner.next(this.messages(now), now);
    if (step) return step;
    const indicator = typing.step(now);
    return indicator && isPreview(indicator) && pacing.spareCalls(this.#options.unsentPages()) <= 0
      ? undefined
      : indicator;
  }

  #readyAt(step: Step, now: number): number {
    const { pacing, allowance, scene } = this.#options;
    const preview = isPreview(step);
    let at = this.#operation?.retryAt ?? now;
    if (!this.#operation && preview && step.message?.live) {
      at = pacing.frameAt(step.entry, this.#options.unsentPages());
      if (at <= now && step.entry) at = this.#frameSlot ??= allowance.bookFrame(step.call, now);
    } else if (!this.#operation && step.message?.paced && creates(step)) at = pacing.nextBlockAt;
    if (step.call === "stream-stop" && scene.can.facts.stream?.ephemeral) return now;
    // A write that has to be settled before the finals shares their priority.
    const rank = !preview || this.#operation?.unsure ? "final" : creates(step) ? "first" : "frame";
    return at > now ? at : allowance.readyAt(step.call, rank, now);
  }

  async #sleep(step: Step | undefined, until: number, now: number): Promise<void> {
    const { ledger, typing } = this.#options;
    // While a write waits its turn, newer text changes nothing until then.
    if (step && !step.typing) this.#lookAt = Math.min(until, now + LONGEST_LOOK_MS);
    const times = [until];
    if (!this.#operation && !this.failure) {
      times.push(
        this.#view?.wakeAt ?? now,
        step ? Infinity : typing.wakeAt,
        this.#changed ? this.#lookAt : Infinity,
      );
      for (const { stream } of ledger.streams)
        if (stream && stream.endsAt > now) times.push(stream.endsAt);
    }
    await this.#alarm.sleepUntil(Math.min(...times));
  }

  async #attempt(step: Step, now: number): Promise<void> {
    const { performer, journal, allowance, clock } = this.#options;
    const mostMs = Math.max(SHORTEST_CALL_MS, this.#options.settleBy() - now);
    let op = this.#operation;
    if (!op) {
      op = this.#operation = performer.begin(step, now);
      this.#frameSlot = undefined;
      if (op.message && (op.message.media || journal)) {
        const outcome = await performer.prepare(op, mostMs);
        if (outcome) return this.#conclude(op, outcome);
        // The budget is asked again afterwards: a 429 may have come in meanwhile.
        return this.#record();
      }
    }
    if (allowance.isShared) {
      const waitMs = await clock.during(allowance.takeShared(op.call, isPreview(op) && !op.unsure));
      op.retryAt = clock.now() + waitMs;
      op.excusedMs += waitMs;
      if (waitMs > 0 && isPreview(op) && !op.unsure) {
        this.#operation = undefined;
        this.#options.pacing.pauseFrames(op.retryAt);
        if (op.message?.live) return;
        if (op.typing) return this.#options.typing.sent(op.typing, op.retryAt);
        this.#operation = op;
      }
      if (waitMs > 0) return;
    }
    this.#conclude(op, await performer.perform(op, mostMs));
    if (!op.typing && !this.#operation) await this.#record();
  }

  #record(): Promise<void> | undefined {
    const { journal, clock } = this.#options;
    return journal?.save(this.messages(clock.now()), this.#operation);
  }

  #conclude(op: Step, { verdict, failure }: Outcome): void {
    const { scene, planner } = this.#options;
    this.#lastFailure = failure;
    if (verdict === "repeat") return;
    this.#operation = undefined;
    if (verdict === "stopped") this.#options.onStopped();
    if (verdict === "fail") this.giveUp(failure);
    // A view depends on what is committed, which a plain frame, or one page of a series, leaves alone.
    const inSeries = scene.state.ending ?? (op.message?.range && planner.hasBacklog);
    const plain = op.call === "typing" || isPreview(op) || (op.call === "send" && inSeries);
    if (failure || !plain) this.#view = undefined;
    else if (op.message?.live) {
      const entry = this.#options.ledger.get(op.message.key);
      const frameAt = this.#options.pacing.frameAt(entry, 0);
      this.#lookAt = Math.min(frameAt, this.#options.clock.now() + LONGEST_LOOK_MS);
    }
  }

  #outOfTime(step: Step, now: number): void {
    const { performer, setbacks } = this.#options;
    const op = this.#operation ?? performer.begin(step, now);
    const cause = this.#lastFailure ? `: ${this.#lastFailure.message}` : "";
    const failure: Failure = { kind: "transient", message: `time ran out${cause}` };
    if (op.typing) this.#options.typing.sent(op.typing, now);
    const verdict = setbacks.giveUp(op, failure, now);
    const needed = op.message && !op.message.optional && !op.closing && !isPreview(op);
    this.#conclude(op, { verdict: needed ? "fail" : verdict, failure });
  }
}
