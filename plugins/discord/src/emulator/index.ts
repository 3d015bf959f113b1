import type { Clock } from "@draftwire/core";
import {
  ChatLog,
  type Emulator,
  type Reply,
  type Request,
  type Route,
  serve,
} from "@draftwire/testing/emulator";
import { channelRoute, GLOBAL_LIMIT } from "./channels.ts";
import { injectedRefusal, notFound, rateLimited, refusal } from "./errors.ts";
import { BOT_ID, Guild, USER_ID } from "./guild.ts";
import { type Inbound, inbound, placeOf } from "./inbound.ts";
import { Interactions } from "./interactions.ts";

export { BOT_ID, GUILD_ID, USER_ID } from "./guild.ts";

const TOKEN = "emulated-discord-bot-token";

export interface DiscordEmulator extends Emulator, Inbound {
  readonly config: { token: string; apiRoot: string };
  /** Archives a thread. Edits in it fail until a send revives it. */
  archive(threadId: string): void;
}

export interface EmulatorOptions {
  clock?: Clock;
  /** The WebSocket address to give a client that logs in. The emulator has no gateway of its own. */
  gatewayUrl?: string;
}

/** Discord's HTTP API on loopback: channel messages, interactions and their limits. */
export async function startEmulator({
  clock,
  gatewayUrl,
}: EmulatorOptions = {}): Promise<DiscordEmulator> {
  const log = new ChatLog(clock);
  const guild = new Guild(log);
  const interactions = new Interactions(log, guild);

  function route(request: Request): Route {
    const [, api, version, resource, id = "", ...rest] = request.url.pathname
      .split("/")
      .map(decodeURIComponent);
    const [token = "", part, messageId] = rest;
    if (api !== "api" || version !== "v10") throw notFound();
    if (resource === "interactions" && part === "callback")
      return interactions.callback(request, id, token);
    if (resource === "webhooks") return interactions.webhook(request, id, token, messageId);
    if (request.headers.authorization !== `Bot ${TOKEN}`) throw refusal(0);
    if (resource === "channels") return channelRoute(log, guild, request, id, `/${rest.join("/")}`);
    const other = (body: unknown): Route => ({
      kind: "other",
      method: `${request.method} /${resource}`,
      handle: () => ({ body }),
    });
    if (resource === "gateway" && gatewayUrl) {
      const limit = { total: 1000, remaining: 1000, reset_after: 0, max_concurrency: 1 };
      return other({ url: gatewayUrl, shards: 1, session_start_limit: limit });
    }
    if (
      resource === "applications" &&
      id === BOT_ID &&
      request.method === "PUT" &&
      Array.isArray(request.body)
    ) {
      return other(
        request.body.map((command: object) => ({
          ...command,
          id: guild.snowflake(),
          application_id: id,
        })),
      );
    }
    throw notFound();
  }

  function withBucket(reply: Reply, { limits: [limit] = [], method }: Route): Reply {
    if (!limit) return reply;
    const { remaining, nextMs } = server.limiter.state(limit);
    const headers = {
      "x-ratelimit-limit": String(limit.limit),
      "x-ratelimit-remaining": String(remaining),
      "x-ratelimit-reset": String((log.clock.now() + nextMs) / 1000),
      "x-ratelimit-reset-after": String(nextMs / 1000),
      "x-ratelimit-bucket": btoa(method),
    };
    return { ...reply, headers: { ...headers, ...reply.headers } };
  }

  const server = await serve(log, {
    route(request) {
      const named = route(request);
      return { ...named, handle: async () => withBucket(await named.handle(), named) };
    },
    rateLimited(waitMs, named) {
      const global =
        named.limits?.includes(GLOBAL_LIMIT) === true &&
        server.limiter.state(GLOBAL_LIMIT).remaining <= 0;
      return withBucket(rateLimited(waitMs, global), named);
    },
    refusal: injectedRefusal,
  });

  const people = inbound(guild, interactions);
  placeOf(guild);
  return {
    ...log.chat,
    ...people,
    url: server.url,
    config: { token: TOKEN, apiRoot: `${server.url}/api` },
    close: () => server.close(),
    archive: (threadId) => void (guild.place(threadId).archived = true),
    target(where) {
      const { id, parent, direct } = placeOf(guild, where);
      return {
        channel: "discord",
        to: parent ?? id,
        ...(parent && { thread: id }),
        replyTo: people.say("A question", where).id,
        chatType: direct ? "direct" : "group",
        sender: { id: USER_ID },
      };
    },
  };
}
