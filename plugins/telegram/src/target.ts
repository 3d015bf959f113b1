import { DraftwireError, type Target } from "@draftwire/core";
import type { Context } from "grammy";
import type { InlineKeyboardMarkup, LinkPreviewOptions, MessageEntity } from "grammy/types";

/** Native fields for the answer's last message, or for an approval. */
export interface TelegramExtra {
  /** Inline only, since the last write is often an edit, and an edit takes no other keyboard. */
  reply_markup?: InlineKeyboardMarkup;
  link_preview_options?: LinkPreviewOptions;
}

export interface TelegramTarget extends Target<TelegramExtra> {
  /** Telegram refuses a `quote` that lacks the styles of the original. */
  quoteEntities?: MessageEntity[];
  quotePosition?: number;
  /** The business account on whose behalf the bot answers. */
  businessConnection?: string;
  /** The reader's topic in a channel's direct messages. */
  directMessagesTopic?: number;
}

/** Where to answer an update: a message, a button click or a Stop. */
export function telegramTarget(ctx: Context, options?: { account?: string }): TelegramTarget {
  const { chat, msg, from, stoppedMessageGeneration: stop } = ctx;
  if (!chat) throw new DraftwireError("config", "telegramTarget needs an update that has a chat");
  // Outside a forum, `message_thread_id` names a chain of replies, which takes no messages.
  const topic = msg?.is_topic_message ? msg.message_thread_id : stop?.message_thread_id;
  const quoted = msg?.quote?.is_manual && msg.reply_to_message ? msg.quote : undefined;
  return {
    channel: "telegram",
    to: String(chat.id),
    account: options?.account,
    chatType: chat.type === "private" ? "direct" : "group",
    thread: topic?.toString(),
    // A selected quote belongs to the message that the sender replied to.
    replyTo: (quoted ? msg?.reply_to_message : msg)?.message_id.toString(),
    quote: quoted?.text,
    quoteEntities: quoted?.entities,
    quotePosition: quoted?.position,
    sender: from && { id: String(from.id) },
    mentioned: isAddressed(ctx),
    businessConnection: msg?.business_connection_id,
    directMessagesTopic: msg?.direct_messages_topic?.topic_id,
  };
}

function isAddressed({ me, msg }: Context): boolean {
  if (!me || !msg) return false;
  const words = (msg.text ?? msg.caption ?? "").toLowerCase().match(/@\w+/g);
  return (
    msg.reply_to_message?.from?.id === me.id ||
    words?.includes(`@${me.username.toLowerCase()}`) === true
  );
}
