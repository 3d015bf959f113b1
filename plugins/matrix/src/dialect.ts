import {
  type Block,
  type Body,
  type Dialect,
  escapeHtml,
  isWebLink,
  type Mentions,
  mapRuns,
  renderHtml,
  renderRanges,
} from "@draftwire/core/plugin";

export interface IntentionalMentions {
  user_ids?: string[];
  room?: true;
}

export interface MatrixBody extends Body {
  /** Absent when `text` says it all. */
  readonly html?: string;
  readonly mentions?: IntentionalMentions;
}

/** What is left of an event's 65,536 bytes after its envelope and, in an encrypted room, base64. */
const MAX_TEXT_BYTES = 45_000;
const MENTION =
  /(?<![\p{L}\p{N}/])@(?:room(?![\w:-]|\.\w)|[\w.=/+-]+:[a-z\d-]+(?:\.[a-z\d-]+)*(?::\d+)?)/giu;
const PILL = /^https:\/\/matrix\.to\/#\/(?=@|%40)/;

const encoder = new TextEncoder();
const jsonBytes = (value: unknown): number => encoder.encode(JSON.stringify(value)).length;
const keepsLink = (href: string): boolean =>
  isWebLink(href) || /^(?:ftp|mailto|magnet):\S+$/i.test(href);

/** A Matrix event pings only those whom it lists, so the text needs no defusing. */
function allowedMentions(
  blocks: readonly Block[],
  { users, everyone }: Mentions,
): IntentionalMentions | undefined {
  if (!users && !everyone) return undefined;
  const named = new Set<string>();
  mapRuns(blocks, (run) => {
    const pill =
      run.href && PILL.test(run.href)
        ? run.href.replace(PILL, "").replace(/%40|%3A/gi, decodeURIComponent)
        : "";
    if (!run.code) for (const [name] of `${run.text} ${pill}`.matchAll(MENTION)) named.add(name);
    return run;
  });
  const room = named.delete("@room") && everyone;
  const ids = [...named].filter(
    (id) => id.includes(":") && (users === true || (users && users.includes(id))),
  );
  return room || ids.length > 0
    ? { ...(room && { room }), ...(ids.length > 0 && { user_ids: ids }) }
    : undefined;
}

/** A homeserver never refuses HTML, and every event carries its own plain twin, so one dialect is enough. */
export const dialect: Dialect<MatrixBody> = {
  nativeTables: true,
  render(blocks, context) {
    const { text } = renderRanges(blocks, context);
    const html = renderHtml(blocks, { keepsLink });
    const mentions = allowedMentions(blocks, context.mentions);
    const plain = html === "" || html === `<p>${escapeHtml(text)}</p>`;
    return { text, ...(!plain && { html }), ...(mentions && { mentions, pings: true }) };
  },
  // An edit repeats the plain text, for clients that do not apply edits.
  fill: ({ text, html = "", mentions = {} }, call) =>
    (jsonBytes(text) * (call === "edit" ? 2 : 1) + jsonBytes([html, mentions])) / MAX_TEXT_BYTES,
};
