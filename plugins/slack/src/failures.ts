import {
  type CallKind,
  type Failure,
  type FailureKind,
  httpFailure,
  networkFailure,
} from "@draftwire/core/plugin";

/** The fields of the SDK's error classes, read by shape so that the SDK is loaded only to call. */
interface SdkError extends Error {
  code?: string;
  data?: { error?: string; needed?: string; response_metadata?: { messages?: string[] } };
  retryAfter?: number;
  statusCode?: number;
  original?: Error;
}

/** Any other code refuses only the call that got it. */
const KINDS: readonly (readonly [RegExp, FailureKind])[] = [
  [/^(?:ratelimited|rate_limited|message_limit_exceeded)$/, "rate-limited"],
  [/^(?:message_not_found|file_not_found|file_deleted)$/, "gone"],
  [/^msg_(?:too_long|blocks_too_long|blocks_too_many)$/, "too-long"],
  [/^invalid_(?:blocks|blocks_format|chunks)$/, "markup"],
  [/^stopped_by_user$/, "stopped"],
  [/^(?:cannot_reply_to_message|restricted_action_non_threadable_channel)$/, "reply-gone"],
  [/^(?:service_unavailable|team_added_to_org)$/, "transient"],
  // A body that is not JSON arrives here too, in place of a code.
  [/^(?:internal_error|fatal_error|request_timeout)$|\W|^$/, "unknown"],
  [
    /^(?:channel_not_found|not_in_channel|is_archived|restricted_action(?:_\w+)?|messages_tab_disabled|ekm_access_denied|invalid_auth|not_authed|account_inactive|token_revoked|token_expired)$/,
    "fatal",
  ],
];

export const errorCode = (error: unknown): string | undefined =>
  error instanceof Error ? (error as SdkError).data?.error : undefined;

export function classify(error: unknown, call: CallKind): Failure {
  if (!(error instanceof Error)) return networkFailure(error);
  const { data, retryAfter, statusCode, original, message }: SdkError = error;
  const scope = call === "send" ? "chat" : "call";
  if (retryAfter !== undefined) {
    return { kind: "rate-limited", message, scope, retryAfterMs: retryAfter * 1000 };
  }
  if (message.startsWith("Retry header")) return { kind: "rate-limited", message, scope };
  if (statusCode !== undefined) return httpFailure(statusCode, message);
  if (!data) return networkFailure(original ?? error);
  const code = data.error ?? "";
  const kind = KINDS.find(([codes]) => codes.test(code))?.[1] ?? "refused";
  const details = data.needed ? [`needs ${data.needed}`] : (data.response_metadata?.messages ?? []);
  return {
    // A workspace can forbid edits, streams or files and still take a post.
    kind: kind === "fatal" && call !== "send" ? "refused" : kind,
    message: [code.slice(0, 200) || message, ...details].join(": "),
    scope,
  };
}
