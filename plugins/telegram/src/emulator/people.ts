import type { Target } from "@draftwire/core";
import type { ChatMessage } from "@draftwire/testing/emulator";
import type { Update } from "grammy/types";
import { type BotApi, isPrivate, type Params } from "./bot-api.ts";

export const BOT = {
  id: 7_000_000_001,
  is_bot: true,
  first_name: "Emulated",
  username: "emulated_bot",
};

type Place = Pick<Target, "to" | "thread">;

const DATE = 1_893_456_000;
const privateChat = (to: string) =>
  ({ id: Number(to), type: "private", first_name: "Reader" }) as const;
const user = (id: number) => ({ id, is_bot: false, first_name: "Reader" });
const usualSender = (to: string): number => (isPrivate(to) ? Number(to) : 1000);

function messageIn({ to, thread }: Place, id: number) {
  const group = { id: Number(to), type: "supergroup", title: "Group" } as const;
  return {
    message_id: id,
    date: DATE,
    chat: isPrivate(to) ? privateChat(to) : group,
    ...(thread && { message_thread_id: Number(thread), is_topic_message: true }),
  };
}

/** The people in the chat. Each method returns the update that Telegram would give the bot. */
export class People {
  readonly #api: BotApi;
  #nextId = 1;

  constructor(api: BotApi) {
    this.#api = api;
  }

  say(place: Place, text: string, sender = usualSender(place.to)): Update {
    const id = this.#nextId++;
    const command = /^\/[\w@]+/.exec(text)?.[0];
    const entities = command
      ? [{ type: "bot_command" as const, offset: 0, length: command.length }]
      : undefined;
    this.#api.heard.set(`${place.to}:${id}`, text);
    return {
      update_id: id,
      message: { ...messageIn(place, id), from: user(sender), text, entities },
    };
  }

  /** Throws if the message has no button with this label. */
  click(message: ChatMessage, label: string, sender = usualSender(message.to)): Update {
    const buttons = (message.raw as Params).reply_markup?.inline_keyboard.flat();
    const button = buttons?.find(({ text }) => text === label);
    if (!button || !("callback_data" in button))
      throw new Error(`the message has no button "${label}"`);
    const id = this.#nextId++;
    return {
      update_id: id,
      callback_query: {
        id: String(id),
        from: user(sender),
        chat_instance: message.to,
        message: messageIn(message, Number(message.id)),
        data: button.callback_data,
      },
    };
  }

  /** Presses the Stop button of the draft that is showing. Throws if there is none. */
  stop({ to, thread }: Place): Update {
    const topic = thread ? Number(thread) : undefined;
    const draft = this.#api.dismissDraft({ chat_id: to, message_thread_id: topic });
    if (draft === undefined) throw new Error("no draft is showing in that chat");
    const stopped = { chat: privateChat(to), message_thread_id: topic, draft_id: draft };
    return { update_id: this.#nextId++, stopped_message_generation: stopped };
  }
}
