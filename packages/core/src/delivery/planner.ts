import type { Body } from "../markdown/dialect.ts";
import type { TurnState } from "../turn/state.ts";
import { bodyOf, subtext } from "../views/bodies.ts";
import type { Capabilities } from "../views/capabilities.ts";
import { type ChatSoFar, type Message, PLACEHOLDER_KEY } from "../views/message.ts";
import type { Entry, Ledger, OpenStream } from "./ledger.ts";
import type { WindowState } from "./reply-window.ts";
import { creates, type Step, streamedText } from "./step.ts";

export interface PlannerOptions {
  ledger: Ledger;
  can: Capabilities;
  state: TurnState;
  chat: ChatSoFar;
  window: WindowState;
}

/** Compares the view with the ledger and picks the next call. It sends before it deletes. */
export class Planner {
  readonly #options: PlannerOptions;
  #messages: readonly Message[] = [];
  /** The messages before this index need nothing more. */
  #settled = 0;

  constructor(options: PlannerOptions) {
    this.#options = options;
  }

  next(messages: readonly Message[], now: number): Step | undefined {
    if (messages !== this.#messages) this.#settled = 0;
    this.#messages = messages;
    const { ledger, can } = this.#options;
    for (const entry of ledger.streams) {
      const expired = now >= (entry.stream?.endsAt ?? now) && !can.facts.stream?.ephemeral;
      if (expired || entry.frozen || entry.stream?.broken) return this.#close(entry);
    }
    let create: Step | undefined;
    let update: Step | undefined;
    for (let index = this.#settled, message; (message = messages[index]); index++) {
      const step = this.#stepFor(message, index, now);
      if (!step) {
        if (index === this.#settled && !message.live) this.#settled++;
      } else if (creates(step) && this.#waitsForEnd(message, now)) {
        if (!message.optional) break;
      } else if (!message.live) return step;
      else if (creates(step)) create ??= step;
      else update ??= step;
    }
    return create ?? this.#removal() ?? update;
  }

  /** The message after the one in hand is finished too, so a new view would change nothing yet. */
  get hasBacklog(): boolean {
    return this.#messages[this.#settled + 1]?.live === false;
  }

  /** After a failure no more text is sent, and no preview of it is removed. */
  cleanUp(): Step | undefined {
    const { ledger } = this.#options;
    for (const entry of ledger.streams) return this.#close(entry);
    const draft = [...ledger.all].find(
      ({ message }) => message.role === "status" || message.role === "reasoning",
    );
    return draft && (this.#remove(draft) ?? this.cleanUp());
  }

  #stepFor(message: Message, index: number, now: number): Step | undefined {
    const { ledger, can } = this.#options;
    if (message.withheld || ledger.skipped.has(message.key)) return undefined;
    let entry = ledger.get(message.key) ?? this.#inherit(message);
    if (entry && this.#mustReplace(entry, message)) {
      ledger.retire(entry);
      entry = undefined;
    }
    if (!entry) {
      // It holds no text, and a message created beside it could be merged into it and not notify.
      const placeholder = can.deletes ? ledger.get(PLACEHOLDER_KEY) : undefined;
      if (placeholder) return { call: "delete", entry: placeholder };
      const call = message.media ? "upload" : message.stream ? "stream-start" : "send";
      return { call, message, before: message.range && this.#pagesAfter(index) };
    }
    if (entry.stream)
      return this.#frame(entry, entry.stream, this.#withOutcomes(entry, message, now), now);
    if (entry.frozen || message.media || !can.edits) return undefined;
    if (!entry.dirty && this.#isFinalAlready(entry.message, message)) {
      entry.message = { ...message, replyTo: entry.message.replyTo };
      entry.verbatim = true;
    }
    if (entry.dirty || !isSame(entry.message, message)) return { call: "edit", message, entry };
    // So that the next comparison is by identity.
    if (entry.message.body !== message.body)
      entry.message = { ...entry.message, body: message.body };
    return entry.unverified && !message.live ? { call: "exists", entry } : undefined;
  }

  #isFinalAlready(shown: Message, message: Message): boolean {
    if (!shown.live || message.live || !isSame(shown, { ...message, live: true })) return false;
    return this.#options.can.facts.sameWhenFinal?.(message.body) === true;
  }

  /** The next page, which passes the order on; or else the previews that the view no longer lists. */
  #pagesAfter(index: number): string[] {
    for (let next = index + 1, message; (message = this.#messages[next]); next++) {
      if (message.range) return [message.key];
    }
    return [...this.#options.ledger.current()].flatMap(({ message: { key, live, range } }) =>
      live && range && !this.#messages.some((each) => each.key === key) ? key : [],
    );
  }

  #inherit(message: Message): Entry | undefined {
    const { ledger } = this.#options;
    const placeholder =
      message.media || message.body.pings ? undefined : ledger.get(PLACEHOLDER_KEY);
    const draft = message.inherits === undefined ? undefined : ledger.get(message.inherits);
    const usable = draft?.message.live && !draft.frozen && !this.#mustReplace(draft, message);
    const entry = usable ? draft : placeholder;
    if (!entry || entry.overtaken) return undefined;
    ledger.rekey(entry, message.key);
    if (entry === placeholder) entry.message = { ...entry.message, replyTo: message.replyTo };
    return entry;
  }

  /** A preview that cannot become this message. */
  #mustReplace({ message: shown, stream, frozen }: Entry, message: Message): boolean {
    const { can } = this.#options;
    if (!shown.live || message.live || frozen) return false;
    if (stream && can.facts.stream?.ephemeral) return true;
    if (!can.edits) return !stream;
    return (
      can.deletes &&
      Boolean(message.fresh || message.body.pings || message.replyTo !== shown.replyTo)
    );
  }

