import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { DraftwireError } from "@draftwire/core";
import { getRequestListener } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { secureHeaders } from "hono/secure-headers";
import { MAX_RECORDING_BYTES, type Refused } from "../protocol.ts";
import type { PlaygroundOptions } from "./options.ts";
import { messageOf, Refusal } from "./refusal.ts";
import { createStage, type Stage } from "./stage.ts";

export interface Playground {
  url: string;
  close(): Promise<void>;
}

const PAGE = fileURLToPath(new URL("../../dist/page", import.meta.url));
const LOOPBACK = /^(?:127\.0\.0\.1|localhost)(?::\d+)?$/;
/** Room for a recording whose every character needs an escape in JSON. */
const MAX_BODY_BYTES = 2 * MAX_RECORDING_BYTES + 65_536;

const refused = (message: string, where = ""): Refused => ({ problems: [{ where, message }] });

function createApp(stage: Stage): Hono {
  const [self, none] = [["'self'"], ["'none'"]];
  return new Hono()
    .use(
      secureHeaders({
        strictTransportSecurity: false,
        contentSecurityPolicy: {
          defaultSrc: none,
          scriptSrc: self,
          styleSrc: self,
          fontSrc: self,
          imgSrc: self,
          connectSrc: self,
          baseUri: none,
          formAction: none,
          frameAncestors: none,
        },
      }),
    )
    .use(async (context, next) => {
      // Any site can make a browser call a local port, also under a name that it points there.
      const { host = "", origin = `http://${host}` } = context.req.header();
      if (LOOPBACK.test(host) && origin === `http://${host}`) return next();
      return context.json(refused("the playground answers only its own page"), 403);
    })
    .get("/api/catalog", (context) => context.json(stage.catalog))
    .post(
      "/api/run",
      bodyLimit({
        maxSize: MAX_BODY_BYTES,
        onError: (context) =>
          context.json(
            refused(`a recording can be at most ${MAX_RECORDING_BYTES / 2 ** 20} MiB`, "turn"),
            413,
          ),
      }),
      async (context) => {
        const body = await context.req.json<unknown>().catch(() => undefined);
        return context.json(await stage.run(body, context.req.raw.signal));
      },
    )
    .get("*", serveStatic({ root: PAGE }))
    .onError((error, context) =>
      error instanceof Refusal
        ? context.json({ problems: error.problems } satisfies Refused, 400)
        : context.json(refused(error.message), 500),
    );
}

/** Serves the playground on 127.0.0.1. Rejects if the config is wrong or the port is taken. */
export async function startPlayground(options: PlaygroundOptions): Promise<Playground> {
  const { port = 0 } = options;
  const app = createApp(createStage(options));
  // The platforms' SDKs share this process, and need the standard `Request` and `Response`.
  const listener = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  const server = createServer((request, response) => void listener(request, response));
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
  } catch (error) {
    throw new DraftwireError("config", `cannot listen on port ${port}: ${messageOf(error)}`);
  }
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
