import {
  type ChatLog,
  type ChatMessage,
  escapeText,
  readMarkdown,
} from "@draftwire/testing/emulator";
import { refuse } from "./refusals.ts";

export interface Place {
  to: string;
  group: boolean;
}

export interface Params {
  msg_id?: string;
  msg_seq?: number;
  msg_type?: number;
  content?: string;
  markdown?: { content: string };
  media?: { file_info: string };
  keyboard?: object;
  message_reference?: { message_id: string };
  input_notify?: { input_second: number };
  file_type?: number;
  file_name?: string;
  file_data?: string;
  url?: string;
  input_mode?: string;
  input_state?: number;
  index?: number;
  content_type?: string;
  content_raw?: string;
  stream_msg_id?: string;
}

export interface Permissions {
  /** The bot may write without an inbound message to reply to. Default: true. */
  activeMessages?: boolean;
  /** The bot may send Markdown. Default: true. */
  markdown?: boolean;
}

const MINUTE = 60_000;
const MAX_CHARS = 5000;
const FINISHED = 10;

/** The open API's routes, acting on a chat log. */
export class OpenApi {
  readonly #log: ChatLog;
  readonly #may: Permissions;
  readonly #inbound = new Map<
    string,
    { to: string; at: number; replies: number; sequences: Set<number> }
  >();
  readonly #sentAt = new Map<string, number>();
  readonly #files = new Map<string, { name: string; group: boolean }>();
  readonly #streams = new Map<string, { first: Params; index: number; raw: string }>();

  constructor(log: ChatLog, permissions: Permissions) {
    this.#log = log;
    this.#may = permissions;
  }

  /** Opens the reply window of a person's message. An id that was never announced opens when it is first used. */
  hear(id: string, to: string) {
    const inbound = this.#inbound.get(id) ?? {
      to,
      at: this.#log.clock.now(),
      replies: 0,
      sequences: new Set<number>(),
    };
    this.#inbound.set(id, inbound);
    return inbound;
  }

  send(place: Place, params: Params): object {
    const { msg_type: type, content, markdown, media } = params;
    if (type === 7) {
      const file = this.#files.get(media?.file_info ?? "");
      if (file?.group !== place.group) refuse(304_080, "invalid file_info");
      return this.#create(place, params, { text: "", pings: [], files: [file.name] });
    }
    const source =
      type === 0 && !markdown ? content : type === 2 && !content ? markdown?.content : undefined;
    if (source === undefined) refuse(22_006, "msg_type and content disagree");
    return this.#create(place, params, this.#read(source, type === 2));
  }

  typing({ group }: Place, { input_notify: notice }: Params): object {
    if (group || !notice || notice.input_second > 60) refuse(22_006, "invalid input_notify");
    return {};
  }

  upload({ group }: Place, { file_type: type = 0, file_name, file_data, url }: Params): object {
    if (![1, 2, 3, 4].includes(type) || !(url ?? file_data)) refuse(304_081, "invalid file");
    const file_info = `file-${this.#files.size + 1}`;
    this.#files.set(file_info, { name: file_name ?? url ?? file_info, group });
    return { file_info, ttl: 3600 };
  }

  delete({ to }: Place, id: string): undefined {
    if (this.#log.find(id)?.to !== to) refuse(40_061_002, "no such message");
    if (this.#log.clock.now() - (this.#sentAt.get(id) ?? 0) > 2 * MINUTE)
      refuse(40_064_004, "too late to recall");
    this.#log.remove(id);
  }

  stream(place: Place, params: Params): object {
    const { stream_msg_id: id, index = 0, content_raw: given = "", input_state: state } = params;
    if (place.group || !params.msg_id) refuse(40_034_024, "only a direct reply can stream");
    if (state !== 1 && state !== FINISHED) refuse(22_006, "invalid input_state");
    const markdown = params.content_type === "markdown";
    const streaming = state !== FINISHED;
    if (id === undefined) {
      if (index !== 0) refuse(40_006, "index must start at 0");
      const created = this.#create(place, params, { ...this.#read(given, markdown), streaming });
      this.#streams.set(created.id, { first: params, index, raw: given });
      return created;
    }
    const stream = this.#streams.get(id);
    const message = this.#log.find(id);
    if (!stream || !message?.streaming) refuse(40_006, "the stream is not open");
    const { first } = stream;
    if (params.msg_id !== first.msg_id || params.msg_seq !== first.msg_seq)
      refuse(40_034_024, "msg_id or msg_seq changed");
    const raw = params.input_mode === "replace" ? given : stream.raw + given;
    const repeated = index === stream.index && raw === stream.raw;
    if (index !== stream.index + 1 && !repeated) refuse(40_006, "index must rise by one");
    if (!raw.startsWith(stream.raw)) refuse(40_007, "已下发内容前缀不可修改");
    const { pings, ...shown } = this.#read(raw, markdown);
    this.#log.update(message, { ...shown, raw: params, streaming });
    message.pings = pings;
    Object.assign(stream, { index, raw });
    return { id };
  }

  /** Ends every open stream, as QQ may at any time: it documents no lifetime. */
  expireStreams(): void {
    for (const message of this.#log.history) message.streaming = false;
  }

  #read(source: string, markdown: boolean): Pick<ChatMessage, "text" | "html" | "pings"> {
    if (markdown && this.#may.markdown === false) refuse(40_034_127, "no Markdown permission");
    if (source.trim() === "") refuse(22_006, "the content is empty");
    if (source.length > MAX_CHARS) refuse(40_054_007, "the message is too long");
    const pings = [
      ...source.matchAll(
        /<qqbot-at-user id="([^"]+)"|<@!?([^\s>]+)>|<qqbot-at-everyone|@everyone/g,
      ),
    ];
    const { text, html } = markdown
      ? readMarkdown(source)
      : {
          text: source.replaceAll("\u200b", ""),
          html: escapeText(source).replaceAll("\n", "<br>"),
        };
    return { text, html, pings: pings.map(([, id, oldId]) => id ?? oldId ?? "everyone") };
  }

  #create(place: Place, params: Params, shown: Pick<ChatMessage, "text"> & Partial<ChatMessage>) {
    if (params.msg_id) this.#useReply(place, params.msg_id, params.msg_seq ?? 1);
    else if (this.#may.activeMessages === false)
      refuse(40_034_105, "no permission for active messages");
    const { keyboard, message_reference: quoted } = params;
    const id = `ROBOT1.0_${this.#sentAt.size + 1}`;
    const extra = keyboard && { keyboard };
    this.#log.create({
      ...shown,
      id,
      to: place.to,
      raw: params,
      replyTo: quoted?.message_id,
      extra,
      notified: true,
    });
    this.#sentAt.set(id, this.#log.clock.now());
    return { id, timestamp: new Date(this.#log.clock.now()).toISOString() };
  }

  #useReply({ to, group }: Place, id: string, sequence: number): void {
    const inbound = this.hear(id, to);
    if (inbound.to !== to) refuse(40_034_024, "msg_id belongs to another chat");
    if (!Number.isInteger(sequence) || sequence < 0 || sequence >= 2 ** 32)
      refuse(22_006, "invalid msg_seq");
    if (inbound.sequences.has(sequence)) refuse(40_054_005, "duplicate msg_seq");
    if (this.#log.clock.now() - inbound.at > (group ? 5 : 60) * MINUTE)
      refuse(40_034_005, "msg_id has expired");
    if (inbound.replies >= (group ? 5 : 4)) refuse(40_034_128, "no passive replies are left");
    inbound.replies++;
    inbound.sequences.add(sequence);
  }
}
