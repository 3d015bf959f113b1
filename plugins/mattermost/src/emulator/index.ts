import type { Clock } from "@draftwire/core";
import {
  ChatLog,
  type Emulator,
  type Request,
  type Route,
  serve,
} from "@draftwire/testing/emulator";
import { refuse } from "./errors.ts";
import { idOf, type Limits, Posts } from "./posts.ts";

export interface EmulatorOptions extends Limits {
  clock?: Clock;
  /** `false` makes the token a person's. */
  bot?: boolean;
}

const TOKEN = "mmemulator0token0k3j9x7q2w";
const MAX_FILE_BYTES = 100 * 1024 * 1024;
/** The server's figures for when rate limiting is switched on. */
const limits = [{ key: "requests", limit: 10, perMs: 1000, burst: 100 }];

/** A Mattermost server on loopback, with rate limiting on. */
export async function startEmulator(options: EmulatorOptions = {}): Promise<Emulator> {
  const log = new ChatLog(options.clock);
  const posts = new Posts(log, options);
  const me = { id: idOf("bot", 0), is_bot: options.bot ?? true };
  const channels = new Set<string>();

  function member(channel: unknown): void {
    if (typeof channel !== "string" || !channels.has(channel))
      throw refuse("api.context.permissions.app_error");
  }

  function route({ method, url, headers, body, files }: Request): Route {
    if (headers.authorization?.replace(/^bearer /i, "") !== TOKEN)
      throw refuse("api.context.session_expired.app_error");
    const id = /^\/api\/v4\/posts\/([^/]+)/.exec(url.pathname)?.[1] ?? "";
    const name = `${method} ${url.pathname.replace(/^\/api\/v4\/posts\/[^/]+/, "/api/v4/posts/{id}")}`;
    const to = typeof body.channel_id === "string" ? body.channel_id : posts.find(id)?.channel_id;
    const as = (kind: Route["kind"], act: () => unknown, status = 200): Route => ({
      kind,
      method: name,
      to,
      limits,
      handle: () => ({ status, body: act() ?? { status: "OK" } }),
    });
    const create = (): unknown => {
      member(to);
      return posts.create(body, me, url.searchParams.get("silent") === "true");
    };
    const store = (): unknown => {
      member(to);
      if (files.some(({ bytes }) => bytes.length > MAX_FILE_BYTES))
        throw refuse("api.file.upload_file.too_large_detailed.app_error");
      return {
        file_infos: files
          .filter(({ field }) => field === "files")
          .map((file) => ({ id: posts.store(file.name) })),
      };
    };
    switch (name) {
      case "GET /api/v4/users/me":
        return as("other", () => me);
      case "POST /api/v4/users/me/typing":
        return as("typing", () => member(to));
      case "POST /api/v4/files":
        return as("other", store, 201);
      case "POST /api/v4/posts":
        return as(
          Array.isArray(body.file_ids) && body.file_ids.length > 0 ? "upload" : "send",
          create,
          201,
        );
      case "GET /api/v4/posts/{id}":
        return as("other", () => posts.get(id));
      case "PUT /api/v4/posts/{id}/patch":
        return as("edit", () => posts.patch(id, body));
      case "DELETE /api/v4/posts/{id}":
        return as("delete", () => posts.remove(posts.get(id).id));
      default:
        throw refuse("api.context.404.app_error");
    }
  }

  const server = await serve(log, {
    route,
    rateLimited: (retryAfterMs) => ({
      status: 429,
      headers: {
        "content-type": "text/plain; charset=utf-8",
        "retry-after": String(Math.ceil(retryAfterMs / 1000)),
      },
      body: "limit exceeded\n",
    }),
    refusal: (error = "api.context.permissions.app_error") => refuse(error).reply,
  });

  return {
    ...log.chat,
    url: server.url,
    config: { baseUrl: server.url, botToken: TOKEN },
    close: () => server.close(),
    remove: (id) => posts.remove(id),
    target({ chat = 0, chatType = "direct", thread = false } = {}) {
      const to = idOf(chatType, chat);
      channels.add(to);
      const root = posts.seed(idOf(`${chatType}root`, chat), to);
      const replyTo = thread ? posts.seed(idOf(`${chatType}reply`, chat), to, root) : root;
      return {
        channel: "mattermost",
        to,
        chatType,
        replyTo,
        thread: thread ? root : undefined,
        sender: { id: idOf("person", 0) },
      };
    },
  };
}
