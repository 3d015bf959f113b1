import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text as readText } from "node:stream/consumers";

export const TOKEN = "1:benchmark-token-that-opens-nothing-000";
const BOT = { id: 1, is_bot: true, first_name: "Bench", username: "bench_bot" };
const TEXT_LIMIT = 4096;
const RICH_LIMIT = 32_768;

interface Params {
  chat_id?: string | number;
  message_id?: number;
  text?: string;
  parse_mode?: string;
  rich_message?: { markdown?: string };
}

export interface MockWrite {
  at: number;
  chat: string;
  method: string;
  text: string;
}

export type MockFault = { retryAfter: number } | "lost-request" | "lost-reply";

export interface MockOptions {
  /** Default: true. */
  richMessages?: boolean;
  /** Sees each write before it takes effect, and may spoil it. */
  onWrite?: (write: MockWrite, messages: Map<number, string>) => MockFault | void;
}

/**
 * A Bot API server that holds every library to Telegram's sizes. Unlike the plugin's emulator, it
 * takes the Markdown formats that the peers send, and has no rate limit.
 */
export async function startTelegramMock({ richMessages = true, onWrite }: MockOptions = {}) {
  const chats = new Map<string, Map<number, string>>();
  let calls = 0;

  function answer(method: string, params: Params): [status: number, body: object] | undefined {
    const refuse = (code: number, description: string, more = {}): [number, object] => [
      code,
      { ok: false, error_code: code, description, ...more },
    ];
    if (method === "getMe") return [200, { ok: true, result: BOT }];
    const chat = String(params.chat_id);
    const messages = chats.get(chat) ?? new Map<number, string>();
    const id = params.message_id ?? calls;
    chats.set(chat, messages);
    if (method === "deleteMessage") messages.delete(id);
    if (params.text === undefined && !params.rich_message) return [200, { ok: true, result: true }];
    if (params.rich_message && !richMessages) return refuse(404, "Not Found: method not found");

    const text = shownText(params);
    const fault = onWrite?.({ at: performance.now(), chat, method, text }, messages);
    if (fault === "lost-request") return undefined;
    if (typeof fault === "object")
      return refuse(429, "Too Many Requests", { parameters: { retry_after: fault.retryAfter } });
    if (text.length > (params.rich_message ? RICH_LIMIT : TEXT_LIMIT))
      return refuse(400, "Bad Request: message is too long");
    if (method.endsWith("Draft")) return [200, { ok: true, result: true }];
    if (method === "editMessageText" && !messages.has(id))
      return refuse(400, "Bad Request: message to edit not found");
    messages.set(id, text);
    const result = {
      message_id: id,
      date: Math.floor(Date.now() / 1000),
      from: BOT,
      chat: { id: Number(chat), type: "private" },
      text,
    };
    return fault === "lost-reply" ? undefined : [200, { ok: true, result }];
  }

  const server = createServer((request, response) => {
    void readText(request).then((body) => {
      calls++;
      const reply = answer(
        request.url?.split("/").at(-1) ?? "",
        JSON.parse(body || "{}") as Params,
      );
      if (!reply) return void request.socket.destroy();
      response.writeHead(reply[0], { "content-type": "application/json" });
      response.end(JSON.stringify(reply[1]));
    });
  });
  server.keepAliveTimeout = 60_000;
  await once(server.listen({ port: 0, host: "127.0.0.1", backlog: 4096 }), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    calls: () => calls,
    messages: (chat: string): string[] => [...(chats.get(chat)?.values() ?? [])],
    async close(): Promise<void> {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}

/** Telegram counts MarkdownV2 without its markup. Rich Markdown is kept as it came. */
function shownText({ text = "", parse_mode: mode, rich_message: rich }: Params): string {
  if (rich) return rich.markdown ?? "";
  return mode === "MarkdownV2" ? text.replace(/\\(.)|\]\([^)]*\)|[*_~`[]/g, "$1") : text;
}
