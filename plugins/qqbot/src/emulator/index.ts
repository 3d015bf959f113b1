import type { Clock } from "@draftwire/core";
import {
  ChatLog,
  type Emulator,
  type Limit,
  type Request,
  type Route,
  serve,
} from "@draftwire/testing/emulator";
import { OpenApi, type Params, type Permissions, type Place } from "./open-api.ts";
import { failure, refuse } from "./refusals.ts";

export interface QQBotEmulator extends Emulator {
  /** Ends every open stream from QQ's side. */
  expireStreams(): void;
}

const APP = { appId: "102000001", clientSecret: "emulator-secret-that-opens-nothing" };
const TOKEN_PATH = "/app/getAppAccessToken";
const TOKEN_MS = 7_200_000;
const MINUTE = 60_000;
const CHAT_ROUTE =
  /^\/v2\/(users|groups)\/([^/]+)\/(messages|stream_messages|files)(?:\/([^/]+))?$/;

/** QQ's open API on loopback, for an unverified bot. Every chat whose id is letters and digits exists. */
export async function startEmulator({
  clock,
  ...permissions
}: { clock?: Clock } & Permissions = {}): Promise<QQBotEmulator> {
  const log = new ChatLog(clock);
  const api = new OpenApi(log, permissions);
  const expiries = new Map<string, number>();
  let inboundMessages = 0;

  function issueToken({ appId, clientSecret }: Request["body"]): object {
    if (appId !== APP.appId || clientSecret !== APP.clientSecret)
      refuse(100_016, "invalid appid or secret", 200);
    const now = log.clock.now();
    const fresh = [...expiries].find(([, expiresAt]) => expiresAt - now > MINUTE);
    const [token, expiresAt] = fresh ?? [
      `emulator-access-token-${expiries.size + 1}`,
      now + TOKEN_MS,
    ];
    expiries.set(token, expiresAt);
    return { access_token: token, expires_in: String(Math.floor((expiresAt - now) / 1000)) };
  }

  function actionOf(
    name: string,
    place: Place,
    params: Params,
    id?: string,
  ): [Route["kind"], Limit[], () => unknown] {
    const perSecond = (key: string, limit: number): Limit[] => [{ key, limit, perMs: 1000 }];
    if (id !== undefined)
      return ["delete", perSecond("deletes", 10), () => api.delete(place, decodeURIComponent(id))];
    if (name === "files") return ["other", [], () => api.upload(place, params)];
    if (name === "stream_messages") {
      const kind = !params.stream_msg_id
        ? "stream-start"
        : params.input_state === 10
          ? "stream-stop"
          : "stream-append";
      return [kind, perSecond("streams", 50), () => api.stream(place, params)];
    }
    const limits = perSecond("messages", 100);
    if (params.msg_type === 6) return ["typing", limits, () => api.typing(place, params)];
    if (!params.msg_id) limits.push(...activeLimits(place));
    return [params.msg_type === 7 ? "upload" : "send", limits, () => api.send(place, params)];
  }

  function route({ method, url, headers, body }: Request): Route {
    if (url.pathname === TOKEN_PATH) {
      return {
        kind: "other",
        method: "getAppAccessToken",
        handle: () => ({ body: issueToken(body) }),
      };
    }
    const [, scene, to = "", name = "", id] =
      CHAT_ROUTE.exec(url.pathname) ?? refuse(11_001, "no such route", 404);
    if (method !== (id === undefined ? "POST" : "DELETE"))
      refuse(11_001, "method not allowed", 405);
    const expiresAt = expiries.get(/^QQBot (.+)/.exec(headers.authorization ?? "")?.[1] ?? "") ?? 0;
    if (log.clock.now() >= expiresAt) refuse(11_244, "token not exist or expire", 401);
    const [kind, limits, act] = actionOf(name, { to, group: scene === "groups" }, body, id);
    const handle = () =>
      /^[a-z\d]+$/i.test(to) ? { body: act() } : refuse(40_054_004, "no such friend or group");
    return { kind, method: `${method} ${name}`, to, limits, handle };
  }

  const server = await serve(log, {
    route,
    rateLimited: (waitMs) => ({
      status: 429,
      headers: { "retry-after": String(Math.ceil(waitMs / 1000)) },
      body: "<h1>429 Too Many Requests</h1>",
    }),
    refusal(error, { kind }) {
      const code = kind === "delete" ? 40_064_004 : kind.startsWith("stream") ? 40_006 : 40_034_006;
      return failure(Number(error ?? code), "refused");
    },
  });

  return {
    ...log.chat,
    url: server.url,
    config: { ...APP, apiRoot: server.url, tokenUrl: server.url + TOKEN_PATH },
    /** Each target answers a new inbound message. */
    target({ chat = 0, chatType = "direct" } = {}) {
      const to = (chatType === "direct" ? "A" : "B") + String(chat).padStart(31, "0");
      const replyTo = `ROBOT1.0_inbound${++inboundMessages}`;
      api.hear(replyTo, to);
      return { channel: "qqbot", to, chatType, replyTo };
    },
    expireStreams: () => api.expireStreams(),
    close: () => server.close(),
  };
}

const activeLimits = ({ to, group }: Place): Limit[] => [
  { key: `${to}:minute`, limit: 20, perMs: MINUTE },
  { key: `${to}:day`, limit: 1000, perMs: 1440 * MINUTE },
  { key: `active:${group}`, limit: 30, perMs: MINUTE },
  ...(group ? [] : [{ key: "active:second", limit: 5, perMs: 1000 }]),
];