  #frame(entry: Entry, stream: OpenStream, message: Message, now: number): Step | undefined {
    const append: Step = { call: "stream-append", message, entry };
    if (this.#options.can.facts.stream?.ephemeral) {
      return now >= stream.endsAt || !isSame(entry.message, message) ? append : undefined;
    }
    const shown = streamedText(entry.message);
    const wanted = streamedText(message);
    if (!wanted.startsWith(shown)) {
      return message.live && message.range && shown.startsWith(wanted)
        ? undefined
        : this.#close(entry);
    }
    if (!message.live) return { call: "stream-stop", message, entry };
    const sameLines = !message.status || linesOf(message) === linesOf(entry.message);
    return wanted === shown && sameLines ? undefined : append;
  }

  /** Lines beside a stream's text stay on screen when the view drops them, so they get their outcome. */
  #withOutcomes({ message: shown }: Entry, message: Message, now: number): Message {
    const { can, state } = this.#options;
    if (message.status || can.facts.stream?.status !== "beside-text") return message;
    if (!shown.status?.some((line) => line.state === "running")) return message;
    const { lines } = state.activity.lines(now, { tools: true, commentary: false });
    const status = shown.status.map((line) => lines.find(({ id }) => id === line.id) ?? line);
    return { ...message, status };
  }

  #close(entry: Entry): Step {
    // Where frames hold the whole text, the last one must not be shorter than any that may have landed.
    const unsure = this.#options.can.facts.stream?.cumulative ? entry.stream?.unsure : undefined;
    const message = { ...(unsure ?? entry.message), key: entry.message.key };
    return { call: "stream-stop", message, entry, closing: true };
  }

  /** With few replies left, only an approval may use one up before the end. */
  #waitsForEnd({ role, live, optional, media, permanent }: Message, now: number): boolean {
    const { state, chat, window } = this.#options;
    if (state.ending || role === "approval") return false;
    if (!window.lateWorks && window.isLate(live, now)) return true;
    return permanent
      ? window.spare(now) !== Infinity || chat.spareMessages() <= 0
      : Boolean(optional ?? media) && chat.spareMessages() <= 0;
  }

  #removal(): Step | undefined {
    const { ledger, state } = this.#options;
    for (const entry of ledger.stale) {
      const { range, key } = entry.message;
      const step = state.ending || !range || ledger.get(key) ? this.#remove(entry) : undefined;
      if (step) return step;
    }
    let wanted: Set<string> | undefined;
    for (const entry of ledger.current()) {
      const { range, key, permanent } = entry.message;
      // Until the end, a message that the view lacks may only be waiting for more text.
      const withdrawn = range && range.from.offset >= state.answer.text.length;
      if (permanent || !(state.ending || withdrawn || entry.overtaken)) continue;
      wanted ??= new Set(this.#messages.map((message) => message.key));
      const step = wanted.has(key) ? undefined : this.#remove(entry);
      if (step) return step;
    }
    return undefined;
  }

  #remove(entry: Entry): Step | undefined {
    const { ledger, can } = this.#options;
    if (entry.stream) return this.#close(entry);
    ledger.retire(entry);
    if (can.deletes) return { call: "delete", entry };
    const body =
      can.edits && !entry.frozen && bodyOf([subtext(can.settings.strings.removed)], can.layout());
    if (!body) {
      ledger.leave(entry, "the channel can neither delete nor edit it");
      return undefined;
    }
    const { key, replyTo } = entry.message;
    const message: Message = { key, replyTo, role: "note", body, live: false, notify: "never" };
    return { call: "edit", entry, message, blanking: true };
  }
}

const linesOf = ({ status = [] }: Message): string =>
  status.map(({ text, state }) => `${state} ${text}`).join("\n");

const isSameBody = (a: Body, b: Body): boolean =>
  a === b || (a.text === b.text && JSON.stringify(a) === JSON.stringify(b));

const isSame = (a: Message, b: Message): boolean =>
  a.live === b.live && a.extra === b.extra && isSameBody(a.body, b.body);
