import { once } from "node:events";
import { startEmulator } from "@draftwire/msteams/emulator";
import { CloudAdapter, ConfigurationBotFrameworkAuthentication } from "botbuilder";
import { expect, onTestFinished, test, vi } from "vitest";
import { createBot } from "../src/bot.ts";
import { startModel } from "../../slack/test/model.ts";

const PERSONAL = { id: "a:personal", conversationType: "personal" };
const CHANNEL = { id: "19:general@thread.tacv2;messageid=5", conversationType: "channel" };
const BOT = { id: "28:app", name: "Bot" };
const until = (check) => vi.waitFor(check, { timeout: 20_000 });

async function start() {
  const chat = await startEmulator();
  const { openai, replies } = await startModel();
  // With no credentials, botbuilder neither checks nor fetches a token.
  const adapter = new CloudAdapter(new ConfigurationBotFrameworkAuthentication({}));
  const { app, wire } = createBot(adapter, openai, "m");
  const server = app.listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.close().closeAllConnections();
    return chat.close();
  });

  async function say(conversation, words) {
    const tag = conversation === CHANNEL ? "<at>Bot</at>" : "";
    const activity = {
      type: "message",
      id: "9",
      channelId: "msteams",
      serviceUrl: chat.url,
      conversation,
      from: { id: "29:user" },
      recipient: BOT,
      text: `${tag} ${words}`,
      entities: tag ? [{ type: "mention", text: tag, mentioned: BOT }] : [],
    };
    const request = {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(activity),
    };
    expect(
      (await fetch(`http://127.0.0.1:${server.address().port}/api/messages`, request)).status,
    ).toBe(200);
  }
  return { chat, wire, replies, say };
}

test("a personal chat streams while a channel thread is edited, and both answers are labelled", async () => {
  const { chat, wire, replies, say } = await start();
  await say(PERSONAL, "ferries");
  await say(CHANNEL, "tides");
  await until(() => expect(chat.messages()).toHaveLength(2));
  const [channel, personal] = chat.messages().toSorted((a, b) => a.to.localeCompare(b.to));
  expect([personal.streaming, channel.streaming]).toEqual([true, false]);
  replies.get("tides").finish("High at six.");
  replies.get("ferries").finish("Hourly.");
  await wire.close();

  expect(chat.history).toHaveLength(2);
  expect(personal).toMatchObject({
    text: "You asked about ferries today. Hourly.",
    streaming: false,
  });
  expect(channel).toMatchObject({ text: "You asked about tides today. High at six.", thread: "5" });
  for (const { raw } of [personal, channel])
    expect(raw.entities.at(-1).additionalType).toEqual(["AIGeneratedContent"]);
});

test("the Stop button and the word stop each cancel the model", async () => {
  const { chat, wire, replies, say } = await start();
  await say(PERSONAL, "ferries");
  await say(CHANNEL, "tides");
  await until(() => expect(chat.messages()).toHaveLength(2));
  chat.pressStop(chat.messages().find(({ streaming }) => streaming).id);
  replies.get("ferries").say("Too late for this. ");
  await say(CHANNEL, "stop");
  await Promise.all([...replies.values()].map(({ closed }) => closed));
  await wire.close();
  expect([...replies.keys()]).not.toContain("stop");
  expect(
    chat.messages().filter(({ text, streaming }) => streaming || text.includes("Too late")),
  ).toEqual([]);
});
