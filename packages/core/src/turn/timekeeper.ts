import type { Allowance } from "../delivery/allowance.ts";
import type { Ledger } from "../delivery/ledger.ts";
import type { WindowState } from "../delivery/reply-window.ts";
import { PLACEHOLDER_KEY, STATUS_KEY } from "../views/message.ts";
import type { Scene } from "../views/scene.ts";
import type { TurnView } from "../views/view.ts";

export interface TimekeeperOptions {
  scene: Scene;
  view: TurnView;
  ledger: Ledger;
  allowance: Allowance;
  window: WindowState;
  deadlineMs: number | undefined;
  onDeadline(): void;
  onHandover(): void;
}

const DEADLINE_RESERVE_MS = 1000;

/** Watches a turn's deadline and its reply window. */
export class Timekeeper {
  stoppedAt = Infinity;

  readonly #options: TimekeeperOptions;
  #latencyMs = 0;

  constructor(options: TimekeeperOptions) {
    this.#options = options;
  }

  /** The time by which a turn that has ended must be settled. */
  get settleBy(): number {
    const { scene, deadlineMs = Infinity } = this.#options;
    return Math.min(
      scene.startedAt + deadlineMs,
      this.stoppedAt + scene.can.settings.retry.deadlineMs,
    );
  }

  callTook(ms: number): void {
    this.#latencyMs = Math.max(ms, this.#latencyMs / 2);
  }

  /** Applies what the time alone brings about, and returns when it next will. */
  tick(now: number): number {
    return Math.min(this.#watchDeadline(now), this.#watchWindow(now));
  }

  /** Cuts the source off in time to deliver what exists. */
  #watchDeadline(now: number): number {
    const { scene, ledger, allowance, deadlineMs } = this.#options;
    if (deadlineMs === undefined || scene.state.ending) return Infinity;
    const perPage = Math.max(this.#latencyMs, allowance.gapMs("send"));
    const reserve = DEADLINE_RESERVE_MS + (estimateUnsentPages(scene, ledger) + 1) * perPage;
    const cutAt = scene.startedAt + deadlineMs - Math.min(deadlineMs / 2, reserve);
    if (now < cutAt) return cutAt;
    this.#options.onDeadline();
    return Infinity;
  }

  /** Settles the messages so far while their route still serves. */
  #watchWindow(now: number): number {
    const { scene, view, ledger, window } = this.#options;
    if (window.handedOver || scene.state.ending) return Infinity;
    if (now < window.handoverAt) return window.handoverAt;
    window.handedOver = true;
    if (!(scene.holdsText && window.lateWorks)) view.handOver();
    for (const key of [STATUS_KEY, PLACEHOLDER_KEY, "reasoning"]) {
      const draft = ledger.get(key);
      if (draft && (window.lateWorks || key !== PLACEHOLDER_KEY)) ledger.retire(draft);
    }
    this.#options.onHandover();
    return Infinity;
  }
}

/** Pages are rarely full. */
const USUAL_FILL = 0.7;
const USUAL_LINE_CHARS = 40;

/** Without laying the text out, since it is asked before every call. */
export function estimateUnsentPages({ state, can }: Scene, ledger: Ledger): number {
  let pages = 0;
  let sent = 0;
  for (const { message } of ledger.current()) {
    if (!message.range || message.live) continue;
    pages++;
    sent = Math.max(sent, message.range.to.offset);
  }
  const { textChunkLimit, maxLinesPerMessage = Infinity } = can.settings;
  const usual = Math.min(textChunkLimit * USUAL_FILL, maxLinesPerMessage * USUAL_LINE_CHARS);
  const perPage =
    pages > 0 && can.presentation !== "replies" ? Math.min(usual, sent / pages) : usual;
  return Math.ceil((state.answer.text.length - sent) / perPage);
}
