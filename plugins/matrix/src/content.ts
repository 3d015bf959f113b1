import type { Edit, Mode, Upload, Write } from "@draftwire/core/plugin";
import type { MatrixBody } from "./dialect.ts";
import type { MatrixExtra, MatrixTarget } from "./target.ts";

/** A recipient's push rule can match this key, to be told when a `quiet` preview is finished. */
const FINALIZED = "com.draftwire.finalized_preview";
const FILE_TYPES = {
  image: "m.image",
  video: "m.video",
  audio: "m.audio",
  voice: "m.audio",
  file: "m.file",
};

type Fields = Pick<Write<MatrixBody, MatrixExtra>, "body" | "live" | "extra" | "replyTo">;

function textOf({ body, live, extra, replyTo }: Fields, { thread }: MatrixTarget): object {
  // Clients take a reply's leading quote for a copy of the message that it answers, and drop it.
  const guard = (replyTo ?? thread) !== undefined && body.text.startsWith(">") ? "\u200b" : "";
  return {
    ...extra,
    body: guard + body.text,
    ...(body.html !== undefined && { format: "org.matrix.custom.html", formatted_body: body.html }),
    // Without this key, a homeserver pings whoever the text seems to name.
    "m.mentions": body.mentions ?? {},
    ...(live && { "com.beeper.linkpreviews": [] }),
  };
}

function relationOf(
  replyTo: string | undefined,
  { thread, replyTo: inbound }: MatrixTarget,
): object | undefined {
  if (thread === undefined)
    return replyTo === undefined ? undefined : { "m.in_reply_to": { event_id: replyTo } };
  return {
    rel_type: "m.thread",
    event_id: thread,
    "m.in_reply_to": { event_id: replyTo ?? inbound ?? thread },
    is_falling_back: replyTo === undefined,
  };
}

/** A notice is the only message that does not notify. */
export function messageContent(
  write: Write<MatrixBody, MatrixExtra>,
  target: MatrixTarget,
): object {
  return {
    ...textOf(write, target),
    msgtype: write.notify ? "m.text" : "m.notice",
    "m.relates_to": relationOf(write.replyTo, target),
  };
}

export function editContent(
  edit: Edit<MatrixBody, MatrixExtra>,
  target: MatrixTarget,
  mode: Mode,
): object {
  const { id, body, role, live } = edit;
  const quiet = mode === "quiet";
  const msgtype =
    role === "status" || role === "reasoning" || (quiet && live) ? "m.notice" : "m.text";
  return {
    msgtype,
    body: `* ${body.text}`,
    "m.mentions": {},
    "m.new_content": { ...textOf(edit, target), msgtype },
    "m.relates_to": { rel_type: "m.replace", event_id: id },
    ...(quiet && !live && role === "answer" && { [FINALIZED]: true }),
  };
}

/** `location` is the uploaded file's `url`, or its `file` in an encrypted room. */
export function fileContent(
  upload: Upload<MatrixBody, MatrixExtra>,
  target: MatrixTarget,
  location: object,
): object {
  const { file, caption = { text: file.name } } = upload;
  return {
    ...textOf({ ...upload, body: caption }, target),
    ...location,
    msgtype: FILE_TYPES[file.kind],
    filename: file.name,
    info: { mimetype: file.contentType, size: file.bytes?.length },
    ...(file.kind === "voice" && {
      "org.matrix.msc3245.voice": {},
      "org.matrix.msc1767.audio": {},
    }),
    "m.relates_to": relationOf(upload.replyTo, target),
  };
}
