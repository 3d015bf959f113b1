import type { CallInfo } from "../api.ts";
import { Allowance } from "../delivery/allowance.ts";
import { chatSoFar } from "../delivery/chat-so-far.ts";
import { TurnJournal } from "../delivery/journal.ts";
import { Ledger } from "../delivery/ledger.ts";
import { Pacing } from "../delivery/pacing.ts";
import { Performer } from "../delivery/performer.ts";
import { Planner } from "../delivery/planner.ts";
import { Reconciler } from "../delivery/reconciler.ts";
import { WindowState } from "../delivery/reply-window.ts";
import { Setbacks } from "../delivery/setbacks.ts";
import { TypingIndicator } from "../delivery/typing.ts";
import type { TurnEvent } from "../events.ts";
import { Capabilities } from "../views/capabilities.ts";
import { PLACEHOLDER_KEY, STATUS_KEY } from "../views/message.ts";
import type { Scene } from "../views/scene.ts";
import { TurnView } from "../views/view.ts";
import { Narration } from "./narration.ts";
import { holdsText, openState } from "./open-state.ts";
import { type Outcome, outcomeOf } from "./outcome.ts";
import { type Connection, messageOf, type Setup } from "./setup.ts";
import type { Ending } from "./state.ts";

export interface EngineListener {
  /** The turn takes no more events. `cut` says that its source has more to give, and should stop. */
  onEnd(cut: boolean): void;
  /** The source's own default for `streaming.preamble`. */
  preamble(): string | undefined;
}

/** Pages are rarely full. */
const USUAL_FILL = 0.7;
const DEADLINE_RESERVE_MS = 1000;

/** One connected turn: events go into its state, and its reconciler carries the view to the chat. */
export class Engine {
  readonly scene: Scene;
  readonly ledger = new Ledger();
  readonly performer: Performer;
  readonly reconciler: Reconciler;
  readonly journal: TurnJournal | undefined;

  readonly #setup: Setup;
  readonly #listener: EngineListener;
  readonly #view: TurnView;
  readonly #allowance: Allowance;
  readonly #window: WindowState;
  readonly #narration: Narration | undefined;
  #stoppedAt = Infinity;
  #latencyMs = 0;

