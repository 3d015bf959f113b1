import { cursorAt } from "../markdown/index.ts";
import type { Cursor } from "../markdown/page.ts";
import type { Capabilities } from "../views/capabilities.ts";
import {
  type ChatSoFar,
  type Message,
  OVERFLOW_KEY,
  PLACEHOLDER_KEY,
  STATUS_KEY,
} from "../views/message.ts";
import type { Allowance } from "./allowance.ts";
import type { Entry, Ledger } from "./ledger.ts";

export interface ChatOptions {
  ledger: Ledger;
  can: Capabilities;
  allowance: Allowance;
  now(): number;
  spareMessages(): number;
}

/** The ledger as views see it. */
export function chatSoFar(options: ChatOptions): ChatSoFar {
  const { ledger, can, allowance } = options;
  const isCommitted = ({ frozen, message }: Entry): boolean =>
    frozen === true || (!can.edits && !message.live);
  return {
    shown: (key) => ledger.get(key)?.message,
    committed(key) {
      const entry = ledger.get(key);
      return entry && isCommitted(entry) ? entry.message : undefined;
    },
    commitPast(offset) {
      const past = [...ledger.current()].filter(
        ({ message }) => (message.range?.to.offset ?? 0) > offset,
      );
      for (const entry of past) {
        entry.verbatim = false;
        if (entry.stream && !can.edits && !can.facts.stream?.ephemeral) entry.frozen = true;
      }
      return past.filter(isCommitted).map(({ message }) => message);
    },
    streams(key) {
      const status = ledger.get(STATUS_KEY);
      const entry = ledger.get(key) ?? (status?.overtaken ? undefined : status);
      if (entry) return entry.stream !== undefined;
      // With no edit to fall back on, a stream is worth waiting for.
      return (
        can.previews &&
        can.stream !== undefined &&
        (!can.edits || allowance.coversStream(options.now()))
      );
    },
    coversDraft: () =>
      allowance.coversDraft(options.now()) ||
      [...ledger.current()].some(({ message }) => message.live),
    isOpenStream: (key) => ledger.get(key)?.stream !== undefined && !can.facts.stream?.ephemeral,
    mediaFailure: (key) => ledger.mediaFailures.get(key)?.reason,
    spareMessages: () => options.spareMessages(),
    isEmpty: () => ledger.all.size === (ledger.get(PLACEHOLDER_KEY) ? 1 : 0) && !ledger.notified,
  };
}

/** The chat holds this message for good. */
export function holds(ledger: Ledger, message: Message): boolean {
  const entry = ledger.get(message.key);
  if (!entry || message.live) return false;
  if (entry.frozen || message.media) return true;
  return !entry.dirty && !entry.message.live && entry.message.body.text === message.body.text;
}

/** How far into an answer of this `length` the chat holds it for good, with no gap. */
export function deliveredUpTo(
  ledger: Ledger,
  messages: readonly Message[],
  length: number,
): Cursor {
  let cursor = cursorAt(0);
  for (const message of messages) {
    if (message.key === OVERFLOW_KEY && holds(ledger, message)) return cursorAt(length);
    if (!message.range) continue;
    if (!holds(ledger, message)) return message.range.from;
    cursor = message.range.to;
  }
  return cursor;
}
