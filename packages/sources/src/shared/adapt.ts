import type { TurnEvent } from "@draftwire/core";
import { Output, type SourceOptions } from "./output.ts";
import { isRecord } from "./values.ts";

export type Feed<Item> = AsyncIterable<Item> | Iterable<Item> | ReadableStream<Item>;

/** Can be read once. Leaving it early cancels the source, even while a read is pending. */
export type AgentEvents<Extra = never> = AsyncIterableIterator<TurnEvent<Extra>> & {
  readonly preamble?: "transient";
};

export interface Translator<Item> {
  /** Throws when the item says that the turn has failed. */
  read(item: Item): void;
  /** Runs after the last item. */
  end?(): void | Promise<void>;
}

export interface Adapter<Item> {
  /** For error messages. */
  name: string;
  preamble?: "transient";
  translate(out: Output): Translator<Item>;
}

interface Reader<Item> {
  next(): IteratorResult<Item, unknown> | Promise<IteratorResult<Item, unknown>>;
  cancel(): unknown;
}

const DONE = { done: true, value: undefined } as const;

export function adapt<Item, Extra>(
  adapter: Adapter<Item>,
  feed: Feed<Item> | PromiseLike<Feed<Item>>,
  options: SourceOptions<Extra>,
): AgentEvents<Extra> {
  const out = new Output(adapter.name, options);
  const translator = adapter.translate(out);
  // Opened now: the SDKs' stream helpers drop what arrives before anyone listens.
  const opening = Promise.resolve(feed).then((ready) => open(ready, adapter.name));
  opening.catch(() => {});
  let reader: Reader<Item> | undefined;
  let over = false;
  let abandoned = false;
  let failure: { error: unknown } | undefined;
  let taken = 0;

  const cancel = (): void => {
    if (!over) opening.then((opened) => opened.cancel()).catch(() => {});
    over = true;
  };

  // By hand, since a generator's `return()` would wait behind its pending read.
  const events: AgentEvents<Extra> = {
    preamble: adapter.preamble,
    [Symbol.asyncIterator]: () => events,
    async next() {
      while (taken === out.events.length && !over) {
        taken = out.events.length = 0;
        try {
          reader ??= await opening;
          const step = await reader.next();
          if (abandoned) return DONE;
          if (step.done) over = true;
          else translator.read(step.value);
          if (out.stopReading) cancel();
          if (!over) continue;
          await translator.end?.();
          out.finish();
        } catch (error) {
          if (abandoned) return DONE;
          failure = { error };
          cancel();
        }
      }
      const value = out.events[taken];
      if (value) {
        taken++;
        return { done: false, value: value as TurnEvent<Extra> };
      }
      if (!failure) return DONE;
      const { error } = failure;
      failure = undefined;
      throw error;
    },
    async return() {
      abandoned = true;
      failure = undefined;
      taken = out.events.length;
      cancel();
      return DONE;
    },
  };
  return events;
}

function open<Item>(feed: Feed<Item>, name: string): Reader<Item> {
  if (feed instanceof ReadableStream) {
    const reader = feed.getReader();
    return { next: () => reader.read(), cancel: () => reader.cancel() };
  }
  if (!isRecord(feed) || !(Symbol.asyncIterator in feed || Symbol.iterator in feed)) {
    throw new TypeError(`The ${name} adapter needs the stream of a streaming call`);
  }
  const iterator =
    Symbol.asyncIterator in feed ? feed[Symbol.asyncIterator]() : feed[Symbol.iterator]();
  return {
    next: () => iterator.next(),
    cancel() {
      interrupt(feed);
      return iterator.return?.();
    },
  };
}

/** An SDK's iterator is often a generator, which would stop only when its next item came. */
function interrupt(feed: Record<string, unknown>): void {
  if (feed.controller instanceof AbortController) return feed.controller.abort();
  const stop = feed.abort ?? feed.close;
  if (typeof stop === "function") stop.call(feed);
}
