import { openai } from "@ai-sdk/openai";
import { Bot } from "grammy";
import { addAssistant } from "./assistant.ts";

const { TELEGRAM_BOT_TOKEN, OPENAI_MODEL = "gpt-5" } = process.env;
if (!TELEGRAM_BOT_TOKEN) throw new Error("set TELEGRAM_BOT_TOKEN to the token from @BotFather");

const bot = new Bot(TELEGRAM_BOT_TOKEN);
const wire = addAssistant(bot, openai(OPENAI_MODEL));

process.once("SIGINT", () => void bot.stop());
await bot.start({ onStart: ({ username }) => console.log(`Write to https://t.me/${username}`) });
await wire.close();
