import { createDraftwire, DeliveryError } from "@draftwire/core";
import { typed } from "@draftwire/testing";
import { describe, expect, test } from "vitest";
import { setUp } from "./harness.ts";

const partial = (more = {}) =>
  setUp({ ...more, config: { streaming: { mode: "partial" }, ...more.config } });
const TOOL = [
  { type: "tool_start", id: "t", name: "read" },
  { type: "tool_end", id: "t" },
];

describe("events come from", () => {
  async function* generate() {
    yield "Hello ";
    yield "there.";
  }
  test.each([
    ["a string", () => "Hello there."],
    ["an array", () => ["Hello ", { type: "text_delta", text: "there." }]],
    ["an async iterable", generate],
    ["a ReadableStream", () => ReadableStream.from(generate())],
    ["a function that returns them", () => generate],
    ["a function that pushes them", () => (turn) => turn.push("Hello there.")],
  ])("%s", async (_, events) => {
    const { wire, clock, chat, texts } = partial();
    const receipt = await clock.run(wire.deliver(chat.target(), events()));
    expect(receipt).toMatchObject({
      status: "delivered",
      text: "Hello there.",
      messages: [{ role: "answer" }],
      maybeDuplicated: false,
    });
    expect(texts()).toEqual(["Hello there."]);
  });
});

describe("a final text", () => {
  test.each([
    ["that repeats the answer adds nothing", ["One. ", "Two."], "One.\nTwo.", "One. Two."],
    ["that repeats its end adds nothing", ["One.", ...TOOL, "Two."], "Two.", "One.\n\nTwo."],
    ["that extends it adds the rest", ["One."], "One. Two.", "One. Two."],
    [
      "that differs replaces the text since the last tool call",
      ["One.", ...TOOL, "Draft."],
      "Two.",
      "One.\n\nTwo.",
    ],
  ])("%s", async (_, events, text, expected) => {
    const { run, sources } = partial();
    await run([...events, 2000, { type: "final", text }]);
    expect(sources()).toEqual([expected]);
  });

  test("that is an error follows the answer as its own message", async () => {
    const { run, texts } = partial();
    await run(["So far so good.", 2000, { type: "final", isError: true, text: "Out of credit." }]);
    expect(texts()).toEqual(["So far so good.", "Out of credit."]);
  });
});

test("a preamble stays, unless it is transient and later text comes", async () => {
  for (const [preamble, rest, expected] of [
    ["keep", "Done.", "Checking.\n\nDone."],
    ["transient", "Done.", "Done."],
    ["transient", "", "Checking."],
  ]) {
    const { run, sources } = partial();
    await run(["Checking.", ...TOOL, 2000, rest], { streaming: { preamble } });
    expect(sources()).toEqual([expected]);
  }
});

test("a last NO_REPLY withdraws the preamble that was on screen", async () => {
  const { run, texts, frames } = partial();
  expect((await run(["Checking the list.", ...TOOL, 3000, "NO_REPLY"])).status).toBe("silent");
  expect(frames()).not.toEqual([]);
  expect(texts()).toEqual([]);
});

