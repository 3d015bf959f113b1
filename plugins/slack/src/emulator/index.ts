import type { Clock } from "@draftwire/core";
import {
  type ChatCall,
  ChatLog,
  type Emulator,
  type Limit,
  type Request,
  type Route,
  serve,
} from "@draftwire/testing/emulator";
import { check, type Form, literal, parseList, pingsIn, refusal } from "./content.ts";
import { Conversations } from "./conversations.ts";

export type { SlackMessage } from "./conversations.ts";

export interface SlackEmulator extends Emulator {
  /** The status that each thread shows now, by `channel/thread_ts`. */
  readonly statuses: ReadonlyMap<string, string>;
  /** The threads in which Slack says that the agent is at work. */
  readonly processing: ReadonlySet<string>;
  /** Presses Stop on a streamed message. */
  pressStop(id: string): void;
}

export interface SlackEmulatorOptions {
  clock?: Clock;
  /** Default: five minutes. */
  streamLifetimeMs?: number;
}

interface Method {
  kind: ChatCall["kind"];
  perMinute?: number;
  perChannel?: Omit<Limit, "key">;
  handle(form: Form, token: string): object | void;
}

/** A token that starts with this is valid, and each one has a workspace's limits to itself. */
const TOKEN = "xoxb-emulator-token";
const MINUTE = 60_000;
const REFUSALS: Partial<Record<ChatCall["kind"], string>> = {
  edit: "edit_window_closed",
  delete: "cant_delete_message",
  upload: "missing_scope",
  typing: "invalid_thread_ts",
  "stream-start": "channel_type_not_supported",
  "stream-append": "message_not_in_streaming_state",
  "stream-stop": "message_not_in_streaming_state",
};

