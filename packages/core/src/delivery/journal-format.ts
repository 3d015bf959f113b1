import type { TurnOptions } from "../api.ts";
import type { Body } from "../markdown/dialect.ts";
import type { Cursor } from "../markdown/page.ts";
import type { Role } from "../plugin/calls.ts";
import { JOURNAL_VERSION, type JournalRecord } from "../store.ts";
import type { Target } from "../target.ts";
import type { MediaInsert } from "../turn/inserts.ts";
import type { Ending } from "../turn/state.ts";
import type { Message } from "../views/message.ts";

// What a released version wrote must open in every later one: add fields, and never change one.

/** What the chat holds for good. */
export interface Progress {
  /** Where the answer goes on. */
  resume: Pick<Cursor, "offset" | "seam">;
  /** What follows restates text that could not be rewritten. */
  correcting: boolean;
  /** The keys of the files that need nothing more, and of those whose caption went ahead. */
  files: string[];
  captions: string[];
  /** The turn has ended and all of its last view is in. At most drafts are left to remove. */
  closed: boolean;
}

export interface StoredDraft {
  id: string;
  role: Role;
  late: boolean;
  replyTo?: string;
  /** It cannot be rewritten, so it stays and the answer resumes after it. */
  kept?: boolean;
  /** A message that stays is below it, so the answer cannot go on in it. */
  buried?: boolean;
  stream?: { key: string; sequence: number; body: Body };
}

/** A call that may add text or a message to the chat, and whose outcome is not recorded. */
export interface PendingCall {
  at: number;
  send?: {
    key: string;
    late: boolean;
    notify: boolean;
    message: Pick<Message, "role" | "body" | "live" | "replyTo" | "extra">;
  };
  /** The kept draft whose stream it adds to. */
  frameOf?: string;
  /** Absent if it only adds a draft. */
  after?: Progress;
}

/** `at` is its place in the answer. */
export type StoredMedia = Omit<MediaInsert, "kind"> & { at: number };

export interface StoredTurn {
  version: number;
  target: Target;
  options: Pick<TurnOptions, "agent" | "streaming">;
  startedAt: number;
  text: string;
  replyTo: string | null;
  notified: boolean;
  maybeDuplicated: boolean;
  progress: Progress;
  drafts: StoredDraft[];
  pending: PendingCall | null;
  end: { ending: Ending; extra?: unknown; media: StoredMedia[] } | null;
}

/** Each field replaces the earlier one. `text` cuts the answer to `at` characters, then adds to it. */
export type TurnRecord = Partial<Omit<StoredTurn, "text">> & { text?: { at: number; add: string } };

export function readTurn(records: readonly JournalRecord[]): StoredTurn {
  const turn = { text: "" } as StoredTurn;
  for (const { text, ...fields } of records as readonly TurnRecord[]) {
    Object.assign(turn, fields);
    if (turn.version !== JOURNAL_VERSION)
      throw new Error(
        `its journal has format ${turn.version}, and this version reads ${JOURNAL_VERSION}`,
      );
    if (text) turn.text = turn.text.slice(0, text.at) + text.add;
  }
  return turn;
}
