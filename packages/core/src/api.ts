import type { Clock } from "./clock.ts";
import type { ConfigInput, StreamingInput } from "./config/index.ts";
import type { EventInput, EventStream } from "./events.ts";
import type { Role } from "./plugin/calls.ts";
import type { Channel } from "./plugin/channel.ts";
import type { CallKind } from "./plugin/facts.ts";
import type { Failure } from "./plugin/failure.ts";
import type { ToolFormatters } from "./progress/index.ts";
import type { Store } from "./store.ts";
import type { Target } from "./target.ts";

export interface TurnOptions<Extra = unknown> {
  signal?: AbortSignal;
  /** Selects the overrides under `agents.list[]`. */
  agent?: string;
  /** The inbound text, for narration. */
  request?: string;
  /** Posts a summary of each tool call, while no draft shows them. */
  verbose?: boolean;
  /** `"stream"` shows reasoning in a preview that is deleted after the answer. */
  reasoning?: "off" | "stream";
  /** Overrides the channel's `streaming` settings for this turn. */
  streaming?: StreamingInput;
  /** The time that the turn has in all. Its source is cancelled in time to deliver what exists. */
  deadlineMs?: number;
  /** The most platform calls to make. Previews thin out to fit; the answer is never dropped for it. */
  maxCalls?: number;
  /** The channel's native fields, such as buttons, for the answer's last message. */
  extra?: Extra;
}

export interface Receipt {
  /** Only a `DeliveryError`'s receipt is `failed`. */
  status: "delivered" | "silent" | "stopped" | "failed";
  /** Why a stopped turn stopped. */
  stoppedBy?: "abort" | "person" | "deadline" | "crash";
  /** The answer as Markdown, filtered. */
  text: string;
  /** The end of `text` that a stopped turn did not send. */
  unsent?: string;
  /** What remains in the chat, in order. */
  messages: { id: string; role: Exclude<Role, "status" | "reasoning"> }[];
  pendingApprovals: { id: string; messageId: string }[];
  /** A write got no reply and was repeated on a channel that cannot tell a repeat. */
  maybeDuplicated: boolean;
  /** Drafts and replaced messages that could not be removed. */
  leftovers: { id: string; reason: string }[];
  failedMedia: { name: string; reason: string }[];
  stats: TurnStats;
}

export interface TurnStats {
  calls: number;
  retries: number;
  rateLimited: number;
  /** From the turn's start to the first acknowledged answer text. */
  firstTextMs?: number;
  durationMs: number;
}

export interface Turn<Extra = unknown> {
  /** Never waits for the chat. Throws on a malformed event; does nothing once the turn has ended. */
  push(event: EventInput<Extra>): void;
  /** Feeds a stream in and leaves the turn open, as one step of a tool loop. Rejects if the stream does. */
  pipe(events: string | EventStream<Extra>): Promise<void>;
  /** Ends the turn and settles as `deliver` does. Safe to call again. */
  finish(): Promise<Receipt>;
  /** Ends the turn as stopped. `finish()` still gives the receipt. */
  abort(): void;
  /** Ends the turn as failed: the chat is settled, then `finish()` rejects with `error`. */
  fail(error: unknown): void;
  /** Fires on abort, Stop, the deadline, or when the chat cannot be reached. */
  readonly signal: AbortSignal;
}

type Events<Extra> = string | EventStream<Extra>;

export type EventSource<Extra = unknown> =
  Events<Extra> | ((turn: Turn<Extra>) => Events<Extra> | void | Promise<Events<Extra> | void>);

/** Writes a progress headline with a small model. */
export type Narrator = (input: {
  /** `provider/model`. */
  model: string;
  request: string;
  lines: readonly string[];
  signal: AbortSignal;
}) => Promise<string>;

/** `console` and most logging libraries fit. No token reaches it. */
export interface Logger {
  debug?(message: string): void;
  warn(message: string): void;
}

export interface TurnInfo {
  turnId: string;
  channel: string;
  account: string;
  to: string;
}

export interface CallInfo extends TurnInfo {
  call: CallKind;
  role?: Role;
  live: boolean;
  startedAt: number;
  durationMs: number;
  failure?: Failure;
  /** What is left of each rate that the call drew on. */
  budget: { scope: string; remaining: number; limit: number }[];
}

/** For metrics and traces. A hook that throws is logged and changes nothing. */
export interface Hooks {
  onTurnStart?(turn: TurnInfo): void;
  onCall?(call: CallInfo): void;
  /** `error` is masked text. */
  onTurnEnd?(turn: TurnInfo & { receipt: Receipt; error?: string }): void;
}

export interface Limits {
  /** Characters in one turn's answer. */
  answerChars: number;
  /** Characters of text in one event. A `data:` URL is bounded by `media.maxBytes` instead. */
  eventChars: number;
  /** Approvals and files in one turn. */
  attachments: number;
  openTurns: number;
}

export interface DraftwireOptions {
  plugins: readonly Channel[];
  config?: ConfigInput;
  /** Supplies connection keys that the config leaves out. Default: `process.env`, where there is one. */
  env?: Readonly<Record<string, string | undefined>>;
  store?: Store;
  narrator?: Narrator;
  toolFormatters?: ToolFormatters;
  /** Default: warnings go to the console. */
  logger?: Logger;
  hooks?: Hooks;
  limits?: Partial<Limits>;
  clock?: Clock;
  /** For jitter, `humanDelay` and label pools. Default: `Math.random`. */
  random?: () => number;
}

export interface Recovered extends TurnInfo, Pick<Receipt, "maybeDuplicated" | "leftovers"> {
  /** A `failed` turn stays in the journal for another try. */
  outcome: "finished" | "interrupted" | "failed";
  error?: string;
  undelivered?: string;
}

export interface Draftwire {
  /** Shows one turn, and resolves when the chat is settled. */
  deliver<Extra>(
    target: Target<Extra>,
    events: EventSource<NoInfer<Extra>>,
    options?: TurnOptions<NoInfer<Extra>>,
  ): Promise<Receipt>;
  /** The push form of `deliver`. */
  startTurn<Extra>(target: Target<Extra>, options?: TurnOptions<NoInfer<Extra>>): Turn<Extra>;
  /** Reports inbound traffic: a newer message in the chat, or a person's Stop. */
  observe(target: Target, event: { type: "message" | "stop" }): void;
  /** Replaces the config for turns that open from now on. Throws, and keeps the old one, if it is wrong. */
  configure(config: ConfigInput): void;
  /** Settles the turns that dead processes left in the store's journal. */
  recover(): Promise<Recovered[]>;
  /** Refuses new turns and resolves when the open ones have ended. */
  close(): Promise<void>;
}
