import { DraftwireError, type Target } from "@draftwire/core";

/** Native fields for the answer's last message, or for an approval. */
export interface QQBotExtra {
  /** Buttons: the id of an approved template, or rows of your own. */
  keyboard?: { id: string } | { content: { rows: readonly { buttons: readonly object[] }[] } };
}

export interface QQBotTarget extends Target<QQBotExtra> {
  /** When the `replyTo` message was sent, in epoch milliseconds. Its reply window opened then. */
  sentAt?: number;
}

/** The `d` of a `C2C_MESSAGE_CREATE` or `GROUP_AT_MESSAGE_CREATE` event. */
export interface QQBotMessage {
  id: string;
  author: { user_openid?: string; member_openid?: string };
  group_openid?: string;
  timestamp?: string;
}

/** Where to answer a direct or group message. Takes the whole event or its `d`. */
export function qqbotTarget(
  event: QQBotMessage | { d: QQBotMessage },
  options?: { account?: string },
): QQBotTarget {
  const { id, author, group_openid: group, timestamp = "" } = "d" in event ? event.d : event;
  const sender = author?.member_openid ?? author?.user_openid;
  const to = group ?? author?.user_openid;
  if (!to) throw new DraftwireError("config", "qqbotTarget needs a direct or group message event");
  return {
    channel: "qqbot",
    to,
    account: options?.account,
    chatType: group ? "group" : "direct",
    replyTo: id,
    sender: sender ? { id: sender } : undefined,
    sentAt: Date.parse(timestamp) || undefined,
  };
}
