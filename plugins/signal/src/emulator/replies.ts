import { Refusal, type Reply } from "@draftwire/testing/emulator";

export const USER_ERROR = -1;
export const BAD_REQUEST = -32600;

/** An RPC error is an HTTP 200. */
export const rpcError = (code: number, message: string, results?: object[]): Reply => ({
  body: {
    jsonrpc: "2.0",
    error: { code, message, data: results ? { response: { timestamp: 0, results } } : null },
  },
});

export const userError = (message: string, code = USER_ERROR): Refusal =>
  new Refusal(message, rpcError(code, message));

export const rateLimited = (waitMs: number, token?: string): Reply =>
  rpcError(-5, "Failed to send message due to rate limiting", [
    { type: "RATE_LIMIT_FAILURE", retryAfterSeconds: Math.ceil(waitMs / 1000), token },
  ]);

/** `error` is a result's `type`, `captcha`, or the text of a user error. */
export function injectedRefusal(error = "UNREGISTERED_FAILURE"): Reply {
  if (error === "captcha") return rateLimited(86_400_000, "challenge");
  if (error === "IDENTITY_FAILURE")
    return rpcError(-4, "Failed to send message due to untrusted identities", [{ type: error }]);
  return error.endsWith("_FAILURE")
    ? rpcError(USER_ERROR, "Failed to send message", [{ type: error }])
    : rpcError(USER_ERROR, error);
}
