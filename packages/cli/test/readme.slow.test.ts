import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startEmulator as discord } from "@draftwire/discord/emulator";
import { startEmulator as telegram } from "@draftwire/telegram/emulator";
import { readMarkdown } from "@draftwire/testing/emulator";
import { expect, test } from "vitest";
import { draftwire, emulated } from "./command.ts";

const folder = dirname(createRequire(import.meta.url).resolve("fast-check/package.json"));
const readme = readFileSync(join(folder, "README.md"));

const WAYS = [
  { mode: "off" },
  { mode: "partial" },
  { mode: "block" },
  { mode: "off", block: { enabled: true } },
];
const words = (text) => text.match(/[A-Za-z]{3,}/g) ?? [];

function count(all) {
  const counts = new Map();
  for (const word of all) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

test("a real README, piped in slowly, arrives whole on Telegram and Discord in every mode", {
  timeout: 600_000,
}, async () => {
  expect(readme.length).toBeGreaterThan(40_000);
  const visible = words(readMarkdown(readme.toString()).text);
  const written = count(words(readme.toString()));
  const runs = Object.entries({ telegram, discord }).flatMap(([channel, startEmulator]) =>
    WAYS.map(async (streaming) => {
      const { chat, config, texts } = await emulated(channel, startEmulator, { streaming });
      const { child, ended } = draftwire([
        "send",
        "--channel",
        channel,
        "--to",
        chat.target().to,
        "--config",
        config,
      ]);
      for (let at = 0; at < readme.length; at += 97)
        await sleep(40, child.stdin.write(readme.subarray(at, at + 97)));
      child.stdin.end();
      const name = `${channel} ${JSON.stringify(streaming)}`;
      expect(await ended, name).toMatchObject({ code: 0, stderr: "" });
      expect(
        chat.calls.filter(({ outcome }) => outcome !== "ok"),
        name,
      ).toEqual([]);
      const shown = words(texts().join("\n"));
      let at = 0;
      expect(
        visible.find((word) => (at = shown.indexOf(word, at) + 1) === 0),
        name,
      ).toBeUndefined();
      expect(
        [...count(shown)].filter(([word, times]) => times > (written.get(word) ?? 0)),
        name,
      ).toEqual([]);
    }),
  );
  await Promise.all(runs);
});

test("the demo ends by itself, and is plain when piped", async () => {
  const { code, stdout } = await draftwire(["demo"]).ended;
  expect(code).toBe(0);
  expect(stdout).toMatch(/Telegram +edit +🔎 Web Search[^]*=== Discord ===[^]*5 tool calls/);
  expect(stdout).not.toContain("\u001b");
});
