import type { ChatLog, ChatMessage, Request } from "@draftwire/testing/emulator";
import type { InlineKeyboardMarkup, LinkPreviewOptions, ReplyParameters } from "grammy/types";
import { refuse } from "./refusals.ts";
import { type RichMessage, readRich } from "./rich.ts";
import { type Entity, readText, type Shown } from "./text.ts";

export interface Params {
  chat_id?: number | string;
  message_id?: number;
  message_thread_id?: number | string;
  draft_id?: number;
  text?: string;
  entities?: Entity[];
  parse_mode?: string;
  rich_message?: RichMessage;
  caption?: string;
  caption_entities?: Entity[];
  link_preview_options?: LinkPreviewOptions;
  disable_notification?: boolean;
  reply_parameters?: ReplyParameters;
  reply_markup?: InlineKeyboardMarkup;
  can_stop?: boolean;
  [field: string]: unknown;
}

const DRAFT_MS = 30_000;
const DELETE_WINDOW_MS = 48 * 3_600_000;
const MEGABYTE = 2 ** 20;
/** Lower ids are left for the messages that people send. */
const FIRST_MESSAGE_ID = 100_001;
const NOT_MODIFIED =
  "message is not modified: specified new message content and reply markup are exactly the same as a current content and reply markup of the message";

export const isPrivate = (chat: string): boolean => !chat.startsWith("-");

/** The Bot API's methods, acting on a chat log. */
export class BotApi {
  /** The texts of the messages that people sent, by chat and id, for checking quotes. */
  readonly heard = new Map<string, string>();

  readonly #log: ChatLog;
  readonly #stored = new Map<string, { at: number; identity: string }>();
  readonly #drafts = new Map<string, { message: ChatMessage; id: number; at: number }>();
  #nextId = FIRST_MESSAGE_ID;

  constructor(log: ChatLog) {
    this.#log = log;
  }

  send(params: Params): object {
    return this.#create(params, read(params, "message is too long"), []);
  }

  upload(params: Params, field: string, files: Request["files"]): object {
    const source = String(params[field]);
    const file = files.find((each) => `attach://${each.field}` === source || each.field === field);
    if (!file && !/^https?:\/\//.test(source)) refuse("wrong file identifier/HTTP URL specified");
    if (file?.bytes.length === 0) refuse("file must be non-empty");
    if (file && file.bytes.length > 50 * MEGABYTE) refuse("Request Entity Too Large", 413);
    if (file && field === "photo" && file.bytes.length > 10 * MEGABYTE)
      refuse("file is too big for a photo");
    const { caption, caption_entities: entities = [] } = params;
    const shown = caption
      ? readText(caption, entities, 1024, "message caption is too long")
      : { text: "", html: "", pings: [], hasLink: false, identity: "" };
    return this.#create(params, shown, [
      file?.name ?? new URL(source).pathname.replace(/.*\//, ""),
    ]);
  }

  edit(params: Params): object {
    const message = this.#find(params, "message to edit not found");
    if (message.files.length > 0) refuse("there is no text in the message to edit");
    const shown = read(params, "MESSAGE_TOO_LONG");
    const stored = this.#stored.get(message.id);
    const identity = identify(shown, params);
    if (!stored || stored.identity === identity) refuse(NOT_MODIFIED);
    stored.identity = identity;
    this.#log.update(message, content(shown, params));
    return this.#describe(message);
  }

  delete(params: Params): true {
    const { id } = this.#find(params, "message to delete not found");
    const age = this.#log.clock.now() - (this.#stored.get(id)?.at ?? 0);
    if (age >= DELETE_WINDOW_MS) refuse("message can't be deleted");
    this.#log.remove(id);
    return true;
  }

  hasDraft(params: Params): boolean {
    this.expireDrafts();
    return this.#drafts.get(placeOf(params))?.id === params.draft_id;
  }

