import { BOT, PERSON, startEmulator } from "@draftwire/matrix/emulator";
import { MockLanguageModelV4 } from "ai/test";
import { LogService, MatrixClient } from "matrix-bot-sdk";
import { expect, onTestFinished, test, vi } from "vitest";
import { startBot } from "../src/bot.ts";

LogService.muteModule("MatrixHttpClient");

const eventually = (check) => vi.waitFor(check, { timeout: 15_000, interval: 20 });

/** The test writes each of the model's steps by hand, through `steps`. */
async function setup(people = [PERSON]) {
  const chat = await startEmulator();
  const [direct, group] = ["direct", "group"].map((chatType) => chat.target({ chatType }).to);
  const steps = [];
  const model = new MockLanguageModelV4({
    doStream: async ({ prompt, abortSignal }) => ({
      stream: new ReadableStream({
        start(stream) {
          const end = (reason) => {
            stream.enqueue({
              type: "finish",
              finishReason: { unified: reason },
              usage: { inputTokens: {}, outputTokens: {} },
            });
            stream.close();
          };
          const write = (delta) => stream.enqueue({ type: "text-delta", id: "0", delta });
          stream.enqueue({ type: "text-start", id: "0" });
          steps.push({ prompt, abortSignal, stream, write, end });
        },
      }),
    }),
  });
  const client = new MatrixClient(chat.url, chat.config.accessToken);
  const heard = [];
  const stop = await startBot(client, model, people);
  client.on("room.message", (_, { content }) => heard.push(content.body));
  onTestFinished(() => stop().then(() => chat.close()));
  const step = (index) => vi.waitUntil(() => steps[index], { timeout: 15_000 });
  const texts = (room) =>
    chat
      .messages()
      .filter(({ to }) => to === room)
      .map(({ text }) => text);
  return { chat, direct, group, steps, step, texts, heard };
}

test("two chats are answered at once, one of them with a tool", async () => {
  const { chat, direct, group, steps, step, texts } = await setup();
  chat.say(direct, { body: "Tell me about tides." });
  const slow = await step(0);
  slow.write("Tides follow ");
  await eventually(() => expect(texts(direct)).toEqual(["Tides follow"]));

  chat.say(group, { body: "Which day is it in Oslo?", "m.mentions": { user_ids: [BOT] } });
  const asking = await step(1);
  asking.stream.enqueue({
    type: "tool-call",
    toolCallId: "t",
    toolName: "local_time",
    input: '{"timeZone":"Europe/Oslo"}',
  });
  asking.end("tool-calls");
  const answering = await step(2);
  expect(answering.prompt.at(-1).content[0].output.value).toMatch(/^\d\d\/\d\d\/\d{4}/);
  answering.write("It is **Monday**.");
  answering.end("stop");
  await eventually(() => expect(texts(group)).toEqual(["It is Monday."]));

  slow.write("the moon.");
  slow.end("stop");
  await eventually(() => expect(texts(direct)).toEqual(["Tides follow the moon."]));
  expect(steps).toHaveLength(3);
});

test("!stop cancels the model and keeps the text so far", async () => {
  const { chat, direct, step, texts } = await setup();
  chat.say(direct, { body: "Tell me about tides." });
  const { write, abortSignal } = await step(0);
  write("Tides follow ");
  await eventually(() => expect(texts(direct)).toEqual(["Tides follow"]));
  chat.say(direct, { body: "!stop" });
  await eventually(() =>
    expect(texts(direct)).toEqual([expect.stringMatching(/^Tides follow\n.*Stopped/)]),
  );
  expect(abortSignal.aborted).toBe(true);
});

test.each([
  ["group", [PERSON]],
  ["direct", []],
])("old messages, and one in a %s chat when it serves %j, go unanswered", async (room, people) => {
  const bot = await setup(people);
  bot.chat.say(bot[room], { body: "Lunch?" });
  await eventually(() => expect(bot.heard).toContain("Lunch?"));
  await new Promise((resolve) => setTimeout(resolve, 200));
  expect(bot.steps).toEqual([]);
  expect(bot.chat.history).toEqual([]);
});
