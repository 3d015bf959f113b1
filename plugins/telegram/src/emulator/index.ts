import type { Clock } from "@draftwire/core";
import {
  ChatLog,
  type Emulator,
  type Limit,
  Refusal,
  type Request,
  type Route,
  serve,
} from "@draftwire/testing/emulator";
import { BotApi, isPrivate, type Params } from "./bot-api.ts";
import { BOT, People } from "./people.ts";
import { failure, refuse } from "./refusals.ts";

export interface TelegramEmulator extends Emulator {
  /** Makes the updates that a bot receives when people act in the chat. */
  readonly people: People;
}

const TOKEN = `${BOT.id}:emulator-token-that-opens-nothing-00`;
const UPLOAD = /^send(Photo|Video|Animation|Audio|Document|Voice)$/;
const JSON_FIELDS = [
  "caption_entities",
  "reply_parameters",
  "reply_markup",
  "disable_notification",
];
const REFUSALS: Partial<Record<Route["kind"], string>> = {
  edit: "message can't be edited",
  delete: "message can't be deleted",
  upload: "wrong file identifier/HTTP URL specified",
  "stream-start": "TEXTDRAFT_PEER_INVALID",
  "stream-append": "TEXTDRAFT_PEER_INVALID",
};

/** A Bot API server on loopback. Every chat with a numeric id other than 0 exists. */
export async function startEmulator({ clock }: { clock?: Clock } = {}): Promise<TelegramEmulator> {
  const log = new ChatLog(clock);
  const api = new BotApi(log);
  const floodWaits = new Map<string | undefined, number>();

  function actionOf(
    method: string,
    params: Params,
    request: Request,
  ): [Route["kind"], () => unknown] {
    const media = UPLOAD.exec(method)?.[1]?.toLowerCase();
    if (media) return ["upload", () => api.upload(params, media, request.files)];
    switch (method) {
      case "sendMessage":
      case "sendRichMessage":
        return ["send", () => api.send(params)];
      case "editMessageText":
        return ["edit", () => api.edit(params)];
      case "deleteMessage":
        return ["delete", () => api.delete(params)];
      case "sendMessageDraft":
      case "sendRichMessageDraft":
        return [api.hasDraft(params) ? "stream-append" : "stream-start", () => api.draft(params)];
      case "sendChatAction":
        return ["typing", () => true];
      case "getMe":
        return ["other", () => BOT];
      case "answerCallbackQuery":
        return ["other", () => true];
      default:
        return refuse("Not Found: method not found", 404);
    }
  }

  function route(request: Request): Route {
    const [, token, method = ""] = /^\/bot([^/]+)\/(\w+)$/.exec(request.url.pathname) ?? [];
    if (!token?.includes(":")) refuse("Not Found", 404);
    if (token !== TOKEN) refuse("Unauthorized", 401);
    const params = paramsOf(request);
    const [kind, act] = actionOf(method, params, request);
    const to = params.chat_id?.toString();
    const chatExists = kind === "other" || /^-?[1-9]\d*$/.test(to ?? "");
    return {
      kind,
      method,
      to,
      limits: to && chatExists ? limitsOf(kind, to) : [],
      handle() {
        if (!chatExists) refuse("chat not found");
        const waitMs = (floodWaits.get(to) ?? 0) - log.clock.now();
        // Calling during a flood wait doubles it.
        if (waitMs > 0)
          throw new Refusal("called during a flood wait", rateLimited(2 * waitMs, { to }));
        return { body: { ok: true, result: act() } };
      },
    };
  }

  function rateLimited(waitMs: number, { to }: Pick<Route, "to">) {
    const seconds = Math.ceil(waitMs / 1000);
    floodWaits.set(to, log.clock.now() + waitMs);
    const reply = failure(429, `Too Many Requests: retry after ${seconds}`, {
      retry_after: seconds,
    });
    return { ...reply, headers: { "retry-after": String(seconds) } };
  }

  const server = await serve(log, {
    route,
    rateLimited,
    refusal(error, { kind }) {
      if (error?.startsWith("Forbidden")) return failure(403, error);
      if (error?.startsWith("Not Found")) return failure(404, error);
      const reason =
        error ?? REFUSALS[kind] ?? "not enough rights to send text messages to the chat";
      return failure(400, `Bad Request: ${reason}`);
    },
  });

  return {
    ...log.chat,
    messages() {
      api.expireDrafts();
      return log.messages();
    },
    url: server.url,
    config: { botToken: TOKEN, apiRoot: server.url },
    people: new People(api),
    target({ chat = 0, thread = false, chatType = thread ? "group" : "direct" } = {}) {
      const to = String(chatType === "direct" ? 1000 + chat : -1_001_000_000_000 - chat);
      return { channel: "telegram", to, chatType, replyTo: "1", ...(thread && { thread: "7" }) };
    },
    close: () => server.close(),
  };
}

/** A form carries its nested fields as JSON. */
function paramsOf({ body, files }: Request): Params {
  const params: Params = { ...body };
  for (const field of files.length > 0 ? JSON_FIELDS : []) {
    const value = params[field];
    if (typeof value === "string") params[field] = JSON.parse(value);
  }
  return params;
}

function limitsOf(kind: Route["kind"], chat: string): Limit[] {
  if (kind === "typing" || kind === "delete") return [];
  const limits: Limit[] = [
    { key: "bot", limit: 30, perMs: 1000 },
    // Telegram allows "short bursts" and gives no number.
    { key: chat, limit: 1, perMs: 1000, burst: 4 },
  ];
  const inGroup = {
    key: `${chat}:${kind === "edit" ? "edits" : "messages"}`,
    limit: 20,
    perMs: 60_000,
  };
  return isPrivate(chat) ? limits : [...limits, inGroup];
}
