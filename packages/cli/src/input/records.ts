import { DraftwireError } from "@draftwire/core";
import { createParser } from "eventsource-parser";
import { type ParseError, parse } from "jsonc-parser";

export interface JsonRecord {
  value: unknown;
  /** Where it starts, from 1. */
  line: number;
}

/** Room for a generated image in base64. */
const MAX_RECORD_CHARS = 64 * 1024 * 1024;
const SSE_LINE = /^(?:data|event|id|retry)?:/;
const COMMENT = /^(?:#|\/\/|\/\*.*\*\/$)/;

export async function* readRecords(text: AsyncIterable<string>): AsyncGenerator<JsonRecord> {
  const parser = new RecordParser();
  for await (const chunk of text) for (const record of parser.push(chunk)) yield record;
  yield* parser.end();
}

/** Reads JSON Lines, server-sent events, or the indented JSON that `jq` writes. */
export class RecordParser {
  #line = 0;
  #partial = "";
  #afterReturn = false;
  /** A record that spans lines, and the line that will close it. */
  #indented: { text: string; line: number; closer: string } | undefined;
  #sseLine: number | undefined;
  #sseData: string | undefined;
  readonly #sse = createParser({ onEvent: ({ data }) => (this.#sseData = data) });

  get midRecord(): boolean {
    return this.#indented !== undefined;
  }

  /** Lazy, so that the records before a bad line are given before it throws. */
  *push(chunk: string): Generator<JsonRecord> {
    const text = this.#afterReturn && chunk.startsWith("\n") ? chunk.slice(1) : chunk;
    this.#afterReturn = chunk.endsWith("\r");
    const lines = text.split(/\r\n?|\n/);
    lines[0] = this.#partial + lines[0];
    this.#partial = lines.pop() ?? "";
    for (const line of lines) yield* this.#read(line);
    if (this.#partial.length + (this.#indented?.text.length ?? 0) > MAX_RECORD_CHARS) {
      const problem = `more than ${MAX_RECORD_CHARS} characters in one record`;
      throw new DraftwireError("limit", `line ${this.#line + 1}: ${problem}`);
    }
  }

  *end(): Generator<JsonRecord> {
    yield* this.#read(this.#partial);
    yield* this.#read("");
    if (this.#indented) yield* recordsOf(this.#indented.text, this.#indented.line);
  }

  #read(raw: string): JsonRecord[] {
    const line = ++this.#line;
    const text = raw.trim();
    if (this.#indented) {
      const record = this.#indented;
      record.text += `\n${raw}`;
      if (!raw.startsWith(record.closer)) return [];
      this.#indented = undefined;
      return recordsOf(record.text, record.line);
    }
    if (!text) return this.#endServerEvent();
    if (SSE_LINE.test(text)) {
      // A capture often loses its blank lines; no JSON object goes on with a "{" at a line's start.
      const ended = /^(?:event:|data: ?(?:\{|\[DONE))/.test(text) ? this.#endServerEvent() : [];
      if (text.startsWith("data:")) this.#sseLine ??= line;
      this.#sse.feed(`${raw.trimStart()}\n`);
      return ended;
    }
    if (COMMENT.test(text) || text === "[" || text === "]") return [];
    if (text !== "{") return recordsOf(text, line);
    this.#indented = { text, line, closer: `${raw.slice(0, raw.indexOf("{"))}}` };
    return [];
  }

  #endServerEvent(): JsonRecord[] {
    const line = this.#sseLine;
    if (line === undefined) return [];
    this.#sse.feed("\n");
    const data = this.#sseData;
    this.#sseLine = this.#sseData = undefined;
    return data && data !== "[DONE]" ? recordsOf(data, line) : [];
  }
}

/** An array is its items, as `claude -p --output-format json --verbose` writes them. */
function recordsOf(text: string, line: number): JsonRecord[] {
  const value = parseJson(text, line);
  return Array.isArray(value)
    ? value.map((item: unknown) => ({ value: item, line }))
    : [{ value, line }];
}

function parseJson(text: string, line: number): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // Slower, but allows comments and trailing commas, the one after the record too.
    const errors: ParseError[] = [];
    const items = parse(`[${text}\n]`, errors, { allowTrailingComma: true }) as unknown[];
    if (!errors[0]) return items.length === 1 ? items[0] : items;
    // The message quotes none of the line, which may hold a secret.
    const before = text.slice(0, Math.max(0, errors[0].offset - 1)).split("\n");
    const column = (before.at(-1)?.length ?? 0) + 1;
    const where = `line ${line + before.length - 1}`;
    throw new DraftwireError("input", `${where}: not valid JSON (column ${column})`);
  }
}
