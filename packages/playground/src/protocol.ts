// What the server and the page say to each other. Times are milliseconds from the turn's start.

export const MAX_RECORDING_BYTES = 4 * 1024 * 1024;

export const CHAT_TYPES = ["direct", "group", "thread"] as const;
export type ChatType = (typeof CHAT_TYPES)[number];

export const FAULTS = ["rate-limit", "deleted-preview", "expired-stream", "lost-reply"] as const;
export type FaultName = (typeof FAULTS)[number];

export type Value = string | number | boolean | string[];
/** Settings by their dotted path in the config. */
export type Values = Record<string, Value>;

export type Control =
  | { type: "choice"; choices: (string | boolean)[] }
  | { type: "number" }
  | { type: "text"; orFalse: boolean }
  | { type: "list" };

export interface Field {
  /** Such as `channels.telegram.streaming.mode`. */
  path: string;
  /** The path within its scope, such as `streaming.mode`. */
  key: string;
  description: string;
  control: Control;
}

export interface Catalog {
  channels: { id: string; label: string; fields: Field[] }[];
  agentFields: Field[];
  turns: { id: string; title: string }[];
  formats: readonly string[];
  /** What the person's config sets. */
  values: Values;
}

export interface RunRequest {
  /** A built-in turn, or a recording whose format is detected unless it is given. */
  turn: { sample: string } | { text: string; format?: string };
  channels: string[];
  chatType: ChatType;
  faults: FaultName[];
  values: Values;
}

/** One state of a message, from `at` until the next one with its `id`. */
export interface Revision {
  at: number;
  id: string;
  html: string;
  edits: number;
  notified: boolean;
  pings: string[];
  streaming: boolean;
  isReply: boolean;
  files: string[];
  deletedBy?: "bot" | "moderator";
}

export interface Call {
  at: number;
  /** The plugin contract's name for it, or `other`. */
  kind: string;
  /** The platform's name for it. */
  method: string;
  /** What the message is for, such as `answer` or `status`. */
  role?: string;
  failure?: string;
  /** The rate with the smallest share left. */
  budget?: { scope: string; remaining: number; limit: number };
}

export interface Span {
  at: number;
  until: number;
  text?: string;
}

export interface ChannelRun {
  id: string;
  revisions: Revision[];
  calls: Call[];
  typing: Span[];
  endsAt: number;
  status: "delivered" | "silent" | "stopped" | "failed";
  notes: string[];
  /** Faults that were switched on, but that nothing in this turn could meet. */
  missedFaults: FaultName[];
  /** What the turn ran on, by path. */
  effective: Values;
}

export interface AgentSpan extends Span {
  kind: "writing" | "tool" | "approval";
}

export interface Run {
  request: string;
  /** The format in which a recording was read. */
  format?: string;
  agent: AgentSpan[];
  channels: ChannelRun[];
}

/** `where` is a setting's path, `turn` for the recording, or empty. */
export interface Problem {
  where: string;
  message: string;
}

export interface Refused {
  problems: Problem[];
}