  draft(params: Params): true {
    const { chat_id: chat, draft_id: id } = params;
    if (typeof chat !== "number" || chat < 0) refuse("TEXTDRAFT_PEER_INVALID");
    if (!id || !Number.isSafeInteger(id)) refuse("RANDOM_ID_INVALID");
    const shown = content(read(params, "message is too long"), params);
    const open = this.hasDraft(params) ? this.#drafts.get(placeOf(params))?.message : undefined;
    if (open) this.#log.update(open, shown);
    else this.dismissDraft(params);
    const message =
      open ??
      this.#log.create({
        ...shown,
        id: `draft-${this.#nextId++}`,
        to: String(chat),
        thread: params.message_thread_id?.toString(),
        streaming: true,
      });
    this.#drafts.set(placeOf(params), { message, id, at: this.#log.clock.now() });
    return true;
  }

  /** Returns the id of the draft that was showing there. */
  dismissDraft(params: Params): number | undefined {
    const draft = this.#drafts.get(placeOf(params));
    if (draft) this.#log.remove(draft.message.id);
    this.#drafts.delete(placeOf(params));
    return draft?.id;
  }

  expireDrafts(): void {
    for (const [place, { message, at }] of this.#drafts) {
      if (this.#log.clock.now() - at < DRAFT_MS && !message.deleted) continue;
      this.#log.remove(message.id);
      this.#drafts.delete(place);
    }
  }

  #create(params: Params, shown: Shown, files: string[]): object {
    const to = String(params.chat_id);
    const thread = params.message_thread_id?.toString();
    if (thread !== undefined && (!/^\d+$/.test(thread) || (thread === "1" && !isPrivate(to)))) {
      refuse("message thread not found");
    }
    const replyTo = this.#replyTarget(to, params.reply_parameters);
    const identity = identify(shown, params);
    this.dismissDraft(params);
    const message = this.#log.create({
      ...content(shown, params),
      id: String(this.#nextId++),
      to,
      thread,
      replyTo,
      files,
      pings: shown.pings,
      notified: !params.disable_notification,
    });
    this.#stored.set(message.id, { at: this.#log.clock.now(), identity });
    return this.#describe(message);
  }

  #replyTarget(chat: string, reply: ReplyParameters | undefined): string | undefined {
    if (!reply) return undefined;
    const { message_id: id = 0, quote, allow_sending_without_reply: optional } = reply;
    if (!Number.isInteger(id)) refuse('field "message_id" must be a valid Number');
    const own = this.#log.find(String(id));
    if (id >= FIRST_MESSAGE_ID && own?.to !== chat) {
      return optional ? undefined : refuse("message to be replied not found");
    }
    const original = own?.text ?? this.heard.get(`${chat}:${id}`);
    if (quote && (quote.length > 1024 || original?.includes(quote) === false))
      refuse("QUOTE_TEXT_INVALID");
    return String(id);
  }

  #find({ chat_id, message_id }: Params, missing: string): ChatMessage {
    const message = this.#log.find(String(message_id));
    return message?.to === String(chat_id) ? message : refuse(missing);
  }

  #describe({ id, to, text }: ChatMessage): object {
    const chat = { id: Number(to), type: isPrivate(to) ? "private" : "supergroup" };
    return { message_id: Number(id), date: Math.floor(this.#log.clock.now() / 1000), chat, text };
  }
}

const placeOf = ({ chat_id, message_thread_id = "" }: Params): string =>
  `${chat_id}:${message_thread_id}`;

function read(
  { text = "", entities = [], parse_mode, rich_message }: Params,
  tooLong: string,
): Shown {
  if (parse_mode) refuse("this emulator reads entities, not parse_mode");
  return rich_message ? readRich(rich_message) : readText(text, entities, 4096, tooLong);
}

function content({ text, html }: Shown, params: Params) {
  const { reply_markup } = params;
  for (const button of reply_markup?.inline_keyboard.flat() ?? []) {
    if ("callback_data" in button && Buffer.byteLength(button.callback_data) > 64)
      refuse("BUTTON_DATA_INVALID");
  }
  return { text, html, raw: params, extra: reply_markup && { reply_markup } };
}

/** A link preview's setting counts only where there is a link. */
const identify = ({ identity, hasLink }: Shown, params: Params): string =>
  JSON.stringify([identity, hasLink && params.link_preview_options, params.reply_markup]);
