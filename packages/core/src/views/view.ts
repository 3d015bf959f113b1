import type { Page } from "../markdown/page.ts";
import type { Narration } from "../turn/narration.ts";
import { AnswerView } from "./answer-view.ts";
import { bodyWithLines } from "./bodies.ts";
import { Drafts, type Status } from "./drafts.ts";
import { lastView } from "./endings.ts";
import { type Message, STATUS_KEY, type View } from "./message.ts";
import { pageKey, type Slot } from "./pager.ts";
import { Preview } from "./preview.ts";
import { planReplies } from "./replies.ts";
import type { Scene } from "./scene.ts";

/** How long a first preview waits to reach the channel's `firstPreviewChars`. */
const FIRST_PREVIEW_WAIT_MS = 1500;
/** How often a turn that has no draft, because too many others have one, asks again. */
const DRAFT_RETRY_MS = 2000;

/** Says what the chat should hold now. It keeps caches, and makes no call. */
export class TurnView {
  readonly #scene: Scene;
  readonly #answer: AnswerView;
  readonly #preview: Preview;
  readonly #drafts: Drafts;

  constructor(scene: Scene, narration: Narration | undefined, seed: number) {
    const { state, can, chat } = scene;
    this.#scene = scene;
    this.#answer = new AnswerView(scene);
    this.#preview = new Preview(state, can, chat, this.#answer.pager);
    this.#drafts = new Drafts(state, can, narration, seed);
  }

  /** The answer's finished pages and inserts, kept up to date with the newest view. */
  get slots(): readonly Slot[] {
    return this.#answer.pager.slots;
  }

  /** Finishes the messages that hold the text so far, so that the rest starts a new one. */
  handOver(): void {
    this.#answer.pager.catchUp();
    this.#answer.handOverAt(this.#preview.safeEnd());
  }

  at(now: number): View {
    const { state } = this.#scene;
    const drafts = this.#drafts;
    drafts.wakeAt = Infinity;
    const notices = state.notices.flatMap((insert) =>
      this.#answer.inserts.messages(insert, now, false),
    );
    const finished = this.#answer.messages(now);
    if (state.ending) {
      const messages = [
        ...notices,
        ...lastView(this.#scene, drafts, this.#settle(finished), state.ending, now),
      ];
      return { messages: this.#reply(messages), wakeAt: Infinity };
    }
    const messages = ([] as Message[]).concat(
      drafts.reasoning() ?? [],
      notices,
      this.#takeOverStatus(finished),
      this.#live(now),
      drafts.heartbeat(now) ?? [],
    );
    return {
      messages: this.#reply(messages),
      wakeAt: Math.min(drafts.wakeAt, this.#answer.wakeAt),
    };
  }

  #settle(messages: Message[]): Message[] {
    const { state, chat, can } = this.#scene;
    const silent = state.ending?.kind === "answer" && messages.every(({ role }) => role === "note");
    if (silent && state.media.size === 0 && can.presentation === "block") return [];
    const pages = messages.filter(({ range }) => range);
    const fresh = state.final.hasMedia && pages.length === 1;
    // A file has no place in a preview, so a short answer that ends with one goes out with it.
    const refreshed = (message: Message): Message =>
      fresh && message.range && !chat.isOpenStream(message.key) && !chat.isOpenStream(STATUS_KEY)
        ? { ...message, fresh }
        : message;
    return this.#withFileLast(messages).map(refreshed);
  }

  /** Where replies are counted, text goes before files. */
  #withFileLast(messages: Message[]): Message[] {
    if (this.#scene.chat.spareMessages() >= messages.length) return messages;
    return [...messages.filter(({ media }) => !media), ...messages.filter(({ media }) => media)];
  }

  /** A page that comes after tool lines overwrites them, unless a file or an approval is between. */
  #takeOverStatus(messages: Message[]): Message[] {
    const { chat, holdsText } = this.#scene;
    if (holdsText || !chat.shown(STATUS_KEY)) return messages;
    const index = messages.findIndex(({ key }) => !chat.shown(key));
    const next = messages[index];
    return next?.range ? messages.with(index, { ...next, inherits: STATUS_KEY }) : messages;
  }

  #live(now: number): Message[] {
    const { can, chat } = this.#scene;
    const { presentation } = can;
    if (presentation === "final" || presentation === "replies") return [];
    if (!chat.coversDraft() && !this.#wouldStream()) {
      this.#drafts.wakeAt = Math.min(this.#drafts.wakeAt, now + DRAFT_RETRY_MS);
      return [];
    }
    if (presentation !== "progress") return this.#previews(now);
    const status = this.#drafts.progress(now);
    const streams = this.#streamsStatus();
    const inPlace =
      can.traits.progressEnding !== "fresh" || !can.deletes || (streams && !can.stream?.ephemeral);
    return status ? this.#status(status, inPlace && can.settings.progress.afterward !== "log") : [];
  }

