import type { Scene } from "../views/scene.ts";
import type { Ledger } from "./ledger.ts";
import type { Step } from "./step.ts";

/** An indicator is dropped after this long without any event. */
const TIME_TO_LIVE_MS = 120_000;
const RENEW_EARLY_MS = 500;
const TEXT_GAP_MS = 3000;
/** A message clears the indicator. It comes back only if the turn goes on for a moment. */
const AFTER_MESSAGE_MS = 1000;

/** Shows that the agent is at work while nothing else does. */
export class TypingIndicator {
  wakeAt = Infinity;

  readonly #scene: Scene;
  readonly #ledger: Ledger;
  #renewAt = 0;
  #shown: { text: string | undefined; at: number } | undefined;

  constructor(scene: Scene, ledger: Ledger) {
    this.#scene = scene;
    this.#ledger = ledger;
  }

  step(now: number): Step | undefined {
    const { state, can, startedAt } = this.#scene;
    const { needsStop, showsText } = can.facts.typing ?? {};
    this.wakeAt = Infinity;
    if (state.ending)
      return this.#shown && needsStop ? { call: "typing", typing: { active: false } } : undefined;
    const quiet = now - (state.lastEventAt ?? startedAt) >= TIME_TO_LIVE_MS;
    if (!can.typing || quiet || !this.#hasStarted()) return undefined;
    const text = showsText ? this.#runningTool() : undefined;
    if (text === undefined && this.#draftIsShown()) return undefined;
    const changedAt =
      this.#shown && this.#shown.text !== text ? this.#shown.at + TEXT_GAP_MS : Infinity;
    const at = Math.min(this.#renewAt, changedAt);
    if (at <= now) return { call: "typing", typing: { active: true, text } };
    this.wakeAt = at;
    return undefined;
  }

  sent({ active, text }: NonNullable<Step["typing"]>, now: number): void {
    const { settings, facts } = this.#scene.can;
    const lastsMs = (facts.typing?.lastsMs ?? Infinity) - RENEW_EARLY_MS;
    this.#shown = active ? { text, at: now } : undefined;
    this.#renewAt = now + Math.max(AFTER_MESSAGE_MS, Math.min(settings.typing.intervalMs, lastsMs));
  }

  messageCreated(now: number): void {
    this.#renewAt = now + AFTER_MESSAGE_MS;
  }

  #hasStarted(): boolean {
    const { state, can, target } = this.#scene;
    const addressed = target.chatType === "direct" || target.mentioned;
    const mode = can.settings.typing.mode ?? (addressed ? "instant" : undefined);
    if (mode === "never" || mode === "instant") return mode === "instant";
    if (state.workStartedAt !== undefined) return true;
    const thinking = mode === "thinking" || (!mode && can.settings.reasoning === "stream");
    return (
      (thinking && state.reasoning.thoughts > 0) ||
      (mode !== "thinking" && state.textStartedAt !== undefined)
    );
  }

  #runningTool(): string | undefined {
    const { state, can } = this.#scene;
    const { preview, progress } = can.settings;
    const previews = can.presentation === "partial" || can.presentation === "block";
    const shown = previews
      ? preview.toolProgress
      : can.presentation === "progress" && progress.toolProgress;
    const id = shown && state.working ? state.lastToolId : undefined;
    return id === undefined ? undefined : state.activity.line(id)?.text;
  }

  #draftIsShown(): boolean {
    for (const { message } of this.#ledger.current()) if (message.live) return true;
    return false;
  }
}
