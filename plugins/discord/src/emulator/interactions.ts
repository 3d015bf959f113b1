import type { ChatLog, ChatMessage, Reply, Request, Route } from "@draftwire/testing/emulator";
import { notFound, refusal } from "./errors.ts";
import { BOT_ID, type Guild, jsonOf, type Place, storedOf } from "./guild.ts";
import { FLAGS, type Payload, payloadOf } from "./payload.ts";

const RESPOND_WITHIN_MS = 3000;
const TOKEN_LIFETIME_MS = 15 * 60_000;
const USER_APP_FOLLOW_UPS = 5;
const RESPONSE = { message: 4, deferredMessage: 5, deferredUpdate: 6, update: 7 };
const PARSED_BY_DEFAULT = ["users"];

interface Session {
  id: string;
  place: Place;
  createdAt: number;
  followUpsLeft: number;
  acknowledged: boolean;
  /** The first response, or the message whose button was pressed. */
  original?: string;
  messages: Set<string>;
}

/** The routes that an interaction's token opens. */
export class Interactions {
  readonly #log: ChatLog;
  readonly #guild: Guild;
  readonly #sessions = new Map<string, Session>();

  constructor(log: ChatLog, guild: Guild) {
    this.#log = log;
    this.#guild = guild;
  }

  open(place: Place, userInstalled: boolean, pressed?: string): { id: string; token: string } {
    const id = this.#guild.snowflake();
    const token = `emulated-interaction-${crypto.randomUUID()}`;
    this.#sessions.set(token, {
      id,
      place,
      createdAt: this.#log.clock.now(),
      followUpsLeft: userInstalled ? USER_APP_FOLLOW_UPS : Infinity,
      acknowledged: false,
      original: pressed,
      messages: new Set(),
    });
    return { id, token };
  }

  callback(request: Request, id: string, token: string): Route {
    const session = this.#sessions.get(token);
    if (session?.id !== id) throw refusal(10062);
    const handle = (): Reply => {
      if (session.acknowledged) throw refusal(40060);
      if (this.#ageOf(session) > RESPOND_WITHIN_MS) throw refusal(10062);
      const { type, data = {} } = payloadOf(request) as { type?: number; data?: Payload };
      if (type === RESPONSE.update) this.#edit(session, "@original", data);
      else if (type === RESPONSE.message)
        session.original = this.#create(session, data, request.files).id;
      else if (type === RESPONSE.deferredMessage)
        session.original = this.#create(
          session,
          { flags: (data.flags ?? 0) | FLAGS.loading },
          [],
        ).id;
      else if (type !== RESPONSE.deferredUpdate || !session.original) throw refusal(50035);
      session.acknowledged = true;
      if (request.url.searchParams.get("with_response") !== "true") return { status: 204 };
      return {
        body: {
          interaction: { id, type: 2, response_message_id: session.original },
          resource: { type },
        },
      };
    };
    return {
      kind: "placeholder",
      method: "POST /interactions/callback",
      to: session.place.id,
      handle,
    };
  }

  webhook(
    request: Request,
    application: string,
    token: string,
    messageId: string | undefined,
  ): Route {
    const session = this.#sessions.get(token);
    if (!session || application !== BOT_ID || !session.acknowledged) throw refusal(10015);
    if (this.#ageOf(session) >= TOKEN_LIFETIME_MS) throw refusal(50027);
    const route = (kind: Route["kind"], handle: () => ChatMessage | void): Route => ({
      kind,
      method: `${request.method} /webhooks${messageId ? "/messages" : ""}`,
      to: session.place.id,
      limits: kind === "other" ? [] : [{ key: `webhook:${session.id}`, limit: 5, perMs: 2000 }],
      handle() {
        const message = handle();
        return message ? { body: jsonOf(message) } : { status: 204 };
      },
    });
    if (messageId === undefined) {
      if (request.method !== "POST") throw notFound();
      return route(request.files.length > 0 ? "upload" : "send", () =>
        this.#followUp(session, request),
      );
    }
    if (request.method === "GET") return route("other", () => this.#find(session, messageId));
    if (request.method === "PATCH")
      return route("edit", () => this.#edit(session, messageId, payloadOf(request)));
    if (request.method === "DELETE")
      return route("delete", () => this.#log.remove(this.#find(session, messageId).id));
    throw notFound();
  }

  #followUp(session: Session, request: Request): ChatMessage {
    const original = this.#log.find(session.original ?? "");
    if (original && storedOf(original).flags & FLAGS.loading) {
      // While the response is still "thinking", a follow-up takes its place and its visibility.
      original.files.push(...request.files.map(({ name }) => name));
      return this.#edit(session, original.id, payloadOf(request));
    }
    if (session.followUpsLeft <= 0) throw refusal(40094);
    const message = this.#create(session, payloadOf(request), request.files);
    session.followUpsLeft--;
    return message;
  }

  #create(session: Session, payload: Payload, files: Request["files"]): ChatMessage {
    const message = this.#guild.create(
      session.place,
      { ...payload, message_reference: undefined },
      files,
      PARSED_BY_DEFAULT,
    );
    session.messages.add(message.id);
    return message;
  }

  #edit(session: Session, id: string, payload: Payload): ChatMessage {
    const message = this.#find(session, id);
    this.#guild.edit(session.place, message, payload, PARSED_BY_DEFAULT);
    return message;
  }

  #find({ original = "", messages, place }: Session, id: string): ChatMessage {
    if (id !== "@original" && !messages.has(id)) throw refusal(10008);
    return this.#guild.find(place, id === "@original" ? original : id);
  }

  #ageOf({ createdAt }: Session): number {
    return this.#log.clock.now() - createdAt;
  }
}