  constructor(setup: Setup, { client, redactor }: Connection, listener: EngineListener) {
    const { services, channel, context, options, info, startedAt } = setup;
    const { clock, budgets, shared, narrator, hooks } = services;
    const { ledger } = this;
    const { target, settings } = context;
    const now = (): number => clock.now();
    const warn = (topic: string) => (error: unknown) =>
      services.warn(topic, redactor.mask(`${topic}: ${messageOf(error)}`));
    this.#setup = setup;
    this.#listener = listener;

    const facts = channel.facts(context);
    const can = new Capabilities(channel, facts, settings);
    const state = openState(setup, can, redactor, () => listener.preamble());
    const account = `${info.channel}\n${info.account}`;
    const onSharedError = warn("the shared budget is out of reach, so local budgets apply");
    const allowance = (this.#allowance = new Allowance({
      budgets,
      shared,
      account,
      to: target.to,
      facts,
      onSharedError,
    }));
    if (options.extra !== undefined && can.stream?.withoutExtra) can.stream = undefined;
    const window = (this.#window = new WindowState(facts.window, allowance, startedAt));
    const pacing = new Pacing(can, startedAt, options.maxCalls ?? Infinity, () =>
      services.random(),
    );
    const unsentPages = (): number => (options.maxCalls === undefined ? 0 : this.#unsentPages());
    const spareMessages = (): number =>
      Math.min(window.spare(now()), pacing.spareCalls(unsentPages()));
    const chat = chatSoFar({ ledger, can, allowance, now, spareMessages });
    const scene = (this.scene = {
      state,
      can,
      chat,
      target,
      redactor,
      startedAt,
      holdsText: holdsText(can),
      extra: options.extra,
    });

    const model =
      can.traits.narration && settings.progress.narration ? settings.utilityModel : undefined;
    const onChange = (): void => this.reconciler.changed();
    const request = options.request ?? "";
    this.#narration =
      narrator && model
        ? new Narration({
            narrator,
            model,
            request,
            state,
            redactor,
            now,
            onChange,
            onError: warn("narration failed"),
          })
        : undefined;
    const view = (this.#view = new TurnView(scene, this.#narration, services.random()));

    const books = { ledger, can, allowance, verifies: channel.exists !== undefined };
    const setbacks = new Setbacks(books, window);
    const typing = new TypingIndicator(scene, ledger);
    const onCall = (call: Omit<CallInfo, keyof typeof info | "budget">): void => {
      this.#latencyMs = Math.max(call.durationMs, this.#latencyMs / 2);
      hooks.onCall?.({ ...info, ...call, budget: allowance.left(call.call, now()) });
      services.logger.debug?.(
        `${info.channel} ${info.turnId} ${call.call}: ${call.failure ? `${call.failure.kind}, ${call.failure.message}` : "ok"}`,
      );
    };
    const parts = { ...books, clock, window, pacing, typing, setbacks };
    const performer = (this.performer = new Performer({
      ...parts,
      channel,
      context: { client, ...context },
      redactor,
      turnId: info.turnId,
      startedAt,
      onCall,
    }));

    const stored =
      setup.openJournal && (channel.storedTarget ? channel.storedTarget(target) : target);
    const head = stored && {
      target: stored,
      options: { agent: options.agent, streaming: options.streaming },
      startedAt: setup.firstStartedAt ?? startedAt,
    };
    const journal = (this.journal =
      setup.openJournal &&
      head &&
      new TurnJournal({
        open: setup.openJournal,
        head,
        scene,
        ledger,
        slots: view.slots,
        clock,
        onRevision: () => this.reconciler.changedUrgently(),
        onError: warn("the journal failed"),
      }));
    this.reconciler = new Reconciler({
      ...parts,
      scene,
      view,
      performer,
      journal,
      planner: new Planner({ ledger, can, state, chat, window }),
      unsentPages,
      tick: (at) => Math.min(this.#watchDeadline(at), this.#watchWindow(at)),
      settleBy: () =>
        Math.min(
          startedAt + (options.deadlineMs ?? Infinity),
          this.#stoppedAt + settings.retry.deadlineMs,
        ),
      onStopped: () => this.end({ kind: "person" }),
      onFailed: () => this.end({ kind: "failure" }),
    });
  }

  apply(event: TurnEvent): void {
    const { state } = this.scene;
    const quiet = state.textStartedAt === undefined && state.workStartedAt === undefined;
    state.apply(event, this.#setup.services.clock.now());
    if (state.ending) this.#ended(false);
    else if (
      event.type === "approval" ||
      event.type === "media" ||
      (quiet && event.type !== "reasoning_delta")
    )
      this.reconciler.changedUrgently();
    else this.reconciler.changed();
  }

  /** A stop also ends a turn whose answer is still being delivered. Any other ending comes once. */
  end(ending: Ending): void {
    const { state, can } = this.scene;
    const stops = ending.kind === "abort" || ending.kind === "person";
    if (stops ? this.#stoppedAt !== Infinity || this.reconciler.failure : state.ending) return;
    const now = this.#setup.services.clock.now();
    if (stops) this.#stoppedAt = now;
    // What a person has stopped stays as they saw it.
    if (ending.kind === "person") for (const entry of this.ledger.streams) entry.frozen = true;
    if (ending.kind === "person") can.version++;
    state.end(ending, now);
    this.#ended(ending.kind !== "answer");
  }

  /** Something newer is in the chat. */
  overtaken(): void {
    const { can, state } = this.scene;
    const draft = this.ledger.get(STATUS_KEY);
    if (!draft || draft.stream || state.ending || !can.traits.followsNewerMessages || !can.deletes)
      return;
    this.ledger.retire(draft);
    this.reconciler.changedUrgently();
  }

  async run(): Promise<Outcome> {
    const { channel, services, startedAt } = this.#setup;
    const { reconciler, performer, scene } = this;
    const defers =
      channel.placeholder &&
      !scene.can.facts.without?.includes("placeholder") &&
      !reconciler.failure;
    this.#allowance.oweFinal("send", services.clock.now());
    await reconciler.run(
      defers ? performer.begin({ call: "placeholder" }, services.clock.now()) : undefined,
    );
    const now = services.clock.now();
    this.#allowance.release();
    return outcomeOf(scene, this.ledger, reconciler.messages(now), reconciler.failure, {
      ...performer.stats,
      durationMs: now - startedAt,
    });
  }

  #ended(cut: boolean): void {
    this.#narration?.cancel();
    this.reconciler.changedUrgently();
    this.#listener.onEnd(cut);
  }

  #unsentPages(): number {
    const { state, can } = this.scene;
    let pages = 0;
    let sent = 0;
    for (const { message } of this.ledger.current()) {
      if (!message.range || message.live) continue;
      pages++;
      sent = Math.max(sent, message.range.to.offset);
    }
    const usual = Math.min(
      can.settings.textChunkLimit * USUAL_FILL,
      (can.settings.maxLinesPerMessage ?? Infinity) * 40,
    );
    const replies = can.presentation === "replies";
    return Math.ceil(
      (state.answer.text.length - sent) /
        (pages > 0 && !replies ? Math.min(usual, sent / pages) : usual),
    );
  }

  /** Cuts the source off in time to deliver what exists. */
  #watchDeadline(now: number): number {
    const { options, startedAt } = this.#setup;
    if (options.deadlineMs === undefined || this.scene.state.ending) return Infinity;
    const perPage = Math.max(this.#latencyMs, this.#allowance.gapMs("send"));
    const cutAt =
      startedAt +
      options.deadlineMs -
      Math.min(options.deadlineMs / 2, DEADLINE_RESERVE_MS + (this.#unsentPages() + 1) * perPage);
    if (now >= cutAt) this.end({ kind: "deadline" });
    return now >= cutAt ? Infinity : cutAt;
  }

  /** Settles the messages so far while their route still serves. */
  #watchWindow(now: number): number {
    const window = this.#window;
    const { state, holdsText: held } = this.scene;
    if (window.handedOver || state.ending) return Infinity;
    if (now < window.handoverAt) return window.handoverAt;
    window.handedOver = true;
    if (!(held && window.lateWorks)) this.#view.handOver();
    for (const key of [STATUS_KEY, PLACEHOLDER_KEY, "reasoning"]) {
      const draft = this.ledger.get(key);
      if (draft && (window.lateWorks || key !== PLACEHOLDER_KEY)) this.ledger.retire(draft);
    }
    this.reconciler.changedUrgently();
    return Infinity;
  }
}
