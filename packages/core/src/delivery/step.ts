import type { MediaFile } from "../plugin/calls.ts";
import type { CallKind } from "../plugin/facts.ts";
import type { Message } from "../views/message.ts";
import type { Entry } from "./ledger.ts";

/** The next call that brings the chat closer to the view. */
export interface Step {
  readonly call: CallKind;
  /** What the chat will hold once the call is acknowledged. */
  readonly message?: Message;
  readonly entry?: Entry;
  /** The keys of later pages, which must end up below this one. */
  readonly before?: readonly string[];
  /** Stops a stream at what it already shows. */
  readonly closing?: boolean;
  /** Blanks a message that cannot be deleted. */
  readonly blanking?: boolean;
  readonly typing?: { readonly active: boolean; readonly text?: string };
}

/** A step that has been started. It is repeated unchanged until its outcome is known. */
export interface Operation extends Step {
  readonly key: string;
  readonly late: boolean;
  readonly notify: boolean;
  readonly sequence: number;
  readonly startedAt: number;
  file?: MediaFile;
  failures: number;
  retryAt: number;
  /** Time spent waiting out rate limits, which does not count against the retry deadline. */
  excusedMs: number;
  /** A try got no reply, so it may have landed. */
  unsure: boolean;
}

export const creates = ({ call }: Step): boolean =>
  call === "send" || call === "upload" || call === "stream-start";

/** A call that may be dropped or put off without loss. */
export const isPreview = ({ message, closing, typing }: Step): boolean =>
  typing ? typing.active : !closing && Boolean(message?.live || message?.permanent);

/** The text that a stream shows for this message. Progress lines are not part of it. */
export const streamedText = ({ range, live, body }: Message): string =>
  range || !live ? body.text : "";
