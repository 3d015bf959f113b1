import { openai } from "@ai-sdk/openai";
import { LogService, MatrixClient } from "matrix-bot-sdk";
import { startBot } from "./bot.ts";

function env(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error(`set ${name}`);
  return value;
}

// The SDK logs every 404 as an error, and a 404 is how a room says that it is not encrypted.
LogService.muteModule("MatrixHttpClient");

const client = new MatrixClient(env("MATRIX_HOMESERVER"), env("MATRIX_ACCESS_TOKEN"));
const people = env("MATRIX_PEOPLE").split(/[\s,]+/);
const stop = await startBot(client, openai(process.env.OPENAI_MODEL ?? "gpt-5"), people);
console.log(`Listening as ${await client.getUserId()}`);
process.once("SIGINT", () => void stop().then(() => process.exit()));
