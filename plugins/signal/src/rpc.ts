import { ChannelError, type Failure, httpFailure } from "@draftwire/core/plugin";

/** Where a signal-cli daemon listens, and the number to send from if it serves several. */
export interface SignalDaemon {
  httpUrl: string;
  account?: string;
}

interface Delivery {
  type: string;
  /** A captcha challenge. */
  token?: string;
  retryAfterSeconds?: number;
}

interface RpcError {
  code: number;
  message: string;
  data?: { response?: { results?: Delivery[] } } | null;
}

const IO_ERROR = -3;
const UNTRUSTED_IDENTITY = -4;
const RATE_LIMITED = -5;
const INTERNAL_ERROR = -32603;

/** A send succeeds once one recipient has it, so a group is never sent the same message again. */
export async function rpc(
  daemon: SignalDaemon,
  method: string,
  params: object,
  signal: AbortSignal,
): Promise<{ timestamp?: number }> {
  const response = await fetch(`${daemon.httpUrl.replace(/\/+$/, "")}/api/v1/rpc`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({
      jsonrpc: "2.0",
      id: 1,
      method,
      params: { account: daemon.account, ...params },
    }),
    signal,
  });
  const text = await response.text();
  if (!response.ok)
    throw new ChannelError(
      httpFailure(
        response.status,
        `signal-cli answered HTTP ${response.status}`,
        response.headers.get("retry-after"),
      ),
    );
  if (!text.startsWith("{"))
    throw new ChannelError({
      kind: "fatal",
      message: "the server at httpUrl is not a signal-cli daemon",
    });
  const { result, error } = JSON.parse(text) as {
    result?: { timestamp?: number } | null;
    error?: RpcError;
  };
  if (error) throw new ChannelError(failureOf(error));
  return result ?? {};
}

function failureOf({ code, message: reason, data }: RpcError): Failure {
  const results = data?.response?.results ?? [];
  const types = new Set(results.map(({ type }) => type));
  const message = types.size > 0 ? `${reason} (${[...types].join(", ")})` : reason;
  if (results.some(({ token }) => token)) {
    return {
      kind: "fatal",
      message: `${message}: Signal wants a captcha; see signal-cli's submitRateLimitChallenge`,
    };
  }
  if (code === RATE_LIMITED || types.has("RATE_LIMIT_FAILURE")) {
    const seconds = Math.max(0, ...results.map(({ retryAfterSeconds }) => retryAfterSeconds ?? 0));
    return {
      kind: "rate-limited",
      message,
      scope: "account",
      retryAfterMs: seconds * 1000 || undefined,
    };
  }
  if (reason.includes("AttachmentInvalidException")) return { kind: "refused", message };
  // The daemon's own request may have reached Signal before the network failed.
  if (code === IO_ERROR || code === INTERNAL_ERROR || types.has("NETWORK_FAILURE"))
    return { kind: "unknown", message };
  return { kind: code === UNTRUSTED_IDENTITY || types.size > 0 ? "fatal" : "refused", message };
}
