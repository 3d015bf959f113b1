import type { Failure } from "../plugin/failure.ts";
import { type Books, closeStream, freeze } from "./acknowledge.ts";
import type { Entry } from "./ledger.ts";
import { nameOf } from "./media-location.ts";
import type { WindowState } from "./reply-window.ts";
import { creates, isPreview, type Operation } from "./step.ts";

/** Repeat the operation, plan again from a new view, end the turn as stopped, or give the turn up. */
export type Verdict = "repeat" | "replan" | "pause" | "stopped" | "fail";

/** After this many lost or unwritable previews, a turn shows no more. */
const MAX_LOST_PREVIEWS = 2;

/** Decides what a failed call means, and narrows what the turn will try from then on. */
export class Setbacks {
  /** The message to reply to is gone. */
  withoutReply = false;
  /** Only cleaning up is left, with one try for each call. */
  lastTries = false;

  readonly #books: Books;
  readonly #window: WindowState;
  #lostPreviews = 0;

  constructor(books: Books, window: WindowState) {
    this.#books = books;
    this.#window = window;
  }

  judge(op: Operation, failure: Failure, now: number): Verdict {
    const verdict = this.#verdict(op, failure, now);
    if (verdict !== "repeat" && failure.kind !== "gone") this.#abandon(op);
    return verdict;
  }

  /** Time has run out for this operation. */
  giveUp(op: Operation, failure: Failure, now: number): Verdict {
    this.#abandon(op);
    return this.#withoutRetry(op, failure, now);
  }

