import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import OpenAI from "openai";
import { onTestFinished } from "vitest";

/** A loopback Responses API. It repeats the question, then waits for the test to call `finish`. */
export async function startModel() {
  const replies = new Map();
  function reply({ input }, response) {
    const emit = (event) => response.write(`data: ${JSON.stringify(event)}\n\n`);
    const say = (delta) =>
      emit({
        type: "response.output_text.delta",
        item_id: "m",
        output_index: 0,
        content_index: 0,
        delta,
      });
    response.writeHead(200, { "content-type": "text/event-stream" });
    say(`You asked about **${input}** today. `);
    replies.set(input, {
      say,
      closed: once(response, "close"),
      finish(text) {
        say(text);
        emit({ type: "response.completed", response: { id: "r", output: [] } });
        response.end();
      },
    });
  }
  const server = createServer(
    (request, response) => void json(request).then((body) => reply(body, response)),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const openai = new OpenAI({
    baseURL: `http://127.0.0.1:${server.address().port}`,
    apiKey: "test",
  });
  return { openai, replies };
}