describe("previews", () => {
  const LONG = Array.from(
    { length: 30 },
    (_, index) => `Paragraph number ${index} of the answer.`,
  ).join("\n\n");

  test("off shows only the answer", async () => {
    const { run, frames } = setUp({ config: { streaming: { mode: "off" } } });
    await run(typed(LONG));
    expect(frames()).toHaveLength(1);
  });

  test("partial rolls over while streaming and is finalized in place", async () => {
    const { run, chat, sources } = partial({ config: { textChunkLimit: 300 } });
    await run([
      ...typed(LONG, { everyMs: 500 }),
      () => expect(sources().length).toBeGreaterThan(2),
    ]);
    expect(sources().join("\n\n")).toBe(LONG);
    expect(chat.history.filter(({ deleted }) => deleted)).toEqual([]);
  });

  test("block grows by whole chunks", async () => {
    const { run, frames } = setUp({ config: { streaming: { mode: "block" } } });
    await run(typed(LONG, { everyMs: 500 }));
    expect(frames().length).toBeGreaterThan(3);
    for (const frame of frames()) expect(frame).toMatch(/answer\.$/);
    expect(frames()[0].length).toBeGreaterThanOrEqual(190);
  });

  test("the cadence slows as a turn ages", async () => {
    const { run, chat } = partial();
    await run(typed("word ".repeat(600), { size: 5, everyMs: 500 }));
    const times = chat.calls.filter(({ kind }) => kind === "edit").map(({ at }) => at);
    expect(times.at(-2) - times.at(-3)).toBeGreaterThan(3 * (times[1] - times[0]));
  });

  test("a final edit that is refused gives a new message, sent before the preview is deleted", async () => {
    const { run, chat, texts } = partial();
    await run([
      "The first half, ",
      2000,
      () => chat.inject({ fault: { type: "refuse" }, on: "edit" }),
      "then the rest.",
    ]);
    expect(texts()).toEqual(["The first half, then the rest."]);
    expect(chat.calls.slice(-2).map(({ kind }) => kind)).toEqual(["send", "delete"]);
  });

  test("a lower limit than declared splits the text again", async () => {
    const { run, sources } = partial({ sizeShare: 0.1 });
    await run(typed(LONG));
    expect(sources().join("\n\n")).toBe(LONG);
  });
});

test.each([
  ["off", [undefined, undefined]],
  ["first", ["41", undefined]],
  ["all", ["41", "41"]],
  ["batched", [undefined, undefined]],
])("replyToMode %s", async (replyToMode, expected) => {
  const { run, chat } = setUp({ config: { replyToMode, textChunkLimit: 12 } });
  await run(["First part.\n\nLast part."], { target: { replyTo: "41" } });
  expect(chat.messages().map(({ replyTo }) => replyTo)).toEqual(expected);
});

test("a reply tag chooses the target and is not shown", async () => {
  const { run, chat } = partial();
  await run(typed("[[reply_to:7]] Agreed, all of it.", { size: 3, everyMs: 900 }));
  expect(chat.messages()).toMatchObject([{ text: "Agreed, all of it.", replyTo: "7" }]);
});

test.each([
  [undefined, "direct", 0],
  [undefined, "group", 5000],
  ["thinking", "group", 2000],
  ["message", "direct", 5000],
  ["never", "direct", undefined],
])("typingMode %s in a %s chat starts typing at %s ms", async (typingMode, chatType, expected) => {
  const { run, chat, clock } = setUp({
    agents: { defaults: { typingMode } },
    config: { streaming: { mode: "off" } },
  });
  const start = clock.now();
  await run([2000, { type: "reasoning_delta", text: "hm" }, 3000, "Here it is.", 1000], {
    target: { chatType },
  });
  const first = chat.calls.find(({ kind }) => kind === "typing");
  expect(first && first.at - start).toBe(expected);
});

describe("a file or an approval in the middle of the text", () => {
  const approval = { type: "approval", id: "a", text: "Go?" };
  const key = `ghp_${"A1b2C3".repeat(6)}`;

  test.each([3, 4, 20, 39])("shows no secret that it cuts after %i characters", async (at) => {
    const { run, frames, texts } = partial();
    await run([`Use ${key.slice(0, at)}`, approval, 2000, `${key.slice(at)} now.`]);
    expect(frames().join()).not.toMatch(/A1b|b2C|C3/);
    expect(texts().at(-1)).toBe("‹redacted› now.");
  });

  test.each([
    ["Pick option A", "Then wait."],
    ["See https://example.org", " and wait."],
    ["The chat is 123456789", "."],
  ])("loses and repeats nothing of: %s", async (before, after) => {
    const { run, texts } = partial();
    await run([before, approval, 2000, after]);
    expect(texts()).toEqual([before, "Go?", after.trim()]);
  });
});

