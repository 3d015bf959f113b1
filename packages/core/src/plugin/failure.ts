/** Why a call failed, in the terms that decide what core does next. */
export type FailureKind =
  /** Nothing is sent in `scope` until `retryAfterMs` has passed. */
  | "rate-limited"
  /** It did not take effect and may work later. */
  | "transient"
  /** It may have taken effect: a time-out, a dropped connection, most 5xx. */
  | "unknown"
  /** The text is split again, smaller. */
  | "too-long"
  /** The next dialect is used. */
  | "markup"
  /** The message to edit, delete or append to no longer exists. */
  | "gone"
  /** The message to reply to no longer exists, so the write goes without it. */
  | "reply-gone"
  /** The reply window has closed early. The write is repeated as `late`. */
  | "window-closed"
  /** A person pressed Stop. */
  | "stopped"
  /** This call will not work, but another kind may: an edit, a file, a stream that has expired. */
  | "refused"
  /** Nothing will reach this chat: a bad token, an unknown chat, no permission. */
  | "fatal";

export interface Failure {
  kind: FailureKind;
  /** The platform's own words. Known tokens are masked before anyone sees them. */
  message: string;
  retryAfterMs?: number;
  /** What a rate limit covers: this chat (default), this kind of call in all chats, or everything. */
  scope?: "chat" | "call" | "account";
}

// A registered symbol, so that a plugin built against another copy of core is understood.
const MARK = Symbol.for("draftwire.ChannelError");

/** Thrown by a plugin's call to say what went wrong without going through `classify`. */
export class ChannelError extends Error {
  override readonly name = "ChannelError";
  readonly [MARK] = true;
  readonly failure: Failure;

  constructor(failure: Failure) {
    super(failure.message);
    this.failure = failure;
  }

  static isInstance(error: unknown): error is ChannelError {
    return error instanceof Error && MARK in error;
  }
}

/** The usual meaning of an HTTP status. `retryAfter` is the header's value, in seconds. */
export function httpFailure(status: number, message: string, retryAfter?: string | null): Failure {
  if (status === 429) {
    const seconds = Number.parseFloat(retryAfter ?? "");
    return { kind: "rate-limited", message, ...(seconds >= 0 && { retryAfterMs: seconds * 1000 }) };
  }
  if (status === 413) return { kind: "too-long", message };
  if (status === 503) return { kind: "transient", message };
  if (status === 408 || status >= 500) return { kind: "unknown", message };
  return { kind: status === 401 ? "fatal" : "refused", message };
}

const NEVER_CONNECTED = /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(?:HOST|NET)UNREACH|CONNECT_TIMEOUT/;

/** A request that got no answer may have landed, unless the connection was never made. */
export function networkFailure(error: unknown): Failure {
  const causes: string[] = [];
  for (let cause = error; cause instanceof Error && causes.length < 4; cause = cause.cause) {
    const code = "code" in cause && typeof cause.code === "string" ? cause.code : "";
    causes.push(cause.message.includes(code) ? cause.message : `${cause.message} (${code})`);
  }
  const message = causes.join(": ") || "the request failed";
  return { kind: NEVER_CONNECTED.test(message) ? "transient" : "unknown", message };
}
