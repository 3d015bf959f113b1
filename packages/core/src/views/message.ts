import type { Body } from "../markdown/dialect.ts";
import type { Cursor } from "../markdown/page.ts";
import type { Role } from "../plugin/calls.ts";
import type { ProgressLine } from "../progress/line.ts";
import type { MediaInsert } from "../turn/inserts.ts";

export const STATUS_KEY = "status";
export const PLACEHOLDER_KEY = "placeholder";
export const OVERFLOW_KEY = "overflow";

/** The part of the answer that a message holds. */
export interface Range {
  readonly from: Cursor;
  readonly to: Cursor;
}

/** A message that the chat should hold. */
export interface Message {
  readonly key: string;
  readonly role: Role;
  /** For a file, its caption. */
  readonly body: Body;
  /** A later write will replace it. */
  readonly live: boolean;
  /** `once`: only if nothing else in the turn has notified. */
  readonly notify: "never" | "once" | "always";
  readonly range?: Range;
  /** The Markdown behind a message that is not part of the answer but must not be lost. */
  readonly source?: string;
  readonly replyTo?: string;
  readonly extra?: unknown;
  readonly status?: readonly ProgressLine[];
  readonly media?: MediaInsert;
  /** It is created as a native stream. */
  readonly stream?: boolean;
  /** The key of a draft that it takes over, rather than being sent. */
  readonly inherits?: string;
  /** It must not be a preview's last edit. */
  readonly fresh?: boolean;
  /** `humanDelay` comes before it. */
  readonly paced?: boolean;
  /** It stays once sent, though later views no longer list it. */
  readonly permanent?: boolean;
  /** The turn was stopped before this was sent, so it is not. */
  readonly withheld?: boolean;
  /** The answer is whole without it, so it gives way when calls fail or run short. */
  readonly optional?: boolean;
}

export interface View {
  readonly messages: readonly Message[];
  /** When time alone will change it. */
  readonly wakeAt: number;
}

/** What a view may know of the chat. */
export interface ChatSoFar {
  /** The last acknowledged write under this key. */
  shown(key: string): Message | undefined;
  /** That write, if it can no longer be rewritten. */
  committed(key: string): Message | undefined;
  /** Commits the text that cannot be rewritten and reaches past `offset`, and returns it. */
  commitPast(offset: number): readonly Message[];
  /** The message under this key is a native stream, or would be opened as one. */
  streams(key: string): boolean;
  /** This turn has a draft, or the account's edits have room for one more. */
  coversDraft(): boolean;
  isOpenStream(key: string): boolean;
  /** The reason that this file could not be sent. */
  mediaFailure(key: string): string | undefined;
  /** Messages that may still be created before the turn ends. */
  spareMessages(): number;
  isEmpty(): boolean;
}