describe("bad input", () => {
  test("a bad event names its index, and what came before it is delivered", async () => {
    const { run, texts } = partial();
    await expect(run(["Kept.", { type: "text_delta", txt: "lost" }])).rejects.toThrow(
      /index 1: text_delta\.text/,
    );
    expect(texts()[0]).toBe("Kept.");
  });

  test("a source that fails inside a secret shows none of it", async () => {
    const { wire, clock, chat, frames } = partial();
    const turn = wire.startTurn(chat.target());
    turn.push("The key is ghp_A1b2C3d4E5f6");
    turn.fail(new Error("broken"));
    await expect(clock.run(turn.finish())).rejects.toThrow("broken");
    expect(frames()[0]).toBe("The key is ‹redacted›");
  });

  test("a channel without a plugin names the package", async () => {
    await expect(
      createDraftwire({ plugins: [] }).deliver({ channel: "slack", to: "C1" }, "Hi"),
    ).rejects.toThrow(/install @draftwire\/slack/);
  });

  test("a chat that cannot be reached fails at once, cancels the source and hands the text back", async () => {
    const { wire, clock, chat } = partial();
    chat.inject({ fault: { type: "refuse", error: "fatal" } });
    const turn = wire.startTurn(chat.target());
    turn.push("All of **this**. ");
    await clock.advance(100);
    expect(turn.signal.aborted).toBe(true);
    const error = await turn.finish().catch((thrown) => thrown);
    expect(DeliveryError.isInstance(error) && error.undelivered).toBe("All of **this**.");
  });
});

describe("serverless", () => {
  test("deadlineMs cancels the source in time to deliver what exists", async () => {
    const { wire, clock, chat, texts } = setUp({
      latencyMs: 400,
      config: { streaming: { mode: "off" } },
    });
    const turn = wire.startTurn(chat.target(), { deadlineMs: 10_000 });
    turn.push("What there is so far. ");
    await clock.advance(10_000);
    expect(turn.signal.aborted).toBe(true);
    expect(texts()).toEqual(["What there is so far.\nCut short: time ran out"]);
    expect(await turn.finish()).toMatchObject({ status: "stopped", stoppedBy: "deadline" });
  });

  test("maxCalls thins the previews, which go on through the turn", async () => {
    const { run, chat, sources, clock } = partial();
    const start = clock.now();
    await run(typed("word ".repeat(2000), { size: 50, everyMs: 1000 }), { maxCalls: 20 });
    expect(chat.calls.length).toBeLessThanOrEqual(20);
    expect(sources().join(" ").split(" ")).toHaveLength(2000);
    expect(
      chat.calls.filter(({ kind, at }) => kind === "edit" && at - start > 30_000).length,
    ).toBeGreaterThan(2);
  });
});

test("extra goes on the answer's last message, and leaves an approval once it is decided", async () => {
  const { run, chat } = partial({ config: { textChunkLimit: 20 } });
  const approval = { type: "approval", id: "a", text: "Go?", extra: "yes-no" };
  await run(
    [
      approval,
      1000,
      () => expect(chat.messages()[0].extra).toBe("yes-no"),
      { type: "approval", id: "a", status: "approved" },
      1000,
      "The first part.\n\nThe last part.",
    ],
    { extra: "thumbs" },
  );
  expect(chat.messages().map(({ extra }) => extra)).toEqual([undefined, undefined, "thumbs"]);
});

test("close waits for open turns and refuses new ones", async () => {
  const { wire, clock, chat, texts } = partial({ latencyMs: 500 });
  void wire.deliver(chat.target(), "Last words.");
  await clock.run(wire.close());
  expect(texts()).toEqual(["Last words."]);
  expect(() => wire.startTurn(chat.target())).toThrow(/closed/);
});
