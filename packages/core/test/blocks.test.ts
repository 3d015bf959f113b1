import { createChunker, createCoalescer } from "@draftwire/core";
import { createVirtualClock, typed } from "@draftwire/testing";
import { describe, expect, test } from "vitest";
import { setUp } from "./harness.ts";

function blocksOf(text, bounds) {
  const chunker = createChunker(bounds);
  return [...chunker.push(text), ...chunker.flush()];
}

describe("the chunker", () => {
  test("emits nothing below the low bound, and a block as soon as its paragraph ends", () => {
    const chunker = createChunker({ minChars: 15, maxChars: 100 });
    expect(chunker.push("Short.\n\nStill going")).toEqual([]);
    expect(chunker.push(" on.\n\n")).toEqual(["Short.\n\nStill going on."]);
    expect(chunker.push("Rest")).toEqual([]);
    expect(chunker.flush()).toEqual(["Rest"]);
    expect(chunker.flush()).toEqual([]);
  });

  test.each([
    ["a newline", "One two. Three\nfour five. Six seven eight", "One two. Three"],
    ["a sentence", "One two three. Four five six seven eight", "One two three."],
    ["a CJK sentence", "清晨的小船慢慢划过湖面。".repeat(4), "清晨的小船慢慢划过湖面。".repeat(2)],
    ["a space", "one two three four five six seven eight", "one two three four five six"],
    ["the bound", "x".repeat(45), "x".repeat(30)],
  ])("falls back to %s", (_, text, first) => {
    expect(blocksOf(text, { minChars: 10, maxChars: 30 })[0]).toBe(first);
  });

  test.each([
    ["newline", ["First line here. More", "Second line."]],
    ["sentence", ["First line here.", "More\nSecond line."]],
  ])("prefers a %s when asked", (breakPreference, expected) => {
    expect(
      blocksOf("First line here. More\nSecond line.", {
        minChars: 10,
        maxChars: 100,
        breakPreference,
      }),
    ).toEqual(expected);
  });

  test("splits a fence only when forced, and then closes and reopens it", () => {
    const fence = "```js\none();\n\ntwo();\n\nthree();\n```";
    expect(blocksOf(fence, { minChars: 5, maxChars: 100 })).toEqual([fence]);
    expect(blocksOf("```js\none();\ntwo();\nthree();\n```", { minChars: 5, maxChars: 24 })).toEqual(
      ["```js\none();\ntwo();\n```", "```js\nthree();\n```"],
    );
  });

  test("refuses bounds that make no sense", () => {
    expect(() => createChunker({ maxChars: 0 })).toThrow(/maxChars/);
    expect(() => createChunker({ breakPreference: "word" })).toThrow(/breakPreference/);
  });
});

test("the coalescer waits for idleness and its minimum, and flushes at its maximum", async () => {
  const clock = createVirtualClock();
  const sent = [];
  const coalescer = createCoalescer({
    minChars: 8,
    maxChars: 20,
    idleMs: 1000,
    breakPreference: "newline",
    clock,
    onFlush: (text) => sent.push(text),
  });
  coalescer.push("one");
  await clock.advance(5000);
  expect(sent).toEqual([]);
  coalescer.push("second");
  await clock.advance(999);
  expect(sent).toEqual([]);
  await clock.advance(1);
  coalescer.push("a third block");
  coalescer.push("a fourth block");
  coalescer.flush();
  expect(sent).toEqual(["one\nsecond", "a third block", "a fourth block"]);
  expect(clock.pendingTimers).toBe(0);
});

test("the coalescer's joiner never changes what a block means", () => {
  const sent = [];
  const coalescer = createCoalescer({
    breakPreference: "sentence",
    idleMs: 0,
    onFlush: (text) => sent.push(text),
  });
  for (const block of ["Run this.", "Now.", "```sh\nls\n```", "## Then", "- one", "The end."])
    coalescer.push(block);
  coalescer.flush();
  expect(sent).toEqual(["Run this. Now.\n\n```sh\nls\n```\n\n## Then\n\n- one\n\nThe end."]);
});

