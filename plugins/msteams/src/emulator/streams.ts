import type { ChatLog, ChatMessage, Refusal, Reply } from "@draftwire/testing/emulator";
import { type Activity, badArgument, type Entity, isTooLarge, refusal, show } from "./content.ts";

export interface StreamContract {
  /** Default: two minutes. */
  streamLifetimeMs?: number;
  /** Streams also work in group chats and channels, as replies. */
  streamsInGroups?: boolean;
}

interface Stream {
  endsAt: number;
  sequence: number;
  text: string;
  replyToId: string | undefined;
  /** Why it takes no more frames. */
  over?: string;
}

export const EXPIRED = "Content stream finished due to exceeded streaming time.";
export const CANCELED = "Content stream was canceled by user";
export const NOT_ALLOWED = "Content stream is not allowed";
const COMPLETED = `${NOT_ALLOWED} on an already completed streamed message`;
const OUT_OF_ORDER = {
  code: "ContentStreamSequenceOrderPreConditionFailed",
  message: "PreCondition failed exception when processing streaming activity.",
};

export const notAllowed = (message: string): Refusal =>
  refusal(403, "ContentStreamNotAllowed", message);

function checkFrame(
  activity: Activity,
  { streamType = "streaming", streamSequence }: Entity,
): void {
  if (isTooLarge(activity)) throw notAllowed("Message size too large");
  if (activity.type === "message") {
    if (streamType !== "final") throw badArgument("A streamed message must be final");
    return;
  }
  if (streamSequence === undefined || !/^(?:informative|streaming)$/.test(streamType)) {
    const reason =
      "Only start streaming and continue streaming types are allowed as a typing activity";
    throw refusal(400, "BadSyntax", reason);
  }
  if (!activity.text)
    throw refusal(400, "BadRequest", "Start streaming activities should include text");
  if (activity.attachments?.length) throw badArgument("Attachments belong on the final message");
  if (streamType === "informative" && Buffer.byteLength(activity.text) > 1024) {
    throw notAllowed("Message size too large");
  }
}

/** The rules of native streams. */
export class Streams {
  readonly #log: ChatLog;
  readonly #contract: StreamContract;
  readonly #streams = new Map<ChatMessage, Stream>();

  constructor(log: ChatLog, contract: StreamContract) {
    this.#log = log;
    this.#contract = contract;
  }

  start(place: Pick<ChatMessage, "id" | "to" | "thread">, activity: Activity, info: Entity): Reply {
    checkFrame(activity, info);
    const { streamLifetimeMs = 120_000, streamsInGroups } = this.#contract;
    const { replyToId } = activity;
    if (activity.type !== "typing" || info.streamSequence !== 1)
      throw badArgument("Not a first frame");
    if (!place.to.startsWith("a:") && !(streamsInGroups && replyToId))
      throw notAllowed(NOT_ALLOWED);
    if (this.openIn(place.to).some(({ thread }) => thread === place.thread))
      throw notAllowed(NOT_ALLOWED);
    const message = this.#log.create({
      ...place,
      ...show(activity),
      streaming: true,
      notified: true,
    });
    const text = info.streamType === "informative" ? "" : (activity.text ?? "");
    const endsAt = this.#log.clock.now() + streamLifetimeMs;
    this.#streams.set(message, { endsAt, sequence: 1, text, replyToId });
    return { status: 201, body: { id: message.id } };
  }

  continue(message: ChatMessage, activity: Activity, info: Entity): Reply {
    checkFrame(activity, info);
    const stream = this.#streams.get(message);
    if (!stream || !this.isOpen(message)) throw notAllowed(stream?.over ?? NOT_ALLOWED);
    if (activity.replyToId !== stream.replyToId)
      throw badArgument("replyToId changed within a stream");
    const { streamType, streamSequence = 0 } = info;
    const final = streamType === "final";
    if (!final && streamSequence <= stream.sequence)
      return { status: 202, body: { error: OUT_OF_ORDER } };
    const informative = streamType === "informative";
    if (!informative && !activity.text?.startsWith(stream.text)) {
      throw notAllowed("Request streamed content should contain the previously streamed content");
    }
    if (!informative || !stream.text) this.#log.update(message, show(activity));
    if (!informative) stream.text = activity.text ?? "";
    stream.sequence = streamSequence;
    if (final) this.end(message, COMPLETED);
    return { status: 202, body: {} };
  }

  isOpen(message: ChatMessage): boolean {
    const endsAt = this.#streams.get(message)?.endsAt ?? Infinity;
    if (message.streaming && this.#log.clock.now() >= endsAt) this.end(message, EXPIRED);
    return message.streaming;
  }

  openIn(to: string | undefined): ChatMessage[] {
    return [...this.#streams.keys()].filter((message) => message.to === to && this.isOpen(message));
  }

  end(message: ChatMessage, reason: string): void {
    const stream = this.#streams.get(message);
    if (stream) stream.over = reason;
    message.streaming = false;
  }
}
