import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { createOpenAI } from "@ai-sdk/openai";
import { createDraftwire } from "@draftwire/core";
import { createMemoryChannel, createVirtualClock, play } from "@draftwire/testing";
import { expect, it, onTestFinished } from "vitest";
import { aiNarrator } from "../src/index.ts";

const SENTENCE = "Reading the timetable.";
const usage = { input_tokens: 9, output_tokens: 4 };
const REPLIES = {
  "/v1/responses": {
    id: "resp_1",
    created_at: 1,
    model: "m",
    output: [
      {
        type: "message",
        role: "assistant",
        id: "msg_1",
        content: [{ type: "output_text", text: ` ${SENTENCE}\n`, annotations: [] }],
      },
    ],
    usage,
  },
  "/v1/messages": {
    type: "message",
    id: "msg_1",
    model: "m",
    role: "assistant",
    content: [{ type: "text", text: SENTENCE }],
    stop_reason: "end_turn",
    usage,
  },
};

/** Both providers' APIs on loopback. With no `status` it never answers. */
async function providerServer({ status } = { status: 200 }) {
  const requests = [];
  const server = createServer((request, response) => {
    void json(request).then((body) => {
      requests.push({ path: request.url, headers: request.headers, body });
      server.emit("asked", response);
      if (!status) return;
      response.writeHead(status, { "content-type": "application/json" });
      response.end(
        JSON.stringify(
          status === 200 ? REPLIES[request.url] : { error: { message: "overloaded" } },
        ),
      );
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}/v1`;
  const env = {
    OPENAI_API_KEY: "o-key",
    OPENAI_BASE_URL: url,
    ANTHROPIC_API_KEY: "a-key",
    ANTHROPIC_BASE_URL: url,
  };
  return { server, requests, url, env };
}

const input = (model, signal = new AbortController().signal) => ({
  model,
  request: "When is the tram?",
  lines: ["📖 from trams.md"],
  signal,
});

it.each([
  [
    "openai/big",
    "gpt-5.6-luna",
    { path: "/v1/responses", headers: { authorization: "Bearer o-key" }, body: { store: false } },
  ],
  [
    "anthropic/big",
    "claude-haiku-4-5",
    { path: "/v1/messages", headers: { "x-api-key": "a-key" } },
  ],
])("writes a draft's headline with the small model of %s", async (model, small, request) => {
  const { requests, env } = await providerServer();
  const clock = createVirtualClock();
  const chat = createMemoryChannel({
    clock,
    traits: { narration: true },
    defaults: { mode: "progress" },
  });
  const narrate = aiNarrator({ env });
  const narrator = (asked) => clock.during(narrate(asked));
  const wire = createDraftwire({
    plugins: [chat.plugin],
    config: { agents: { defaults: { model } } },
    narrator,
    clock,
  });
  const beats = [
    { type: "tool_start", id: "1", name: "bash", args: { command: "mysql -pswordfish" } },
    9000,
    "At five.",
  ];
  await clock.run(
    wire.deliver(chat.target(), play(clock, beats), { request: "When is the tram?" }),
  );
  expect(chat.history[0].versions.slice(-2)).toEqual([SENTENCE, "At five."]);
  expect(requests).toMatchObject([request]);
  expect(requests[0].body.model).toBe(small);
  expect(JSON.stringify(requests[0].body)).toMatch(/When is the tram\?.*run mysql/);
  expect(JSON.stringify(requests[0].body)).not.toContain("swordfish");
});

it("uses the host's provider, and keeps slashes in a model's id", async () => {
  const { requests, url } = await providerServer();
  const narrate = aiNarrator({
    env: {},
    providers: { local: createOpenAI({ apiKey: "k", baseURL: url }) },
  });
  expect(await narrate(input("local/org/tiny"))).toBe(SENTENCE);
  expect(requests[0].body.model).toBe("org/tiny");
});

it("does not retry a failure", async () => {
  const { requests, env } = await providerServer({ status: 503 });
  await expect(aiNarrator({ env })(input("openai/small"))).rejects.toThrow("overloaded");
  expect(requests).toHaveLength(1);
});

it("hangs up when aborted", async () => {
  const { server, env } = await providerServer({ status: 0 });
  const controller = new AbortController();
  const narration = aiNarrator({ env })(input("anthropic/claude-haiku-4-5", controller.signal));
  const [response] = await once(server, "asked");
  controller.abort();
  await Promise.all([expect(narration).rejects.toThrow(/abort/i), once(response, "close")]);
});

it.each([
  ["openai/small", "narration needs OPENAI_API_KEY"],
  ["other/small", 'no provider "other"'],
  ["small", "provider/model"],
])("says what is wrong with %s, and sends nothing", async (model, message) => {
  const { requests, env } = await providerServer();
  await expect(aiNarrator({ env: { ...env, OPENAI_API_KEY: "" } })(input(model))).rejects.toThrow(
    message,
  );
  expect(requests).toEqual([]);
});
