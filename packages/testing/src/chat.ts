import type { Target } from "@draftwire/core";
import type { CallKind } from "@draftwire/core/plugin";

/** A message as a person in the chat sees it now. */
export interface ChatMessage {
  id: string;
  to: string;
  thread?: string;
  replyTo?: string;
  /** What a reader sees, with the markup applied. */
  text: string;
  /** How it looks, as HTML in which the message's own text is escaped. */
  html?: string;
  /** The content as the platform received it, in its own format. */
  raw: unknown;
  /** Every `text` that it has had, oldest first. */
  versions: string[];
  /** Its creation notified the chat. */
  notified: boolean;
  /** Who it has pinged: a user's id, a role's id, or `"everyone"`. */
  pings: string[];
  /** A native stream is still open on it. */
  streaming: boolean;
  files: string[];
  /** Native fields such as buttons. */
  extra?: unknown;
  deleted: boolean;
}

export interface ChatCall {
  at: number;
  /** `other` is a call that has no counterpart in the plugin contract, such as fetching a token. */
  kind: CallKind | "other";
  /** The platform's own name for it. */
  method: string;
  to?: string;
  /** `injected` is a fault that the test asked for; `refused` and `rate-limited` were earned. */
  outcome: "ok" | "refused" | "rate-limited" | "injected";
  /** The platform's reason. */
  detail?: string;
}

export type Fault =
  | { type: "rate-limit"; retryAfterMs: number }
  /** A 5xx, before the call takes effect. */
  | { type: "server-error" }
  /** The call takes effect, then the connection drops. */
  | { type: "lost-reply" }
  /** The call takes effect after `ms`. */
  | { type: "delay"; ms: number }
  /** The platform's own way of saying no. `error` picks one of its codes or messages. */
  | { type: "refuse"; error?: string };

export interface FaultRule {
  fault: Fault;
  /** Default: every kind but `typing` and `other`. */
  on?: CallKind | readonly CallKind[];
  /** Matching calls to let through first. */
  skip?: number;
  /** Default: 1. */
  times?: number;
}

/** A platform under test: an emulator, the in-memory channel or a recording stub. */
export interface Chat {
  /** A target that exists. Different `chat` numbers are different chats. */
  target(options?: { chat?: number; chatType?: "direct" | "group"; thread?: boolean }): Target;
  /** What is in the chat now, oldest first. */
  messages(): ChatMessage[];
  /** Every message there has been, deleted ones and ephemeral drafts included. */
  readonly history: readonly ChatMessage[];
  readonly calls: readonly ChatCall[];
  /** Deletes a message, as a moderator would. */
  remove(id: string): void;
  inject(rule: FaultRule): void;
}

/** A loopback server that speaks a platform's wire protocol and refuses what the platform refuses. */
export interface Emulator extends Chat {
  readonly url: string;
  /** The `channels.<id>` keys that connect to it. */
  readonly config: Readonly<Record<string, string>>;
  close(): Promise<void>;
}
