import { type Content, rangesToHtml } from "@draftwire/testing/emulator";
import { userError } from "./replies.ts";

export type Params = Record<string, unknown>;

const MAX_BODY_BYTES = 2000;
const TAGS: Readonly<Record<string, string>> = {
  BOLD: "b",
  ITALIC: "i",
  STRIKETHROUGH: "s",
  MONOSPACE: "code",
  SPOILER: "sub",
};

/** A list parameter goes by its singular or plural name, and may be one value. */
export const listOf = (params: Params, name: string): string[] =>
  [params[name] ?? params[`${name}s`] ?? []].flat().map(String);

function styleOf(style: string, text: string) {
  const [, start, units, name = ""] = /^(\d+):(\d+):(.+)$/.exec(style) ?? [];
  const [tag, offset, length] = [TAGS[name], Number(start), Number(units)];
  if (!name) throw userError(`Invalid textStyle syntax (${style}) expected 'start:length:STYLE'`);
  if (!tag) throw userError(`Invalid style: ${name}`);
  // The daemon lets this through, but clients drop a message with such a range.
  if (offset + length > text.length) throw userError(`Style outside the text: ${style}`);
  return { tag, offset, length };
}

function fileName(attachment: string): string {
  const found = /^data:[\w.+-]+\/[\w.+-]+(?:;filename=([^;,]+))?;base64,/.exec(attachment);
  if (found) return found[1] ?? "attachment";
  throw userError(
    `Failed to send message: ${attachment.slice(0, 40)} (No such file or directory) (AttachmentInvalidException)`,
    -32603,
  );
}

/** What a reader gets from a `send`. A long body is cut, and its whole text becomes a file. */
export function contentOf(params: Params): Content {
  const whole = typeof params.message === "string" ? params.message : "";
  const ranges = listOf(params, "textStyle").map((style) => styleOf(style, whole));
  const files = listOf(params, "attachment").map(fileName);
  if (!whole && files.length === 0) {
    throw userError(
      "Sending empty message is not allowed, either a message, attachment or sticker must be given.",
    );
  }
  const { read } = new TextEncoder().encodeInto(whole, new Uint8Array(MAX_BODY_BYTES));
  const text = whole.slice(0, read);
  return {
    text,
    html: rangesToHtml(text, ranges),
    raw: params,
    files: read < whole.length ? [...files, "long-text.txt"] : files,
  };
}
