import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";

export const HANG = Symbol("keep the response open");

/** Answers each request with the next list of events. `hungUp` resolves when a held one is dropped. */
export async function sseServer(...replies) {
  let onHangUp;
  const hungUp = new Promise((resolve) => (onHangUp = resolve));
  const server = createServer((request, response) => {
    request.resume();
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const event of replies.shift()) {
      if (event === HANG) return void response.on("close", () => onHangUp(true));
      if (event.type) response.write(`event: ${event.type}\n`);
      response.write(`data: ${typeof event === "string" ? event : JSON.stringify(event)}\n\n`);
    }
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return { url: `http://127.0.0.1:${server.address().port}`, hungUp };
}
