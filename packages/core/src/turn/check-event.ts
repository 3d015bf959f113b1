import { z } from "zod";
import { DraftwireError } from "../errors.ts";
import type { TurnEvent } from "../events.ts";
import { withStringIds } from "../ids.ts";

const text = z.string();
const maybeText = text.optional();
const phase = z.enum(["commentary", "answer"]).optional();
const media = { mediaUrl: maybeText, mediaUrls: z.array(text).optional() };
const extra = z.unknown().optional();
const change = z.enum(["added", "modified", "deleted"]).optional();

const SHAPES = {
  text_delta: z.object({ text, id: maybeText, phase }),
  text_end: z.object({ text: maybeText, id: maybeText, phase }),
  message_end: z.object({}),
  reasoning_delta: z.object({ text, id: maybeText }),
  tool_start: z.object({ id: text, name: text }),
  tool_progress: z.object({
    id: text,
    progress: z.object({ text, visibility: maybeText, privacy: maybeText, id: maybeText }),
  }),
  tool_end: z.object({
    id: text,
    status: z.enum(["ok", "error"]).optional(),
    exitCode: z.number().optional(),
    files: z.array(z.union([text, z.object({ path: text, change })])).optional(),
  }),
  plan: z.object({
    steps: z.array(z.object({ text, status: z.enum(["pending", "active", "done"]) })),
  }),
  approval: z.object({
    id: text,
    text: maybeText,
    status: z.enum(["pending", "approved", "denied"]).optional(),
    extra,
  }),
  media: z
    .object({ ...media, text: maybeText, voice: z.boolean().optional(), fileName: maybeText })
    .refine((event) => event.mediaUrl ?? event.mediaUrls, "needs mediaUrl or mediaUrls"),
  final: z.object({
    ...media,
    text: maybeText,
    replyTo: maybeText,
    isError: z.boolean().optional(),
    extra,
  }),
} satisfies Record<TurnEvent["type"], z.ZodType>;

const isKnown = (type: unknown): type is TurnEvent["type"] =>
  typeof type === "string" && Object.hasOwn(SHAPES, type);

/** Returns `value` as an event, or throws an error that names `where` it stood and what is wrong. */
export function checkEvent(value: unknown, where: string | (() => string)): TurnEvent {
  if (typeof value === "string") return { type: "text_delta", text: value };
  const refuse = (problem: string): DraftwireError =>
    new DraftwireError("input", `${typeof where === "string" ? where : where()}: ${problem}`);
  if (ArrayBuffer.isView(value)) throw refuse("got bytes; decode them with a TextDecoderStream");
  if (typeof value !== "object" || value === null || !("type" in value)) {
    throw refuse('an event is a string, or an object with a "type"');
  }
  if (!isKnown(value.type)) {
    const given = String(value.type).slice(0, 40);
    throw refuse(`unknown type "${given}"; use one of ${Object.keys(SHAPES).join(", ")}`);
  }
  // Other languages write an absent field as null.
  const event = Object.values(value).includes(null)
    ? Object.fromEntries(Object.entries(value).filter(([, field]) => field !== null))
    : value;
  const issue = SHAPES[value.type].safeParse(event).error?.issues[0];
  if (!issue) return event as TurnEvent;
  const mended = withStringIds(event);
  const left = SHAPES[value.type].safeParse(mended).error?.issues[0];
  if (left) throw refuse(`${[value.type, ...left.path].join(".")}: ${left.message}`);
  return mended as TurnEvent;
}
