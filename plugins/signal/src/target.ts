import type { Target } from "@draftwire/core/plugin";

/** `to` is a phone number, a UUID, `username:NAME` or `group:ID`. Ids of messages are their timestamps. */
export interface SignalTarget extends Target<never> {
  /** The number that received the message, which also sends the answer. */
  receiver?: string;
  /** What a quote shows to someone who no longer has the message. */
  quotedText?: string;
}

interface DataMessage {
  timestamp: number;
  message?: string | null;
  groupInfo?: { groupId: string };
  mentions?: readonly { number?: string | null }[];
}

/** One event from the daemon's `/api/v1/events`, or the `params` of a `receive` notification. */
export interface SignalEvent {
  account?: string;
  envelope: {
    sourceNumber?: string | null;
    sourceUuid?: string | null;
    dataMessage?: DataMessage;
    editMessage?: { dataMessage: DataMessage };
  };
}

/** The target that answers an inbound message. */
export function signalTarget(event: SignalEvent, options: { account?: string } = {}): SignalTarget {
  const { envelope, account: receiver } = event;
  const message = envelope.dataMessage ?? envelope.editMessage?.dataMessage;
  const sender = envelope.sourceUuid ?? envelope.sourceNumber;
  if (!message || !sender) {
    throw new TypeError(
      "signalTarget: this envelope holds no message; skip receipts and typing events",
    );
  }
  const group = message.groupInfo?.groupId;
  return {
    channel: "signal",
    to: group ? `group:${group}` : sender,
    ...options,
    chatType: group ? "group" : "direct",
    replyTo: String(message.timestamp),
    sender: { id: sender },
    mentioned: message.mentions?.some(({ number }) => number === receiver) ?? false,
    receiver,
    quotedText: message.message ?? undefined,
  };
}

/** What a person wrote stays out of the journal. */
export const storedTarget = (target: SignalTarget): SignalTarget => ({
  ...target,
  quotedText: undefined,
});

export function addressOf({ to }: SignalTarget): Record<string, string | string[]> {
  if (to.startsWith("group:")) return { groupId: to.slice("group:".length) };
  if (to.startsWith("username:")) return { username: [to.slice("username:".length)] };
  return { recipient: [to] };
}

/** A quote has to name its author, who is known only for the inbound message and in a direct chat. */
export function quoteOf(replyTo: string | undefined, target: SignalTarget): object | undefined {
  if (replyTo === undefined || !/^\d{1,15}$/.test(replyTo)) return undefined;
  const inbound = replyTo === target.replyTo;
  const author = (inbound ? target.sender?.id : undefined) ?? addressOf(target).recipient?.[0];
  if (author === undefined) return undefined;
  return {
    quoteTimestamp: Number(replyTo),
    quoteAuthor: author,
    quoteMessage: inbound ? target.quotedText : undefined,
  };
}
