import { describe, expect, test } from "vitest";
import { open, styles } from "./open.ts";

async function show(markdown, settings) {
  const { chat, run, refusals } = await open(settings);
  await run([markdown]);
  expect(refusals()).toEqual([]);
  return chat.messages();
}

describe("entities", () => {
  test.each([
    [
      "**a `b` c**",
      [
        ["bold", "a "],
        ["code", "b"],
        ["bold", " c"],
      ],
    ],
    [
      "# Use `x`",
      [
        ["bold", "Use "],
        ["code", "x"],
      ],
    ],
    ["[`code` docs](https://example.org)", [["text_link", "code docs"]]],
    [
      "**a [b](https://example.org)**[ c](https://example.org)",
      [
        ["bold", "a "],
        ["text_link", "b c"],
        ["bold", "b"],
      ],
    ],
    [
      "***a** b*~~c~~",
      [
        ["italic", "a b"],
        ["bold", "a"],
        ["strikethrough", "c"],
      ],
    ],
    ["😀 **b**", [["bold", "b"]]],
    [
      "> a\n> > **b**",
      [
        ["blockquote", "a\n> b"],
        ["bold", "b"],
      ],
    ],
  ])("%j nests as Telegram allows", async (markdown, expected) => {
    const [message] = await show(markdown);
    expect(styles(message)).toEqual(expected);
  });

  test("a code block keeps its language", async () => {
    const [{ raw }] = await show("```ts\nlet a;\n```");
    expect(raw).toMatchObject({ text: "let a;", entities: [{ type: "pre", language: "ts" }] });
  });

  test("a link that Telegram would refuse is written out", async () => {
    const [message] = await show("Open [the app](http://localhost:3000) or [notes](./notes.md).");
    expect(message.text).toBe("Open the app (http://localhost:3000) or notes (./notes.md).");
  });

  test.each([
    ["styles", (index) => `**w${index}**`, 250],
    ["long links", (index) => `[w${index}](https://example.org/${"p".repeat(900)})`, 30],
  ])("too many %s for one message go on in the next", async (_, word, count) => {
    const messages = await show(Array.from({ length: count }, (_, index) => word(index)).join(" "));
    expect(messages.flatMap(({ html }) => html.match(/<[ab]>/g))).toHaveLength(count);
  });

  test("refused entities give plain text", async () => {
    const { chat, run } = await open();
    chat.inject({ fault: { type: "refuse", error: "entity URL 'x' is invalid: Wrong HTTP URL" } });
    await run(["Ask @harbour about **[it](https://example.org)**."]);
    expect(chat.messages()).toMatchObject([
      { text: "Ask @harbour about it (https://example.org).", pings: [] },
    ]);
  });
});

describe.each([{}, { richMessages: true }])("mentions with %j", (settings) => {
  const markdown =
    "Ask @harbour, **@pi**lot or [them](tg://user?id=42) about @types/node at https://example.org/@docks.";

  test("ping nobody and read as written", async () => {
    const [message] = await show(markdown, settings);
    expect(message.pings).toEqual([]);
    expect(message.text).toBe(
      "Ask @harbour, @pilot or them (tg://user?id=42) about @types/node at https://example.org/@docks.",
    );
  });

  test("that are allowed ping from a fresh message", async () => {
    const { chat, run } = await open({ ...settings, mentions: { users: ["42", "@Harbour"] } });
    await run([`${markdown} `, 3000, "Thanks."]);
    expect(chat.history.map(({ deleted, pings }) => [deleted, pings.toSorted()])).toEqual([
      [true, []],
      [false, ["42", "harbour"]],
    ]);
  });
});

describe("rich messages", () => {
  const rich = { richMessages: true };
  const table = "| Port | Fee |\n|---|--:|\n| Oslo | $5 or $6 |";

  test("have real headings, lists and tables, and parse no markup", async () => {
    const [message] = await show(
      `## Fees\n\n3. ==one==\n4. <tg-button>two</tg-button>\n\n${table}`,
      rich,
    );
    expect(message.raw.rich_message.blocks).toMatchObject([
      { type: "heading", size: 2, text: "Fees" },
      {
        type: "list",
        items: [
          { value: 3, blocks: [{ text: "==one==" }] },
          { value: 4, blocks: [{ text: "<tg-button>two</tg-button>" }] },
        ],
      },
      {
        type: "table",
        cells: [
          [{ text: "Port", is_header: true }, { text: "Fee" }],
          [{ text: "Oslo" }, { text: "$5 or $6", align: "right" }],
        ],
      },
    ]);
  });

  test("are opt-in: a table is code without them", async () => {
    const [message] = await show(table);
    expect(styles(message)).toEqual([["pre", "Port |      Fee\n-----|---------\nOslo | $5 or $6"]]);
  });

  test("link a bare address", async () => {
    const [message] = await show("(See https://example.org/a.)", rich);
    expect(message.raw.rich_message.blocks[0].text).toContainEqual({
      type: "url",
      text: "https://example.org/a",
      url: "https://example.org/a",
    });
  });

  const numbers = (count) => Array.from({ length: count }, (_, index) => `n${index}`);
  test.each([
    ["columns", numbers(25), (all) => `|${all.join("|")}|\n${"|-".repeat(25)}|`],
    [
      "levels",
      numbers(12),
      (all) => all.map((each, depth) => `${"  ".repeat(depth)}- ***${each}***`).join("\n"),
    ],
    ["blocks", numbers(400), (all) => all.map((each) => `- ${each}`).join("\n")],
  ])("lose nothing to the limit on %s", async (_, all, write) => {
    const messages = await show(write(all), rich);
    expect(messages.flatMap(({ text }) => text.match(/n\d+/g))).toEqual(all);
  });

  test("fall back to entities on a server without them", async () => {
    const { chat, run } = await open(rich);
    chat.inject({ fault: { type: "refuse", error: "Not Found: method not found" } });
    await run(["# Fees"]);
    expect(chat.messages().map(styles)).toEqual([[["bold", "Fees"]]]);
  });
});
