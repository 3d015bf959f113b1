import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { startEmulator } from "@draftwire/telegram/emulator";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { startWorker } from "./workerd.ts";

const SECRET = "webhook-secret";
const OPENING = "Here is the first part of a long story. ";

/** The answers that have begun, by prompt. Calling one ends it. */
const endings = new Map();
const model = createServer((request, response) => void answer(request, response));

async function answer(request, response) {
  const prompt = (await json(request)).messages.at(-1).content;
  const write = (delta, finish_reason) =>
    response.write(
      `data: ${JSON.stringify({ choices: [{ index: 0, delta, finish_reason }] })}\n\n`,
    );
  response.writeHead(200, { "content-type": "text/event-stream" });
  write({ content: OPENING });
  endings.set(prompt, () => {
    write({ content: `It ends in **${prompt}**.` }, "stop");
    response.end("data: [DONE]\n\n");
  });
}

let chat;
let worker;

beforeAll(async () => {
  chat = await startEmulator();
  await once(model.listen(0, "127.0.0.1"), "listening");
  worker = await startWorker({
    TELEGRAM_BOT_TOKEN: chat.config.botToken,
    TELEGRAM_WEBHOOK_SECRET: SECRET,
    TELEGRAM_API_ROOT: chat.url,
    OPENAI_API_KEY: "unused",
    OPENAI_BASE_URL: `http://127.0.0.1:${model.address().port}`,
  });
});

afterAll(async () => {
  await worker?.close();
  await chat.close();
  model.close().closeAllConnections();
});

async function post(text, secret = SECRET) {
  const headers = { "content-type": "application/json", "x-telegram-bot-api-secret-token": secret };
  const body = JSON.stringify(chat.people.say(chat.target(), text));
  return (await fetch(worker.url, { method: "POST", headers, body })).status;
}

const shows = (...html) =>
  vi.waitFor(
    () =>
      expect(
        chat.messages().map((message) => message.html),
        worker.output(),
      ).toEqual(html),
    15_000,
  );

test("two turns overlap in one chat, each past its webhook's response, and the second outlives the first", async () => {
  const begun = OPENING.trim();
  const whole = (prompt) => `${OPENING}It ends in <b>${prompt}</b>.`;
  expect(await post("Oslo")).toBe(200);
  await shows(begun);
  expect(await post("Bergen")).toBe(200);
  await shows(begun, begun);
  endings.get("Oslo")();
  await shows(whole("Oslo"), begun);
  endings.get("Bergen")();
  await shows(whole("Oslo"), whole("Bergen"));
  expect(chat.calls.filter(({ outcome }) => outcome !== "ok")).toEqual([]);
  expect(worker.output()).toBe("");
});

test("an update without the secret starts no turn", async () => {
  expect(await post("Narvik", "wrong")).toBe(401);
  expect(endings.has("Narvik")).toBe(false);
});
