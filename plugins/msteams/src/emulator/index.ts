import type { Clock } from "@draftwire/core";
import {
  type ChatCall,
  ChatLog,
  type ChatMessage,
  type Emulator,
  type Limit,
  type Reply,
  type Request,
  type Route,
  serve,
} from "@draftwire/testing/emulator";
import { type Activity, badArgument, type Entity, refusal, show } from "./content.ts";
import {
  CANCELED,
  EXPIRED,
  NOT_ALLOWED,
  notAllowed,
  type StreamContract,
  Streams,
} from "./streams.ts";

export type { Activity };

export interface TeamsEmulator extends Emulator {
  /** Presses Stop on a streamed message. */
  pressStop(id: string): void;
}

export interface TeamsEmulatorOptions extends StreamContract {
  clock?: Clock;
  /** The bearer token to demand. Without one, unsigned calls are taken. */
  token?: string;
}

const PATH = /^\/v3\/conversations\/([^/]+)\/activities(?:\/([^/]+))?$/;
const CONVERSATION = /^a:\w+$|^19:\w+@thread\.(?:v2|tacv2)$/;
const PER_CONVERSATION = [
  { limit: 7, perMs: 1000 },
  { limit: 8, perMs: 2000 },
  { limit: 60, perMs: 30_000 },
  { limit: 1800, perMs: 3_600_000 },
];

function kindOf(method: string, activity: Activity, info: Entity | undefined): ChatCall["kind"] {
  if (method !== "POST") return method === "PUT" ? "edit" : "delete";
  if (info?.streamId) return activity.type === "message" ? "stream-stop" : "stream-append";
  if (info) return "stream-start";
  if (activity.type === "typing") return "typing";
  return activity.attachments?.some(({ contentUrl }) => contentUrl) ? "upload" : "send";
}

/** The Bot Connector's REST API for Teams, on loopback. */
export async function startEmulator(options: TeamsEmulatorOptions = {}): Promise<TeamsEmulator> {
  const log = new ChatLog(options.clock);
  const streams = new Streams(log, options);

  function find(to: string, id = ""): ChatMessage {
    const message = log.find(id);
    if (message?.to === to) return message;
    throw refusal(404, "ActivityNotFoundInConversation", "Conversation not found.");
  }

  function route({ method, url, headers, body }: Request): Route {
    const [, conversation = "", id] =
      PATH.exec(url.pathname)?.map((part) => part && decodeURIComponent(part)) ?? [];
    const [to = "", thread] = conversation.split(";messageid=");
    if (options.token !== undefined && headers.authorization !== `Bearer ${options.token}`) {
      throw refusal(401, "BotNotRegistered", "No registration found for this bot.");
    }
    const activity: Activity = method === "POST" && id ? { ...body, replyToId: id } : body;
    const info = activity.entities?.find(({ type }) => type.toLowerCase() === "streaminfo");
    const kind = kindOf(method, activity, info);

    function handle(): Reply {
      if (!CONVERSATION.test(to) || (thread && !to.endsWith("tacv2"))) {
        throw refusal(404, "ConversationNotFound", "Conversation not found.");
      }
      const place = { id: String(1_700_000_001_000 + log.history.length), to, thread };
      if (kind === "typing") return { status: 202, body: {} };
      if (kind === "delete") {
        const message = find(to, id);
        // Teams agrees to delete an open stream, and leaves it on screen.
        if (!streams.isOpen(message)) log.remove(message.id);
        return {};
      }
      if (kind === "edit") {
        const message = find(to, id);
        if (streams.isOpen(message) || info) throw badArgument("A stream cannot be edited");
        const { pings } = message;
        log.update(message, Object.assign(show(activity), { pings }));
        return { body: { id } };
      }
      if (info?.streamId) return streams.continue(find(to, info.streamId), activity, info);
      if (info) return streams.start(place, activity, info);
      if (activity.type !== "message") throw badArgument("Unknown activity type");
      log.create({ ...place, ...show(activity), replyTo: activity.replyToId, notified: true });
      return { status: 201, body: { id: place.id } };
    }

    const limits: Limit[] = PER_CONVERSATION.map((limit) => ({
      key: `${to} ${limit.perMs}`,
      ...limit,
    }));
    limits.push({ key: "app", limit: 50, perMs: 1000 });
    if (info) limits.push({ key: `stream ${conversation}`, limit: 1, perMs: 1000 });
    return { kind, method: `${method} activities`, to, limits, handle };
  }

  const server = await serve(log, {
    route,
    rateLimited: (ms) => ({
      ...refusal(429, "Throttled", "Too many requests.").reply,
      headers: { "retry-after": String(Math.ceil(ms / 1000)) },
    }),
    refusal(error, { kind, to }) {
      if (kind === "stream-start") return notAllowed(error ?? NOT_ALLOWED).reply;
      if (kind === "stream-append" || kind === "stream-stop") {
        const reason = error ?? EXPIRED;
        if (reason === EXPIRED || reason === CANCELED)
          for (const message of streams.openIn(to)) streams.end(message, reason);
        return notAllowed(reason).reply;
      }
      if (kind === "send")
        return refusal(403, error ?? "BotNotInConversationRoster", "Forbidden.").reply;
      return badArgument(error ?? "The operation was refused").reply;
    },
  });

  return {
    ...log.chat,
    url: server.url,
    config: { serviceUrl: server.url },
    close: () => server.close(),
    pressStop(id) {
      const message = log.find(id);
      if (!message || !streams.isOpen(message)) throw new Error(`message ${id} has no Stop button`);
      streams.end(message, CANCELED);
    },
    target({ chat = 0, chatType, thread = false } = {}) {
      const from = { channel: "msteams", replyTo: "1700000000200", sender: { id: "29:user" } };
      // Only a channel has threads.
      if (thread)
        return {
          ...from,
          to: `19:channel${chat}@thread.tacv2`,
          thread: "1700000000100",
          chatType: "group",
        };
      if (chatType === "group") return { ...from, to: `19:group${chat}@thread.v2`, chatType };
      return { ...from, to: `a:personal${chat}`, chatType: "direct" };
    },
  };
}
