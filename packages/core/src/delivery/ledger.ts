import type { Message } from "../views/message.ts";

export interface OpenStream {
  readonly key: string;
  /** When it must be stopped, or for an ephemeral one, shown again. */
  endsAt: number;
  sequence: number;
  /** A frame that got no reply, and so may be on screen. */
  unsure?: Message;
  /** It takes no more text. */
  broken?: boolean;
}

/** A message that the platform has acknowledged. */
export interface Entry {
  readonly id: string;
  readonly late: boolean;
  /** The last acknowledged write. */
  message: Message;
  edits: number;
  stream?: OpenStream;
  /** Its content is an exact start of the answer's page, so the rest can follow in a new message. */
  verbatim?: boolean;
  /** It will not be written to again. */
  frozen?: boolean;
  /** A write got no reply, so its content is unknown. */
  dirty?: boolean;
  /** It may have been deleted without our edits failing. */
  unverified?: boolean;
  /** A draft with a newer message below it, so the answer cannot take its place. */
  overtaken?: boolean;
}

/** What the platform has acknowledged. Only acknowledgements change it. */
export class Ledger {
  readonly #byKey = new Map<string, Entry>();
  /** In the order of the chat. */
  readonly all = new Set<Entry>();
  /** Replaced messages, to be deleted once their replacement is in. */
  readonly stale = new Set<Entry>();
  readonly streams = new Set<Entry>();
  readonly leftovers: { id: string; reason: string }[] = [];
  readonly mediaFailures = new Map<string, { name: string; reason: string }>();
  /** Optional messages that were given up. */
  readonly skipped = new Set<string>();
  notified = false;
  maybeDuplicated = false;

  get(key: string): Entry | undefined {
    return this.#byKey.get(key);
  }

  current(): Iterable<Entry> {
    return this.#byKey.values();
  }

  showsLiveText(): boolean {
    for (const { message } of this.#byKey.values()) if (message.live && message.range) return true;
    return false;
  }

  add(entry: Entry): void {
    this.#byKey.set(entry.message.key, entry);
    this.all.add(entry);
    if (entry.stream) this.streams.add(entry);
  }

  /** Lets a draft become the message with this key. */
  rekey(entry: Entry, key: string): void {
    this.#byKey.delete(entry.message.key);
    entry.message = { ...entry.message, key };
    this.#byKey.set(key, entry);
  }

  /** Its key is free for a new message. */
  retire(entry: Entry): void {
    this.#unkey(entry);
    this.stale.add(entry);
  }

  remove(entry: Entry): void {
    this.#unkey(entry);
    this.all.delete(entry);
    this.stale.delete(entry);
  }

  leave(entry: Entry, reason: string): void {
    this.remove(entry);
    this.leftovers.push({ id: entry.id, reason });
  }

  #unkey(entry: Entry): void {
    if (this.#byKey.get(entry.message.key) === entry) this.#byKey.delete(entry.message.key);
  }
}
