import { DraftwireError } from "../errors.ts";
import type { EventStream } from "../events.ts";

export interface Sink {
  push(event: unknown): void;
  readonly ended: boolean;
  /** Calls `listener` when the turn ends. Returns a function that cancels that. */
  onEnd(listener: () => void): () => void;
}

/** Feeds `events` in until they end or the turn does. A source that is left unread is cancelled. */
export async function pipe(events: string | EventStream, sink: Sink): Promise<void> {
  if (typeof events === "string") return sink.push(events);
  if (typeof events === "object" && events !== null && Symbol.iterator in events) {
    for (const event of events) {
      sink.push(event);
      if (sink.ended) break;
    }
    return;
  }
  const iterator = iterate(events);
  // Not awaited: a generator would only stop once its pending step is over.
  const cancel = (): void => void (async () => iterator.return?.())().catch(() => {});
  if (sink.ended) return cancel();
  let stopWatching = (): void => {};
  const ended = new Promise<void>((resolve) => (stopWatching = sink.onEnd(resolve)));
  let exhausted = false;
  const read = async (): Promise<void> => {
    while (!sink.ended) {
      const step = await iterator.next();
      exhausted = step.done === true;
      if (exhausted) return;
      sink.push(step.value);
    }
  };
  try {
    await Promise.race([read(), ended]);
  } finally {
    stopWatching();
    if (!exhausted) cancel();
  }
}

function iterate(events: unknown): AsyncIterator<unknown> {
  if (events instanceof ReadableStream) {
    // A reader can be cancelled while a read is pending; the stream's own iterator cannot.
    const reader = events.getReader();
    return {
      next: () => reader.read(),
      return: () => reader.cancel().then(() => ({ done: true, value: undefined })),
    };
  }
  if (typeof events === "object" && events !== null && Symbol.asyncIterator in events) {
    return (events as AsyncIterable<unknown>)[Symbol.asyncIterator]();
  }
  const expected = "a string, an iterable, an async iterable, a ReadableStream or a function";
  throw new DraftwireError("input", `events must be ${expected}`);
}
