import { nextPage, previewPage, settledPage } from "../markdown/index.ts";
import type { Cursor, Page, Source } from "../markdown/page.ts";
import type { TurnState } from "../turn/state.ts";
import { BlockQueue } from "./block-queue.ts";
import type { Capabilities } from "./capabilities.ts";
import type { ChatSoFar } from "./message.ts";
import { type Pager, pageKey } from "./pager.ts";

/** A page that was cut this far before the end will hardly change again. */
const FAR_BEHIND = 256;
const SEGMENT_BREAK = "\n\n";

/** The answer's live end, after the pages that can no longer change. */
export class Preview {
  readonly #state: TurnState;
  readonly #can: Capabilities;
  readonly #chat: ChatSoFar;
  readonly #pager: Pager;
  readonly #chunks: BlockQueue;

  constructor(state: TurnState, can: Capabilities, chat: ChatSoFar, pager: Pager) {
    this.#state = state;
    this.#can = can;
    this.#chat = chat;
    this.#pager = pager;
    const { chunk } = can.settings.preview;
    this.#chunks = new BlockQueue(state.answer, { chunk, chunkMode: "length", flushAt: "segment" });
  }

  /** There can be several, since a break is decided only some way past it. */
  pages(now: number, most: number): Page[] {
    const { position } = this.#pager;
    const { length } = this.#state.answer.text;
    const streams = this.#chat.streams(pageKey(position.run, position.index));
    if (position.cursor.offset >= length || !(streams || this.#can.edits)) return [];
    const { earlier, full } = this.#pager;
    const layout = this.#pager.layoutAt(position, this.#can.layout(true));
    const source = this.#source();
    let cut = (from: Cursor) => previewPage({ source, from, earlier }, layout);
    if (streams && !this.#can.facts.stream?.ephemeral) {
      cut = (from) => settledPage({ source, from, earlier }, layout);
    } else if (this.#can.presentation === "block") {
      const to = this.#chunks.lastEnd(position.cursor, now);
      cut = (from) =>
        to && from.offset < to.offset ? nextPage({ source, from, to, earlier }, layout) : undefined;
    }
    const pages: Page[] = [];
    for (
      let from = position.cursor;
      from.offset < length && pages.length < (streams ? Math.min(1, most) : most);
    ) {
      const known = full.find((each) => each.from === from);
      const page = known ?? cut(from);
      if (page?.full && !known && page.to.offset + FAR_BEHIND < length) full.push(page);
      if (!page || page.to.offset <= from.offset) break;
      from = page.to.offset > length ? { ...page.to, offset: length } : page.to;
      if (page.blocks.length > 0) pages.push(from === page.to ? page : { ...page, to: from });
    }
    return pages;
  }

  /** The last place up to which the text so far stands alone. */
  safeEnd(): Cursor {
    const source = this.#source();
    const layout = this.#can.layout();
    let from = this.#pager.position.cursor;
    for (
      let page;
      (page = nextPage({ source, from }, layout) ?? previewPage({ source, from }, layout));
    ) {
      if (page.to.offset <= from.offset) break;
      from = page.to;
    }
    return { ...from, offset: Math.min(from.offset, this.#state.answer.text.length) };
  }

  /** Once a segment has ended, only a blank line can follow it, so its last word is whole. */
  #source(): Source {
    const { text } = this.#state.answer;
    if (this.#state.transcript.isOpen) return text;
    return {
      length: text.length + SEGMENT_BREAK.length,
      slice: (start, end) =>
        text.slice(start, end) +
        SEGMENT_BREAK.slice(Math.max(0, start - text.length), Math.max(0, end - text.length)),
    };
  }
}
