import { cursorAt, markdownOf } from "../markdown/index.ts";
import type { Cursor } from "../markdown/page.ts";
import { BlockQueue } from "./block-queue.ts";
import { InsertView } from "./inserts.ts";
import { type Message, OVERFLOW_KEY } from "./message.ts";
import { Pager } from "./pager.ts";
import type { Scene } from "./scene.ts";

/** The part of the answer that is finished: whole pages or block replies, with the inserts between. */
export class AnswerView {
  readonly pager: Pager;
  readonly inserts: InsertView;

  readonly #scene: Scene;
  readonly #blocks: BlockQueue;
  #handover: Cursor | undefined;
  #overflow: { from: Cursor; messages: Message[] } | undefined;

  constructor(scene: Scene) {
    const { state, can, chat, redactor } = scene;
    const { block, chunkMode } = can.settings;
    const flushAt = block.break === "text_end" ? "segment" : "message";
    this.#scene = scene;
    this.pager = new Pager(state.answer, can, chat);
    this.inserts = new InsertView(can, chat, redactor);
    this.#blocks = new BlockQueue(state.answer, { chunk: block.chunk, chunkMode, flushAt });
    state.answer.onRevision(() => (this.#handover = undefined));
  }

  get wakeAt(): number {
    return this.#blocks.wakeAt;
  }

  get maxPages(): number {
    const { can, chat } = this.#scene;
    const attaches = can.uploads && !chat.mediaFailure(OVERFLOW_KEY);
    return (attaches ? can.settings.maxMessages : undefined) ?? Infinity;
  }

  /** Ends a message at `cursor`, in every mode, because its route is about to close. */
  handOverAt(cursor: Cursor): void {
    this.#handover = cursor;
  }

  messages(now: number): Message[] {
    const { state, can } = this.#scene;
    const { answer, ending } = state;
    if (this.pager.catchUp()) this.#blocks.clear();
    this.#blocks.wakeAt = Infinity;
    const end = ending ? cursorAt(answer.text.length) : undefined;
    if (!this.#held() || this.#handover) {
      this.pager.advance(end, this.maxPages, (from, limit) => this.#nextStop(from, limit, now));
    }
    const paced = this.#inBlocks() && (!ending || ending.kind === "answer");
    const messages: Message[] = [];
    for (const { page, insert } of this.pager.slots) {
      if (page) {
        const { key, body, range } = page;
        messages.push({ key, body, range, role: "answer", live: false, notify: "once", paced });
      }
      if (!insert) continue;
      const last = answer.marks.at(-1);
      const current = !ending && last?.insert === insert && last.end === answer.text.length;
      messages.push(...this.inserts.messages(insert, now, current && can.edits));
    }
    return end && this.pager.overflow
      ? [...messages, ...this.#attached(this.pager.overflow, end, now)]
      : messages;
  }

  #held(): boolean {
    const { holdsText, state, can } = this.#scene;
    return holdsText && !state.ending && can.presentation !== "replies";
  }

  /** Text that came only with the `final` event is an ordinary reply. */
  #inBlocks(): boolean {
    return this.#scene.can.presentation === "replies" && this.#scene.state.transcript.streamed;
  }

  #nextStop(from: Cursor, limit: Cursor | undefined, now: number): Cursor | undefined | "wait" {
    const { can, chat } = this.#scene;
    const handover = this.#handover;
    if (handover && from.offset < handover.offset)
      return limit && limit.offset < handover.offset ? limit : handover;
    if (this.#held()) return "wait";
    if (!this.#inBlocks()) return limit;
    const spare = chat.spareMessages();
    if (spare !== Infinity) {
      // With few messages left, blocks go one at a time and the remainder fills whole pages.
      if (limit) return limit;
      const previous = this.pager.slots.at(-1)?.page;
      if (spare <= 0 || (previous && !chat.shown(previous.key))) return "wait";
    }
    const { block, chunkMode } = can.settings;
    const bounds = chunkMode === "newline" ? { ...block.coalesce, maxChars: 0 } : block.coalesce;
    return this.#blocks.nextBatch(from, limit, bounds, now) ?? "wait";
  }

  #attached(from: Cursor, to: Cursor, now: number): Message[] {
    const { state, can } = this.#scene;
    if (this.#overflow?.from === from) return this.#overflow.messages;
    const source = markdownOf({ source: state.answer.text, from, to });
    const file = {
      kind: "media",
      key: OVERFLOW_KEY,
      location: `data:text/markdown;charset=utf-8,${encodeURIComponent(source.toWellFormed())}`,
      fileName: "answer.md",
      caption: can.settings.strings.continuedInFile,
    } as const;
    const messages = /\S/.test(source) ? this.inserts.messages(file, now, false) : [];
    this.#overflow = {
      from,
      messages: messages.map((message) => ({ ...message, source: message.media && source })),
    };
    return this.#overflow.messages;
  }
}
