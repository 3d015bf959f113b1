import type { MatrixClient } from "matrix-bot-sdk";

export interface Request {
  method: "GET" | "PUT" | "POST";
  /** From `/_matrix`, already encoded. */
  path: string;
  query?: Record<string, string>;
  body?: object;
  /** The type of `body` when it is a file's bytes. */
  contentType?: string;
  signal: AbortSignal;
}

/** One user's access to a homeserver. */
export interface Homeserver {
  readonly token: string;
  readonly crypto?: Pick<MatrixClient["crypto"], "isReady" | "encryptRoomEvent" | "encryptMedia">;
  userId(signal: AbortSignal): Promise<string>;
  request<Reply>(request: Request): Promise<Reply>;
}

/** Uses `doRequest`, because the SDK's send methods make up a new transaction id on every retry. */
export function throughClient(client: MatrixClient): Homeserver {
  return {
    token: client.accessToken,
    crypto: client.crypto,
    userId: () => client.getUserId(),
    request: <Reply>({ method, path, query, body, contentType }: Request) => {
      const payload = body instanceof Uint8Array ? Buffer.from(body) : body;
      return client.doRequest(
        method,
        path,
        query,
        payload,
        contentType ? 120_000 : 30_000,
        false,
        contentType,
      ) as Promise<Reply>;
    },
  };
}

/** Needs no SDK, which cannot be imported where its native binary is missing. */
export function throughFetch(url: string, token: string): Homeserver {
  let userId: string | undefined;
  async function request<Reply>({
    method,
    path,
    query,
    body,
    contentType,
    signal,
  }: Request): Promise<Reply> {
    const response = await fetch(
      `${url.replace(/\/+$/, "")}${path}${query ? `?${new URLSearchParams(query)}` : ""}`,
      {
        method,
        headers: {
          authorization: `Bearer ${token}`,
          "content-type": contentType ?? "application/json",
        },
        body: body instanceof Uint8Array ? new Uint8Array(body) : JSON.stringify(body),
        signal,
      },
    );
    const json = response.headers.get("content-type")?.includes("json");
    const reply: unknown = await (json ? response.json() : response.text());
    if (response.ok && json) return reply as Reply;
    const headers = { "retry-after": response.headers.get("retry-after") };
    throw Object.assign(new Error(`HTTP ${response.status}`), {
      statusCode: response.status,
      body: reply,
      headers,
    });
  }
  const whoami = (signal: AbortSignal) =>
    request<{ user_id: string }>({
      method: "GET",
      path: "/_matrix/client/v3/account/whoami",
      signal,
    });
  return { token, request, userId: async (signal) => (userId ??= (await whoami(signal)).user_id) };
}
