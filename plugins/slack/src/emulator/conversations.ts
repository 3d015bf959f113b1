import type { ChatLog, ChatMessage } from "@draftwire/testing/emulator";
import { type Block, blocksOf, check, type Form, holdsText, type Shown, show } from "./content.ts";
import { EMPTY, extend, type Streamed, showStreamed, streamedBlocks } from "./stream.ts";

/** A message's `raw`: the last call's arguments, and what Slack keeps. */
export interface SlackMessage {
  form: Form;
  blocks: readonly Block[];
  streamed?: Streamed;
  stoppedByUser?: boolean;
  token: string;
}

const rawOf = (message: ChatMessage): SlackMessage => message.raw as SlackMessage;

function extraOf(blocks: readonly Block[]): { blocks: Block[] } | undefined {
  const native = blocks.filter((block) => !holdsText(block));
  return native.length > 0 ? { blocks: native } : undefined;
}

/** The messages and thread states of the emulated workspaces. */
export class Conversations {
  /** By `channel/thread_ts`. A thread with no status has no entry. */
  readonly statuses = new Map<string, string>();
  /** The threads whose agent session is `processing`. */
  readonly processing = new Set<string>();

  readonly #log: ChatLog;
  readonly #streamLifetimeMs: number;
  readonly #streamEnds = new Map<ChatMessage, number>();
  #count = 0;

  constructor(log: ChatLog, streamLifetimeMs: number) {
    this.#log = log;
    this.#streamLifetimeMs = streamLifetimeMs;
  }

  post(form: Form, token: string): object {
    const blocks = blocksOf(form);
    const {
      id: ts,
      to: channel,
      thread,
    } = this.create(form, show(blocks, form.text), { form, blocks, token });
    return { channel, ts, message: { ts, thread_ts: thread } };
  }

  update(form: Form, token: string): object {
    const message = this.#own(form, token, "cant_update_message");
    check(!this.#isOpen(message), "streaming_state_conflict");
    check(Buffer.byteLength(form.text ?? "") <= 4000, "msg_too_long");
    const blocks = blocksOf(form, rawOf(message).blocks);
    const { text, html } = show(blocks, form.text);
    const raw: SlackMessage = { form, blocks, token };
    this.#log.update(message, { text, html, raw, extra: extraOf(blocks) });
    return { channel: message.to, ts: message.id };
  }

  delete(form: Form, token: string): object {
    const { id, to } = this.#own(form, token, "cant_delete_message");
    this.#log.remove(id);
    return { channel: to, ts: id };
  }

  startStream(form: Form, token: string): object {
    check(/^\d+\.\d+$/.test(form.thread_ts ?? ""), "invalid_thread_ts");
    if (!form.channel?.startsWith("D")) {
      check(form.recipient_user_id, "missing_recipient_user_id");
      check(form.recipient_team_id, "missing_recipient_team_id");
    }
    const streamed = extend(EMPTY, form);
    const raw = { form, streamed, blocks: streamedBlocks(streamed), token };
    const message = this.create(form, showStreamed(streamed, []), raw, { streaming: true });
    this.#streamEnds.set(message, this.#log.clock.now() + this.#streamLifetimeMs);
    this.processing.add(`${message.to}/${message.thread}`);
    return { channel: message.to, ts: message.id };
  }

  continueStream(form: Form, token: string, stops: boolean): object {
    const message = this.#own(form, token, "message_not_owned_by_app");
    const before = rawOf(message);
    check(!before.stoppedByUser, "stopped_by_user");
    check(this.#isOpen(message) && before.streamed, "message_not_in_streaming_state");
    check(stops || (form.chunks ?? form.markdown_text), "invalid_arguments");
    const streamed = extend(before.streamed, form);
    const below = stops ? blocksOf({ blocks: form.blocks }) : [];
    const shown = showStreamed(streamed, below);
    const raw: SlackMessage = {
      form,
      streamed,
      blocks: [...streamedBlocks(streamed), ...below],
      token,
    };
    this.#log.update(message, { ...shown, raw, extra: extraOf(below) });
    if (stops) this.endStream(message);
    return { channel: message.to, ts: message.id };
  }

  endStream(message: ChatMessage): void {
    message.streaming = false;
    this.#streamEnds.delete(message);
    this.processing.delete(`${message.to}/${message.thread}`);
  }

  /** Ends the stream, and leaves the session for the app to end. */
  pressStop(message: ChatMessage): void {
    message.streaming = false;
    this.#streamEnds.delete(message);
    rawOf(message).stoppedByUser = true;
  }

  create(
    form: Form,
    shown: Shown,
    raw: SlackMessage,
    fields: Partial<ChatMessage> = {},
  ): ChatMessage {
    const to = this.channel(form.channel?.replace(/^U/, "D"));
    // Slack posts at the top level when the thread's root has been deleted.
    const rootGone = this.#log.history.some(({ id, deleted }) => deleted && id === form.thread_ts);
    const thread = rootGone ? undefined : form.thread_ts;
    const id = `${Math.floor(this.#log.clock.now() / 1000)}.${String(++this.#count).padStart(6, "0")}`;
    this.statuses.delete(`${to}/${thread}`);
    return this.#log.create({
      id,
      to,
      thread,
      ...shown,
      raw,
      extra: extraOf(raw.blocks),
      notified: true,
      ...fields,
    });
  }

  channel(id = ""): string {
    check(/^[CDG][A-Z\d]+$/.test(id), "channel_not_found");
    return id;
  }

  #isOpen(message: ChatMessage): boolean {
    if (this.#log.clock.now() >= (this.#streamEnds.get(message) ?? Infinity))
      this.endStream(message);
    return message.streaming;
  }

  #own(form: Form, token: string, notOurs: string): ChatMessage {
    const channel = this.channel(form.channel);
    const message = this.#log.find(form.ts ?? "");
    check(message?.to === channel, "message_not_found");
    check(rawOf(message).token === token, notOurs);
    return message;
  }
}
