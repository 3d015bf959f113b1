import { typed } from "@draftwire/testing";
import { expect, test } from "vitest";
import { done, open, search, sentences, squash, styles } from "./open.ts";

const OPENING = "The harbour master has counted every crate. ";

test("long-preview-not-reposted", async () => {
  const { run, texts, refusals } = await open();
  const crane = "The harbour crane lifts one more crate onto the waiting barge.\n\n";
  const answer = `Opening line.\n\n${crane.repeat(150)}Closing line.`;
  await run(typed(answer, { size: 100 }));
  expect(texts().join("\n\n")).toBe(answer);
  expect(texts()).toHaveLength(3);
  expect(refusals()).toEqual([]);
});

test("send-lands-but-reply-lost", async () => {
  const { chat, run, texts } = await open({ streaming: { mode: "off" } });
  chat.inject({ fault: { type: "lost-reply" } });
  expect(await run(["It sails at six."])).toMatchObject({
    status: "delivered",
    maybeDuplicated: true,
  });
  expect(texts()).toEqual(["It sails at six.", "It sails at six."]);
});

test("media-in-block-and-final", async () => {
  const { chat, run, texts } = await open({ streaming: { block: { enabled: true } } });
  const mediaUrl = "https://example.org/chart.png";
  await run([
    { type: "media", mediaUrl },
    3000,
    { type: "final", mediaUrl, text: "Rainfall peaked in May." },
  ]);
  expect(chat.messages().flatMap(({ files }) => files)).toEqual(["chart.png"]);
  expect(texts().join("")).toBe("Rainfall peaked in May.");
});

test("angle-brackets-in-prose", async () => {
  const { chat, run, texts } = await open();
  await run([
    "**Sender: Help Desk <desk@example.org>** wrote that 3 < 5 && 9 > 2, and that `List<Item>` is empty.",
  ]);
  expect(texts()).toEqual([
    "Sender: Help Desk <desk@example.org> wrote that 3 < 5 && 9 > 2, and that List<Item> is empty.",
  ]);
  expect(styles(chat.messages()[0])).toEqual([
    ["bold", "Sender: Help Desk <desk@example.org>"],
    ["code", "List<Item>"],
  ]);
});

test("bold-straddles-limit", async () => {
  const { chat, run, texts } = await open();
  const span = `${"keep the gate shut ".repeat(300)}at night`;
  await run(typed(`Notice: **${span}** and thank you.`, { size: 200 }));
  expect(texts()).toHaveLength(2);
  expect(texts().join(" ")).toBe(`Notice: ${span} and thank you.`);
  const bold = chat.messages().flatMap(styles);
  expect(bold.map(([type]) => type)).toEqual(["bold", "bold"]);
  expect(bold.map(([, text]) => text).join(" ")).toBe(span);
});

test("flood-wait-shared-by-chat", async () => {
  const { chat, clock, start, refusals } = await open({ streaming: { mode: "progress" } });
  const group = chat.target({ chatType: "group" });
  const turns = ["11", "12", "13"].map((thread) =>
    start([search("a"), 12_000, done("a"), search("b"), 12_000, done("b"), `Answer ${thread}.`], {
      to: { ...group, thread },
    }),
  );
  await clock.advance(11_000);
  chat.inject({ on: "edit", fault: { type: "rate-limit", retryAfterMs: 45_000 } });
  await clock.run(Promise.all(turns));
  const limited = chat.calls.find(({ outcome }) => outcome === "injected");
  expect(chat.calls.filter(({ at }) => at > limited.at && at < limited.at + 45_000)).toEqual([]);
  expect(refusals()).toEqual([]);
  expect(
    chat
      .messages()
      .map(({ thread, text }) => `${thread} ${text}`)
      .sort(),
  ).toEqual(["11 Answer 11.", "12 Answer 12.", "13 Answer 13."]);
});

