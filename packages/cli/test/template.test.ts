import { readFileSync } from "node:fs";
import { createDraftwire } from "@draftwire/core";
import { createVirtualClock, play, typed } from "@draftwire/testing";
import { expect, onTestFinished, test } from "vitest";
import createChannel from "../template/src/index.ts";
import "../template/test/conformance.test.ts";
import { startStub } from "../template/test/stub.ts";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const ANSWER = "The ferry leaves at noon. ".repeat(100).trim();

async function deliver(streaming) {
  const clock = createVirtualClock();
  const chat = await startStub(clock);
  onTestFinished(() => chat.close());
  const config = { channels: { acme: { ...chat.config, streaming } } };
  const wire = createDraftwire({ plugins: [createChannel()], config, clock });
  const beats = [
    { type: "tool_start", id: "t", name: "read", args: { path: "timetable.md" } },
    8000,
    { type: "tool_end", id: "t" },
    ...typed(ANSWER),
  ];
  await clock.run(wire.deliver(chat.target(), play(clock, beats)));
  const texts = chat.messages().map(({ text }) => text);
  expect(texts.join(" ")).toBe(ANSWER);
  return chat.history.map(({ versions }) => versions);
}

test("the guide shows the template's channel, in under 100 lines", async () => {
  const source = read("../template/src/index.ts");
  expect(source.split("\n").length).toBeLessThan(100);
  const guide = "../../../docs/plugins.md";
  const filled = read(guide).replace(/(?<=-->\n\n```ts\n).*?(?=^```)/ms, () => source);
  expect(filled).toContain(source);
  await expect(filled).toMatchFileSnapshot(guide);
});

test("it previews the answer by default", async () => {
  const [versions] = await deliver({});
  const previews = versions.filter((text) => text !== ANSWER && ANSWER.startsWith(text));
  expect(previews.length).toBeGreaterThan(3);
});

test("it shows progress", async () => {
  const [versions] = await deliver({ mode: "progress" });
  expect(versions[0]).toContain("timetable.md");
});

test("it sends block replies", async () => {
  const messages = await deliver({ mode: "off", block: { enabled: true } });
  expect(messages.length).toBeGreaterThan(1);
  expect(messages.flat()).toHaveLength(messages.length);
});
