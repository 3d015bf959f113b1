import type { Clock } from "../clock.ts";
import { JOURNAL_VERSION, type JournalEntry } from "../store.ts";
import type { Ending } from "../turn/state.ts";
import type { Message } from "../views/message.ts";
import type { Slot } from "../views/pager.ts";
import { planReplies } from "../views/replies.ts";
import type { Scene } from "../views/scene.ts";
import type { StoredMedia, StoredTurn, TurnRecord } from "./journal-format.ts";
import { snapshot } from "./journal-snapshot.ts";
import type { Ledger } from "./ledger.ts";
import { storableLocation } from "./media.ts";
import type { Operation } from "./step.ts";

export interface JournalOptions {
  open(): Promise<JournalEntry>;
  head: Pick<StoredTurn, "target" | "options" | "startedAt">;
  scene: Scene;
  ledger: Ledger;
  slots: readonly Slot[];
  clock: Clock;
  /** A view from before a revision says nothing true about the text after it. */
  onRevision(): void;
  onError(error: unknown): void;
}

/** How long a journal that has failed is left alone. */
const REST_MS = 5000;

/** Records enough of a turn, before and after each write, for another process to settle it. */
export class TurnJournal {
  readonly #options: JournalOptions;
  #entry: JournalEntry | undefined;
  #restUntil = -Infinity;
  /** Each field's JSON as the store has it. Without it, the next record holds the whole turn. */
  #saved: Record<string, string> | undefined;
  #savedLength = 0;
  #revised = false;
  #seenEnding: Ending | undefined;

  constructor(options: JournalOptions) {
    this.#options = options;
    options.scene.state.answer.onRevision(({ offset }) => {
      this.#savedLength = Math.min(this.#savedLength, offset);
      this.#revised = true;
      options.onRevision();
    });
  }

  lacks(ending: Ending): boolean {
    return this.#seenEnding !== ending;
  }

  /** `op` is about to go out. A journal that fails never holds up the turn. */
  async save(messages: readonly Message[], op?: Operation): Promise<void> {
    const { clock, scene } = this.#options;
    const { ending } = scene.state;
    const withEnd = !this.#saved || ending !== this.#seenEnding;
    this.#seenEnding = ending;
    if (clock.now() < this.#restUntil) return;
    try {
      const record = this.#changes(messages, op);
      if (withEnd || Object.keys(record).length > 0)
        await clock.during(this.#append(record, withEnd ? this.#end(ending) : undefined));
    } catch (error) {
      this.#saved = undefined;
      this.#restUntil = clock.now() + REST_MS;
      this.#options.onError(error);
    }
  }

  async remove(): Promise<void> {
    if (!this.#entry) return;
    await this.#options.clock
      .during(this.#entry.remove())
      .catch((error: unknown) => this.#options.onError(error));
  }

  async #append(record: TurnRecord, end: Promise<StoredTurn["end"]> | undefined): Promise<void> {
    if (end) record.end = await end;
    this.#entry ??= await this.#options.open();
    await this.#entry.append([record]);
  }

  #changes(messages: readonly Message[], op: Operation | undefined): TurnRecord {
    const { scene, ledger, slots } = this.#options;
    const { state, can, target } = scene;
    const { text } = state.answer;
    const at = this.#saved ? this.#savedLength : 0;
    const record: Record<string, unknown> = this.#saved ? {} : this.#head();
    if (!this.#saved || this.#revised || text.length > at)
      record.text = { at, add: text.slice(at, text.length) };
    this.#savedLength = text.length;
    this.#revised = false;
    const fields: TurnRecord = {
      replyTo: planReplies(state, can, target).to ?? null,
      notified: ledger.notified,
      maybeDuplicated: ledger.maybeDuplicated,
      ...snapshot({ scene, ledger, messages, slots, op }),
    };
    const saved = (this.#saved ??= {});
    for (const [name, value] of Object.entries(fields)) {
      const json = JSON.stringify(value);
      if (json !== saved[name]) record[name] = value;
      saved[name] = json;
    }
    return record;
  }

  #head(): TurnRecord {
    const { head, scene } = this.#options;
    const { quote } = head.target;
    const safe = quote === undefined || scene.redactor.mask(quote) === quote;
    const target = safe ? head.target : { ...head.target, quote: undefined };
    return { version: JOURNAL_VERSION, ...head, target };
  }

  async #end(ending: Ending | undefined): Promise<StoredTurn["end"]> {
    if (!ending) return null;
    const { state, redactor, extra } = this.#options.scene;
    const media: StoredMedia[] = [];
    for (const { insert, end: at } of state.answer.marks) {
      if (insert.kind !== "media") continue;
      const { key, caption, voice } = insert;
      const location = await storableLocation(insert, redactor);
      const fileName = insert.fileName && redactor.mask(insert.fileName);
      media.push({ key, at, location, caption, voice, fileName });
    }
    return { ending, extra: state.final.extra ?? extra, media };
  }
}
