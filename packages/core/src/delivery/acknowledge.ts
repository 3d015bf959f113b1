import type { Capabilities } from "../views/capabilities.ts";
import { type Message, PLACEHOLDER_KEY, STATUS_KEY } from "../views/message.ts";
import type { Allowance } from "./allowance.ts";
import type { Entry, Ledger } from "./ledger.ts";
import { creates, type Operation } from "./step.ts";

export interface Books {
  ledger: Ledger;
  can: Capabilities;
  allowance: Allowance;
  /** The plugin can read a message back. */
  verifies: boolean;
}

/** The share of a stream's lifetime that is used, which leaves time for its stop to wait its turn. */
const LEASE_SHARE = 0.8;

/** Writes a successful call into the ledger. */
export function acknowledge(
  books: Books,
  op: Operation,
  reply: { id?: string; exists?: boolean },
  now: number,
): void {
  const { ledger, can } = books;
  const { entry, message } = op;
  if (op.call === "placeholder" && reply.id !== undefined) {
    const message: Message = {
      key: PLACEHOLDER_KEY,
      role: "status",
      body: { text: "" },
      live: true,
      notify: "never",
    };
    ledger.add({ id: reply.id, late: false, edits: 0, message });
  }
  if (message && creates(op)) return created(books, op, message, reply.id ?? op.key);
  if (!entry) return;
  if (op.call === "delete" || reply.exists === false) return ledger.remove(entry);
  if (op.blanking) return ledger.leave(entry, "the channel cannot delete it, so it was blanked");
  if (!message) return void (entry.unverified = false);
  const { stream } = entry;
  if (op.call === "edit") entry.edits++;
  entry.unverified = books.verifies && op.call === "edit" && entry.message.live;
  entry.verbatim = op.closing ? entry.verbatim : !message.live || stream !== undefined;
  // The reply target was fixed when the message was created.
  entry.message = Object.assign({}, message, {
    replyTo: entry.message.replyTo,
    status: message.status ?? entry.message.status,
  });
  entry.dirty = false;
  if (!stream) return;
  if (!op.closing || can.facts.stream?.cumulative) stream.unsure = undefined;
  if (can.facts.stream?.ephemeral) stream.endsAt = leaseEnd(can, now);
  if (op.call === "stream-stop") closeStream(books, entry, now);
}

function created({ ledger, can }: Books, op: Operation, message: Message, id: string): void {
  const streams = op.call === "stream-start";
  const stream = streams
    ? { key: op.key, sequence: 1, endsAt: leaseEnd(can, op.startedAt) }
    : undefined;
  // A placeholder that could not be edited may have become this message, and must not be deleted.
  for (const entry of ledger.stale) if (entry.id === id) ledger.remove(entry);
  ledger.add({ id, late: op.late, message, edits: 0, stream, verbatim: streams || !message.live });
  if (streams && can.facts.stream?.ephemeral) return;
  ledger.notified ||= op.notify && message.notify === "once";
  if (message.role === "status" || message.role === "reasoning") return;
  for (const key of [STATUS_KEY, PLACEHOLDER_KEY]) {
    const draft = ledger.get(key);
    if (draft) draft.overtaken = true;
  }
  for (const key of can.deletes && can.edits ? (op.before ?? []) : []) {
    const follower = ledger.get(key);
    if (follower && !follower.frozen) ledger.retire(follower);
  }
}

/** The stream is over, whether we stopped it or the platform did. */
export function closeStream({ ledger, can, allowance }: Books, entry: Entry, now: number): void {
  const { stream } = entry;
  if (!stream) return;
  entry.stream = undefined;
  ledger.streams.delete(entry);
  allowance.holdStream(-1, now);
  if (can.facts.stream?.ephemeral) return ledger.remove(entry);
  if (can.edits && !entry.frozen) return void (entry.dirty = stream.unsure !== undefined);
  ledger.maybeDuplicated ||= stream.unsure !== undefined;
  if (entry.message.range) freeze(can, entry);
}

/** Commits a message as it stands. The answer goes on after it. */
export function freeze(can: Capabilities, entry: Entry): void {
  entry.frozen = true;
  entry.message = { ...entry.message, live: false };
  can.version++;
}

const leaseEnd = (can: Capabilities, from: number): number =>
  from + (can.facts.stream?.lifetimeMs ?? Infinity) * LEASE_SHARE;
