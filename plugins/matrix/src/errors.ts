import {
  type CallKind,
  type Failure,
  httpFailure,
  networkFailure,
  z,
} from "@draftwire/core/plugin";

/** Fits the SDK's `MatrixError`, the bare response that it throws for other statuses, and our own error. */
const refusal = z.object({
  statusCode: z.number(),
  body: z
    .object({
      errcode: z.string(),
      error: z.string().optional(),
      retry_after_ms: z.number().optional(),
    })
    .optional()
    .catch(undefined),
  headers: z.object({ "retry-after": z.string().nullish() }).optional(),
});

export const isNotFound = (error: unknown): boolean =>
  refusal.safeParse(error).data?.body?.errcode === "M_NOT_FOUND";

export function classify(error: unknown, call: CallKind): Failure {
  const { data } = refusal.safeParse(error);
  if (!data) return networkFailure(error);
  const { statusCode, body, headers } = data;
  const message = body
    ? `${body.errcode}: ${body.error ?? statusCode}`
    : `the homeserver answered with HTTP ${statusCode}`;
  const failure = httpFailure(statusCode, message, headers?.["retry-after"]);
  if (statusCode === 429)
    return {
      ...failure,
      retryAfterMs: body?.retry_after_ms ?? failure.retryAfterMs,
      scope: call === "typing" ? "call" : "account",
    };
  if (statusCode === 413 && call === "upload") return { kind: "refused", message };
  if (statusCode === 403 && call === "send") return { kind: "fatal", message };
  const gone =
    call === "edit"
      ? /relation to unknown event/.test(message)
      : call === "delete" && isNotFound(error);
  return gone ? { kind: "gone", message } : failure;
}
