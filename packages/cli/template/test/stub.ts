import type { Clock } from "@draftwire/core";
import {
  ChatLog,
  type Emulator,
  Refusal,
  type Request,
  type Route,
  readMarkdown,
  serve,
} from "@draftwire/testing/emulator";

const TOKEN = "acme-test-token";
const KINDS: Record<string, Route["kind"]> = { POST: "send", PATCH: "edit", DELETE: "delete" };

function refuse(status: number, reason: string): never {
  throw new Refusal(reason, { status, body: reason });
}

/**
 * Stands in for the platform on loopback, and records what a person in the chat would see. Write it
 * from the platform's documentation and share no code with the plugin, or it will agree with the
 * plugin's mistakes.
 */
export async function startStub(clock?: Clock): Promise<Emulator> {
  const log = new ChatLog(clock);

  function read({ text, mentions }: Request["body"]) {
    if (typeof text !== "string" || !text.trim()) refuse(400, "text is required");
    if (text.length > 4000) refuse(413, "text is too long");
    const pings = mentions !== false && text.includes("@everyone") ? ["everyone"] : [];
    return { ...readMarkdown(text), raw: text, pings };
  }

  function act({ method, body }: Request, to: string, id: string): string {
    if (method === "POST") {
      const { thread, replyTo, silent } = body as Partial<Record<string, string>>;
      const place = { id: String(log.history.length + 1), to, thread, replyTo };
      return log.create({ ...place, ...read(body), notified: !silent }).id;
    }
    const message = log.find(id) ?? refuse(410, "the message was deleted");
    if (method === "PATCH") log.update(message, read(body));
    else log.remove(id);
    return id;
  }

  const server = await serve(log, {
    route(request) {
      const { method, headers, url } = request;
      if (headers.authorization !== `Bearer ${TOKEN}`) refuse(401, "wrong token");
      const [, to = "", id = ""] =
        /^\/chats\/([^/]+)\/messages(?:\/(\d+))?$/.exec(url.pathname) ?? refuse(404, "not found");
      return {
        kind: KINDS[method] ?? refuse(405, "method not allowed"),
        method,
        to,
        limits: [{ key: to, limit: 5, perMs: 5000 }],
        handle: () => ({ body: { id: act(request, to, id) } }),
      };
    },
    rateLimited: (waitMs) => ({
      status: 429,
      headers: { "retry-after": String(Math.ceil(waitMs / 1000)) },
      body: "slow down",
    }),
    refusal: (error = "forbidden") => ({ status: 403, body: error }),
  });

  return {
    ...log.chat,
    url: server.url,
    close: () => server.close(),
    config: { apiRoot: server.url, token: TOKEN },
    target: ({ chat = 1, chatType = "direct", thread } = {}) => ({
      channel: "acme",
      to: `${chatType}-${chat}`,
      chatType,
      thread: thread ? "1" : undefined,
    }),
  };
}
