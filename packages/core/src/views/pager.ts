import type { Body } from "../markdown/dialect.ts";
import type { Block } from "../markdown/document.ts";
import { cursorAt, nextPage } from "../markdown/index.ts";
import type { Cursor, Layout, Page, Span } from "../markdown/page.ts";
import type { Answer, Revision } from "../turn/answer.ts";
import type { Insert } from "../turn/inserts.ts";
import type { Capabilities } from "./capabilities.ts";
import type { ChatSoFar, Range } from "./message.ts";

/** How far the answer has been laid out. A run is the text between two inserts. */
export interface Position {
  readonly cursor: Cursor;
  readonly run: number;
  readonly index: number;
  readonly pages: number;
  /** The next page restates text that could not be rewritten. */
  readonly correcting: boolean;
}

export interface PageSlot {
  readonly key: string;
  readonly body: Body;
  readonly range: Range;
}

type Content = { readonly page?: PageSlot; readonly insert?: Insert };
export type Slot = Content & { readonly reach: number; readonly after: Position };

/** Where the next message must end: before `limit`, or `undefined` to let the text run on. */
export type NextStop = (from: Cursor, limit: Cursor | undefined) => Cursor | undefined | "wait";

/** A committed message whose text was revised. The answer resumes at `to`. */
interface Superseded {
  readonly to: Cursor;
  readonly correcting: boolean;
  readonly removed: boolean;
}

type Parsed = NonNullable<Span["earlier"]>;

const START: Position = { cursor: cursorAt(0), run: 0, index: 0, pages: 0, correcting: false };

export const pageKey = (run: number, index: number): string => `answer:${run}:${index}`;

/** Cuts the answer into pages that can no longer change, and remembers them until a revision. */
export class Pager {
  readonly slots: Slot[] = [];
  position = START;
  /** Preview pages past `position` that are full, and only wait to be sealed. */
  full: Page[] = [];
  /** Where the text that is past `maxMessages` starts. */
  overflow: Cursor | undefined;

  readonly #answer: Answer;
  readonly #can: Capabilities;
  readonly #chat: ChatSoFar;
  readonly #revisions: Revision[] = [];
  readonly #superseded = new Map<string, Superseded>();
  #stop: Cursor | undefined;
  #version = 0;
  #searched = 0;
  #earlier: WeakRef<Parsed> | undefined;

