import type { Body, Dialect } from "../markdown/dialect.ts";

export type CallKind =
  | "send"
  | "edit"
  | "delete"
  | "upload"
  | "typing"
  | "exists"
  | "placeholder"
  | "stream-start"
  | "stream-append"
  | "stream-stop";

/** At most `limit` of these calls in any `perMs`. All turns of an account share a `scope`. */
export interface Rate {
  /** Names the budget within the account, such as `"global"` or `` `edits:${target.to}` ``. */
  scope: string;
  calls: readonly CallKind[];
  limit: number;
  perMs: number;
  /** Makes it a token bucket of this size that refills at `limit` per `perMs`. */
  burst?: number;
}

/** A native stream: a lease on one message. Its text comes from the first dialect. */
export interface StreamFacts {
  /** From the first frame. For an ephemeral stream, from the latest one. */
  lifetimeMs?: number;
  /** Frames carry the whole text, so repeating one is harmless. Otherwise they carry a delta. */
  cumulative?: boolean;
  /** Frames are shown but never stored: they may rewrite, and an ordinary `send` ends the stream. */
  ephemeral?: boolean;
  /** Frames can show progress lines: only until text begins, or beside it. */
  status?: "before-text" | "beside-text";
  /** Frames cannot carry `extra`, so a turn that opens with it does not stream. */
  withoutExtra?: boolean;
  /** Only one stream at a time may be open under this name within the account. */
  exclusive?: string;
  /** The least time between frames. Default: the channel's `cadenceMs`. */
  cadenceMs?: number;
}

/** A route that serves only for a while or for a few messages. Writes past it are marked `late`. */
export interface ReplyWindow {
  /** Turns with the same scope share the count of `messages`. */
  scope: string;
  /** When it opened, in epoch milliseconds. Default: when the turn opened. */
  openedAt?: number;
  lastsMs: number;
  messages?: number;
  /** Late writes are expected to work, so no message is held back for the remainder. */
  lateWorks?: boolean;
  /** `idempotentForMs` does not hold for late writes. */
  lateRepeats?: boolean;
}

/** What is true of one turn's target. Core plans every write from this. */
export interface Facts<B extends Body = Body> {
  /** Best first. When the platform refuses a message's markup, the turn moves on to the next. */
  dialects: readonly [Dialect<B>, ...Dialect<B>[]];
  rates?: readonly Rate[];
  /** The least time between two frames of a preview. Default: 1,000. */
  cadenceMs?: number;
  /** A first preview waits briefly for this many characters, so that its notification says something. */
  firstPreviewChars?: number;
  /** A preview of this body looks as its final form would, so it needs no last edit. Default: never. */
  sameWhenFinal?(body: B): boolean;
  /** The most edits of one message. */
  maxEdits?: number;
  /** For this long, a send that repeats a `key` creates nothing. */
  idempotentForMs?: number;
  /** Calls that the plugin has but this target does not take. */
  without?: readonly ("edit" | "delete" | "upload" | "typing" | "placeholder")[];
  /** `false` when this turn must show no draft of any kind. */
  previews?: boolean;
  typing?: {
    lastsMs: number;
    /** The indicator outlives the next message, so it has to be switched off. */
    needsStop?: boolean;
    /** It can show a line of text, such as the running tool. */
    showsText?: boolean;
  };
  media?: {
    maxBytes?: number;
    /** The platform fetches `http(s)` URLs itself, so they are passed on unread. */
    byUrl?: boolean;
    /** A file can carry text, up to the dialect's `caption` limit. */
    captions?: boolean;
  };
  /** Present only when this turn's mode and target should use it. */
  stream?: StreamFacts;
  window?: ReplyWindow;
}
