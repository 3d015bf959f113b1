import { readdir } from "node:fs/promises";
import { startEmulator as startDiscord } from "@draftwire/discord/emulator";
import { startEmulator as startTelegram } from "@draftwire/telegram/emulator";
import { expect, test } from "vitest";
import { commandLine, PATIENTLY } from "./recover-process.ts";

const TEXT = "The first half of an answer, which never ends.";

test("SIGINT marks the preview as stopped before the command exits", async () => {
  const { send, texts, state } = await commandLine("telegram", startTelegram);
  const { child, ended } = send({ type: "text_delta", text: `${TEXT} ` });
  await expect.poll(texts, PATIENTLY).toEqual([TEXT]);
  child.kill("SIGINT");
  const { code, stdout } = await ended;
  expect([code, JSON.parse(stdout)]).toMatchObject([
    130,
    { status: "stopped", stoppedBy: "abort" },
  ]);
  expect(texts()).toEqual([`${TEXT}\n\nStopped`]);
  expect(await readdir(state)).toEqual([]);
});

test("SIGTERM removes the progress draft before the command exits", async () => {
  const { send, texts, state } = await commandLine("discord", startDiscord);
  const { child, ended } = send({ type: "tool_start", id: "t", name: "read" });
  await expect.poll(texts, PATIENTLY).toHaveLength(1);
  child.kill("SIGTERM");
  expect(await ended).toMatchObject({ code: 143, stderr: "" });
  expect([texts(), await readdir(state)]).toEqual([[], []]);
});
