import { createMemoryState } from "@chat-adapter/state-memory";
import { createTelegramAdapter, type TelegramAdapterConfig } from "@chat-adapter/telegram";
import { type Adapter, Chat, ConsoleLogger, type StateAdapter } from "chat";
import type { Post } from "../harness/live.ts";
import { TOKEN } from "../harness/telegram-mock.ts";

export const SILENT = new ConsoleLogger("silent");

export const telegramOptions = (apiUrl: string): TelegramAdapterConfig => ({
  apiUrl,
  botToken: TOKEN,
  mode: "webhook",
  secretToken: "unused",
  longMessages: "split",
  persistThreadHistory: false,
  logger: SILENT,
});

/** The Chat SDK without its placeholder, which is its quickest way to first text. */
export async function openChatSdk(adapter: Adapter): Promise<Post> {
  const chat = new Chat({
    userName: "bench",
    adapters: { [adapter.name]: adapter },
    // The state package is a few releases behind, and names its own copy of the same types.
    state: createMemoryState() as unknown as StateAdapter,
    fallbackStreamingPlaceholderText: null,
    logger: SILENT,
  });
  await chat.initialize();
  return (to, deltas) => chat.thread(`${adapter.name}:${to}`).post(deltas);
}

export const chatSdkOnTelegram = (url: string): Promise<Post> =>
  openChatSdk(createTelegramAdapter(telegramOptions(url)));
