import type {
  CallContext,
  Edit,
  Frame,
  MediaFile,
  MessageRef,
  Sent,
  Typing,
  Upload,
  Write,
} from "@draftwire/core/plugin";
import type { Api } from "grammy";
import type { ReplyParameters } from "grammy/types";
import type { TelegramBody } from "./dialects.ts";
import { isNotModified } from "./errors.ts";
import { isPrivateChat, type TelegramConfig } from "./facts.ts";
import type { TelegramExtra, TelegramTarget } from "./target.ts";

type Call = CallContext<TelegramTarget, TelegramConfig, Api>;
type TextWrite = Write<TelegramBody, TelegramExtra>;

const GENERAL_TOPIC = "1";
const MAX_PHOTO_BYTES = 10 * 2 ** 20;

// grammy's types name a polyfill's AbortSignal, but it takes the standard one.
const signalOf = ({ signal }: Call) => signal as Parameters<Api["getMe"]>[0];
const chatOf = ({ to }: TelegramTarget) => (/^-?\d+$/.test(to) ? Number(to) : to);
const topicOf = ({ thread }: TelegramTarget) => (thread ? Number(thread) : undefined);
const richOf = (blocks: TelegramBody["blocks"]) => ({ blocks, skip_entity_detection: true });

/** The fields that say where a new message goes and how it arrives. */
function placement({ notify, replyTo, extra }: Omit<TextWrite, "body">, target: TelegramTarget) {
  const general = target.thread === GENERAL_TOPIC && !isPrivateChat(target);
  return {
    business_connection_id: target.businessConnection,
    direct_messages_topic_id: target.directMessagesTopic,
    message_thread_id: general ? undefined : topicOf(target),
    disable_notification: !notify || undefined,
    reply_parameters: replyParameters(replyTo, target),
    reply_markup: extra?.reply_markup,
  };
}

function replyParameters(
  id: string | undefined,
  target: TelegramTarget,
): ReplyParameters | undefined {
  // The model can name any id in a reply tag.
  if (id === undefined || !/^\d{1,9}$/.test(id)) return undefined;
  const reply = { message_id: Number(id), allow_sending_without_reply: true };
  if (id !== target.replyTo || !target.quote) return reply;
  const { quote, quoteEntities, quotePosition } = target;
  return { ...reply, quote, quote_entities: quoteEntities, quote_position: quotePosition };
}

function textFields({ body, live, extra }: TextWrite, { config }: Call) {
  const unfurls = !live && config.linkPreview;
  return {
    // Named, so that a host's default parse mode leaves it alone.
    parse_mode: undefined,
    entities: body.entities,
    link_preview_options:
      extra?.link_preview_options ?? (unfurls ? undefined : { is_disabled: true }),
  };
}

export async function send(write: TextWrite, call: Call): Promise<Sent> {
  const { client, target } = call;
  const { text, blocks } = write.body;
  const place = placement(write, target);
  const { message_id } = await (blocks
    ? client.sendRichMessage(chatOf(target), richOf(blocks), place, signalOf(call))
    : client.sendMessage(
        chatOf(target),
        text,
        { ...place, ...textFields(write, call) },
        signalOf(call),
      ));
  return { id: String(message_id) };
}

/** An edit without `reply_markup` removes the buttons. */
export async function edit(write: Edit<TelegramBody, TelegramExtra>, call: Call): Promise<void> {
  const { client, target } = call;
  const { text, blocks } = write.body;
  const fields = {
    business_connection_id: target.businessConnection,
    reply_markup: write.extra?.reply_markup,
    ...(!blocks && textFields(write, call)),
  };
  const content = blocks ? richOf(blocks) : text;
  try {
    await client.editMessageText(chatOf(target), Number(write.id), content, fields, signalOf(call));
  } catch (error) {
    if (!isNotModified(error)) throw error;
  }
}

export async function remove({ id }: MessageRef, call: Call): Promise<void> {
  const { client, target } = call;
  await (target.businessConnection === undefined
    ? client.deleteMessage(chatOf(target), Number(id), signalOf(call))
    : client.deleteBusinessMessages(target.businessConnection, [Number(id)], signalOf(call)));
}

export async function typing(_: Typing, call: Call): Promise<void> {
  const { client, target } = call;
  const fields = {
    business_connection_id: target.businessConnection,
    message_thread_id: topicOf(target),
  };
  await client.sendChatAction(chatOf(target), "typing", fields, signalOf(call));
}

/** A draft has no closing call: the next message dismisses it, or else it expires. */
export async function draft(frame: Frame<TelegramBody>, call: Call): Promise<void> {
  if (frame.phase === "stop") return;
  const { client, target } = call;
  const { text, entities, blocks } = frame.body;
  const [chat, id] = [Number(target.to), draftId(frame.key)];
  const fields = { message_thread_id: topicOf(target), can_stop: true, keep_on_stop: true };
  await (blocks
    ? client.sendRichMessageDraft(chat, id, richOf(blocks), fields, signalOf(call))
    : client.sendMessageDraft(
        chat,
        id,
        text,
        { ...fields, parse_mode: undefined, entities },
        signalOf(call),
      ));
}

/** A positive 31-bit number that is the same on every frame of one draft. */
const draftId = (key: string): number =>
  1 +
  Array.from(key).reduce((hash, letter) => (hash * 131 + letter.charCodeAt(0)) % (2 ** 31 - 2), 0);

export async function upload(
  write: Upload<TelegramBody, TelegramExtra>,
  call: Call,
): Promise<Sent> {
  const { client, target } = call;
  const { file, caption } = write;
  const { InputFile } = await import("grammy");
  const source = file.bytes ? new InputFile(file.bytes, file.name) : file.url;
  const fields = {
    ...placement(write, target),
    parse_mode: undefined,
    caption: caption?.text,
    caption_entities: caption?.entities,
  };
  const { message_id } = await client[methodFor(file)](
    chatOf(target),
    source,
    fields,
    signalOf(call),
  );
  return { id: String(message_id) };
}

/** What Telegram cannot play or show goes as a document. */
function methodFor({ kind, contentType: type, bytes }: MediaFile) {
  const playable = /^audio\/(?:mpeg|mp4|x-m4a)\b/.test(type);
  const fitsPhoto = (bytes?.length ?? 0) <= MAX_PHOTO_BYTES;
  if (kind === "voice" && (playable || /^audio\/(?:ogg|opus)\b/.test(type))) return "sendVoice";
  if (playable) return "sendAudio";
  if (type === "video/mp4") return "sendVideo";
  if (type === "image/gif") return "sendAnimation";
  return fitsPhoto && /^image\/(?:png|jpeg|webp)\b/.test(type) ? "sendPhoto" : "sendDocument";
}
