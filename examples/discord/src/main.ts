import { createBot } from "./bot.ts";

function required(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error(`Set ${name}; the README says what it holds.`);
  return value;
}

const bot = createBot({
  users: required("ALLOWED_USERS").split(/[\s,]+/),
  agent: { cwd: required("PROJECT_DIR"), pathToClaudeCodeExecutable: process.env.CLAUDE_PATH },
});
await bot.start(required("DISCORD_BOT_TOKEN"));
process.once("SIGINT", () => void bot.stop());
