import type { DiscordAPIError, RateLimitError } from "@discordjs/rest";
import {
  type CallKind,
  type Failure,
  type FailureKind,
  httpFailure,
  networkFailure,
} from "@draftwire/core/plugin";

const UNKNOWN_CHANNEL = 10003;
const UNKNOWN_MESSAGE = 10008;
const UNKNOWN_WEBHOOK = 10015;
const NO_FOLLOW_UPS_LEFT = 40094;
const MISSING_ACCESS = 50001;
const CANNOT_MESSAGE_USER = 50007;
const SYSTEM_MESSAGE = 50021;
const INVALID_WEBHOOK_TOKEN = 50027;
const NO_SHARED_SERVER = 50278;
const NO_HISTORY_PERMISSION = 160002;

const KINDS: Readonly<Record<number | string, FailureKind>> = {
  [UNKNOWN_MESSAGE]: "gone",
  [UNKNOWN_CHANNEL]: "fatal",
  [MISSING_ACCESS]: "fatal",
  [CANNOT_MESSAGE_USER]: "fatal",
  [NO_SHARED_SERVER]: "fatal",
  [SYSTEM_MESSAGE]: "reply-gone",
  [NO_HISTORY_PERMISSION]: "reply-gone",
  [UNKNOWN_WEBHOOK]: "window-closed",
  [INVALID_WEBHOOK_TOKEN]: "window-closed",
  [NO_FOLLOW_UPS_LEFT]: "window-closed",
};

// The host may have another copy of the SDK, so errors are known by their shape.
export const isApiError = (error: unknown): error is DiscordAPIError =>
  error instanceof Error && "rawError" in error;

const isRateLimit = (error: Error): error is RateLimitError => "timeToReset" in error;

export function classify(error: unknown, call: CallKind): Failure {
  if (isApiError(error)) return refusal(error, call);
  if (!(error instanceof Error)) return networkFailure(error);
  if (isRateLimit(error)) {
    return {
      kind: "rate-limited",
      message: "You are being rate limited.",
      retryAfterMs: error.retryAfter > 0 ? error.retryAfter : undefined,
      scope: error.global ? "account" : "chat",
    };
  }
  if ("status" in error && typeof error.status === "number") {
    return httpFailure(error.status, `${error.status}: ${error.message}`);
  }
  // The SDK forgets its token after a 401.
  if (error.message.startsWith("Expected token to be set")) {
    return {
      kind: "fatal",
      message: "the Discord client has no token: it has not logged in, or its token was refused",
    };
  }
  return networkFailure(error);
}

function refusal(
  { code, status, rawError, message: reason }: DiscordAPIError,
  call: CallKind,
): Failure {
  const message = code ? `${reason.replaceAll("\n", ": ")} (${code})` : `HTTP ${status}: ${reason}`;
  const fields = "errors" in rawError && typeof rawError.errors === "object" ? rawError.errors : {};
  const kind = KINDS[code];
  if (kind) return { kind, message };
  if ("message_reference" in fields) return { kind: "reply-gone", message };
  if ("content" in fields) return { kind: "too-long", message };
  return call === "upload" && status === 413
    ? { kind: "refused", message }
    : httpFailure(status, message);
}
