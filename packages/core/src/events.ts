/** `commentary` marks a preamble, which is never part of the answer. */
export type Phase = "commentary" | "answer";

export interface ToolProgress {
  text: string;
  /** Shown only when this is `"channel"` and `privacy` is `"public"`. */
  visibility?: string;
  privacy?: string;
  id?: string;
}

export interface PlanStep {
  text: string;
  status: "pending" | "active" | "done";
}

export interface ChangedFile {
  path: string;
  change?: "added" | "modified" | "deleted";
}

export interface TextDeltaEvent {
  type: "text_delta";
  text: string;
  id?: string;
  phase?: Phase;
}

/** Ends a segment. `text` replaces it (`""` withdraws it) and `phase` relabels it, even later on. */
export interface TextEndEvent {
  type: "text_end";
  id?: string;
  text?: string;
  phase?: Phase;
}

export interface ReasoningDeltaEvent {
  type: "reasoning_delta";
  text: string;
  id?: string;
}

/** A repeated `id` updates the call's row, for sources that learn the arguments after the name. */
export interface ToolStartEvent {
  type: "tool_start";
  id: string;
  name: string;
  args?: unknown;
}

export interface ToolProgressEvent {
  type: "tool_progress";
  id: string;
  progress: ToolProgress;
}

export interface ToolEndEvent {
  type: "tool_end";
  id: string;
  status?: "ok" | "error";
  exitCode?: number;
  files?: readonly (string | ChangedFile)[];
}

export interface PlanEvent {
  type: "plan";
  steps: readonly PlanStep[];
}

export interface ApprovalEvent<Extra = unknown> {
  type: "approval";
  id: string;
  /** May be left out once the approval has been shown, to change only its status. */
  text?: string;
  status?: "pending" | "approved" | "denied";
  extra?: Extra;
}

/** Each location is an `http(s)` URL, a `data:` URL, or a file under `mediaRoots`. */
export interface MediaFields {
  mediaUrl?: string;
  mediaUrls?: readonly string[];
}

export interface MediaEvent extends MediaFields {
  type: "media";
  text?: string;
  voice?: boolean;
  /** The name shown in the chat, for a location that has none. */
  fileName?: string;
}

export interface FinalEvent<Extra = unknown> extends MediaFields {
  type: "final";
  text?: string;
  replyTo?: string;
  isError?: boolean;
  extra?: Extra;
}

export type TurnEvent<Extra = unknown> =
  | TextDeltaEvent
  | TextEndEvent
  | { type: "message_end" }
  | ReasoningDeltaEvent
  | ToolStartEvent
  | ToolProgressEvent
  | ToolEndEvent
  | PlanEvent
  | ApprovalEvent<Extra>
  | MediaEvent
  | FinalEvent<Extra>;

/** A bare string is a `text_delta`. */
export type EventInput<Extra = unknown> = string | TurnEvent<Extra>;

export type EventStream<Extra = unknown> = (
  | Iterable<EventInput<Extra>>
  | AsyncIterable<EventInput<Extra>>
  | ReadableStream<EventInput<Extra>>
) & {
  /** The stream's own default for `streaming.preamble`. The config and the turn's options win. */
  readonly preamble?: "keep" | "transient";
};
