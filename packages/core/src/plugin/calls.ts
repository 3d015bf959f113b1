import type { Body } from "../markdown/dialect.ts";
import type { ProgressLine } from "../progress/line.ts";

/** `status` and `reasoning` are drafts. The others remain in the chat and appear in the receipt. */
export type Role = "answer" | "approval" | "media" | "note" | "status" | "reasoning";

export interface Keyed {
  /** Unique to this write and the same on its retries: 24 letters and digits. */
  key: string;
  /** The turn's reply window is over or used up. */
  late: boolean;
}

export interface Write<B extends Body = Body, Extra = unknown> extends Keyed {
  body: B;
  role: Role;
  /** A preview or draft that a later write will replace. It must not unfurl links. */
  live: boolean;
  /** Whether creating the message should notify. Always false on an edit. */
  notify: boolean;
  /** The message to reply to, already decided from `replyToMode`. An edit repeats its send's. */
  replyTo?: string;
  /** The host's native fields, such as buttons. */
  extra?: Extra;
  /** The lines of a progress draft, for a channel that can draw them. `body` holds them as text. */
  status?: readonly ProgressLine[];
}

export interface Edit<B extends Body = Body, Extra = unknown> extends Write<B, Extra> {
  id: string;
  /** The message holds `extra` from an earlier write, which this one must remove. */
  dropsExtra: boolean;
}

export interface MessageRef extends Keyed {
  id: string;
}

export type MediaFile = {
  name: string;
  contentType: string;
  kind: "image" | "video" | "audio" | "voice" | "file";
} & ({ bytes: Uint8Array; url?: undefined } | { url: string; bytes?: undefined });

export interface Upload<B extends Body = Body, Extra = unknown>
  extends Omit<Write<B, Extra>, "body"> {
  file: MediaFile;
  caption?: B;
}

/**
 * One frame of a native stream. `body.text` is all the text so far, and is empty while there are
 * only progress lines. A stream that stops without text has those lines as its `body`. Every frame
 * has the `key` of the first.
 */
export interface Frame<B extends Body = Body, Extra = unknown> extends Write<B, Extra> {
  phase: "start" | "append" | "stop";
  /** What the `start` frame returned. */
  id?: string;
  /** What `body.text` adds to the last acknowledged frame. */
  delta: string;
  /** Counts the frames of this stream from 1. */
  sequence: number;
  /** The progress lines of the last acknowledged frame. */
  previousStatus?: readonly ProgressLine[];
}

export interface Typing extends Keyed {
  active: boolean;
  /** What the agent is doing, where the facts declare `showsText`. */
  text?: string;
}

export interface Ack {
  /** The platform said that this kind of call in this chat has no room left for this long. */
  pauseMs?: number;
}

export interface Sent extends Ack {
  id: string;
}
