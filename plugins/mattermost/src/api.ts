import { type CallKind, type Failure, httpFailure, networkFailure } from "@draftwire/core/plugin";

/** The part of `Client4` that is used. Its own requests lose a 429's status and headers, and take no signal. */
export interface MattermostClient {
  getUrl(): string;
  getToken(): string;
}

export class ApiError extends Error {
  readonly status: number;
  /** Such as `app.post.get.app_error`. Unlike the message, it is never translated. */
  readonly id: string;
  readonly retryAfter: string | null;

  constructor(
    { status, headers }: Response,
    { id = "", message }: { id?: string; message?: string },
  ) {
    super(
      id
        ? `${message} (${id})`
        : `the server answered with HTTP ${status}, and not as Mattermost's API does`,
    );
    this.status = status;
    this.id = id;
    this.retryAfter = headers.get("retry-after");
  }
}

export class Api {
  readonly client: MattermostClient;
  #me: Promise<{ is_bot?: boolean }> | undefined;

  constructor(client: MattermostClient) {
    this.client = client;
  }

  async request<Reply>(
    method: string,
    path: string,
    signal: AbortSignal,
    body?: object,
  ): Promise<Reply> {
    const form = body instanceof FormData;
    const response = await fetch(`${this.client.getUrl().replace(/\/+$/, "")}/api/v4${path}`, {
      method,
      headers: {
        authorization: `Bearer ${this.client.getToken()}`,
        ...(!form && { "content-type": "application/json" }),
      },
      body: form ? body : JSON.stringify(body),
      // A redirect would turn the POST into a GET.
      redirect: "manual",
      signal,
    });
    const json = response.headers.get("content-type")?.includes("json");
    const reply: unknown = await (json ? response.json() : response.text());
    if (response.ok && json) return reply as Reply;
    throw new ApiError(response, reply ?? {});
  }

  async isBot(signal: AbortSignal): Promise<boolean> {
    try {
      this.#me ??= this.request("GET", "/users/me", signal);
      return (await this.#me).is_bot === true;
    } catch (error) {
      this.#me = undefined;
      throw error;
    }
  }
}

export function classify(error: unknown, call: CallKind): Failure {
  if (!(error instanceof ApiError)) return networkFailure(error);
  const { status, id, message, retryAfter } = error;
  if (status === 429)
    return { ...httpFailure(status, "too many requests", retryAfter), scope: "account" };
  if (/\.is_valid\.(?:message_length|msg)\./.test(id)) return { kind: "too-long", message };
  if (id.endsWith("root_id.app_error")) return { kind: "reply-gone", message };
  if (id === "app.post.get.app_error" && status === 404)
    return { kind: call === "edit" || call === "delete" ? "gone" : "reply-gone", message };
  if (id.endsWith("deduplicate_create_post.failed_to_get")) return { kind: "gone", message };
  if (/_(?:to|in)_deleted\.error$/.test(id) || (status === 403 && call === "send"))
    return { kind: "fatal", message };
  return status === 413 ? { kind: "refused", message } : httpFailure(status, message, retryAfter);
}
