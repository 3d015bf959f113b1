import { z } from "@draftwire/core/plugin";
import { type ChatLog, type Content, escapeText, readHtml } from "@draftwire/testing/emulator";
import { refuse } from "./errors.ts";

const reference = z.object({ event_id: z.string() });
const message = z.looseObject({
  msgtype: z.string().optional(),
  body: z.string().optional(),
  format: z.string().optional(),
  formatted_body: z.string().optional(),
  filename: z.string().optional(),
  "m.mentions": z
    .object({ user_ids: z.array(z.string()).optional(), room: z.boolean().optional() })
    .optional(),
  "m.relates_to": reference
    .partial()
    .extend({
      rel_type: z.string().optional(),
      is_falling_back: z.boolean().optional(),
      "m.in_reply_to": reference.optional(),
    })
    .optional(),
});
const contentSchema = message.extend({ "m.new_content": message.optional() });
type Message = z.output<typeof contentSchema>;

export interface RoomEvent {
  event_id: string;
  room_id: string;
  sender: string;
  type: string;
  origin_server_ts: number;
  content: Message;
}

type NewEvent = Omit<RoomEvent, "event_id" | "origin_server_ts">;

export const BOT = "@bot:emulator.test";
export const PERSON = "@person:emulator.test";
/** Hashes, signatures and references to earlier events. */
const ENVELOPE_BYTES = 700;

function checkNumbers(_key: string, value: unknown): unknown {
  if (typeof value !== "number" || Number.isSafeInteger(value)) return value;
  throw refuse(
    "M_BAD_JSON",
    Number.isInteger(value) ? "JSON integer out of range" : "Bad JSON value: float",
  );
}

/** Without `m.mentions`, the older rules search the text. A notice pings nobody. */
function pingsOf({ msgtype, body = "", "m.mentions": mentions }: Message): string[] {
  if (msgtype === "m.notice") return [];
  const { room, user_ids = [] } = mentions ?? {
    room: /@room\b/i.test(body),
    user_ids: /\bperson\b/i.test(body) ? [PERSON] : [],
  };
  return room ? [...user_ids, "everyone"] : user_ids;
}

function read(content: Message): Content {
  const { body = "", format, formatted_body, filename } = content;
  const isFile = "url" in content || "file" in content;
  const plain = isFile && (filename ?? body) === body ? "" : body;
  const source =
    format === "org.matrix.custom.html" && formatted_body
      ? formatted_body
      : `<p>${escapeText(plain).replaceAll("\n", "<br>")}</p>`;
  const { text, html } = readHtml(source);
  const custom = Object.entries(content).filter(
    ([key]) => key.includes(".") && !/^(?:m|org\.matrix|com\.beeper)\./.test(key),
  );
  return {
    text,
    html,
    raw: content,
    files: isFile ? [filename ?? body] : [],
    extra: custom.length > 0 ? Object.fromEntries(custom) : undefined,
  };
}

/** The events of every room, and what a client makes of them. */
export class Timeline {
  readonly #log: ChatLog;
  readonly #events = new Map<string, RoomEvent>();
  readonly #waiting: (() => void)[] = [];

  constructor(log: ChatLog) {
    this.#log = log;
  }

  get events(): RoomEvent[] {
    return [...this.#events.values()];
  }

  #add(event: NewEvent, at = this.#log.clock.now()): RoomEvent {
    const added = {
      ...event,
      event_id: `$${String(this.#events.size).padStart(43, "e")}`,
      origin_server_ts: at,
    };
    this.#events.set(added.event_id, added);
    for (const wake of this.#waiting.splice(0)) wake();
    return added;
  }

  say(room_id: string, content: Message, at?: number): RoomEvent {
    return this.#add(
      {
        room_id,
        sender: PERSON,
        type: "m.room.message",
        content: { msgtype: "m.text", ...content },
      },
      at,
    );
  }

  /** The events after the first `count`, once there are any. */
  async after(count: number): Promise<RoomEvent[]> {
    if (this.#events.size <= count) await new Promise<void>((wake) => this.#waiting.push(wake));
    return this.events.slice(count);
  }

  get(room: string, id: string, otherwise = "Event not found."): RoomEvent {
    const event = this.#events.get(id);
    if (event?.room_id !== room) throw refuse("M_NOT_FOUND", otherwise);
    return event;
  }

  /** Its edits stay as they are. */
  redact(id: string): void {
    const event = this.#events.get(id);
    if (event) event.content = {};
    this.#log.remove(id);
  }

  check(room_id: string, type: string, body: Record<string, unknown>): NewEvent {
    for (const key of type === "m.room.message" ? ["body", "msgtype"] : []) {
      if (typeof body[key] !== "string")
        throw refuse(
          "M_UNKNOWN",
          key in body ? `'${key}' not a string type` : `'${key}' not in content`,
        );
    }
    const event = { room_id, sender: BOT, type, content: contentSchema.parse(body) };
    if (Buffer.byteLength(JSON.stringify(event, checkNumbers)) + ENVELOPE_BYTES > 65_536)
      throw refuse("M_TOO_LARGE", "event too large");
    this.#checkRelation(event);
    return event;
  }

  send(event: NewEvent): string {
    const added = this.#add(event);
    if (added.type !== "m.room.redaction") this.#show(added);
    return added.event_id;
  }

  #checkRelation({ room_id, content }: NewEvent): void {
    const { rel_type, event_id = "" } = content["m.relates_to"] ?? {};
    if (!rel_type) return;
    const parent = this.#events.get(event_id);
    if (!parent) throw refuse("M_UNKNOWN", "Can't send relation to unknown event");
    if (parent.room_id !== room_id) throw refuse("M_UNKNOWN", "Relations must be in the same room");
    if (rel_type === "m.thread" && parent.content["m.relates_to"]?.rel_type)
      throw refuse("M_UNKNOWN", "Cannot start threads from an event with a relation");
  }

  #show({ event_id: id, room_id: to, content }: RoomEvent): void {
    const {
      rel_type,
      event_id = "",
      is_falling_back,
      "m.in_reply_to": reply,
    } = content["m.relates_to"] ?? {};
    const pings = pingsOf(content);
    if (rel_type !== "m.replace") {
      const thread = rel_type === "m.thread" ? event_id : undefined;
      const replyTo = is_falling_back ? undefined : reply?.event_id;
      this.#log.create({
        id,
        to,
        thread,
        replyTo,
        pings,
        notified: content.msgtype !== "m.notice",
        ...read(content),
      });
      return;
    }
    // Clients ignore an edit of a redacted event, of another edit, or of someone else's message.
    const original = this.#log.find(event_id);
    if (!original || !content["m.new_content"]) return;
    original.pings.push(...pings);
    this.#log.update(original, read(content["m.new_content"]));
  }
}
