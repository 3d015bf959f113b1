import { once } from "node:events";
import {
  createServer,
  type IncomingHttpHeaders,
  type IncomingMessage,
  type ServerResponse,
} from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import busboy from "busboy";
import type { ChatCall } from "../chat.ts";
import type { ChatLog } from "../chat-log.ts";
import { type Limit, Limiter } from "../limiter.ts";

export interface Request {
  method: string;
  url: URL;
  headers: IncomingHttpHeaders;
  /** A JSON body, or a form's text fields. Otherwise `{}`. */
  body: Record<string, unknown>;
  /** A multipart form's files. */
  files: { field: string; name: string; bytes: Uint8Array }[];
  bytes: Uint8Array;
}

/** A string `body` goes as it is, and anything else as JSON. */
export interface Reply {
  status?: number;
  headers?: Record<string, string>;
  body?: unknown;
}

/** Thrown while routing or handling a call to answer with one of the platform's errors. */
export class Refusal extends Error {
  readonly reply: Reply;

  constructor(reason: string, reply: Reply) {
    super(reason);
    this.reply = reply;
  }
}

export interface Route extends Pick<ChatCall, "kind" | "method" | "to"> {
  limits?: readonly Limit[];
  handle(): Reply | Promise<Reply>;
}

export interface Platform {
  /** Names a request without acting on it. */
  route(request: Request): Route;
  rateLimited(retryAfterMs: number, route: Route): Reply;
  /** The platform's way of saying no to this call, for an injected `refuse`. */
  refusal(error: string | undefined, route: Route): Reply;
  /** Default: a 502 with an HTML body. */
  serverError?(route: Route): Reply;
}

export interface EmulatorServer {
  url: string;
  limiter: Limiter;
  close(): Promise<void>;
}

/** Serves a platform on loopback. It logs each call, enforces the route's limits and plays the injected faults. */
export async function serve(log: ChatLog, platform: Platform): Promise<EmulatorServer> {
  const limiter = new Limiter(log.clock);

  /** `undefined` drops the connection. */
  async function answer(request: Request): Promise<Reply | undefined> {
    let call: ChatCall | undefined;
    try {
      const route = platform.route(request);
      const fault = log.takeFault(route.kind);
      call = log.record({
        kind: route.kind,
        method: route.method,
        to: route.to,
        outcome: fault ? "injected" : "ok",
        detail: fault?.type,
      });
      if (fault?.type === "rate-limit") return platform.rateLimited(fault.retryAfterMs, route);
      if (fault?.type === "refuse") return platform.refusal(fault.error, route);
      if (fault?.type === "server-error")
        return platform.serverError?.(route) ?? { status: 502, body: "<h1>Bad Gateway</h1>" };
      const waitMs = limiter.take(...(route.limits ?? []));
      if (waitMs > 0) {
        call.outcome = "rate-limited";
        return platform.rateLimited(waitMs, route);
      }
      if (fault?.type === "delay") await log.wait(fault.ms);
      const reply = await route.handle();
      return fault?.type === "lost-reply" ? undefined : reply;
    } catch (error) {
      call ??= log.record({ kind: "other", method: request.method, outcome: "refused" });
      Object.assign(call, {
        outcome: "refused",
        detail: error instanceof Error ? error.message : String(error),
      });
      return error instanceof Refusal ? error.reply : { status: 400, body: String(error) };
    }
  }

  const server = createServer(
    { keepAliveTimeout: 600_000, noDelay: true },
    (incoming, response) => {
      read(incoming)
        .then(answer)
        .then((reply) => (reply ? write(response, reply) : void response.destroy()))
        .catch((error: unknown) => write(response, { status: 400, body: String(error) }));
    },
  );
  await once(server.listen({ port: 0, host: "127.0.0.1", backlog: 4096 }), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    limiter,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

async function read(incoming: IncomingMessage): Promise<Request> {
  const { method = "GET", headers } = incoming;
  const bytes = await buffer(incoming);
  const type = headers["content-type"] ?? "";
  const request: Request = {
    method,
    url: new URL(incoming.url ?? "/", "http://127.0.0.1"),
    headers,
    body: {},
    files: [],
    bytes,
  };
  if (type.startsWith("application/json") && bytes.length > 0)
    request.body = JSON.parse(bytes.toString()) as Request["body"];
  else if (type.startsWith("application/x-www-form-urlencoded"))
    request.body = Object.fromEntries(new URLSearchParams(bytes.toString()));
  else if (type.startsWith("multipart/")) await readForm(request);
  return request;
}

function readForm(request: Request): Promise<unknown> {
  const form = busboy({ headers: request.headers, defParamCharset: "utf8" });
  const files: Promise<unknown>[] = [];
  form.on("field", (name, value) => (request.body[name] = value));
  form.on("file", (field, stream, { filename: name = "" }) =>
    files.push(buffer(stream).then((bytes) => request.files.push({ field, name, bytes }))),
  );
  return once(form.end(request.bytes), "close").then(() => Promise.all(files));
}

function write(response: ServerResponse, { status = 200, headers, body }: Reply): void {
  const json = body !== undefined && typeof body !== "string";
  response.writeHead(status, {
    "content-type": json ? "application/json" : "text/html",
    ...headers,
  });
  response.end(json ? JSON.stringify(body) : body);
}