  #previews(now: number): Message[] {
    const { state, can, chat } = this.#scene;
    const { run, index, pages: sealed } = this.#answer.pager.position;
    const pages = this.#answer.pager.overflow
      ? []
      : this.#preview.pages(now, this.#answer.maxPages - sealed);
    const status = this.#drafts.besideText(now);
    const [first] = pages;
    if (!first) {
      // Without lines of its own, a native stream waits for text rather than give way to a post.
      const waits =
        chat.streams(pageKey(run, index)) && !this.#streamsStatus() && can.facts.typing?.showsText;
      const inherits =
        this.#answer.pager.position.cursor.offset >= state.answer.text.length
          ? pageKey(run, index)
          : undefined;
      return waits ? [] : this.#status(status, true).map((message) => ({ ...message, inherits }));
    }
    const shortUntil = (state.textStartedAt ?? now) + FIRST_PREVIEW_WAIT_MS;
    const short = first.body.text.length < (can.facts.firstPreviewChars ?? 0) && !state.working;
    if (short && now < shortUntil && sealed === 0 && !chat.shown(pageKey(run, index))) {
      this.#drafts.wakeAt = Math.min(this.#drafts.wakeAt, shortUntil);
      return [];
    }
    return pages.map((page, offset) => {
      const key = pageKey(run, index + offset);
      const { body, from, to } = page;
      const message: Message = {
        key,
        role: "answer",
        body,
        range: { from, to },
        live: true,
        notify: this.#draftNotifies(true),
        stream: offset === 0 && chat.streams(key),
        inherits: offset === 0 ? STATUS_KEY : undefined,
      };
      return offset === pages.length - 1 ? this.#withStatus(message, page, status) : message;
    });
  }

  #withStatus(message: Message, page: Page, { above, lines }: Status): Message {
    const { can } = this.#scene;
    if (above.length + lines.length === 0) return message;
    if (message.stream && !can.facts.stream?.ephemeral) {
      return can.facts.stream?.status === "beside-text" ? { ...message, status: lines } : message;
    }
    const body = bodyWithLines([...page.blocks, ...above], lines, can.layout(true));
    return body ? { ...message, body } : message;
  }

  #status({ above, lines }: Status, becomesAnswer: boolean): Message[] {
    const { can } = this.#scene;
    const stream = this.#streamsStatus();
    const body = stream || can.edits ? bodyWithLines(above, lines, can.layout(true)) : undefined;
    const notify = this.#draftNotifies(becomesAnswer);
    return body
      ? [
          {
            key: STATUS_KEY,
            role: "status",
            body,
            status: lines,
            live: true,
            notify,
            stream,
            optional: true,
          },
        ]
      : [];
  }

  #wouldStream(): boolean {
    const { run, index } = this.#answer.pager.position;
    return this.#scene.chat.streams(pageKey(run, index));
  }

  #streamsStatus(): boolean {
    const { can, chat } = this.#scene;
    return (
      Boolean(can.facts.stream?.status ?? can.facts.stream?.ephemeral) && chat.streams(STATUS_KEY)
    );
  }

  #draftNotifies(becomesAnswer: boolean): Message["notify"] {
    return becomesAnswer && this.#scene.can.settings.mode !== "quiet" ? "once" : "never";
  }

  #reply(messages: Message[]): Message[] {
    const { state, can, target } = this.#scene;
    const { to, all } = planReplies(state, can, target);
    if (to === undefined) return messages;
    const first = messages.findIndex(
      ({ role, key }) => role === "answer" || role === "media" || key === "ending:0",
    );
    return messages.map((message, index) =>
      all || index === first || (first < 0 && message.role === "status")
        ? { ...message, replyTo: to }
        : message,
    );
  }
}
