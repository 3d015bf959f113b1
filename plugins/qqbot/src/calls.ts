import {
  type CallContext,
  ChannelError,
  type Frame,
  type Keyed,
  type MessageRef,
  type Sent,
  type Typing,
  type Upload,
  type Write,
} from "@draftwire/core/plugin";
import type { QQApi } from "./api.ts";
import type { QQBotBody } from "./dialects.ts";
import { DUPLICATE, QQError, type Reply } from "./errors.ts";
import { type QQBotConfig, TYPING_SECONDS } from "./facts.ts";
import type { QQBotExtra, QQBotTarget } from "./target.ts";

type Call = CallContext<QQBotTarget, QQBotConfig, QQApi>;

const MESSAGE_TYPES = { text: 0, markdown: 2, typing: 6, media: 7 };
const FILE_TYPES = { image: 1, video: 2, voice: 3, audio: 4, file: 4 };
const STREAM_STATES = { start: 1, append: 1, stop: 10 };
/** A prime within the range that bots are seen to use. QQ documents none. */
const SEQUENCE_RANGE = 99_999_989;
/** Stands in for the id of a message whose reply was lost. */
const UNKNOWN_ID = "unknown-";

const chatPath = ({ chatType, to }: QQBotTarget): string =>
  `/v2/${chatType === "group" ? "groups" : "users"}/${encodeURIComponent(to)}`;

const post = ({ client, target, signal }: Call, route: string, body: object): Promise<Reply> =>
  client.call("POST", `${chatPath(target)}/${route}`, body, signal);

/** The key read as a number, so that a retry repeats it and no other write of the turn does. */
const sequenceOf = (key: string): number =>
  1 +
  Array.from(key).reduce(
    (sum, digit) => (sum * 36 + Number.parseInt(digit, 36)) % SEQUENCE_RANGE,
    0,
  );

/** A message that names the inbound one is a reply. Any other is an active message. */
const passive = ({ key, late }: Keyed, { replyTo }: QQBotTarget) =>
  late || !replyTo ? undefined : { msg_id: replyTo, msg_seq: sequenceOf(key) };

function sent({ id }: Reply): Sent {
  if (!id) throw new ChannelError({ kind: "unknown", message: "QQ's reply named no message" });
  return { id };
}

async function postMessage(
  write: Omit<Write<QQBotBody, QQBotExtra>, "body">,
  content: object,
  call: Call,
): Promise<Sent> {
  const { replyTo, extra, key } = write;
  const body = {
    ...content,
    ...passive(write, call.target),
    message_reference: replyTo && { message_id: replyTo },
    keyboard: extra?.keyboard,
  };
  try {
    return sent(await post(call, "messages", body));
  } catch (error) {
    // An earlier try of this very write has landed.
    if (error instanceof QQError && error.codes.includes(DUPLICATE))
      return { id: UNKNOWN_ID + key };
    throw error;
  }
}

export function send(write: Write<QQBotBody, QQBotExtra>, call: Call): Promise<Sent> {
  const { text: content, markdown } = write.body;
  const fields = markdown
    ? { msg_type: MESSAGE_TYPES.markdown, markdown: { content } }
    : { msg_type: MESSAGE_TYPES.text, content };
  return postMessage(write, fields, call);
}

export async function upload(write: Upload<QQBotBody, QQBotExtra>, call: Call): Promise<Sent> {
  const { kind, name, url, bytes } = write.file;
  const { file_info } = await post(call, "files", {
    file_type: FILE_TYPES[kind],
    file_name: name,
    url,
    file_data: bytes && Buffer.from(bytes).toString("base64"),
    srv_send_msg: false,
  });
  return postMessage(write, { msg_type: MESSAGE_TYPES.media, media: { file_info } }, call);
}

export async function remove({ id }: MessageRef, { client, target, signal }: Call): Promise<void> {
  if (id.startsWith(UNKNOWN_ID))
    throw new ChannelError({ kind: "refused", message: "QQ never told its id" });
  await client.call(
    "DELETE",
    `${chatPath(target)}/messages/${encodeURIComponent(id)}`,
    undefined,
    signal,
  );
}

export async function typing(write: Typing, call: Call): Promise<void> {
  const reply = passive(write, call.target);
  const input_notify = { input_type: 1, input_second: TYPING_SECONDS };
  if (reply)
    await post(call, "messages", { msg_type: MESSAGE_TYPES.typing, input_notify, ...reply });
}

export async function stream(
  frame: Frame<QQBotBody, QQBotExtra>,
  call: Call,
): Promise<Sent | undefined> {
  const { phase, body, key } = frame;
  if (phase === "start" && frame.late) {
    throw new ChannelError({ kind: "refused", message: "only a reply can be streamed" });
  }
  const reply = await post(call, "stream_messages", {
    input_mode: "replace",
    input_state: STREAM_STATES[phase],
    index: frame.sequence - 1,
    content_type: body.markdown ? "markdown" : "text",
    content_raw: body.text,
    stream_msg_id: frame.id,
    // Undocumented here, so only buttons that came with the `final` event are tried.
    keyboard: frame.extra?.keyboard,
    ...passive({ key, late: false }, call.target),
  });
  return phase === "start" ? sent(reply) : undefined;
}
