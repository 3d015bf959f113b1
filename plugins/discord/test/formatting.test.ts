import { readMarkdown } from "@draftwire/testing/emulator";
import fc from "fast-check";
import { expect, test } from "vitest";
import { setUp } from "./setup.ts";

test.each([
  [
    "emphasis",
    "__very bold__, _italic_, ~~gone~~ and ***both***",
    "**very bold**, *italic*, ~~gone~~ and ***both***",
  ],
  ["deep headings", "### Three\n\n#### Four", "### Three\n\n**Four**"],
  ["a rule", "a\n\n---\n\nb", "a\n\n──────────\n\nb"],
  ["nested quotes", "> > deep", "> deep"],
  ["tilde fences", "~~~js\nlet a\n~~~", "```js\nlet a\n```"],
  ["a fence's attributes", "```ts:src/a.ts\nlet a\n```", "```\nts:src/a.ts\nlet a\n```"],
  ["a link", "[docs](https://example.com/a_(b))", "[docs](https://example.com/a_%28b%29)"],
  ["a link that Discord cannot mask", "[run](./run.sh)", "run (./run.sh)"],
  [
    "an address as a label",
    "[https://a.example](https://b.example)",
    "https://a.example (<https://b.example>)",
  ],
  ["an address", "See https://example.com/_a_/~b", "See https://example.com/_a_/~b"],
  [
    "Discord's own tokens",
    "<#123> <t:1700000000:R> <:party_:456>",
    "<#123> <t:1700000000:R> <:party_:456>",
  ],
  ["words with underscores", "snake_case_name costs ~5 | 6", "snake_case_name costs ~5 | 6"],
])("writes %s in Discord's Markdown", async (_, source, content) => {
  const { run, contents } = await setUp();
  await run([source]);
  expect(contents()).toEqual([content]);
});

test.each([
  ["a || b || c", "a || b || c"],
  ["Open __init__.py and src/**/*.ts, then 2*3*4", "Open __init__.py and src/**/*.ts, then 2*3*4"],
  ["-# not small print", "-# not small print"],
  ["\\>>> not a quote", ">>> not a quote"],
  ["\\[label\\](https://example.com)", "[label](https://example.com)"],
  ["**Pass `**kwargs` on**", "Pass **kwargs on"],
  ["**-**", "-"],
  ["*2 * 3*", "2 * 3"],
  ["``` a``b` ```", "a``b`"],
  ["````md\n```js\nlet a\n```\n````", "```js\nlet a\n```"],
])("a reader sees %j as %j", async (source, text) => {
  const { run, texts } = await setUp();
  await run([source]);
  expect(texts()).toEqual([text]);
});

test("escaped punctuation reads the same in any style", async () => {
  const { run, chat } = await setUp();
  const piece = fc.constantFrom(..."*_~|`\\[]()<>#-.!@ aé1".split(""));
  const literal = fc
    .array(piece, { minLength: 1, maxLength: 12 })
    .map((all) => all.join("").replace(/[^\p{L}\d ]/gu, (mark) => `&#${mark.charCodeAt(0)};`));
  const source = fc
    .tuple(literal, fc.constantFrom("", "**", "*", "~~"), literal, literal)
    .map(([before, marker, inside, after]) =>
      `${before} ${marker}x${inside}x${marker} ${after}`.trim(),
    );
  const property = fc.asyncProperty(source, async (markdown) => {
    await run([markdown]);
    expect(chat.messages().at(-1).text).toBe(readMarkdown(markdown).text);
  });
  await fc.assert(property, { seed: 7, numRuns: 300 });
});

test("nested-bullets", async () => {
  const { run, chat } = await setUp();
  await run(["- Tools\n  - Saw\n  - File\n- Wood\n  - Oak\n"]);
  const [{ raw, html }] = chat.messages();
  expect(raw.content).toBe("- Tools\n  - Saw\n  - File\n- Wood\n  - Oak");
  expect(html.replaceAll("<br>", "")).toBe(
    "<ul><li>Tools<ul><li>Saw</li><li>File</li></ul></li><li>Wood<ul><li>Oak</li></ul></li></ul>",
  );
});

test("table-across-limit", async () => {
  const { run, texts, refused } = await setUp();
  await run([
    "Counted:\n\n| Item | Shelf | Left |\n|---|---|---|\n",
    "| wing nut | by the door | 75 |\n".repeat(120),
    "\nNo more.",
  ]);
  const withRows = texts().filter((text) => text.includes("wing"));
  expect(withRows.length).toBeGreaterThan(1);
  for (const text of withRows) expect(text).toMatch(/Item\W+Shelf\W+Left/);
  expect(
    texts()
      .join("\n")
      .match(/wing nut\W+by the door\W+75/g),
  ).toHaveLength(120);
  expect(texts().at(-1)).toMatch(/No more\.$/);
  expect(refused()).toEqual([]);
});

test("cjk-sentence-break", async () => {
  const { run, texts } = await setUp();
  const answer = "傍晚的风轻轻吹过山下的稻田。".repeat(300);
  await run([answer]);
  expect(texts().join("")).toBe(answer);
  expect(texts().map((text) => text.at(-1))).toEqual(["。", "。", "。"]);
});

test.each([
  [{}, [17, 17, 6]],
  [{ maxLinesPerMessage: 30 }, [30, 10]],
])("with %j, forty lines make messages of %j", async (keys, lengths) => {
  const { run, contents } = await setUp(keys);
  await run(["- item\n".repeat(40)]);
  expect(contents().map((content) => content.split("\n").length)).toEqual(lengths);
});

test("escapes count toward the 2,000 characters, whatever textChunkLimit says", async () => {
  const { run, texts, refused } = await setUp({ textChunkLimit: 9000 });
  const answer = "a||b ".repeat(800).trim();
  await run([answer]);
  expect(texts().join(" ")).toBe(answer);
  expect(refused()).toEqual([]);
});
