import type { Narrator } from "../api.ts";
import type { Redactor } from "../filter/index.ts";
import type { TurnState } from "./state.ts";

/** How long a preamble stands as the headline. */
export const HEADLINE_MS = 20_000;

const SHOWN_MS = 45_000;
const MIN_GAP_MS = 15_000;
const TIMEOUT_MS = 10_000;
const MAX_FAILURES = 2;
const MAX_REQUESTS = 30;
const REQUEST_CHARS = 500;

export interface NarrationOptions {
  narrator: Narrator;
  model: string;
  request: string;
  state: TurnState;
  redactor: Redactor;
  now(): number;
  onChange(): void;
  onError(error: unknown): void;
}

/** Asks a utility model for a headline, beside the turn: nothing ever waits for it. */
export class Narration {
  wakeAt = Infinity;

  readonly #options: NarrationOptions;
  #latest: { text: string; at: number } | undefined;
  #pending: AbortController | undefined;
  #askedAt = -Infinity;
  #askedAbout = 0;
  #requests = 0;
  #failures = 0;

  constructor(options: NarrationOptions) {
    this.#options = options;
  }

  /** Called only while a draft lacks a fresh preamble, so no other turn sends anything anywhere. */
  headline(now: number): string | undefined {
    if (this.#pending && now >= this.#askedAt + TIMEOUT_MS) {
      this.cancel();
      this.#failures++;
    }
    const willing = this.#failures < MAX_FAILURES && this.#requests < MAX_REQUESTS;
    const news = willing && this.#options.state.workEvents > this.#askedAbout;
    if (news && !this.#pending && now >= this.#askedAt + MIN_GAP_MS) void this.#ask(now);
    const shownUntil = (this.#latest?.at ?? -Infinity) + SHOWN_MS;
    const nextAt = this.#askedAt + (this.#pending ? TIMEOUT_MS : news ? MIN_GAP_MS : Infinity);
    this.wakeAt = shownUntil > now ? Math.min(shownUntil, nextAt) : nextAt;
    return shownUntil > now ? this.#latest?.text : undefined;
  }

  cancel(): void {
    this.#pending?.abort();
    this.#pending = undefined;
  }

  async #ask(now: number): Promise<void> {
    const options = this.#options;
    const { narrator, model, state, redactor } = options;
    const { signal } = (this.#pending = new AbortController());
    this.#askedAt = now;
    this.#askedAbout = state.workEvents;
    this.#requests++;
    const lines = state.activity
      .lines(now, { tools: true, commentary: false })
      .lines.map(({ text }) => text);
    const request = redactor.mask(options.request).slice(0, REQUEST_CHARS).toWellFormed();
    try {
      const text = state.filter(await narrator({ model, request, lines, signal }));
      if (signal.aborted) return;
      if (text) this.#latest = { text, at: options.now() };
      this.#failures = 0;
    } catch (error) {
      if (signal.aborted) return;
      this.#failures++;
      options.onError(error);
    }
    this.#pending = undefined;
    options.onChange();
  }
}
