import { setTimeout as sleep } from "node:timers/promises";
import { startEmulator } from "@draftwire/telegram/emulator";
import { MockLanguageModelV4 } from "ai/test";
import { Bot } from "grammy";
import { expect, onTestFinished, test, vi } from "vitest";
import { addAssistant } from "../src/assistant.ts";

const OPENING = "Here is the first part of a long story. ";
const usage = { inputTokens: {}, outputTokens: {} };
const finish = (unified) => ({ type: "finish", finishReason: { unified, raw: unified }, usage });
const delta = (text) => ({ type: "text-delta", id: "t", delta: text });

/** Calls the tool that the message names and repeats its result. Any other message gets a story that waits for `gate`. */
async function* respond({ prompt, abortSignal }, gate) {
  const [last] = prompt.at(-1).content;
  if (/^\w+_notes?$/.test(last.text ?? "")) {
    yield { type: "tool-call", toolCallId: "c", toolName: last.text, input: '{"text":"Buy rope"}' };
    return yield finish("tool-calls");
  }
  yield { type: "text-start", id: "t" };
  if (last.type === "tool-result") yield delta(String(last.output.value) || "Nothing.");
  else {
    yield delta(OPENING);
    await Promise.race([gate, sleep(60_000, undefined, { signal: abortSignal, ref: false })]);
    yield delta(`It ends in **${last.text}**.`);
  }
  yield { type: "text-end", id: "t" };
  yield finish("stop");
}

async function start() {
  const chat = await startEmulator();
  let release;
  const gate = new Promise((resolve) => (release = resolve));
  const model = new MockLanguageModelV4({
    doStream: async (call) => ({ stream: ReadableStream.from(respond(call, gate)) }),
  });
  const bot = new Bot(chat.config.botToken, { client: { apiRoot: chat.url } });
  const wire = addAssistant(bot, model);
  onTestFinished(() => chat.close());
  await bot.init();
  const messages = ({ to }) => chat.messages().filter((message) => message.to === to);
  const texts = (place) => messages(place).map(({ text }) => text);
  const shows = (place, text) =>
    vi.waitFor(() => expect(texts(place).join("\n")).toContain(text), 15_000);
  const say = (place, text) => bot.handleUpdate(chat.people.say(place, text));
  return { chat, bot, wire, model, release, messages, texts, shows, say };
}

test("answers two chats at once, without holding the update loop", async () => {
  const { chat, wire, release, texts, shows, say } = await start();
  const [direct, topic] = [chat.target(), chat.target({ thread: true })];
  await say(direct, "Oslo");
  await say(topic, "Bergen");
  await Promise.all([shows(direct, OPENING.trim()), shows(topic, OPENING.trim())]);
  release();
  await wire.close();
  expect(texts(direct)).toEqual([`${OPENING}It ends in Oslo.`]);
  expect(texts(topic)).toEqual([`${OPENING}It ends in Bergen.`]);
  expect(chat.calls.filter(({ outcome }) => outcome !== "ok")).toEqual([]);
});

test.each([
  ["Approve", 1, "Deleted 1."],
  ["Deny", 2, "The person said no."],
])(
  "a click on %s in the middle of a turn decides it, but only the asker's",
  async (label, number, answer) => {
    const { chat, bot, wire, messages, texts, shows, say } = await start();
    const place = chat.target({ chat: number, chatType: "group" });
    await say(place, "save_note");
    await shows(place, "Saved as note 1.");
    await say(place, "clear_notes");
    await shows(place, "Delete all notes?");
    const question = messages(place).find(({ extra }) => extra);
    await bot.handleUpdate(chat.people.click(question, label === "Deny" ? "Approve" : "Deny", 555));
    await bot.handleUpdate(chat.people.click(question, label));
    await wire.close();
    expect(texts(place)).toEqual([
      "Saved as note 1.",
      expect.stringMatching(/^Delete all notes\?\n\n./),
      answer,
    ]);
    expect(question.extra).toBeUndefined();
  },
);

test.each([
  ["the draft's button", "direct", (people, place) => people.stop(place)],
  ["/stop", "group", (people, place) => people.say(place, "/stop")],
])("%s stops the model and settles the chat", async (_, chatType, stop) => {
  const { chat, bot, wire, model, messages, texts, shows, say } = await start();
  const place = chat.target({ chatType });
  await say(place, "Oslo");
  await shows(place, OPENING.trim());
  await bot.handleUpdate(stop(chat.people, place));
  await wire.close();
  expect(model.doStreamCalls.map(({ abortSignal }) => abortSignal.aborted)).toEqual([true]);
  expect(texts(place).join()).not.toContain("Oslo");
  expect(messages(place).filter(({ streaming }) => streaming)).toEqual([]);
});