  constructor(answer: Answer, can: Capabilities, chat: ChatSoFar) {
    this.#answer = answer;
    this.#can = can;
    this.#chat = chat;
    answer.onRevision((revision) => this.#revisions.push(revision));
  }

  /** What has been parsed from `position` on. Held weakly: it only saves time, and is most of a turn's memory. */
  get earlier(): Parsed {
    let earlier = this.#earlier?.deref();
    if (!earlier) this.#earlier = new WeakRef((earlier = new Map()));
    return earlier;
  }

  /** Forgets the pages that a revision or a refusal has outdated. True if there was either. */
  catchUp(): boolean {
    const narrowed = this.#version !== this.#can.version;
    const revisions = this.#revisions.splice(0);
    this.#version = this.#can.version;
    if (narrowed)
      this.#rewind(({ page }) => !!page && this.#chat.shown(page.key)?.body !== page.body);
    for (const revision of revisions) this.#revise(revision);
    return narrowed || revisions.length > 0;
  }

  /** `end` is set once no more text will come. */
  advance(end: Cursor | undefined, maxPages: number, nextStop: NextStop): void {
    const layout = this.#can.layout();
    for (;;) {
      if (this.#adoptCommitted()) continue;
      const { cursor, run, pages } = this.position;
      const mark = this.#answer.marks[run];
      const limit = mark ? cursorAt(mark.end) : end;
      // The cap is lifted when the file for the rest is refused.
      this.overflow = pages >= maxPages ? (this.overflow ?? cursor) : undefined;
      if (!limit || (cursor.offset < limit.offset && !this.overflow)) {
        const to = this.overflow ? "wait" : (this.#stop ?? nextStop(cursor, limit));
        if (to === "wait" || !this.#cutPage(to, layout)) return;
      } else if (mark) {
        const after = { ...this.position, run: run + 1, index: 0 };
        this.#push({ insert: mark.insert, reach: mark.end + 1, after });
      } else return;
    }
  }

  /** The layout for the next page, which a correction starts with its label. */
  layoutAt({ correcting }: Position, layout: Layout): Layout {
    if (!correcting) return layout;
    const { dialect } = layout;
    const label: Block = {
      type: "paragraph",
      runs: [{ text: this.#can.settings.strings.correction, bold: true }],
    };
    return {
      ...layout,
      dialect: {
        nativeTables: dialect.nativeTables,
        fill: (body, call) => dialect.fill(body, call),
        render: (blocks, context) => dialect.render([label, ...blocks], context),
      },
    };
  }

  #cutPage(to: Cursor | undefined, layout: Layout): boolean {
    const { position } = this;
    const span = {
      source: this.#answer.text,
      from: position.cursor,
      to,
      earlier: this.earlier,
    };
    const page = nextPage(span, this.layoutAt(position, layout), this.#searched);
    this.#searched = page || to ? 0 : span.source.length;
    this.#stop = page && to && page.to.offset < to.offset ? to : undefined;
    if (page?.blocks.length === 0) {
      this.position = { ...position, cursor: page.to };
      this.#forgetFrames();
    } else if (page) {
      const { body, from, reach } = page;
      const key = pageKey(position.run, position.index);
      const slot = { key, body, range: { from, to: page.to } };
      this.#pushPage(slot, Math.max(reach, page.to.offset), page.to, false);
    } else if (to) this.position = { ...position, cursor: to };
    return page !== undefined || to !== undefined;
  }

  #adoptCommitted(): boolean {
    const { run, index, cursor, correcting } = this.position;
    const key = pageKey(run, index);
    // Someone has deleted it, so the part of it that still held has to be sent again.
    if (this.#superseded.get(key)?.removed === false && !this.#chat.shown(key))
      this.#superseded.delete(key);
    const superseded = this.#superseded.get(key);
    const { body, range } = this.#chat.committed(key) ?? {};
    const to = superseded?.to ?? range?.to;
    if (!to) return false;
    const resume = to.offset > cursor.offset ? to : cursor;
    // A superseded message no longer holds any of the answer past `resume`.
    const held = superseded ? { from: cursor, to: resume } : range;
    const page =
      body && range && held && !superseded?.removed ? { key, body, range: held } : undefined;
    this.#pushPage(
      page,
      to.offset,
      resume,
      superseded ? superseded.correcting || correcting : false,
    );
    return true;
  }

  #pushPage(page: PageSlot | undefined, reach: number, cursor: Cursor, correcting: boolean): void {
    const { run, index, pages } = this.position;
    this.#push({
      page,
      reach,
      after: { cursor, run, index: index + 1, pages: pages + 1, correcting },
    });
  }

  #push(slot: Slot): void {
    this.slots.push(slot);
    this.position = slot.after;
    this.#forgetFrames();
    this.#searched = 0;
  }

  #forgetFrames(): void {
    this.#earlier = undefined;
    this.full = [];
  }

  #rewind(outdated: (slot: Slot) => boolean): void {
    const first = this.slots.findIndex(outdated);
    if (first >= 0) this.slots.length = first;
    this.position = this.slots.at(-1)?.after ?? START;
    this.#stop = this.overflow = undefined;
    this.#forgetFrames();
    this.#searched = 0;
  }

  #revise({ offset, start, withdrawnEnd }: Revision): void {
    const rangeOf = (key: string, range: Range): Range => {
      const to = this.#superseded.get(key)?.to;
      return to ? { from: range.from.offset < to.offset ? range.from : to, to } : range;
    };
    const hit = this.#chat
      .commitPast(offset)
      .flatMap(({ key, range }) => (range ? [{ key, ...rangeOf(key, range) }] : []))
      .filter(({ to }) => to.offset > offset);
    const keys = new Set(hit.map(({ key }) => key));
    this.#rewind((slot) => slot.reach > offset || keys.has(slot.page?.key ?? ""));
    for (const [key, earlier] of this.#superseded) {
      if (earlier.to.offset > offset)
        this.#superseded.set(key, { ...earlier, to: cursorAt(start) });
    }
    const [first] = hit;
    if (!first) return;
    const to = first.from.offset > start ? first.from : cursorAt(start);
    // Text that is only withdrawn needs no correction, unless committed text after it is restated.
    const correcting =
      withdrawnEnd === undefined || hit.some((each) => each.to.offset > withdrawnEnd + 2);
    for (const { key, from } of hit) {
      const whole = !correcting && from.offset >= start && !this.#superseded.has(key);
      this.#superseded.set(key, { to, correcting, removed: whole && this.#can.deletes });
    }
  }
}