  /** Only repeating a create under its key could have told whether it landed. */
  #abandon(op: Operation): void {
    const { ledger, can } = this.#books;
    const fleeting = op.call === "stream-start" && can.facts.stream?.ephemeral;
    if (op.unsure && creates(op) && !fleeting) ledger.maybeDuplicated = true;
  }

  #verdict(op: Operation, failure: Failure, now: number): Verdict {
    const { kind } = failure;
    if (op.typing) {
      if (kind !== "rate-limited") this.#books.can.typing = false;
      return "replan";
    }
    if (kind === "stopped") {
      if (op.entry) op.entry.frozen = true;
      if (op.entry) closeStream(this.#books, op.entry, now);
      return op.entry || creates(op) ? "stopped" : "replan";
    }
    if (kind === "unknown" && !this.#mayRepeat(op)) return "replan";
    if (kind === "rate-limited" && failure.retryAfterMs !== undefined && !this.lastTries) {
      return op.unsure ? "repeat" : "replan";
    }
    if (kind === "rate-limited" || kind === "transient" || kind === "unknown") {
      return this.#hasTriesLeft(op, now) ? "repeat" : this.#withoutRetry(op, failure, now);
    }
    if (kind === "reply-gone" && !this.withoutReply) {
      this.withoutReply = true;
      return "replan";
    }
    if (kind === "window-closed" && !op.late) {
      this.#window.close();
      return "replan";
    }
    if (kind === "gone" && op.entry) return this.#gone(op.entry, now);
    // A repeated key found its first message deleted, so that one can no longer be a duplicate.
    if (kind === "gone" && op.unsure) return "replan";
    if (
      kind === "fatal" &&
      op.message &&
      !this.lastTries &&
      !(op.late && (op.entry || op.message.optional || op.message.live))
    )
      return "fail";
    return this.#narrow(op, failure) ? "replan" : this.#refused(op, failure, now);
  }

  /** The operation's outcome will stay unknown, or it will not work in time. */
  #withoutRetry(op: Operation, failure: Failure, now: number): Verdict {
    const passing =
      isPreview(op) && !op.message?.permanent && (op.call === "send" || op.call === "edit");
    return passing ? "pause" : this.#refused(op, failure, now);
  }

  /** Notes that the call may have landed. False if repeating it would do harm. */
  #mayRepeat(op: Operation): boolean {
    const { can } = this.#books;
    const { entry, message } = op;
    op.unsure = true;
    if (op.call === "edit" && entry) Object.assign(entry, { dirty: true, verbatim: false });
    if (
      op.call === "stream-start" &&
      can.facts.idempotentForMs === undefined &&
      !can.facts.stream?.ephemeral
    ) {
      can.stream = undefined;
      return false;
    }
    if (!entry?.stream || op.closing) return true;
    entry.stream.unsure = message;
    const harmless = can.facts.stream?.cumulative || can.facts.stream?.ephemeral;
    if (!harmless) entry.stream.broken = true;
    return harmless === true;
  }

  #hasTriesLeft(op: Operation, now: number): boolean {
    const { can } = this.#books;
    const { attempts, deadlineMs } = can.settings.retry;
    if (this.lastTries || now - op.startedAt - op.excusedMs >= deadlineMs) return false;
    // A repeated key is the only way to learn the id of a message that may exist.
    const settles =
      op.unsure && can.facts.idempotentForMs !== undefined && op.message !== undefined;
    const hasFallback =
      op.call === "edit"
        ? can.deletes && op.message?.range !== undefined
        : op.call !== "send" && !op.closing && op.call !== "delete";
    const needed = !hasFallback && !isPreview(op) && !op.message?.optional && !op.blanking;
    return settles || needed || op.failures < attempts;
  }

  #narrow(op: Operation, { kind }: Failure): boolean {
    const { can } = this.#books;
    const { message, entry, call } = op;
    if (!message || op.closing || op.blanking || (kind !== "too-long" && kind !== "markup"))
      return false;
    if (call === "upload") {
      const hadCaption = can.captions && message.body.text !== "";
      if (hadCaption) can.captions = false;
      return hadCaption;
    }
    if (call === "stream-start" && kind === "markup") return false;
    if (entry?.stream) entry.stream.broken = true;
    return kind === "too-long" ? can.shrinkBelow(message.body) : can.nextDialect();
  }

  #gone(entry: Entry, now: number): Verdict {
    const { ledger } = this.#books;
    const wasStale = ledger.stale.has(entry);
    closeStream(this.#books, entry, now);
    ledger.remove(entry);
    const { role, key, live } = entry.message;
    // Someone removed it on purpose, and only the answer has to come back.
    if (!wasStale && (role === "approval" || role === "note")) ledger.skipped.add(key);
    if (!wasStale && live) this.#lostPreview();
    return "replan";
  }

  #refused(op: Operation, { kind, message: reason }: Failure, now: number): Verdict {
    const { ledger, can } = this.#books;
    const { entry, message } = op;
    if (entry?.stream) {
      if (can.facts.stream?.ephemeral) can.stream = undefined;
      // A plain refusal says that the stream is over. After any other failure it is still open.
      const stuck = op.closing && kind !== "refused";
      const replaceable = !entry.frozen && can.deletes;
      if (op.closing) closeStream(this.#books, entry, now);
      else entry.stream.broken = true;
      if (stuck && replaceable) ledger.retire(entry);
      else if (stuck)
        ledger.leftovers.push({
          id: entry.id,
          reason: `its stream could not be closed: ${reason}`,
        });
    } else if (entry && (op.call === "delete" || op.blanking)) ledger.leave(entry, reason);
    else if (entry && message) this.#unwritable(entry, op);
    else if (entry) entry.unverified = false;
    else if (op.call === "stream-start") can.stream = undefined;
    else if (message?.media)
      ledger.mediaFailures.set(message.key, { name: nameOf(message.media), reason });
    else if (message?.live) can.previews = false;
    else if (message && !message.optional) return "fail";
    if (message?.optional && op.call === "send") ledger.skipped.add(message.key);
    return "replan";
  }

  #unwritable(entry: Entry, { message }: Operation): void {
    const { ledger, can } = this.#books;
    const shown = entry.message;
    const goesOn = entry.verbatim && !entry.dirty && message?.body.text.startsWith(shown.body.text);
    if (shown.range ? goesOn : !shown.live) return freeze(can, entry);
    ledger.retire(entry);
    this.#lostPreview();
  }

  #lostPreview(): void {
    if (++this.#lostPreviews >= MAX_LOST_PREVIEWS) this.#books.can.previews = false;
  }
}
