import type { ChatLog, ChatMessage, Request } from "@draftwire/testing/emulator";
import { invalid, refusal } from "./errors.ts";
import { check, FLAGS, mentionsIn, type Payload } from "./payload.ts";
import { readContent } from "./reader.ts";

export const BOT_ID = "900000000000000001";
export const GUILD_ID = "900000000000000002";
export const USER_ID = "900000000000000003";

const DISCORD_EPOCH = 1_420_070_400_000;
const NONCE_MS = 180_000;

export interface Place {
  id: string;
  direct: boolean;
  /** Set on a thread. */
  parent?: string;
  archived?: boolean;
}

/** What `ChatMessage.raw` holds: the message's fields as Discord now has them. */
export type Stored = Payload & { content: string; flags: number };

export const storedOf = (message: ChatMessage): Stored => message.raw as Stored;

/** The channels and messages of one server and the bot's direct chats. */
export class Guild {
  readonly places = new Map<string, Place>();
  /** Messages that people wrote, and their channels. */
  readonly inbound = new Map<string, string>();

  readonly #log: ChatLog;
  readonly #nonces = new Map<string, { id: string; until: number }>();
  #sequence = 0;

  constructor(log: ChatLog) {
    this.#log = log;
  }

  snowflake(): string {
    return String(
      (BigInt(Math.floor(this.#log.clock.now()) - DISCORD_EPOCH) << 22n) + BigInt(++this.#sequence),
    );
  }

  place(id: string): Place {
    const place = this.places.get(id);
    if (!place) throw refusal(10003);
    return place;
  }

  find(place: Place, id: string): ChatMessage {
    const message = this.#log.find(id);
    if (!message || (message.thread ?? message.to) !== place.id) throw refusal(10008);
    return message;
  }

  /** A send by the bot, which may repeat a nonce. */
  send(place: Place, payload: Payload, files: Request["files"]): ChatMessage {
    const now = this.#log.clock.now();
    const nonce = payload.nonce === undefined ? undefined : String(payload.nonce);
    const first =
      nonce !== undefined && payload.enforce_nonce ? this.#nonces.get(nonce) : undefined;
    if (first && now < first.until) {
      const message = this.#log.find(first.id);
      if (!message) throw refusal(10008);
      return message;
    }
    // Only an interaction's messages can be ephemeral.
    const flags = (payload.flags ?? 0) & ~FLAGS.ephemeral;
    const message = this.create(place, { ...payload, flags }, files, [
      "users",
      "roles",
      "everyone",
    ]);
    if (nonce !== undefined) this.#nonces.set(nonce, { id: message.id, until: now + NONCE_MS });
    return message;
  }

  /** `parse` is what pings when the payload has no `allowed_mentions`. */
  create(place: Place, payload: Payload, files: Request["files"], parse: string[]): ChatMessage {
    check(payload, files);
    const stored = {
      ...payload,
      content: payload.content?.trim() ?? "",
      flags: payload.flags ?? 0,
    };
    if (isEmpty(stored) && files.length === 0) throw refusal(50006);
    const replyTo = this.#replyTarget(place, payload);
    const { prose, ...content } = contentOf(stored);
    const allowed = payload.allowed_mentions ?? { parse, replied_user: true };
    const replied =
      replyTo !== undefined && allowed.replied_user && this.inbound.has(replyTo) ? [USER_ID] : [];
    place.archived = false;
    return this.#log.create({
      ...content,
      id: this.snowflake(),
      to: place.parent ?? place.id,
      thread: place.parent && place.id,
      replyTo,
      notified: !(stored.flags & FLAGS.silent),
      pings: [...new Set([...mentionsIn(prose, allowed), ...replied])],
      files: files.map(({ name }) => name),
    });
  }

  edit(place: Place, message: ChatMessage, payload: Payload, parse: string[]): void {
    if (place.archived) throw refusal(50083);
    check(payload, []);
    const before = storedOf(message);
    const fixed = before.flags & ~(FLAGS.suppressEmbeds | FLAGS.loading);
    const stored = {
      ...before,
      ...payload,
      allowed_mentions: payload.allowed_mentions,
      content: (payload.content ?? before.content).trim(),
      flags: fixed | ((payload.flags ?? before.flags) & FLAGS.suppressEmbeds),
    };
    if (isEmpty(stored) && message.files.length === 0) throw refusal(50006);
    const { prose, ...content } = contentOf(stored);
    // A mention that an edit lets through makes no sound, but it is highlighted as a ping.
    message.pings = [
      ...new Set([...message.pings, ...mentionsIn(prose, payload.allowed_mentions ?? { parse })]),
    ];
    this.#log.update(message, content);
  }

  #replyTarget(place: Place, { message_reference: reference }: Payload): string | undefined {
    if (!reference) return undefined;
    const { message_id: id, fail_if_not_exists: fails = true } = reference;
    if (this.inbound.get(id) === place.id || this.#log.find(id)) return id;
    if (fails) throw invalid("message_reference", "REPLIES_UNKNOWN_MESSAGE", "Unknown message");
    return undefined;
  }
}

const isEmpty = ({ content, components, embeds, flags }: Stored): boolean =>
  !content && !components?.length && !embeds?.length && !(flags & FLAGS.loading);

function contentOf(stored: Stored) {
  const { text, html, prose } = readContent(stored.content);
  const { components, embeds } = stored;
  const extra = { ...(components?.length && { components }), ...(embeds?.length && { embeds }) };
  return {
    text: stored.flags & FLAGS.loading ? "Thinking…" : text,
    html,
    prose,
    raw: stored,
    extra: Object.keys(extra).length > 0 ? extra : undefined,
  };
}

const user = (id: string, username: string) => ({
  id,
  username,
  discriminator: "0",
  global_name: null,
  avatar: null,
});
export const BOT = { ...user(BOT_ID, "bot"), bot: true };
export const USER = user(USER_ID, "user");

/** A message as the API and the gateway write it. */
export const messageJson = (id: string, channelId: string, fields: Payload) => ({
  id,
  channel_id: channelId,
  type: 0,
  author: BOT,
  content: fields.content ?? "",
  flags: fields.flags ?? 0,
  timestamp: new Date(Number(BigInt(id) >> 22n) + DISCORD_EPOCH).toISOString(),
  edited_timestamp: null,
  tts: false,
  pinned: false,
  mention_everyone: false,
  mentions: [],
  mention_roles: [],
  attachments: [],
  embeds: fields.embeds ?? [],
  components: fields.components ?? [],
});

export const jsonOf = (message: ChatMessage) =>
  messageJson(message.id, message.thread ?? message.to, storedOf(message));
