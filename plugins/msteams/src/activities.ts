import {
  ChannelError,
  type Frame,
  type MediaFile,
  type ProgressLine,
  NO_MENTIONS,
} from "@draftwire/core/plugin";
import { markdown, type TeamsBody } from "./facts.ts";
import type { TeamsAttachment, TeamsExtra } from "./target.ts";

export interface Activity extends TeamsExtra, Partial<TeamsBody> {
  type: "message" | "typing";
  replyToId?: string;
}

const MAX_STATUS_BYTES = 1000;
const NOBODY = { mentions: NO_MENTIONS };

export const message = (body: TeamsBody | undefined, extra: TeamsExtra | undefined): Activity => ({
  ...extra,
  type: "message",
  text: body?.text,
  textFormat: body?.textFormat,
});

export function picture({ name, contentType, url, bytes }: MediaFile): TeamsAttachment {
  if (!/^image\/(?:png|jpeg|gif)$/.test(contentType)) {
    const reason = "a Teams bot can attach only PNG, JPEG and GIF pictures";
    throw new ChannelError({ kind: "refused", message: reason });
  }
  const contentUrl = url ?? `data:${contentType};base64,${Buffer.from(bytes).toString("base64")}`;
  return { name, contentType, contentUrl };
}

/** As many of the newest lines as fit. A frame must have some text. */
function statusText(lines: readonly ProgressLine[]): string {
  for (let first = 0; first < lines.length; first++) {
    const runs = lines.slice(first).flatMap((line) => [{ text: "\n" }, ...line.runs]);
    const { text } = markdown.render([{ type: "paragraph", runs: runs.slice(1) }], NOBODY);
    if (Buffer.byteLength(text) <= MAX_STATUS_BYTES) return text;
  }
  return "…";
}

export function streamFrame(frame: Frame<TeamsBody, TeamsExtra>): Activity {
  const { phase, body, id: streamId, sequence: streamSequence, status = [] } = frame;
  const final = phase === "stop";
  const info = final
    ? { streamId, streamType: "final" }
    : { streamId, streamType: body.text ? "streaming" : "informative", streamSequence };
  const activity: Activity = final
    ? message(body, frame.extra)
    : { type: "typing", text: body.text || statusText(status), textFormat: body.textFormat };
  return {
    ...activity,
    entities: [{ type: "streaminfo", ...info }, ...(activity.entities ?? [])],
    channelData: { ...activity.channelData, ...info },
  };
}
