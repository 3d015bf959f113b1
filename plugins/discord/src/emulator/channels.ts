import type { ChatLog, ChatMessage, Limit, Request, Route } from "@draftwire/testing/emulator";
import { notFound, refusal } from "./errors.ts";
import { type Guild, jsonOf, storedOf } from "./guild.ts";
import { FLAGS, payloadOf } from "./payload.ts";

export const GLOBAL_LIMIT: Limit = { key: "global", limit: 50, perMs: 1000 };

/** The routes under `/channels/ID`. `path` is the rest of the address. */
export function channelRoute(
  log: ChatLog,
  guild: Guild,
  request: Request,
  channelId: string,
  path: string,
): Route {
  const messageId = /^\/messages\/(\d+)$/.exec(path)?.[1];
  const method = `${request.method} /channels${messageId ? "/messages/:id" : path}`;
  const place = guild.place(channelId);
  const route = (kind: Route["kind"], handle: () => ChatMessage | void): Route => ({
    kind,
    method,
    to: place.parent ?? place.id,
    limits: [{ key: `${method}:${channelId}`, limit: 5, perMs: 5000 }, GLOBAL_LIMIT],
    handle() {
      const message = handle();
      return message ? { body: jsonOf(message) } : { status: 204 };
    },
  });
  const find = (): ChatMessage => {
    const message = guild.find(place, messageId ?? "");
    if (storedOf(message).flags & FLAGS.ephemeral) throw refusal(10008);
    return message;
  };

  switch (method) {
    case "POST /channels/typing":
      return route("typing", () => {});
    case "POST /channels/messages":
      return route(request.files.length > 0 ? "upload" : "send", () =>
        guild.send(place, payloadOf(request), request.files),
      );
    case "GET /channels/messages/:id":
      return route("exists", find);
    case "DELETE /channels/messages/:id":
      return route("delete", () => log.remove(find().id));
    case "PATCH /channels/messages/:id":
      return route("edit", () => {
        if (guild.inbound.has(messageId ?? "")) throw refusal(50005);
        const message = find();
        guild.edit(place, message, payloadOf(request), ["users", "roles", "everyone"]);
        return message;
      });
    default:
      throw notFound();
  }
}
