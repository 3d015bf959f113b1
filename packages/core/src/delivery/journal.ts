import type { Clock } from "../clock.ts";
import type { Body } from "../markdown/dialect.ts";
import type { Cursor } from "../markdown/page.ts";
import type { Role } from "../plugin/calls.ts";
import { JOURNAL_VERSION, type JournalEntry, type JournalRecord } from "../store.ts";
import type { Target } from "../target.ts";
import type { MediaInsert } from "../turn/inserts.ts";
import type { Ending } from "../turn/state.ts";
import type { Message } from "../views/message.ts";
import { planReplies } from "../views/replies.ts";
import type { Scene } from "../views/scene.ts";
import { deliveredUpTo, holds } from "./chat-so-far.ts";
import type { Entry, Ledger } from "./ledger.ts";
import type { Operation } from "./step.ts";

export type StoredCursor = Pick<Cursor, "offset" | "seam">;

export interface StoredDraft {
  id: string;
  role: Role;
  late: boolean;
  replyTo?: string;
  /** It cannot be rewritten, so it stays and the answer resumes after it. */
  kept?: boolean;
  stream?: { key: string; sequence: number; body: Body };
}

export interface StoredSend {
  key: string;
  at: number;
  late: boolean;
  notify: boolean;
  message: Pick<Message, "role" | "body" | "live" | "replyTo">;
  /** Where the answer resumes once it is in. */
  after?: StoredCursor;
}

/** A turn's records, merged in order: each later field replaces the earlier, and `text` is patched. */
export type StoredTurn = {
  version: number;
  target: Target;
  agent?: string;
  /** Cuts the answer to `at` characters, then adds to it. */
  text: { at: number; add: string };
  resume: StoredCursor;
  drafts: StoredDraft[];
  sending: StoredSend | null;
  /** The keys of the files and notes that are in the chat. */
  sent: string[];
  end: { ending: Ending; replyTo?: string; extra?: unknown; media: MediaInsert[] } | null;
};

export interface JournalOptions {
  open(): Promise<JournalEntry>;
  head: Pick<StoredTurn, "target" | "agent">;
  scene: Scene;
  ledger: Ledger;
  clock: Clock;
  onError(error: unknown): void;
}

/** Records enough of a turn, before and after each write, for another process to settle it. */
export class TurnJournal {
  readonly #options: JournalOptions;
  #entry: JournalEntry | undefined;
  #broken = false;
  #messages: readonly Message[] = [];
  #savedLength = 0;
  #textChanged = false;
  #savedEnding: Ending | undefined;
  #saved: Record<string, string> = {};

  constructor(options: JournalOptions) {
    this.#options = options;
    options.scene.state.answer.onRevision(({ offset }) => {
      this.#savedLength = Math.min(this.#savedLength, offset);
      this.#textChanged = true;
    });
  }

  lacks(ending: Ending): boolean {
    return !this.#broken && this.#savedEnding !== ending;
  }

  /** `sending` is about to go out. A journal that fails never holds up the turn. */
  async save(messages: readonly Message[] | undefined, sending?: Operation): Promise<void> {
    this.#messages = messages ?? this.#messages;
    if (this.#broken) return;
    try {
      const record = this.#record(sending);
      if (Object.keys(record).length > 0) await this.#options.clock.during(this.#append(record));
    } catch (error) {
      this.#broken = true;
      this.#options.onError(error);
    }
  }

  async close(how: "remove" | "release"): Promise<void> {
    if (!this.#entry) return;
    await this.#options.clock
      .during(this.#entry[how]())
      .catch((error: unknown) => this.#options.onError(error));
  }

  async #append(record: JournalRecord): Promise<void> {
    const head = this.#entry ? {} : { version: JOURNAL_VERSION, ...this.#options.head };
    this.#entry ??= await this.#options.open();
    await this.#entry.append([{ ...head, ...record }]);
  }

  /** Only the fields that have changed. */
  #record(op: Operation | undefined): JournalRecord {
    const { scene, ledger } = this.#options;
    const { answer, ending } = scene.state;
    const { length } = answer.text;
    const settled = new Set(
      this.#messages.filter((message) => holds(ledger, message)).map(({ key }) => key),
    );
    const delivered = deliveredUpTo(ledger, this.#messages, length);
    const drafts = [...ledger.all].filter((entry) => this.#isDraft(entry, settled, delivered));
    const kept = drafts.find((entry) => this.#isKept(entry));
    const resume = (kept?.stream?.unsure ?? kept?.message)?.range?.to ?? delivered;
    const fields: Omit<StoredTurn, "version" | "target" | "text" | "end"> = {
      resume: storedCursor(resume),
      drafts: drafts.map((entry) => this.#storedDraft(entry, op)),
      sending: op?.call === "send" && op.message ? storedSend(op, op.message) : null,
      sent: [...settled].filter((key) => !key.startsWith("answer:")),
    };
    const record: Record<string, unknown> = {};
    for (const [name, value] of Object.entries(fields)) {
      const json = JSON.stringify(value);
      if (json !== this.#saved[name]) record[name] = value;
      this.#saved[name] = json;
    }
    if (!this.#entry || this.#textChanged || length > this.#savedLength) {
      record.text = { at: this.#savedLength, add: answer.text.slice(this.#savedLength, length) };
    }
    if (!this.#entry || ending !== this.#savedEnding)
      record.end = ending ? this.#end(ending) : null;
    this.#savedLength = length;
    this.#textChanged = false;
    this.#savedEnding = ending;
    return record;
  }

  #isDraft(entry: Entry, settled: ReadonlySet<string>, delivered: Cursor): boolean {
    const { key, live, range } = entry.message;
    if (entry.stream && this.#options.scene.can.facts.stream?.ephemeral) return false;
    if (live || this.#options.ledger.stale.has(entry)) return true;
    // A page past the first gap is sent again, in order.
    return (
      range !== undefined &&
      !entry.frozen &&
      (!settled.has(key) || range.to.offset > delivered.offset)
    );
  }

  #isKept({ message, stream }: Entry): boolean {
    const { can } = this.#options.scene;
    return (
      !can.edits &&
      stream !== undefined &&
      message.range !== undefined &&
      !can.facts.stream?.ephemeral
    );
  }

  #storedDraft(entry: Entry, op: Operation | undefined): StoredDraft {
    const { id, late, message, stream } = entry;
    const { role, replyTo } = message;
    const draft = { id, late, role, replyTo, kept: this.#isKept(entry) || undefined };
    if (!stream) return draft;
    const sending = op?.entry === entry ? op : undefined;
    const newest = sending?.message ?? stream.unsure ?? message;
    const body = this.#options.scene.can.facts.stream?.cumulative ? newest.body : { text: "" };
    return {
      ...draft,
      stream: { key: stream.key, sequence: sending?.sequence ?? stream.sequence, body },
    };
  }

  #end(ending: Ending): StoredTurn["end"] {
    const { state, can, target, redactor, extra } = this.#options.scene;
    const media = [...state.media.values()].filter(
      ({ location }) => redactor.mask(location) === location,
    );
    return {
      ending,
      replyTo: planReplies(state, can, target).to,
      extra: state.final.extra ?? extra,
      media,
    };
  }
}

const storedCursor = ({ offset, seam }: Cursor): StoredCursor => ({ offset, seam });

function storedSend(
  { key, startedAt, late, notify }: Operation,
  { role, body, live, replyTo, range }: Message,
): StoredSend {
  const after = range && !live ? storedCursor(range.to) : undefined;
  return { key, at: startedAt, late, notify, message: { role, body, live, replyTo }, after };
}
