import { type Content, escapeText, Refusal, readMarkdown } from "@draftwire/testing/emulator";

export interface Entity {
  type: string;
  text?: string;
  mentioned?: { id: string };
  streamId?: string;
  streamType?: string;
  streamSequence?: number;
}

/** A message's `raw`. */
export interface Activity {
  type?: string;
  text?: string;
  textFormat?: string;
  replyToId?: string;
  entities?: Entity[];
  attachments?: { contentType: string; contentUrl?: string; name?: string }[];
  channelData?: Record<string, unknown>;
}

const MAX_UTF16_BYTES = 100_000;
const MAX_PICTURE_BYTES = 1024 * 1024;

export const refusal = (status: number, code: string | undefined, message: string): Refusal =>
  new Refusal(message, { status, body: { error: { code, message } } });

export const badArgument = (message: string): Refusal => refusal(400, "BadArgument", message);

export const isTooLarge = ({ text = "" }: Activity): boolean => text.length * 2 > MAX_UTF16_BYTES;

/**
 * Takes the harshest reading of what Teams leaves undocumented: a tag outside code is markup and
 * vanishes, and a single newline is a space.
 */
function readTeamsMarkdown(source: string, extended: boolean): { text: string; html: string } {
  let fence: string | undefined;
  const lines = source.split("\n").map((line, index, all) => {
    const ticks = /^[\s>]*(?:(?:[-*]|\d+\.) +)*(`{3,})[^`]*$/.exec(line)?.[1];
    if (fence === undefined ? ticks : ticks?.startsWith(fence)) fence = fence ? undefined : ticks;
    if (fence ?? ticks) return `${line}\n`;
    let prose = line.replace(/\\.|(`+).*?\1|<\/?[a-z][^<>]*>/gi, (found) =>
      found.startsWith("<") ? "" : found,
    );
    if (!extended) prose = prose.replace(/^(?:#{1,6} |\| ?:?-|---$)/, "\\$&");
    const folds = /^\p{L}.*\S$/u.test(line) && /^\p{L}/u.test(all[index + 1] ?? "");
    return prose + (folds ? " " : "\n");
  });
  return readMarkdown(lines.join(""));
}

/** What a reader gets from an activity. */
export function show(activity: Activity): Content & { pings: string[] } {
  const { text: source = "", textFormat = "markdown", attachments = [], entities = [] } = activity;
  if (!/^(?:markdown|extendedmarkdown|plain|xml)$/.test(textFormat))
    throw badArgument("Unknown textFormat");
  if (!source.trim() && attachments.length === 0)
    throw badArgument("Activity must have text or attachments");
  if (isTooLarge(activity)) throw refusal(413, "MessageSizeTooBig", "Message size too large.");
  const pictures = attachments.filter(({ contentUrl }) => contentUrl !== undefined);
  for (const { contentType, contentUrl = "" } of pictures) {
    if (!/^image\/(?:png|jpeg|gif)$/.test(contentType))
      throw badArgument("Unknown attachment type");
    if (Buffer.byteLength(contentUrl.split(",")[1] ?? "", "base64") > MAX_PICTURE_BYTES) {
      throw refusal(413, "MessageSizeTooBig", "Message size too large.");
    }
  }
  const cards = attachments.filter((attachment) => !pictures.includes(attachment));
  const { text, html } = textFormat.endsWith("markdown")
    ? readTeamsMarkdown(source, textFormat === "extendedmarkdown")
    : { text: source, html: escapeText(source) };
  return {
    text,
    html,
    raw: activity,
    files: pictures.map(({ name = "picture" }) => name),
    extra: cards.length > 0 ? { attachments: cards } : undefined,
    pings: entities.flatMap(({ text: tag, mentioned }) =>
      mentioned && tag && source.includes(tag) ? [mentioned.id] : [],
    ),
  };
}
