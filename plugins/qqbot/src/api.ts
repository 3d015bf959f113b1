import { ChannelError, networkFailure } from "@draftwire/core/plugin";
import { QQError, type Reply } from "./errors.ts";

/** QQ has no well-kept SDK, so a client is the bot's credentials, or the host's own source of tokens. */
export type QQBotClient = { apiRoot?: string; fetch?: typeof fetch } & (
  | { appId: string; clientSecret: string; tokenUrl?: string }
  | { getAccessToken(): string | Promise<string> }
);

interface Token {
  value: string;
  renewAt: number;
  /** QQ has taken it before, so a refusal means that it has expired. */
  proven: boolean;
}

const API_ROOT = "https://api.sgroup.qq.com";
const TOKEN_URL = "https://bots.qq.com/app/getAppAccessToken";
/** QQ issues a new token only in the last 60 seconds of the old one. */
const RENEW_EARLY_MS = 45_000;
const TOKEN_EXPIRED = 11_244;

/** Makes single calls with a current access token. */
export class QQApi {
  readonly #client: QQBotClient;
  #token: Token | undefined;
  #renewal: Promise<Token> | undefined;

  constructor(client: QQBotClient) {
    this.#client = client;
  }

  get secrets(): (string | undefined)[] {
    return [
      "clientSecret" in this.#client ? this.#client.clientSecret : undefined,
      this.#token?.value,
    ];
  }

  async call(
    method: "POST" | "DELETE",
    path: string,
    body: object | undefined,
    signal: AbortSignal,
  ): Promise<Reply> {
    const token = await this.#currentToken(signal);
    const url = (this.#client.apiRoot ?? API_ROOT).replace(/\/+$/, "") + path;
    const [response, reply] = await this.#request(url, body, { method, signal }, token.value);
    const error =
      response.ok && !reply.code && !reply.err_code ? undefined : new QQError(response, reply);
    if (error && (response.status === 401 || error.codes.includes(TOKEN_EXPIRED))) {
      if (this.#token === token) this.#token = undefined;
      const message = `QQ does not accept the access token: ${error.message}`;
      throw new ChannelError({ kind: token.proven ? "transient" : "fatal", message });
    }
    token.proven = true;
    if (error) throw error;
    return reply;
  }

  async #currentToken(signal: AbortSignal): Promise<Token> {
    if (this.#token && Date.now() < this.#token.renewAt) return this.#token;
    this.#renewal ??= this.#fetchToken(signal).finally(() => (this.#renewal = undefined));
    try {
      return (this.#token = await this.#renewal);
    } catch (error) {
      // No message has left yet, so its outcome is not in doubt.
      const failure = ChannelError.isInstance(error) ? error.failure : networkFailure(error);
      const kind =
        failure.kind === "unknown"
          ? "transient"
          : failure.kind === "refused"
            ? "fatal"
            : failure.kind;
      throw new ChannelError({
        ...failure,
        kind,
        message: `cannot get an access token: ${failure.message}`,
      });
    }
  }

  async #fetchToken(signal: AbortSignal): Promise<Token> {
    const client = this.#client;
    if ("getAccessToken" in client) {
      const value = await client.getAccessToken();
      return { value, renewAt: 0, proven: value === this.#token?.value && this.#token.proven };
    }
    const { appId, clientSecret, tokenUrl = TOKEN_URL } = client;
    const [response, reply] = await this.#request(
      tokenUrl,
      { appId, clientSecret },
      { method: "POST", signal },
    );
    if (!reply.access_token) throw new QQError(response, reply);
    const renewAt = Date.now() + Number(reply.expires_in) * 1000 - RENEW_EARLY_MS;
    return { value: reply.access_token, renewAt, proven: false };
  }

  async #request(
    url: string,
    body: object | undefined,
    init: RequestInit,
    token?: string,
  ): Promise<[Response, Reply]> {
    const { fetch: send = fetch } = this.#client;
    const headers = {
      "content-type": "application/json",
      ...(token && { authorization: `QQBot ${token}` }),
    };
    const response = await send(url, { ...init, headers, body: JSON.stringify(body) });
    const text = await response.text();
    // The gateway's own errors are HTML, and a delete's reply is empty.
    return [response, text.startsWith("{") ? (JSON.parse(text) as Reply) : {}];
  }
}
