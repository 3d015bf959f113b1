import { fork } from "node:child_process";
import { once } from "node:events";
import { createDraftwire } from "@draftwire/core";
import { startEmulator as startDiscord } from "@draftwire/discord/emulator";
import { redisStore } from "@draftwire/store/redis";
import { telegram } from "@draftwire/telegram";
import { startEmulator as startTelegram } from "@draftwire/telegram/emulator";
import { typed } from "@draftwire/testing";
import { expect, onTestFinished, test } from "vitest";
import { startRedis } from "./redis-server.ts";

const EMULATORS = { telegram: startTelegram, discord: startDiscord };
const PATIENTLY = { timeout: 30_000, interval: 100 };

async function closing(started) {
  const server = await started;
  onTestFinished(() => server.close());
  return server;
}

/** Resolves once all of them have begun, at the same moment. */
async function startWorkers(jobs) {
  const workers = jobs.map((job) =>
    fork(new URL("worker.ts", import.meta.url), [JSON.stringify(job)], {
      execArgv: ["--import=tsx", "--conditions=@draftwire/source"],
    }),
  );
  onTestFinished(() => workers.forEach((worker) => worker.kill("SIGKILL")));
  await Promise.all(workers.map((worker) => once(worker, "message")));
  for (const worker of workers) worker.send("go");
  return workers;
}

/** Three workers, each with two turns in one chat that all share and eight in chats of their own. */
async function rush(channel, url) {
  const chat = await closing(EMULATORS[channel]());
  const answers = [];
  const jobs = [0, 1, 2].map((worker) => ({
    url,
    channel,
    config: chat.config,
    turns: Array.from({ length: 10 }, (_, turn) => {
      const answer = `Worker ${worker}, turn ${turn}: ${"and so on, ".repeat(20)}the end.`;
      answers.push(answer);
      const target = chat.target({ chat: turn < 2 ? 1 : 10 * worker + turn });
      return { target, beats: typed(answer, { size: 40, everyMs: 500 }) };
    }),
  }));
  const exits = await Promise.all((await startWorkers(jobs)).map((each) => once(each, "exit")));
  expect(exits.map(([code]) => code)).toEqual([0, 0, 0]);
  const texts = chat.messages().map(({ text }) => text);
  expect(texts.sort((a, b) => a.localeCompare(b))).toEqual(answers);
  return chat.calls.filter(({ outcome }) => outcome === "rate-limited");
}

test.each(Object.keys(EMULATORS))("three workers on one %s token draw no 429", async (channel) => {
  const { url } = await closing(startRedis());
  expect(await rush(channel, url)).toEqual([]);
});

test("the same workers without Redis do", async () => {
  expect((await rush("discord", undefined)).length).toBeGreaterThan(0);
});

test("any worker recovers the turns of one that was killed", async () => {
  const { url } = await closing(startRedis());
  const chat = await closing(startTelegram());
  const texts = () => chat.messages().map(({ text }) => text);
  const store = await closing(redisStore(url, { leaseMs: 3000 }));
  const config = { channels: { telegram: chat.config } };
  const wire = createDraftwire({ plugins: [telegram()], config, store });
  const beats = ["The first half of a long answer, ", 1500, "and some more. ", 600_000];
  const turns = [{ target: chat.target(), beats }];
  const [worker] = await startWorkers([
    { url, leaseMs: 3000, channel: "telegram", config: chat.config, turns },
  ]);
  await expect.poll(texts, PATIENTLY).toEqual([expect.stringContaining("some more.")]);
  expect(await wire.recover()).toEqual([]);
  worker.kill("SIGKILL");
  await expect.poll(() => wire.recover(), PATIENTLY).toMatchObject([{ outcome: "interrupted" }]);
  expect(texts()).toEqual(["The first half of a long answer, and some more.\n\nInterrupted"]);
});
