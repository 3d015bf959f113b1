import type { Clock } from "@draftwire/core";
import {
  type Chat,
  ChatLog,
  type Emulator,
  Refusal,
  type Reply,
  type Request,
  type Route,
  serve,
} from "@draftwire/testing/emulator";
import type { SignalEvent } from "../target.ts";
import { contentOf, listOf, type Params } from "./content.ts";
import {
  BAD_REQUEST,
  injectedRefusal,
  rateLimited,
  rpcError,
  USER_ERROR,
  userError,
} from "./replies.ts";

const ACCOUNT = "+12025550100";
const MEMBERS = ["+12025550101", "+12025550102", "+12025550103"] as const;
const TYPING_MS = 15_000;

type Where = Parameters<Chat["target"]>[0];

export interface SignalEmulator extends Emulator {
  readonly config: { httpUrl: string; account: string };
  /** The people in every group. */
  readonly members: readonly string[];
  /** Sends to a number in this map fail with its result type, such as `NETWORK_FAILURE`. */
  readonly failing: Map<string, string>;
  /** The event that the daemon would report for a person's message. */
  say(text: string, where?: Where): SignalEvent;
  isTyping(to: string): boolean;
}

/** A signal-cli daemon on loopback, started without `-a`. */
export async function startEmulator({ clock }: { clock?: Clock } = {}): Promise<SignalEmulator> {
  const log = new ChatLog(clock);
  const chats = new Map<string, readonly string[]>();
  const failing = new Map<string, string>();
  const typingUntil = new Map<string, number>();
  let latest = 0;
  const timestamp = (): number => (latest = Math.max(latest + 1, Math.floor(log.clock.now())));

  function open({ chat = 0, chatType = "direct" }: Where = {}) {
    const groupId = chatType === "group" ? btoa(`group ${chat}`.padEnd(32)) : undefined;
    const sender = groupId ? MEMBERS[0] : `+1555${String(chat).padStart(7, "0")}`;
    const to = groupId ? `group:${groupId}` : sender;
    chats.set(to, groupId ? MEMBERS : [sender]);
    return { to, groupId, sender, chatType };
  }

  function chatOf(params: Params): string {
    const [group] = listOf(params, "groupId");
    const [person] = [...listOf(params, "recipient"), ...listOf(params, "username")];
    const to = group === undefined ? person : `group:${group}`;
    if (to === undefined) throw userError("No recipients given");
    if (!chats.has(to))
      throw userError(
        group === undefined ? `The user ${to} is not registered.` : `Group not found: ${group}`,
      );
    return to;
  }

  function deliver(to: string, act: (id: string) => void): Reply {
    const results = (chats.get(to) ?? []).map((number) => ({
      recipientAddress: { number },
      type: failing.get(number) ?? "SUCCESS",
    }));
    if (!results.some(({ type }) => type === "SUCCESS"))
      return rpcError(USER_ERROR, "Failed to send message", results);
    const result = { timestamp: timestamp(), results };
    act(String(result.timestamp));
    return { body: { jsonrpc: "2.0", result } };
  }

  function send(to: string, params: Params): Reply {
    const content = contentOf(params);
    const { quoteTimestamp: quoted, quoteAuthor, noUrgent } = params;
    if (quoted !== undefined && typeof quoted !== "number")
      throw userError("quoteTimestamp is not a number", BAD_REQUEST);
    if (quoted !== undefined && !quoteAuthor) throw userError("Quote author parameter is missing");
    const pings = listOf(params, "mention").map((mention) => mention.split(":")[2] ?? "");
    return deliver(to, (id) => {
      typingUntil.delete(to);
      log.create({
        ...content,
        id,
        to,
        pings,
        replyTo: quoted?.toString(),
        notified: noUrgent !== true,
      });
    });
  }

  function methodRoute(method: string, params: Params): Route {
    if (params.account === undefined)
      throw userError("Method requires valid account parameter", -32602);
    if (params.account !== ACCOUNT) throw userError("Specified account does not exist", -32602);
    const to = chatOf(params);
    if (method === "send") {
      return {
        kind: listOf(params, "attachment").length > 0 ? "upload" : "send",
        method,
        to,
        handle: () => send(to, params),
      };
    }
    if (method !== "sendTyping") throw userError("Method not implemented", -32601);
    const type = (): unknown =>
      typingUntil.set(to, params.stop === true ? 0 : log.clock.now() + TYPING_MS);
    return { kind: "typing", method, to, handle: () => deliver(to, type) };
  }

  function route({ method, url, headers, body }: Request): Route {
    if (url.pathname !== "/api/v1/rpc") throw new Refusal("no such route", { status: 404 });
    if (method !== "POST") throw new Refusal("wrong verb", { status: 405 });
    if (!headers["content-type"]?.startsWith("application/json"))
      throw new Refusal("not JSON", { status: 415 });
    if (body.jsonrpc !== "2.0" || typeof body.method !== "string")
      throw userError("Invalid request", BAD_REQUEST);
    const named = methodRoute(body.method, (body.params ?? {}) as Params);
    return {
      ...named,
      async handle() {
        const reply = await named.handle();
        return body.id === undefined
          ? { status: 201 }
          : { body: { ...(reply.body as object), id: body.id } };
      },
    };
  }

  const server = await serve(log, {
    route,
    rateLimited: (waitMs) => rateLimited(waitMs),
    refusal: injectedRefusal,
    serverError: () => rpcError(-3, "Failed to send message: Connection reset (IOException)"),
  });
  open();
  return {
    ...log.chat,
    url: server.url,
    config: { httpUrl: server.url, account: ACCOUNT },
    members: MEMBERS,
    failing,
    close: () => server.close(),
    isTyping: (to) => (typingUntil.get(to) ?? 0) > log.clock.now(),
    target(where) {
      const { to, sender, chatType } = open(where);
      return {
        channel: "signal",
        to,
        chatType,
        replyTo: String(timestamp()),
        sender: { id: sender },
      };
    },
    say(message, where) {
      const { groupId, sender } = open(where);
      const dataMessage = {
        timestamp: timestamp(),
        message,
        ...(groupId && { groupInfo: { groupId } }),
      };
      return { account: ACCOUNT, envelope: { sourceNumber: sender, dataMessage } };
    },
  };
}
