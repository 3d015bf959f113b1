import {
  type Block,
  check,
  type Form,
  join,
  literal,
  parseList,
  type Shown,
  showBlocks,
} from "./content.ts";

export interface TaskCard {
  id: string;
  title: string;
  status: string;
  details?: string;
}

type Chunk =
  | { type: "markdown_text"; text: string }
  | ({ type: "task_update" } & TaskCard)
  | { type: "plan_update"; title: string };

/** The content of a streamed message. */
export interface Streamed {
  readonly mode?: "text" | "chunks";
  readonly markdown: string;
  readonly cards: ReadonlyMap<string, TaskCard>;
}

export const EMPTY: Streamed = { markdown: "", cards: new Map() };

/** The smallest size at which Slack has been seen to refuse a streamed message. */
const MAX_BYTES = 10_600;
const STATUSES = ["pending", "in_progress", "complete", "error"];

/** The content after one more call. */
export function extend(before: Streamed, { markdown_text, chunks }: Form): Streamed {
  check(
    markdown_text === undefined || chunks === undefined,
    "cannot_provide_both_markdown_text_and_chunks",
  );
  if (markdown_text === undefined && chunks === undefined) return before;
  const mode = chunks === undefined ? "text" : "chunks";
  check(mode === (before.mode ?? mode), "streaming_mode_mismatch");
  let markdown = before.markdown + (markdown_text ?? "");
  const cards = new Map(before.cards);
  for (const chunk of parseList<Chunk>(chunks ?? "[]", "invalid_chunks")) {
    if (chunk.type === "markdown_text") {
      check(chunk.text, "invalid_chunks");
      markdown += chunk.text;
      continue;
    }
    check(chunk.title && chunk.title.length <= 256, "invalid_chunks");
    if (chunk.type === "plan_update") continue;
    check(
      chunk.type === "task_update" && chunk.id && STATUSES.includes(chunk.status),
      "invalid_chunks",
    );
    cards.set(chunk.id, chunk);
  }
  const cardText = [...cards.values()].map(({ title, details = "" }) => title + details + details);
  check(Buffer.byteLength(markdown + cardText.join("")) <= MAX_BYTES, "msg_too_long");
  return { mode, markdown, cards };
}

export const streamedBlocks = ({ markdown }: Streamed): Block[] =>
  markdown.trim() ? [{ type: "markdown", text: markdown }] : [];

/** Cards are drawn above the text, and are the message's text only while it has no other. */
export function showStreamed(content: Streamed, below: readonly Block[]): Shown {
  const cards = join([...content.cards.values()].map(({ title }) => literal(title)));
  const shown = showBlocks([...streamedBlocks(content), ...below], "msg_blocks_too_many");
  return { ...shown, text: shown.text || cards.text, html: cards.html + shown.html };
}
