import { fillIn } from "../config/strings.ts";
import { isWebUrl, nameOf } from "../delivery/media-location.ts";
import type { Redactor } from "../filter/index.ts";
import type { Body } from "../markdown/dialect.ts";
import type { ApprovalInsert, Insert, MediaInsert } from "../turn/inserts.ts";
import { bodiesOf, bodyOf, bodyWithLines } from "./bodies.ts";
import type { Capabilities } from "./capabilities.ts";
import type { ChatSoFar, Message } from "./message.ts";

/** The messages for approvals, files and tool summaries. */
export class InsertView {
  readonly #can: Capabilities;
  readonly #chat: ChatSoFar;
  readonly #redactor: Redactor;
  readonly #cache = new WeakMap<Insert, { stamp: string; bodies: readonly Body[] }>();

  constructor(can: Capabilities, chat: ChatSoFar, redactor: Redactor) {
    this.#can = can;
    this.#chat = chat;
    this.#redactor = redactor;
  }

  /** `current` says that nothing has come after it. */
  messages(insert: Insert, now: number, current: boolean): Message[] {
    if (insert.kind === "approval") return this.#approval(insert);
    if (insert.kind === "media") return this.#media(insert);
    const layout = this.#can.layout(true);
    const note = { key: insert.key, role: "note", notify: "never", optional: true } as const;
    if (insert.kind === "summary") {
      const bodies = this.#cached(insert, "", () =>
        [bodyWithLines([], [insert.line], layout) ?? []].flat(),
      );
      return bodies.map((body) => ({ ...note, body, live: false }));
    }
    const { lines } = insert.activity.lines(now, { tools: true, commentary: false });
    const body = bodyWithLines([], lines, layout);
    return body ? [{ ...note, body, live: current }] : [];
  }

  #approval(approval: ApprovalInsert): Message[] {
    const { key, text, status, extra } = approval;
    const source = status === "pending" ? text : `${text}\n\n${this.#can.settings.strings[status]}`;
    return this.#pages(approval, source).map((body, index, { length }) => ({
      key: `${key}:${index}`,
      role: "approval",
      body,
      source,
      live: false,
      notify: index === 0 ? "always" : "never",
      extra: status === "pending" && index === length - 1 ? extra : undefined,
    }));
  }

  #media(media: MediaInsert): Message[] {
    const { key, caption: source = "" } = media;
    const layout = this.#can.layout();
    const base = { live: false, notify: "once" } as const;
    const pages = this.#pages(media, source);
    const texts = pages.map(
      (body, index): Message => ({ ...base, key: `${key}:${index}`, role: "answer", body, source }),
    );
    if (!this.#can.uploads || this.#chat.mediaFailure(key)) {
      const body = bodyOf(
        [{ type: "paragraph", runs: [{ text: this.#inPlaceOf(media) }] }],
        this.#can.layout(true),
      );
      return body
        ? [...texts, { ...base, key: `${key}:note`, role: "note", body, optional: true }]
        : texts;
    }
    const [caption, ...more] = pages;
    const carried =
      caption &&
      more.length === 0 &&
      this.#can.captions &&
      layout.dialect.fill(caption, "caption") <= 1;
    if (carried && !this.#chat.shown(`${key}:0`))
      return [{ ...base, key, role: "media", media, body: caption, source }];
    return [...texts, { ...base, key, role: "media", media, body: { text: "" } }];
  }

  #inPlaceOf(media: MediaInsert): string {
    const linked = !this.#can.uploads && isWebUrl(media.location);
    const { mediaFailed } = this.#can.settings.strings;
    return this.#redactor.mask(
      linked ? media.location : fillIn(mediaFailed, { name: nameOf(media) }),
    );
  }

  #pages(insert: Insert, source: string): readonly Body[] {
    return this.#cached(insert, source, () => bodiesOf(source, this.#can.layout()));
  }

  #cached(insert: Insert, source: string, build: () => readonly Body[]): readonly Body[] {
    const stamp = `${this.#can.version}:${source}`;
    const known = this.#cache.get(insert);
    if (known?.stamp === stamp) return known.bodies;
    const bodies = build();
    this.#cache.set(insert, { stamp, bodies });
    return bodies;
  }
}