test("think-tag-split-over-deltas", async () => {
  const { run, frames } = await open();
  await run([
    "<thi",
    2000,
    "nking>compare both routes",
    2000,
    "</think",
    2000,
    "ing>Take the ferry.",
  ]);
  expect(frames()).toEqual(["Take the ferry."]);
});

test("secret-across-delta-and-split", async () => {
  const { run, texts, frames } = await open(
    {},
    { redact: { patterns: ["demo-key-[A-Za-z]{24}"] } },
  );
  await run([
    ...typed("fill ".repeat(796), { size: 1000, everyMs: 1500 }),
    " demo-key-QQQQ",
    3000,
    `${"Q".repeat(20)} is the value.`,
  ]);
  expect(squash(texts().join(" "))).toMatch(/fill \S+ is the value\.$/);
  expect(frames().length).toBeGreaterThan(2);
  for (const frame of frames()) expect(frame).not.toMatch(/demo-key|Q/);
});

test("abort-with-write-in-flight", async () => {
  const { chat, run, texts, frames } = await open();
  const controller = new AbortController();
  chat.inject({ on: "send", fault: { type: "delay", ms: 5000 } });
  const beats = [
    OPENING,
    2000,
    () => controller.abort(),
    "Too late. ",
    { type: "final", text: "Too late." },
  ];
  expect(await run(beats, { signal: controller.signal })).toMatchObject({ status: "stopped" });
  expect(frames().join()).not.toContain("Too late");
  for (const text of texts()) expect(text).toMatch(/stopped/i);
});

test("topic-kept-on-every-message", async () => {
  const { chat, run, texts } = await open();
  const answer = sentences(400);
  const thought = {
    type: "reasoning_delta",
    text: "Weighing the two routes against the tide table. ",
  };
  await run([thought, 4000, ...typed(answer, { size: 300, everyMs: 400 })], {
    to: chat.target({ thread: true }),
    reasoning: "stream",
  });
  expect(chat.history[0]).toMatchObject({
    text: expect.stringContaining("Weighing"),
    deleted: true,
  });
  expect(chat.history.map(({ thread }) => thread)).toEqual(["7", "7", "7", "7"]);
  expect(texts().join(" ")).toBe(answer);
});

test("slow-first-block", async () => {
  const defaults = {
    blockStreamingDefault: "on",
    blockStreamingChunk: { minChars: 1, maxChars: 8 },
    blockStreamingCoalesce: { minChars: 1, maxChars: 8 },
  };
  const { chat, run, texts } = await open({}, { agents: { defaults } });
  chat.inject({ on: "send", fault: { type: "delay", ms: 2000 } });
  await run(["Alpha\n\n", 5, "Bravo\n\n", 5, "Charlie"]);
  expect(texts()).toEqual(["Alpha", "Bravo", "Charlie"]);
});

test("long-wait-on-the-final", async () => {
  const { chat, run, texts, writes } = await open();
  const limit = () =>
    chat.inject({ on: "edit", fault: { type: "rate-limit", retryAfterMs: 10_000 } });
  await run([OPENING, 3000, limit, "All forty are there."]);
  const [limited, last] = writes().slice(-2);
  expect(limited.outcome).toBe("injected");
  expect(last.at - limited.at).toBeGreaterThanOrEqual(10_000);
  expect(chat.history).toHaveLength(1);
  expect(texts()).toEqual([`${OPENING}All forty are there.`]);
});

test("trailing-newline-after-a-pause", async () => {
  const { chat, run, texts } = await open();
  const answer = "The tide table is at https://example.org/tides today.";
  const refuse = () =>
    chat.inject({
      on: "edit",
      fault: { type: "refuse", error: "message is not modified" },
      times: Infinity,
    });
  expect(await run([`${answer}\n`, 2000, refuse, "\n"])).toMatchObject({ status: "delivered" });
  expect(chat.calls.at(-1).outcome).toBe("injected");
  expect(chat.history).toHaveLength(1);
  expect(texts()).toEqual([answer]);
});
