import type { CallInfo } from "../api.ts";
import { messageOf } from "../errors.ts";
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
import { STATUS_KEY } from "../views/message.ts";
import type { Scene } from "../views/scene.ts";
import { TurnView } from "../views/view.ts";
import { Narration } from "./narration.ts";
import { holdsText, openState } from "./open-state.ts";
import { type Outcome, outcomeOf } from "./outcome.ts";
import { type Connection, type Setup } from "./setup.ts";
import type { Ending } from "./state.ts";
import { estimateUnsentPages, Timekeeper } from "./timekeeper.ts";

export interface EngineListener {
  /** The turn takes no more events. `cut` says that its source has more to give, and should stop. */
  onEnd(cut: boolean): void;
  /** The source's own default for `streaming.preamble`. */
  preamble(): string | undefined;
}

/** One connected turn: events go into its state, and its reconciler carries the view to the chat. */
export class Engine {
  readonly scene: Scene;
  readonly ledger = new Ledger();
  readonly performer: Performer;
  readonly reconciler: Reconciler;
  readonly journal: TurnJournal | undefined;

  readonly #setup: Setup;
  readonly #listener: EngineListener;
  readonly #allowance: Allowance;
  readonly #time: Timekeeper;
  readonly #narration: Narration | undefined;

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
    const window = new WindowState(facts.window, allowance, startedAt);
    const pacing = new Pacing(can, startedAt, options.maxCalls ?? Infinity, () =>
      services.random(),
    );
    const unsentPages = (): number =>
      options.maxCalls === undefined ? 0 : estimateUnsentPages(scene, ledger);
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
    const view = new TurnView(scene, this.#narration, services.random());
    const time = (this.#time = new Timekeeper({
      scene,
      view,
      ledger,
      allowance,
      window,
      deadlineMs: options.deadlineMs,
      onDeadline: () => this.end({ kind: "deadline" }),
      onHandover: () => this.reconciler.changedUrgently(),
    }));

    const books = { ledger, can, allowance, verifies: channel.exists !== undefined };
    const setbacks = new Setbacks(books, window);
    const typing = new TypingIndicator(scene, ledger);
    const onCall = (call: Omit<CallInfo, keyof typeof info | "budget">): void => {
      time.callTook(call.durationMs);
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
      tick: (at) => time.tick(at),
      settleBy: () => time.settleBy,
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
    if (stops ? this.#time.stoppedAt !== Infinity || this.reconciler.failure : state.ending) return;
    const now = this.#setup.services.clock.now();
    if (stops) this.#time.stoppedAt = now;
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
}
