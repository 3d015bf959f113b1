import type { Receipt, Turn } from "../api.ts";
import { DeliveryError, DraftwireError, messageOf } from "../errors.ts";
import type { EventStream, TurnEvent } from "../events.ts";
import { checkEvent } from "./check-event.ts";
import { Engine } from "./engine.ts";
import { pipe, type Sink } from "./pipe.ts";
import { connect, type Setup } from "./setup.ts";
import type { Ending } from "./state.ts";

/** A turn as its host sees it. Events wait until the client is known, because its tokens are masked too. */
export class Session implements Sink {
  readonly turn: Turn;
  readonly result: Promise<Receipt>;
  ended = false;

  readonly #setup: Setup;
  readonly #controller = new AbortController();
  readonly #endListeners = new Set<() => void>();
  #engine: Engine | undefined;
  #waiting: ((engine: Engine) => void)[] = [];
  #events = 0;
  #preamble: string | undefined;
  #thrown: { error: unknown } | undefined;
  #settled = false;
  readonly #where = (): string => `event at index ${this.#events - 1}`;

  constructor(setup: Setup) {
    this.#setup = setup;
    const controller = this.#controller;
    this.turn = {
      push: (event) => this.push(event),
      pipe: (events) => this.pipe(events),
      finish: () => {
        this.end({ kind: "answer" });
        return this.result;
      },
      abort: () => this.end({ kind: "abort" }),
      fail: (error) => this.fail(error),
      get signal() {
        return controller.signal;
      },
    };
    this.result = this.#run();
    // The host hears of a failure from `finish()`, whenever it gets there.
    this.result.catch(() => {});
  }

  push(value: unknown): void {
    if (this.ended) return this.#warnOfLate();
    this.#events++;
    const event = checkEvent(value, this.#where);
    const most = this.#setup.services.limits.eventChars;
    if ("text" in event && (event.text?.length ?? 0) > most) {
      throw new DraftwireError(
        "limit",
        `${this.#where()}: more than ${most} characters in one event (limits.eventChars)`,
      );
    }
    if (this.#engine) return this.#apply(this.#engine, event);
    this.#waiting.push((engine) => this.#apply(engine, event));
    if (event.type === "final") this.#close(false);
  }

  pipe(events: string | EventStream): Promise<void> {
    if (typeof events === "object") this.#preamble ??= events?.preamble;
    return pipe(events, this);
  }

  onEnd(listener: () => void): () => void {
    this.#endListeners.add(listener);
    return () => void this.#endListeners.delete(listener);
  }

  end(ending: Ending): void {
    if (this.#settled) return;
    if (this.#engine) return this.#engine.end(ending);
    this.#waiting.push((engine) => engine.end(ending));
    this.#close(ending.kind !== "answer");
  }

  fail(error: unknown): void {
    // A source that was told to stop usually does so by throwing.
    if (this.#controller.signal.aborted) return;
    this.#thrown ??= { error };
    this.end({ kind: "failure" });
  }

  overtaken(): void {
    this.#engine?.overtaken();
  }

  #apply(engine: Engine, event: TurnEvent): void {
    try {
      if (!engine.scene.state.ending) engine.apply(event);
    } catch (error) {
      if (DraftwireError.isInstance(error) && error.code === "limit") this.fail(error);
      throw error;
    }
  }

  /** A source that was told to stop may run on a little. After any other end, this loses text. */
  #warnOfLate(): void {
    if (this.#controller.signal.aborted) return;
    const message = "an event came after its turn's final or finish(), and was not shown";
    this.#setup.services.warn("late event", message);
  }

  #close(cut: boolean): void {
    this.ended = true;
    if (cut) this.#controller.abort();
    for (const listener of this.#endListeners) listener();
  }

  async #run(): Promise<Receipt> {
    const { services, info, options, channel } = this.#setup;
    const abort = (): void => this.end({ kind: "abort" });
    if (options.signal?.aborted) abort();
    options.signal?.addEventListener("abort", abort);
    try {
      const connection = await connect(this.#setup);
      const listener = {
        onEnd: (cut: boolean) => this.#close(cut),
        preamble: () => this.#preamble,
      };
      const engine = (this.#engine = new Engine(this.#setup, connection, listener));
      services.hooks.onTurnStart?.(info);
      try {
        for (const step of this.#waiting.splice(0)) step(engine);
      } catch (error) {
        this.#thrown ??= { error };
        engine.end({ kind: "failure" });
      }
      if (connection.failure) engine.reconciler.giveUp(connection.failure);
      const { receipt, failure, undelivered } = await engine.run();
      this.#settled = true;
      await engine.journal?.remove();
      const lost = failure && (undelivered || !this.#thrown);
      const thrown = lost
        ? {
            error: new DeliveryError(
              `${channel.label ?? channel.id}: ${failure.message}`,
              undelivered,
              receipt,
            ),
          }
        : this.#thrown;
      services.hooks.onTurnEnd?.({
        ...info,
        receipt,
        error: thrown && connection.redactor.mask(messageOf(thrown.error)),
      });
      if (thrown) throw thrown.error;
      return receipt;
    } finally {
      options.signal?.removeEventListener("abort", abort);
      this.#settled = true;
      if (!this.ended) this.#close(true);
    }
  }
}
