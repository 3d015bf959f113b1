import { App } from "@slack/bolt";
import OpenAI from "openai";
import { addBot } from "./bot.ts";

const app = new App({
  socketMode: true,
  token: process.env.SLACK_BOT_TOKEN,
  appToken: process.env.SLACK_APP_TOKEN,
});
const wire = addBot(app, {
  openai: new OpenAI(),
  model: process.env.OPENAI_MODEL ?? "gpt-5",
  onFeedback: console.log,
});

await app.start();
console.log("Listening");
process.once("SIGINT", () => void app.stop().then(() => wire.close()));