/** Slack's Web API on loopback. */
export async function startEmulator(options: SlackEmulatorOptions = {}): Promise<SlackEmulator> {
  const log = new ChatLog(options.clock);
  const chats = new Conversations(log, options.streamLifetimeMs ?? 5 * MINUTE);
  const files = new Map<
    string,
    { name: string; length: number; uploaded?: boolean; ts?: string }
  >();

  function threadOf({ channel_id, thread_ts }: Form): string {
    check(thread_ts, "invalid_thread_ts");
    return `${chats.channel(channel_id)}/${thread_ts}`;
  }

  function shareFiles(form: Form, token: string): object {
    const ids = parseList<{ id: string }>(form.files ?? "", "invalid_arguments");
    const shared = ids.map(({ id }) => files.get(id)).filter((file) => file?.uploaded);
    check(shared.length === ids.length, "file_not_found");
    const { initial_comment: comment = "", channel_id: channel, thread_ts } = form;
    const names = shared.map((file) => file?.name ?? "");
    const raw = { form, blocks: [], token };
    const { id } = chats.create({ channel, thread_ts }, literal(comment, pingsIn(comment)), raw, {
      files: names,
    });
    for (const file of shared) if (file) file.ts = id;
    return { files: ids };
  }

  const methods: Record<string, Method> = {
    "auth.test": {
      kind: "other",
      handle: () => ({ team_id: "T1", user_id: "UBOT", bot_id: "B1" }),
    },
    "chat.postMessage": {
      kind: "send",
      perMinute: 300,
      perChannel: { limit: 1, perMs: 1000 },
      handle: (form, token) => chats.post(form, token),
    },
    "chat.update": {
      kind: "edit",
      perMinute: 50,
      handle: (form, token) => chats.update(form, token),
    },
    "chat.delete": {
      kind: "delete",
      perMinute: 50,
      handle: (form, token) => chats.delete(form, token),
    },
    "chat.startStream": {
      kind: "stream-start",
      perMinute: 20,
      handle: (form, token) => chats.startStream(form, token),
    },
    "chat.appendStream": {
      kind: "stream-append",
      perMinute: 100,
      handle: (form, token) => chats.continueStream(form, token, false),
    },
    "chat.stopStream": {
      kind: "stream-stop",
      perMinute: 20,
      handle: (form, token) => chats.continueStream(form, token, true),
    },
    "assistant.threads.setStatus": {
      kind: "typing",
      perChannel: { limit: 60, perMs: MINUTE },
      handle(form) {
        if (form.status) chats.statuses.set(threadOf(form), form.status);
        else chats.statuses.delete(threadOf(form));
      },
    },
    "agents.sessions.setStatus": {
      kind: "other",
      perMinute: 50,
      handle(form) {
        check(/^(?:processing|active|suspended|closed)$/.test(form.status ?? ""), "invalid_status");
        chats.processing[form.status === "processing" ? "add" : "delete"](threadOf(form));
      },
    },
    "files.getUploadURLExternal": {
      kind: "other",
      perMinute: 100,
      handle({ filename, length }) {
        check(filename && Number(length) > 0, "invalid_arguments");
        const id = `F${files.size + 1}`;
        files.set(id, { name: filename, length: Number(length) });
        return { file_id: id, upload_url: `${server.url}/upload/${id}` };
      },
    },
    "files.completeUploadExternal": { kind: "upload", perMinute: 100, handle: shareFiles },
    "files.delete": {
      kind: "delete",
      perMinute: 50,
      handle({ file = "" }) {
        const message = log.find(files.get(file)?.ts ?? "");
        check(message, "file_not_found");
        log.remove(message.id);
      },
    },
  };

  function receiveFile(id: string, { files: [part], bytes }: Request): Route {
    const handle = () => {
      const file = files.get(id);
      if (file?.length !== (part?.bytes ?? bytes).length)
        return { status: 400, body: "Bad Request" };
      file.uploaded = true;
      return { body: `OK - ${file.length}` };
    };
    return { kind: "other", method: "upload", handle };
  }

  function route(request: Request): Route {
    const [, area, name = ""] = request.url.pathname.split("/");
    if (area === "upload") return receiveFile(name, request);
    const method = methods[name];
    if (area !== "api" || !method) throw refusal("unknown_method");
    const entries = Object.entries(request.body);
    const form: Form = Object.fromEntries(
      entries.map(([key, value]) => [
        key,
        typeof value === "string" ? value : JSON.stringify(value),
      ]),
    );
    const token = request.headers.authorization?.replace("Bearer ", "") ?? form.token;
    check(token, "not_authed");
    check(token.startsWith(TOKEN), "invalid_auth");
    const { kind, perMinute, perChannel } = method;
    const to = form.channel ?? form.channel_id;
    const limits: Limit[] = [];
    if (perMinute) limits.push({ key: `${token} ${name}`, limit: perMinute, perMs: MINUTE });
    if (perChannel) limits.push({ key: `${token} ${name} ${to}`, ...perChannel });
    const handle = () => ({ body: { ok: true, ...method.handle(form, token) } });
    return { kind, method: name, to, limits, handle };
  }

  const server = await serve(log, {
    route,
    rateLimited: (ms) => ({
      status: 429,
      headers: { "retry-after": String(Math.ceil(ms / 1000)) },
      body: { ok: false, error: "ratelimited" },
    }),
    refusal(given, { kind, to }) {
      const error = given ?? REFUSALS[kind] ?? "not_in_channel";
      if (error === "message_not_in_streaming_state") {
        const open = log.messages().filter((message) => message.to === to && message.streaming);
        for (const message of open) chats.endStream(message);
      }
      return refusal(error).reply;
    },
  });

  return {
    ...log.chat,
    url: server.url,
    config: { botToken: TOKEN, apiRoot: `${server.url}/api/` },
    close: () => server.close(),
    statuses: chats.statuses,
    processing: chats.processing,
    pressStop(id) {
      const message = log.find(id);
      if (!message?.streaming) throw new Error(`message ${id} has no Stop button`);
      chats.pressStop(message);
    },
    target: ({ chat = 0, chatType = "direct", thread = false } = {}) => ({
      channel: "slack",
      to: `${chatType === "direct" ? "D" : "C"}${1000 + chat}`,
      chatType,
      thread: thread ? "1700000000.000100" : undefined,
      replyTo: "1700000000.000200",
      sender: { id: "U1000", teamId: "T1" },
    }),
  };
}
