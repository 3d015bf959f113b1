import { dataUrl, isRecord, stringOf } from "../shared/values.ts";

export interface Content {
  text: string;
  reasoning: string;
  media: string[];
}

/** A message's fields, whether it is live or went through JSON. */
export function fieldsOf(message: unknown): Record<string, unknown> {
  if (!isRecord(message)) return {};
  return message.lc === 1 && isRecord(message.kwargs) ? message.kwargs : message;
}

/** Each provider shapes its blocks in its own way. */
export function contentOf(message: unknown): Content {
  const { content, additional_kwargs: more } = fieldsOf(message);
  const found: Content = {
    text: stringOf(content) ?? "",
    reasoning: stringOf(fieldsOf(more).reasoning_content) ?? "",
    media: [],
  };
  for (const block of Array.isArray(content) ? content.filter(isRecord) : []) {
    const text = stringOf(block.text) ?? "";
    if (block.type === "thinking" || block.type === "reasoning" || block.thought === true) {
      found.reasoning += stringOf(block.thinking ?? block.reasoning) ?? text;
    } else if (block.type === "text" || block.type === "text_delta") {
      found.text += text;
    } else {
      const location = locationOf(block);
      if (location) found.media.push(location);
    }
  }
  return found;
}

function locationOf(block: Record<string, unknown>): string | undefined {
  if (block.type === "image_url") return stringOf(fieldsOf(block.image_url).url ?? block.image_url);
  if (!["image", "audio", "video", "file"].includes(String(block.type))) return undefined;
  const data = stringOf(block.data ?? block.base64);
  const mediaType = stringOf(block.mimeType ?? block.mime_type);
  return data && mediaType ? dataUrl(mediaType, data) : stringOf(block.url);
}
