import type { Logger, LogLevel, WebClient, WebClientOptions } from "@slack/web-api";

/** What is read from the host's `WebClient`. */
export type SlackClient = Pick<WebClient, "token"> & Partial<Pick<WebClient, "slackApiUrl">>;

/** A `WebClient` keeps these private, so a host that needs them gives them again. */
export type SlackClientOptions = Pick<WebClientOptions, "fetch" | "headers">;

export interface Connection extends SlackClientOptions {
  token: string;
  slackApiUrl: string | undefined;
}

const ignore = (): void => {};
/** Failures reach the host through the turn, masked. */
const SILENT: Logger = {
  debug: ignore,
  info: ignore,
  warn: ignore,
  error: ignore,
  setLevel: ignore,
  setName: ignore,
  getLevel: () => "error" as LogLevel,
};

let sdk: Promise<typeof import("@slack/web-api")> | undefined;

/**
 * A client for one call. By default the SDK repeats a failed post for half an hour and cannot be
 * cancelled, and only its constructor can change either.
 */
export async function webApi(call: {
  client: Connection;
  signal: AbortSignal;
}): Promise<WebClient> {
  const { token, slackApiUrl, headers, fetch = globalThis.fetch } = call.client;
  const { WebClient } = await (sdk ??= import("@slack/web-api"));
  return new WebClient(token, {
    slackApiUrl,
    // The SDK writes the token into this object.
    headers: { ...headers },
    fetch: (url, init) => fetch(url, { ...init, signal: call.signal }),
    retryConfig: { retries: 0 },
    rejectRateLimitedCalls: true,
    logger: SILENT,
  });
}
