import { checkEvent, DraftwireError, type EventInput, type EventStream } from "@draftwire/core";
import { type JsonRecord, readRecords } from "./records.ts";
import { formatOf, refuseAgentJson } from "./recognise.ts";
import { SOURCES, type SourceName } from "./sources.ts";
import { withoutColours } from "./terminal.ts";

export type InputFormat = "text" | "events" | "log" | SourceName;

export const INPUT_FORMATS: readonly InputFormat[] = [
  "text",
  "events",
  "log",
  ...(Object.keys(SOURCES) as SourceName[]),
];

/** Turns bytes into events as they arrive. With no format they are text, unless plainly not. */
export function readInput(
  bytes: ReadableStream<Uint8Array>,
  format: InputFormat | undefined,
): EventStream & AsyncIterable<EventInput> {
  const reader = bytes.getReader();
  const events = decode(textOf(reader), format);
  let cancelled = false;
  const iterator: AsyncIterableIterator<EventInput> = {
    [Symbol.asyncIterator]: () => iterator,
    // Cancelling looks like an early end to whatever is reading, which is then no failure.
    next: () =>
      events.next().catch((error: unknown) => {
        if (cancelled) return { done: true, value: undefined };
        throw error;
      }),
    // The reader first: a generator stops only once its pending read is over.
    async return() {
      cancelled = true;
      await reader.cancel().catch(() => {});
      return events.return();
    },
  };
  const source = format && format in SOURCES ? SOURCES[format as SourceName] : undefined;
  return Object.assign(iterator, { preamble: source?.preamble });
}

async function* textOf(
  reader: ReadableStreamDefaultReader<Uint8Array>,
): AsyncGenerator<string, void> {
  const decoder = new TextDecoder();
  try {
    for (let done = false; !done; ) {
      const step = await reader.read();
      done = step.done;
      const text = decoder.decode(step.value, { stream: !done });
      if (text) yield text;
    }
  } finally {
    reader.cancel().catch(() => {});
  }
}

async function* decode(
  text: AsyncIterable<string, void>,
  format: InputFormat | undefined,
): AsyncGenerator<EventInput, void, undefined> {
  switch (format) {
    case undefined:
      return yield* withoutColours(refuseAgentJson(text));
    case "text":
      return yield* withoutColours(text);
    case "log":
      return yield* (await import("./log.ts")).readLog(text);
    case "events":
      for await (const record of readRecords(text)) yield eventOf(record);
      return;
    default:
      return yield* readSource(text, format);
  }
}

function eventOf({ value, line }: JsonRecord): EventInput {
  try {
    return checkEvent(value, `line ${line}`);
  } catch (error) {
    const other = formatOf(value);
    throw other && other !== "events" ? wrongFormat(line, other, "events") : error;
  }
}

async function* readSource(text: AsyncIterable<string>, name: SourceName) {
  let line = 0;
  let recognised = false;
  async function* values(): AsyncGenerator<object> {
    for await (const record of readRecords(text)) {
      const { value } = record;
      line = record.line;
      if (typeof value !== "object" || value === null) {
        throw new DraftwireError("input", `line ${line}: expected a JSON object`);
      }
      const other = recognised ? undefined : formatOf(value);
      if (other && other !== name) throw wrongFormat(line, other, name);
      recognised = true;
      yield value;
    }
  }
  const adapter = await SOURCES[name].load();
  try {
    // Parsed JSON has no types. A record of the wrong shape fails in the adapter, and is named below.
    yield* adapter(values() as AsyncIterable<never>);
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    throw new DraftwireError("input", `line ${line}: not a valid ${name} event (${error.message})`);
  }
}

const wrongFormat = (line: number, found: string, given: string): DraftwireError =>
  new DraftwireError("input", `line ${line}: this is not ${given} input; use --input ${found}`);
