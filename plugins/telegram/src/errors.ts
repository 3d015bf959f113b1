import {
  type CallKind,
  type Failure,
  type FailureKind,
  httpFailure,
  networkFailure,
} from "@draftwire/core/plugin";
import type { ApiError } from "grammy/types";

/** Telegram gives nearly every refusal the code 400, so only its words tell them apart. */
const KINDS: readonly (readonly [RegExp, FailureKind])[] = [
  [/^Bad Request: (?:can't parse|entity)/, "markup"],
  [/too long|TOO_LONG|BLOCKS_TOO_MANY/, "too-long"],
  [/RICH_MESSAGE_|rich message/i, "markup"],
  [/message to (?:edit|delete) not found|MESSAGE_ID_INVALID/, "gone"],
  [/to be replied not found|QUOTE_TEXT_INVALID|REPLY_MESSAGE_ID_INVALID/, "reply-gone"],
  [/chat not found|thread not found|TOPIC_(?:CLOSED|DELETED)|no write access/, "fatal"],
  [/rights to send text|upgraded to a supergroup/, "fatal"],
];

// Told by shape, since the host may load another copy of grammy than ours.
const isApiError = (error: unknown): error is ApiError =>
  typeof error === "object" && error !== null && "error_code" in error && "description" in error;

export const isNotModified = (error: unknown): boolean =>
  isApiError(error) && error.description.includes("message is not modified");

export function classify(error: unknown, call: CallKind): Failure {
  if (!isApiError(error)) {
    return networkFailure(error instanceof Error && "error" in error ? error.error : error);
  }
  const { error_code: code, description, parameters } = error;
  const moved = parameters?.migrate_to_chat_id;
  const message = moved ? `${description}; its id is now ${moved}` : description;
  // A self-hosted server can be too old for drafts and rich messages.
  if (description.includes("method not found")) {
    return { kind: call === "send" ? "markup" : "refused", message };
  }
  // A token of the wrong shape gets a bare 404.
  if (code === 401 || code === 404) {
    return { kind: "fatal", message: `${message}: Telegram does not accept the bot token` };
  }
  if (code === 403) return { kind: "fatal", message };
  const kind = code === 400 ? KINDS.find(([words]) => words.test(description))?.[1] : undefined;
  return kind ? { kind, message } : httpFailure(code, message, parameters?.retry_after?.toString());
}
