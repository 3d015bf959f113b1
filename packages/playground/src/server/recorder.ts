import type { CallInfo } from "@draftwire/core";
import type { Facts } from "@draftwire/core/plugin";
import type { Chat } from "@draftwire/testing";
import { escapeText } from "@draftwire/testing/emulator";
import type { Call, Revision, Span } from "../protocol.ts";

/** Notes what an emulated chat takes and shows, so that the page can show any moment of it. */
export class Recorder {
  readonly revisions: Revision[] = [];
  readonly calls: Call[] = [];
  readonly typing: Span[] = [];

  readonly #chat: Chat;
  readonly #now: () => number;
  readonly #typingFacts: Facts["typing"];
  readonly #states = new Map<string, string>();

  constructor(chat: Chat, now: () => number, typingFacts: Facts["typing"]) {
    this.#chat = chat;
    this.#now = now;
    this.#typingFacts = typingFacts;
  }

  /** One call of the engine may be several on the wire, such as a token's and then its own. */
  call({ role, failure, budget }: CallInfo): void {
    const at = this.#now();
    const [tightest] = budget.toSorted((a, b) => a.remaining / a.limit - b.remaining / b.limit);
    for (const { kind, method, outcome, detail } of this.#chat.calls.slice(this.calls.length)) {
      const reason = failure ? `${failure.kind}: ${failure.message}` : (detail ?? outcome);
      const own = kind === "other" ? {} : { role, budget: tightest };
      this.calls.push({ at, kind, method, ...own, failure: outcome === "ok" ? undefined : reason });
    }
    this.look("bot");
  }

  look(actor: Revision["deletedBy"]): void {
    for (const message of this.#chat.history) {
      const { id, versions, deleted, streaming, notified, pings, files } = message;
      const state = [versions.length, deleted, streaming].join();
      const before = this.#states.get(id);
      if (before === state) continue;
      this.#states.set(id, state);
      if (before === undefined && !this.#typingFacts?.needsStop) this.typed(false);
      this.revisions.push({
        at: this.#now(),
        id,
        html: message.html ?? escapeText(message.text),
        edits: versions.length - 1,
        notified,
        pings: [...pings],
        streaming,
        isReply: message.replyTo !== undefined,
        files: [...files],
        deletedBy: deleted ? actor : undefined,
      });
    }
  }

  typed(active: boolean, text?: string): void {
    const at = this.#now();
    const last = this.typing.at(-1);
    if (last) last.until = Math.min(last.until, at);
    if (active) this.typing.push({ at, until: at + (this.#typingFacts?.lastsMs ?? 0), text });
  }
}
