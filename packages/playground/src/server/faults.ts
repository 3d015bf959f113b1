import type { CallInfo } from "@draftwire/core";
import type { Chat, FaultRule } from "@draftwire/testing";
import type { FaultName } from "../protocol.ts";

const RULES: Partial<Record<FaultName, FaultRule>> = {
  "rate-limit": { fault: { type: "rate-limit", retryAfterMs: 4000 } },
  "expired-stream": { fault: { type: "refuse" }, on: "stream-append" },
  "lost-reply": { fault: { type: "lost-reply" }, on: "send" },
};
const DELETE_AFTER_MS = 600;

/** Arms the switched-on faults in one chat. Each strikes once. */
export class Faults {
  readonly #chat: Chat;
  readonly #wanted: readonly FaultName[];
  #preview: string | undefined;
  #deleted = false;

  constructor(chat: Chat, wanted: readonly FaultName[]) {
    this.#chat = chat;
    this.#wanted = wanted;
    for (const name of wanted) if (RULES[name]) chat.inject(RULES[name]);
  }

  /** Plays the moderator who deletes the turn's first preview shortly after it appears. */
  afterCall({ call, live, failure }: CallInfo, later: (act: () => void, ms: number) => void): void {
    if (!live || failure || (call !== "send" && call !== "stream-start")) return;
    if (this.#preview || !this.#wanted.includes("deleted-preview")) return;
    const preview = this.#chat.messages().at(-1);
    if (!preview) return;
    this.#preview = preview.id;
    later(() => {
      if (preview.deleted) return;
      this.#chat.remove(preview.id);
      this.#deleted = true;
    }, DELETE_AFTER_MS);
  }

  missed(): FaultName[] {
    const struck = new Set(
      this.#chat.calls.map(({ outcome, detail }) => outcome === "injected" && detail),
    );
    return this.#wanted.filter(
      (name) => !(RULES[name] ? struck.has(RULES[name].fault.type) : this.#deleted),
    );
  }
}
