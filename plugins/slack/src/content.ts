import type { Frame, ProgressLine, Write } from "@draftwire/core/plugin";
import type { AnyBlock, AnyChunk, TaskUpdateChunk } from "@slack/web-api";
import type { SlackBody } from "./dialects.ts";
import type { SlackExtra } from "./target.ts";

type Content = { markdown_text: string } | { text: string; blocks: AnyBlock[] };

/** The limit on `text` in `chat.update`, which Slack documents as characters. */
const MAX_FALLBACK_BYTES = 4000;
const MAX_CARD_CHARS = 256;
const MAX_FIELD_CHARS = 2000;
const ROWS_PER_SECTION = 5;
const CARD_STATUS = {
  pending: "pending",
  running: "in_progress",
  ok: "complete",
  error: "error",
} as const;

const escapeBrackets = (text: string): string =>
  text.replaceAll("<", "&lt;").replaceAll(">", "&gt;");
export const escapeText = (text: string): string => escapeBrackets(text.replaceAll("&", "&amp;"));

const clip = (text: string, chars: number): string =>
  text.length <= chars ? text : `${text.slice(0, chars - 1).replace(/&\w*$|\p{Surrogate}$/u, "")}…`;

/** What notifications and clients without Block Kit show. The blocks hold the whole text. */
function fallback(escaped: string): string {
  const room = new Uint8Array(MAX_FALLBACK_BYTES - "…".length * 3);
  return clip(escaped, new TextEncoder().encodeInto(escaped, room).read);
}

const literal = (text: string): AnyBlock => ({
  type: "rich_text",
  elements: [{ type: "rich_text_section", elements: [{ type: "text", text }] }],
});

/** A tool is a row of two fields, its name and its detail. Any other line stands alone. */
function statusBlocks(lines: readonly ProgressLine[]): AnyBlock[] {
  const field = (text: string) =>
    ({ type: "plain_text", text: clip(escapeText(text), MAX_FIELD_CHARS), emoji: false }) as const;
  const blocks: AnyBlock[] = [];
  let fields: ReturnType<typeof field>[] = [];
  for (const { kind, title, detail, text } of lines) {
    if (kind !== "tool") {
      blocks.push({ type: "section", text: field(text) });
      fields = [];
      continue;
    }
    if (fields.length === 2 * ROWS_PER_SECTION) fields = [];
    if (fields.length === 0) blocks.push({ type: "section", fields });
    fields.push(field(title), field(detail || " "));
  }
  return blocks;
}

/** `replacesBlocks`: the message may hold blocks, which an edit keeps unless it names new ones. */
export function content(
  { body, extra, status }: Write<SlackBody, SlackExtra>,
  { rich, replacesBlocks }: { rich: boolean; replacesBlocks?: boolean },
): Content {
  const below = extra?.blocks ?? [];
  if (body.plain) {
    return { text: fallback(escapeText(body.text)), blocks: [literal(body.text), ...below] };
  }
  if (rich && status?.length) {
    const text = status.map((line) => line.text).join("\n");
    return { text: fallback(escapeText(text)), blocks: statusBlocks(status) };
  }
  if (below.length === 0 && !replacesBlocks) return { markdown_text: body.text };
  return {
    text: fallback(escapeBrackets(body.text)),
    blocks: [{ type: "markdown", text: body.text }, ...below],
  };
}

const isTask = ({ kind }: ProgressLine): boolean => kind !== "label" && kind !== "headline";

function card(line: ProgressLine, over: boolean): TaskUpdateChunk {
  const status = CARD_STATUS[line.state ?? "ok"];
  // Whether Slack replaces or accumulates `details` is not documented, so the title holds it all.
  const title = clip(escapeText(line.text), MAX_CARD_CHARS);
  const settled = over && status === "in_progress" ? "complete" : status;
  return { type: "task_update", id: line.id, title, status: settled };
}

/** The cards that changed. One that scrolls away or outlasts the stream stops spinning. */
function cards({ status, previousStatus = [], phase }: Frame): TaskUpdateChunk[] {
  const shown = new Map(previousStatus.map((line) => [line.id, card(line, false)]));
  const lines = status ?? previousStatus;
  const gone = previousStatus.filter(({ id }) => !lines.some((line) => line.id === id));
  const tasks = lines.some(isTask) ? lines.filter(isTask) : lines;
  return [
    ...gone.map((line) => card(line, true)),
    ...tasks.map((line) => card(line, phase === "stop")),
  ].filter(
    ({ id, title, status }) => shown.get(id)?.title !== title || shown.get(id)?.status !== status,
  );
}

/** Always chunks, since a stream's first call fixes which form the later ones may use. */
export function chunks(frame: Frame<SlackBody>): AnyChunk[] {
  // A stream that held only progress already shows those lines as cards.
  const text = frame.role === "status" ? "" : frame.delta;
  return text ? [...cards(frame), { type: "markdown_text", text }] : cards(frame);
}
