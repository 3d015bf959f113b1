import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { startEmulator as startDiscord } from "@draftwire/discord/emulator";
import { startEmulator as startTelegram } from "@draftwire/telegram/emulator";
import { expect, test } from "vitest";
import { commandLine, PATIENTLY } from "./recover-process.ts";

const TEXT = "The first half of an answer, which never ends.";

async function journalOf(state) {
  const names = await readdir(state).catch(() => []);
  return (await Promise.all(names.map((name) => readFile(join(state, name), "utf8")))).join("");
}

async function kill({ child, ended }) {
  child.kill("SIGKILL");
  await ended;
}

test("a preview that SIGKILL leaves behind is marked, once, and not before the kill", async () => {
  const { send, recover, texts, state, chat } = await commandLine("telegram", startTelegram);
  const run = send({ type: "text_delta", text: `${TEXT} ` });
  await expect.poll(() => journalOf(state), PATIENTLY).toContain('"drafts":[{');
  expect(await recover()).toMatchObject({ code: 0, stdout: "Nothing to recover.\n" });
  await kill(run);
  expect(await journalOf(state)).not.toContain(chat.config.botToken);

  const outputs = await Promise.all([recover("--json"), recover("--json")]);
  expect(outputs.flatMap(({ stdout }) => JSON.parse(stdout))).toMatchObject([
    { channel: "telegram", outcome: "interrupted", maybeDuplicated: false },
  ]);
  expect(texts()).toEqual([`${TEXT}\n\nInterrupted`]);
  expect(await readdir(state)).toEqual([]);
});

test("a progress draft that SIGKILL leaves behind no longer claims to be working", async () => {
  const { send, recover, texts } = await commandLine("discord", startDiscord);
  const run = send({ type: "tool_start", id: "t", name: "read" });
  await expect.poll(texts, PATIENTLY).toEqual([expect.stringContaining("Read")]);
  await kill(run);
  expect(await recover()).toMatchObject({ code: 0, stderr: "" });
  expect(texts()).toEqual(["Interrupted"]);
});

test("an answer that SIGKILL cuts off between messages arrives whole and once", async () => {
  const { send, recover, texts, chat } = await commandLine("discord", startDiscord, {
    mode: "off",
  });
  const words = Array.from({ length: 1200 }, (_, index) => `w${index}`);
  chat.inject({ on: "send", skip: 1, fault: { type: "lost-reply" } });
  chat.inject({ on: "send", skip: 2, fault: { type: "rate-limit", retryAfterMs: 4000 } });
  const run = send({ type: "final", text: words.join(" ") });
  await expect.poll(() => texts().length, PATIENTLY).toBe(2);
  await kill(run);
  expect(await recover()).toMatchObject({ code: 0, stdout: expect.stringContaining("finished") });
  expect(texts().length).toBeGreaterThan(2);
  expect(texts().join(" ").split(" ")).toEqual(words);
});
