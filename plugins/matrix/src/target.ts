import type { Target } from "@draftwire/core/plugin";

/** Further keys for the event's content. Matrix asks that they be namespaced, as in `org.example.card`. */
export type MatrixExtra = Readonly<Record<`${string}.${string}`, unknown>>;

export type MatrixTarget = Target<MatrixExtra>;

/** A room message, as `MatrixClient` hands it to a `room.message` listener. */
export interface MatrixEvent {
  event_id: string;
  sender: string;
  origin_server_ts?: number;
  content?: {
    msgtype?: string;
    body?: string;
    "m.relates_to"?: { rel_type?: string; event_id?: string };
    "m.mentions"?: { user_ids?: readonly string[] };
  };
}

export interface MatrixTargetOptions {
  account?: string;
  /** An event does not say whether its room is a direct chat. `client.dms.isDm(roomId)` does. */
  direct?: boolean;
  /** The bot's own id, to tell whether the message mentions it. */
  userId?: string;
}

/** The place to answer a message: its room, and its thread if it is in one. */
export function matrixTarget(
  roomId: string,
  event: MatrixEvent,
  { account, direct, userId }: MatrixTargetOptions = {},
): MatrixTarget {
  const relation = event.content?.["m.relates_to"];
  const mentioned = event.content?.["m.mentions"]?.user_ids;
  return {
    channel: "matrix",
    to: roomId,
    account,
    thread: relation?.rel_type === "m.thread" ? relation.event_id : undefined,
    replyTo: event.event_id,
    chatType: direct ? "direct" : "group",
    sender: { id: event.sender },
    mentioned: Array.isArray(mentioned) && mentioned.includes(userId),
  };
}

/** The text of a message that a bot may answer. Its own messages, edits, notices and files give `undefined`. */
export function matrixRequest(
  { sender, content }: MatrixEvent,
  userId: string,
): string | undefined {
  const answerable =
    sender !== userId &&
    content?.msgtype === "m.text" &&
    content["m.relates_to"]?.rel_type !== "m.replace";
  return answerable && typeof content.body === "string" ? content.body : undefined;
}
