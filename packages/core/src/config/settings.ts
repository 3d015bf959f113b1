import type { Mentions } from "../markdown/dialect.ts";
import type { ChunkBounds, TableMode } from "../markdown/page.ts";
import type { Strings } from "./strings.ts";

export type Mode = "off" | "partial" | "quiet" | "block" | "progress";
export type ReplyToMode = "off" | "first" | "all" | "batched";
export type CommandText = "raw" | "status";
export type Afterward = "nothing" | "receipt" | "log";

export interface CoalesceBounds {
  readonly minChars: number;
  readonly maxChars: number;
  /** 0 turns the timer off. */
  readonly idleMs: number;
}

export interface ProgressSettings {
  /** Unset is `"auto"`, except that a headline then hides the label. */
  readonly label?: string | false;
  readonly labels?: readonly string[];
  readonly maxLines: number;
  readonly maxLineChars: number;
  readonly toolProgress: boolean;
  readonly commandText: CommandText;
  readonly commentary: boolean;
  readonly narration: boolean;
  readonly render: "text" | "rich";
  readonly nativeTaskCards: boolean;
  readonly startDelayMs: number;
  readonly afterward: Afterward;
  readonly heartbeatMs?: number;
}

export interface RetrySettings {
  /** Tries for a write that has a fallback, or that the answer does not need. */
  readonly attempts: number;
  readonly minDelayMs: number;
  readonly maxDelayMs: number;
  readonly jitter: number;
  /** How long an answer write is retried. Waiting out a 429 does not count. */
  readonly deadlineMs: number;
}

/** Everything that one turn runs on, resolved when it opens and already clamped. */
export interface Settings {
  readonly mode: Mode;
  readonly nativeTransport: boolean;
  readonly chunkMode: "length" | "newline";
  /** Unset, the event stream's own default applies, then `"keep"`. */
  readonly preamble?: "keep" | "transient";
  readonly block: {
    /** Block replies are on. The channel's traits say whether they win over a preview. */
    readonly enabled: boolean;
    readonly break: "text_end" | "message_end";
    readonly chunk: ChunkBounds;
    readonly coalesce: CoalesceBounds;
    readonly humanDelay?: { readonly minMs: number; readonly maxMs: number };
  };
  readonly preview: {
    readonly chunk: ChunkBounds;
    readonly toolProgress: boolean;
    readonly commandText: CommandText;
  };
  readonly progress: ProgressSettings;
  readonly toolProgressDetail: "explain" | "raw";
  /** `provider/model` for narration: the explicit one, or the primary provider's small model. */
  readonly utilityModel?: string;
  readonly verbose: boolean;
  readonly reasoning: "off" | "stream";
  readonly textChunkLimit: number;
  readonly maxLinesPerMessage?: number;
  readonly maxMessages?: number;
  readonly tables: TableMode;
  /** Already resolved for the target's chat type. */
  readonly replyToMode: ReplyToMode;
  readonly typing: {
    /** Unset: at once in direct chats and when mentioned, otherwise on the first activity. */
    readonly mode?: "never" | "instant" | "thinking" | "message";
    readonly intervalMs: number;
  };
  /** A failure in a group that has seen nothing of the turn stays silent. */
  readonly silentInGroups: boolean;
  readonly mentions: Mentions;
  readonly retry: RetrySettings;
  readonly redactPatterns: readonly string[];
  readonly media: MediaSettings;
  readonly strings: Strings;
}

export interface MediaSettings {
  /** `mediaRoots`: the folders from which a local file may be read. */
  readonly roots: readonly string[];
  /** Private or loopback IP addresses that a download may reach all the same. */
  readonly allowAddresses: readonly string[];
  readonly maxBytes: number;
  readonly timeoutMs: number;
}
