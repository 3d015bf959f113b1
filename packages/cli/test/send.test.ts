import { once } from "node:events";
import { startEmulator } from "@draftwire/telegram/emulator";
import { expect, test } from "vitest";
import { draftwire, emulated } from "./command.ts";

async function send(input, args = [], { settings, env, to } = {}) {
  const { chat, config, texts } = await emulated("telegram", startEmulator, settings);
  const flags = [
    "--channel",
    "telegram",
    "--to",
    to ?? chat.target({ chatType: "group" }).to,
    "--config",
    config,
  ];
  const { child, ended } = draftwire(["send", ...flags, ...args], env?.(chat));
  child.stdin.end(input);
  return { ...(await ended), chat, texts: texts() };
}

test("sends standard input and prints the receipt, with the token from the usual variable", async () => {
  const options = {
    settings: { botToken: undefined },
    env: ({ config }) => ({ TELEGRAM_BOT_TOKEN: config.botToken }),
  };
  const { code, stdout, texts } = await send("\ufeffHello **there**.\r\n", ["--json"], options);
  expect([code, texts]).toEqual([0, ["Hello there."]]);
  expect(JSON.parse(stdout)).toMatchObject({ status: "delivered", text: "Hello **there**." });
});

test("a bad token exits 1 with the cause and the missing text, and never the token", async () => {
  const botToken = "999:a-token-that-is-not-valid";
  const { code, stdout, stderr } = await send("Keep this.", [], { settings: { botToken } });
  expect([code, stdout]).toEqual([1, "Keep this.\n"]);
  expect(stderr).toMatch(/Unauthorized/);
  expect(stderr).not.toContain(botToken);
});

test("--tee copies all of the input, even when the chat is unknown", async () => {
  const input = "A line of output.\n".repeat(20_000);
  const { code, stdout, stderr } = await send(input, ["--tee"], { to: "nobody" });
  expect([code, stdout === input]).toEqual([1, true]);
  expect(stderr).toMatch(/chat not found/);
});

test("a bad event names its line, and what came before it is delivered", async () => {
  const { code, stderr, texts } = await send('"Kept."\n\n{"type":"tool_start"}\n', [
    "--input",
    "events",
  ]);
  expect([code, texts[0]]).toEqual([2, "Kept."]);
  expect(stderr).toMatch(/line 3: tool_start\.id/);
});

test("an agent's failure exits 1 with a receipt, and its key is masked", async () => {
  const key = "sk-proj-a1B2c3D4e5F6g7H8i9J0";
  const line = JSON.stringify({ type: "turn.failed", error: { message: `Bad key ${key}` } });
  const { code, stdout, stderr } = await send(line, ["--input", "codex", "--json"]);
  expect([code, JSON.parse(stdout).error]).toEqual([1, expect.stringContaining("Bad key ‹")]);
  expect(stderr).toContain("Bad key ‹redacted›");
});

test("coloured text arrives plain, and a closed standard output is no failure", async () => {
  const { chat, config, texts } = await emulated("telegram", startEmulator);
  const flags = ["--channel", "telegram", "--to", chat.target().to, "--config", config];
  const { child, ended } = draftwire(["send", ...flags, "--json"]);
  ended.catch(() => {});
  child.stdout.destroy();
  child.stdin.end("\u001b[32mok\u001b[0m done\n");
  expect([(await once(child, "exit"))[0], texts()]).toEqual([0, ["ok done"]]);
});

test("an agent's JSON without --input posts nothing and names the flag", async () => {
  const { code, stderr, chat } = await send(
    '{"type":"system","subtype":"init","session_id":"s","tools":[]}\n',
  );
  expect([code, chat.history]).toEqual([2, []]);
  expect(stderr).toMatch(/--input claude/);
});

test("--input log is literal monospace without colours", async () => {
  const { code, chat } = await send("\u001b[32m**built**\u001b[0m\n10%\r100%\n", [
    "--input",
    "log",
  ]);
  expect(code).toBe(0);
  expect(chat.messages()).toMatchObject([
    { text: "**built**\n100%", html: expect.stringContaining("<pre>") },
  ]);
});

test.each([
  [
    "a wrong value",
    [],
    { streaming: { mode: "live" } },
    /channels\.telegram\.streaming\.mode.*partial/,
  ],
  ["a missing token", [], { botToken: undefined }, /botToken.*TELEGRAM_BOT_TOKEN/],
  ["a misspelt flag", ["--thred", "7"], {}, /no option --thred/],
  ["a topic that is no number", ["--thread", "abc"], {}, /thread must be the number/],
  ["an account that is not configured", ["--account", "other"], {}, /accounts\.other/],
  ["a channel with no plugin", ["--channel", "irc"], {}, /no plugin for channel "irc"/],
])("%s exits 2 and sends nothing", async (_, args, settings, message) => {
  const { code, stderr, chat } = await send("Hello.", args, { settings });
  expect([code, chat.calls]).toEqual([2, []]);
  expect(stderr).toMatch(message);
});
