import type {
  Afterward,
  CoalesceBounds,
  Mode,
  ReplyToMode,
  RetrySettings,
} from "../config/settings.ts";
import type { TableMode } from "../markdown/page.ts";

/** The channel's values for settings that the config leaves out. */
export interface ChannelDefaults {
  mode?: Mode;
  nativeTransport?: boolean;
  textChunkLimit?: number;
  maxLinesPerMessage?: number;
  tables?: TableMode;
  replyToMode?: ReplyToMode;
  /** Replaces `replyToMode` in direct chats, unless `replyToModeByChatType` names them. */
  directReplyToMode?: ReplyToMode;
  coalesce?: Partial<CoalesceBounds>;
  afterward?: Afterward;
  retry?: Partial<RetrySettings>;
}

/** How a channel behaves where channels differ. Each is off unless it names a default. */
export interface Traits {
  /** The values that `streaming.mode` may take. Default: `off`, `partial`, `block` and `progress`. */
  modes?: readonly Mode[];
  /**
   * When block replies and a preview are both on: `win` (default) or `yield`. With `by-mode` the
   * channel has no `streaming.block` keys and sends block replies unless the mode is `off`; only a
   * native stream takes their place.
   */
  blockReplies?: "win" | "yield" | "by-mode";
  /** The old `streaming: true` or `false` also stands for `streaming.nativeTransport`. */
  booleanStreamingIsNative?: boolean;
  /** `blockStreamingDefault: "on"` is enough, without `streaming.block.enabled`. */
  inheritsBlockDefault?: boolean;
  /**
   * What mode `block` does. `grow` (default): one preview grows by chunks. `rotate`: it moves to a
   * new message at `preview.chunk.maxChars`. `alternate`: text and tool activity take turns, as
   * separate messages. `replies`: block replies.
   */
  blockMode?: "grow" | "rotate" | "alternate" | "replies";
  /** The answer overwrites the progress draft (default), or follows it as a new message. */
  progressEnding?: "in-place" | "fresh";
  /** The model's preamble is the progress draft's headline. */
  headline?: boolean;
  /** A utility model writes the headline when the model gives none. */
  narration?: boolean;
  /** In mode `progress`, a long answer with no tool call shows the label. */
  labelWhileStreaming?: boolean;
  /** A progress draft moves below a newer message. */
  followsNewerMessages?: boolean;
  /** Reasoning shows inside the preview, not in a message of its own. */
  inlineReasoning?: boolean;
  /** Mode `off` also suppresses `verbose` tool summaries. */
  finalOnlyWhenOff?: boolean;
  /** `[[reply_to…]]` tags are ignored while `replyToMode` is `off`. */
  replyTagsNeedMode?: boolean;
  /** A reply opens a thread, so every mode but `off` applies to all of the turn's messages. */
  repliesAreThreads?: boolean;
}
