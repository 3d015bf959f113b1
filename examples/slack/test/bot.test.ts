import { createHmac } from "node:crypto";
import { startEmulator } from "@draftwire/slack/emulator";
import { App } from "@slack/bolt";
import { expect, onTestFinished, test, vi } from "vitest";
import { addBot } from "../src/bot.ts";
import { startModel } from "./model.ts";

const SECRET = "signing-secret";
const until = (check) => vi.waitFor(check, { timeout: 20_000 });

async function start() {
  const chat = await startEmulator();
  const { openai, replies } = await startModel();
  const feedback = [];
  const app = new App({
    token: chat.config.botToken,
    signingSecret: SECRET,
    clientOptions: { slackApiUrl: chat.config.apiRoot },
  });
  const wire = addBot(app, { openai, model: "m", onFeedback: (given) => feedback.push(given) });
  const server = await app.start({ port: 0, host: "127.0.0.1" });
  onTestFinished(() => Promise.all([app.stop(), chat.close()]));

  async function post(payload) {
    const body = JSON.stringify(payload);
    const time = Math.floor(Date.now() / 1000);
    const signature = createHmac("sha256", SECRET).update(`v0:${time}:${body}`).digest("hex");
    const headers = {
      "content-type": "application/json",
      "x-slack-request-timestamp": time,
      "x-slack-signature": `v0=${signature}`,
    };
    const response = await fetch(`http://127.0.0.1:${server.address().port}/slack/events`, {
      method: "POST",
      headers,
      body,
    });
    expect(response.status).toBe(200);
  }
  const emit = (event) =>
    post({ type: "event_callback", team_id: "T1", event: { user: "U7", ...event } });
  return { chat, wire, replies, feedback, post, emit };
}

test("two chats stream at once, and each answer ends with feedback buttons that work", async () => {
  const { chat, wire, replies, feedback, post, emit } = await start();
  await emit({ type: "app_mention", channel: "C1", ts: "1.1", text: "<@UBOT> tides" });
  await emit({ type: "message", channel: "D1", channel_type: "im", ts: "2.2", text: "ferries" });
  await emit({
    type: "message",
    channel: "C1",
    channel_type: "channel",
    ts: "3.3",
    text: "not for the bot",
  });
  await until(() => expect(chat.messages().filter(({ streaming }) => streaming)).toHaveLength(2));
  replies.get("ferries").finish("Hourly.");
  replies.get("tides").finish("High at six.");
  await wire.close();

  const answers = chat.messages().toSorted((a, b) => a.to.localeCompare(b.to));
  const finished = {
    streaming: false,
    extra: { blocks: [{ elements: [{ action_id: "feedback" }] }] },
  };
  expect(answers).toMatchObject([
    { ...finished, to: "C1", thread: "1.1", text: "You asked about tides today. High at six." },
    { ...finished, to: "D1", thread: "2.2", text: "You asked about ferries today. Hourly." },
  ]);

  const click = { type: "feedback_buttons", action_id: "feedback", value: "good" };
  await post({
    type: "block_actions",
    team: { id: "T1" },
    user: { id: "U7" },
    message: { ts: answers[0].id },
    actions: [click],
  });
  await until(() =>
    expect(feedback).toEqual([{ user: "U7", message: answers[0].id, rating: "good" }]),
  );
});

test("Stop cancels the model and leaves nothing at work", async () => {
  const { chat, wire, replies, emit } = await start();
  await emit({ type: "app_mention", channel: "C1", ts: "1.1", text: "<@UBOT> tides" });
  await until(() => expect(chat.messages()).toHaveLength(1));
  chat.pressStop(chat.messages()[0].id);
  await emit({ type: "agent_session_stopped", channel: "C1", thread_ts: "1.1" });
  await replies.get("tides").closed;
  await wire.close();
  expect(chat.messages()).toMatchObject([
    { text: "You asked about tides today.", streaming: false },
  ]);
  expect([...chat.processing, ...chat.statuses]).toEqual([]);
});
