import { fileURLToPath } from "node:url";
import { BOT_ID, GUILD_ID, startEmulator, USER_ID } from "@draftwire/discord/emulator";
import { MessageFlags } from "discord.js";
import { expect, onTestFinished, test, vi } from "vitest";
import { createBot } from "../src/bot.ts";
import { startGateway } from "./gateway.ts";

const pathToClaudeCodeExecutable = fileURLToPath(new URL("agent.cjs", import.meta.url));
const until = (check) => vi.waitFor(check, { timeout: 20_000 });

async function setUp(users = [USER_ID]) {
  const gateway = await startGateway();
  const chat = await startEmulator({ gatewayUrl: gateway.url });
  const bot = createBot({
    users,
    agent: { pathToClaudeCodeExecutable },
    rest: { api: chat.config.apiRoot },
  });
  onTestFinished(async () => {
    await bot.stop();
    await Promise.all([chat.close(), gateway.close()]);
  });
  await bot.start(chat.config.token);
  const messages = (where) => chat.messages().filter(({ to }) => to === chat.target(where).to);
  const interact = (payload) => gateway.dispatch("INTERACTION_CREATE", payload);
  return {
    bot,
    chat,
    messages,
    texts: (where) => messages(where).map(({ text }) => text),
    command: (name, options, where) => interact(chat.command(name, options, where)),
    say: (content, where) => {
      const message = chat.say(content, where);
      if (message.guild_id)
        gateway.dispatch("CHANNEL_CREATE", { id: message.channel_id, type: 0, guild_id: GUILD_ID });
      gateway.dispatch("MESSAGE_CREATE", message);
    },
    press: async (label, where) => {
      const { id, extra } = await vi.waitUntil(() => messages(where).find(({ extra }) => extra), {
        timeout: 20_000,
      });
      interact(
        chat.press(
          id,
          extra.components[0].components.find((button) => button.label === label).custom_id,
          where,
        ),
      );
    },
  };
}

test("answers a mention and a direct message, and lets other talk pass", async () => {
  const { say, texts } = await setUp();
  say("not for the bot");
  say(`<@${BOT_ID}> hello`);
  say("psst", { chatType: "direct" });
  await until(() =>
    expect([texts(), texts({ chatType: "direct" })]).toEqual([
      ["You said hello."],
      ["You said psst."],
    ]),
  );
});

test("a private slash command is answered in its own response", async () => {
  const { command, chat } = await setUp();
  command("code", { task: "hello", private: true });
  await until(() =>
    expect(chat.history).toMatchObject([{ versions: ["Thinking…", "You said hello."] }]),
  );
  expect(chat.history[0].raw.flags & MessageFlags.Ephemeral).toBeTruthy();
});

test("two chats wait for approval at once, and each gets its own decision", async () => {
  const { say, command, press, messages, texts, chat } = await setUp();
  const [first, second] = [{ chat: 1 }, { chat: 2 }];
  say(`<@${BOT_ID}> run make test`, first);
  command("code", { task: "run make clean" }, second);
  await until(() => expect(chat.messages().filter(({ extra }) => extra)).toHaveLength(2));
  await press("Deny", second);
  await until(() =>
    expect(texts(second)).toEqual([
      expect.stringContaining("make clean"),
      expect.stringMatching(/^I left it\./),
    ]),
  );
  expect(messages(first)[0].extra).toBeDefined();
  await press("Allow", first);
  await until(() =>
    expect(texts(first)).toEqual([
      expect.stringContaining("make test"),
      expect.stringMatching(/^It ran\./),
    ]),
  );
  expect(chat.messages().filter(({ extra }) => extra)).toEqual([]);
  expect(chat.calls.filter(({ outcome }) => outcome !== "ok")).toEqual([]);
});

test("/stop ends the turn, and its old button then runs nothing", async () => {
  const { say, command, press, texts, chat, bot } = await setUp();
  say(`<@${BOT_ID}> run make deploy`);
  await until(() => expect(chat.messages()[0]?.extra).toBeDefined());
  command("stop");
  await until(() => expect(texts()).toContain("Stopping."));
  await press("Allow");
  await until(() => expect(chat.messages()[0].extra).toBeUndefined());
  await bot.stop();
  expect(new Set(chat.messages()[0].versions).size).toBe(1);
  expect(texts().join("\n")).not.toContain("It ran.");
});

test("someone who is not on the list gets no agent", async () => {
  const { say, command, texts, bot } = await setUp(["1"]);
  say(`<@${BOT_ID}> hello`);
  command("code", { task: "hello" });
  await until(() => expect(texts()).toContain("You may not use this bot."));
  await bot.stop();
  expect(texts()).toHaveLength(1);
});