describe("block replies", () => {
  const PARAGRAPHS = ["Alpha comes first.", "Bravo comes next.", "Charlie comes last."];
  const slowly = PARAGRAPHS.flatMap((text) => [`${text}\n\n`, 3000]);
  const replies = ({ defaults, coalesce = { minChars: 1, idleMs: 100 }, list, ...rest } = {}) =>
    setUp({
      agents: {
        defaults: { blockStreamingChunk: { minChars: 10, maxChars: 60 }, ...defaults },
        list,
      },
      ...rest,
      config: { streaming: { mode: "off", block: { enabled: true, coalesce } }, ...rest.config },
    });
  const gaps = ({ calls }) =>
    calls
      .filter(({ kind }) => kind === "send")
      .map(({ at }, index, all) => at - all[index - 1]?.at)
      .slice(1);

  test("go out while the model writes, and a repeated final adds nothing", async () => {
    const { run, texts, chat } = replies();
    await run([...slowly, { type: "final", text: PARAGRAPHS.join("\n") }]);
    expect(texts()).toEqual(PARAGRAPHS);
    expect(gaps(chat)).toEqual([3000, 3000]);
  });

  test("text_end flushes a short block, and message_end holds all until the message ends", async () => {
    const early = replies();
    await early.run([
      "Hi.",
      { type: "text_end" },
      1000,
      () => expect(early.texts()).toEqual(["Hi."]),
      "Bye.",
    ]);
    const late = replies({ defaults: { blockStreamingBreak: "message_end" } });
    await late.run([
      ...slowly,
      { type: "text_end" },
      1000,
      () => expect(late.texts()).toEqual([]),
      { type: "message_end" },
      1000,
      () => expect(late.texts()).not.toEqual([]),
    ]);
    expect(late.texts().join("\n")).toBe(PARAGRAPHS.join("\n"));
  });

  test("merge with their own whitespace, and a fence cut for size rejoins as one", async () => {
    const text = `Intro line one.\nIntro line two.\n\n\`\`\`js\n${"call(1);\n".repeat(20)}\`\`\``;
    const { run, sources } = replies({ coalesce: { minChars: 1500, idleMs: 1000 } });
    await run(typed(text));
    expect(sources()).toEqual([text]);
  });

  test("an account's coalescing merges over the channel's", async () => {
    const { run, texts } = replies({
      config: { accounts: { calm: { streaming: { block: { coalesce: { minChars: 30 } } } } } },
    });
    await run(slowly, { target: { account: "calm" } });
    expect(texts()).toEqual([PARAGRAPHS.slice(0, 2).join("\n"), PARAGRAPHS[2]]);
  });

  test("stay under the channel's limit, whatever the chunker's is", async () => {
    const { run, sources } = replies({
      defaults: { blockStreamingChunk: { minChars: 500, maxChars: 900 } },
      config: { textChunkLimit: 50 },
    });
    await run(typed("word ".repeat(100)));
    expect(Math.max(...sources().map(({ length }) => length))).toBeLessThanOrEqual(50);
    expect(sources().join(" ").split(" ")).toHaveLength(100);
  });

  test("humanDelay pauses between blocks, and an agent can override it", async () => {
    const options = {
      coalesce: { minChars: 1, maxChars: 20 },
      defaults: { humanDelay: { mode: "natural" } },
      list: [{ id: "slow", humanDelay: { mode: "custom", minMs: 7000, maxMs: 7000 } }],
    };
    const natural = replies(options);
    await natural.run([PARAGRAPHS.join("\n\n")]);
    expect(gaps(natural.chat).map((gap) => gap >= 800 && gap <= 2500)).toEqual([true, true]);
    const custom = replies(options);
    await custom.run([PARAGRAPHS.join("\n\n")], { agent: "slow" });
    expect(gaps(custom.chat)).toEqual([7000, 7000]);
  });

  test("humanDelay does not hold up a final reply", async () => {
    const { run, chat } = replies({
      defaults: { humanDelay: { mode: "natural" } },
      config: { textChunkLimit: 20 },
    });
    await run([{ type: "final", text: PARAGRAPHS.join("\n\n") }]);
    expect(gaps(chat)).toEqual([0, 0]);
  });

  test("blockStreamingDefault is enough only where the plugin inherits it", async () => {
    for (const inheritsBlockDefault of [true, false]) {
      const { run, texts } = replies({
        traits: { inheritsBlockDefault },
        defaults: { blockStreamingDefault: "on", blockStreamingCoalesce: { minChars: 1 } },
        config: { streaming: { mode: "off" } },
      });
      await run(slowly);
      expect(texts()).toHaveLength(inheritsBlockDefault ? 3 : 1);
    }
  });

  test.each([
    ["win", 3],
    ["yield", 1],
  ])("%s against a preview, as the plugin declares", async (blockReplies, messages) => {
    const { run, texts } = replies({ traits: { blockReplies } });
    await run(slowly, { streaming: { mode: "partial" } });
    expect(texts()).toHaveLength(messages);
  });

  test("a revision of text that cannot be rewritten follows as a correction", async () => {
    const { run, texts } = replies({ facts: { without: ["edit"] } });
    await run(["It costs 40 euros.\n\n", 2000, { type: "final", text: "It costs 50 euros." }]);
    expect(texts()).toEqual(["It costs 40 euros.", "Correction:\nIt costs 50 euros."]);
  });
});
