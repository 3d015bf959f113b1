import { DraftwireError } from "@draftwire/core";
import { RecordParser } from "./records.ts";
import type { SourceName } from "./sources.ts";

type Format = SourceName | "events";

const TYPES: [Format, RegExp][] = [
  ["events", /^(?:text_(?:delta|end)|message_end|reasoning_delta|tool_(?:start|end))$/],
  ["anthropic", /^(?:message_(?:start|delta|stop)|content_block_(?:start|delta|stop))$/],
  ["openai", /^response\.\w/],
  ["codex", /^(?:thread|turn|item)\.(?:started|updated|completed|failed)$/],
  ["ag-ui", /^(?:RUN|STEP|TEXT_MESSAGE|TOOL_CALL|REASONING)_[A-Z_]+$/],
  [
    "ai-sdk",
    /^(?:start-step|(?:text|reasoning)-(?:start|delta)|tool-(?:call|result|input-start))$/,
  ],
];

/** Types that any JSON might have count only beside one of these fields. */
const EVENT_FIELDS = new Map([
  ["plan", ["steps"]],
  ["approval", ["text"]],
  ["tool_progress", ["progress"]],
  ["media", ["mediaUrl", "mediaUrls"]],
  ["final", ["text", "mediaUrl", "mediaUrls"]],
]);

/** Names the format that a record plainly belongs to. */
export function formatOf(value: unknown): Format | undefined {
  if (typeof value !== "object" || value === null) return undefined;
  const record = value as Record<string, unknown>;
  const { type, method, result, event, choices } = record;
  if (typeof type === "string") {
    if ("session_id" in record && CLAUDE_TYPES.test(type)) return "claude";
    if (type === "start" && Object.keys(record).every((key) => /^(?:type|message)/.test(key))) {
      return "ai-sdk";
    }
    if (EVENT_FIELDS.get(type)?.some((field) => field in record)) return "events";
    return TYPES.find(([, pattern]) => pattern.test(type))?.[0];
  }
  if (Array.isArray(choices) && "object" in record) return "openai";
  if (typeof event === "string" && event.startsWith("on_") && "run_id" in record)
    return "langchain";
  if (typeof method === "string") {
    if (method.startsWith("session/")) return "acp";
    return /^(?:thread|turn|item)\//.test(method) ? "codex" : undefined;
  }
  if ("sessionId" in record && "update" in record) return "acp";
  if (typeof result !== "object" || result === null) return undefined;
  if ("userAgent" in result) return "codex";
  return "protocolVersion" in result && !("serverInfo" in result) ? "acp" : undefined;
}

const CLAUDE_TYPES = /^(?:system|assistant|user|result|stream_event|rate_limit_event)$/;

/** How a stream of records can begin, whole or cut short by the end of a chunk. */
const OPENERS = ["{", "[", "#", "//", "/*", ":", "data:", "event:", "id:", "retry:"];
/** How JSON goes on after a bracket, unlike a Markdown link. */
const PROSE_AFTER_BRACKET = /^\[\s*[^\s{]/;

/** Passes text on, but holds its start for as long as that could be an agent's first record. */
export async function* refuseAgentJson(text: AsyncIterable<string>): AsyncGenerator<string, void> {
  let parser: RecordParser | undefined = new RecordParser();
  let held = "";
  let lineStart = "";
  for await (const chunk of text) {
    if (!parser) {
      yield chunk;
      continue;
    }
    held += chunk;
    const newline = chunk.lastIndexOf("\n");
    lineStart = (newline < 0 ? lineStart + chunk : chunk.slice(newline + 1))
      .trimStart()
      .slice(0, 16);
    if (!isText(parser.push(chunk)) && (parser.midRecord || couldOpen(lineStart))) continue;
    parser = undefined;
    yield held;
  }
  if (!parser || !held) return;
  isText(parser.end());
  yield held;
}

const couldOpen = (start: string): boolean =>
  !PROSE_AFTER_BRACKET.test(start) &&
  OPENERS.some((opener) => start.startsWith(opener) || opener.startsWith(start));

/** False while there is no first record yet. Throws if it is an agent's. */
function isText(records: Iterator<{ value: unknown }, unknown>): boolean {
  let first;
  try {
    first = records.next();
  } catch {
    return true;
  }
  if (first.done) return false;
  const format = formatOf(first.value.value);
  if (!format) return true;
  const kind = format === "events" ? "Draftwire events" : `${format} output`;
  throw new DraftwireError(
    "config",
    `the input looks like ${kind}: add --input ${format}, or --input text to send it as it is`,
  );
}
