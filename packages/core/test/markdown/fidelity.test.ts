import { htmlDialect, markdownDialect, plainDialect, rangesDialect } from "@draftwire/core/plugin";
import { describe, expect, test } from "vitest";
import { setUp } from "../harness.ts";

async function through(dialect, text, config = {}, maxChars = 4000) {
  const { run, chat } = setUp({ facts: { dialects: [dialect({ maxChars })] }, config });
  await run([text]);
  return chat.messages().map(({ raw }) => raw);
}
const plain = async (...args) => (await through(plainDialect, ...args)).map(({ text }) => text);
const html = async (...args) => (await through(htmlDialect, ...args)).map(({ text }) => text);

describe("arrives as written", () => {
  test.each([
    "Delete *.log,*.tmp and keep i <n within [0, 1).",
    "Edit __init__.py, then call __str__ on it.",
    "Match src/**/*.ts, **/*.js, **/node_modules/** and lib/*/index.js.",
    "2*3*4 equals 24, a*b*c is a product, and 2**3**2 is large.",
    "Look in C:\\Users\\me\\.ssh, .\\_build and \\\\server\\share\\_old.",
    "<b>not bold</b> <script>alert(1)</script> <!-- kept -->",
    "def f(*args, **kwargs), and the cron line */5 * * * *",
    "https://example.org/_a_/b_c_ and snake_case_name",
    "/* a comment */ and /*another*/",
    "42.",
    "[unused]: https://example.org/kept",
    "[run me](javascript:alert(1))",
  ])("%s", async (text) => {
    expect(await plain(text)).toEqual([text]);
    const { run, texts } = setUp();
    await run([text]);
    expect(texts()).toEqual([text]);
  });
});

test.each([
  [
    "**src/** and **.env** and **yes**/**no**",
    "<strong>src/</strong> and <strong>.env</strong> and <strong>yes</strong>/<strong>no</strong>",
  ],
  ["**注意。**次です", "<strong>注意。</strong>次です"],
  [
    "**`code`** and *one* and __two words__",
    "<strong><code>code</code></strong> and <em>one</em> and <strong>two words</strong>",
  ],
  ["[docs][1]\n\n[1]: https://example.org", '<a href="https://example.org">docs</a>'],
])("is still formatted: %s", async (text, expected) => {
  expect(await html(text)).toEqual([`<p>${expected}</p>`]);
});

describe("nothing vanishes", () => {
  test.each([
    [
      "an image's address",
      "![chart](https://example.org/c.png)",
      "chart (https://example.org/c.png)",
    ],
    ["a relative target", "[guide](docs/guide.md)", "guide (docs/guide.md)"],
    [
      "both targets of a linked image",
      "[![ci](https://a.org/i.svg)](https://a.org/ci)",
      "ci  (https://a.org/ci)🖼 (https://a.org/i.svg)",
    ],
    ["a surplus cell", "| a |\n|---|\n| b | c |", "a |\n--|--\nb | c"],
    ["words after a fence's language", '```js title="a.js"\nrun()\n```', 'title="a.js"\nrun()'],
    ["numbers that skip", "3. a\n7. b", "3. a\n7. b"],
  ])("%s", async (_, text, expected) => {
    expect(await plain(text)).toEqual([expected]);
  });

  test("text nested past the parser's depth", async () => {
    expect((await plain(`${"> ".repeat(150)}deep`)).join("")).toContain("deep");
  });

  test("a definition that comes after its message was sealed", async () => {
    const messages = await plain(
      `See [the guide][g].\n\n${"Filler sentence here. ".repeat(100)}\n\n[g]: https://example.org/g`,
      {},
      200,
    );
    expect(messages.join("\n")).toContain("https://example.org/g");
  });
});

describe("tables", () => {
  const table = "| Name | Qty |\n|---|--:|\n| 清茶 | 2 |\n| ✅ ok | 30 |";
  test.each([
    ["code", "Name  | Qty\n------|----\n清茶  |   2\n✅ ok |  30"],
    ["block", "Name  | Qty\n------|----\n清茶  |   2\n✅ ok |  30"],
    ["bullets", "• Name: 清茶\n  Qty: 2\n\n• Name: ✅ ok\n  Qty: 30"],
    ["off", "| Name | Qty |\n| --- | --- |\n| 清茶 | 2 |\n| ✅ ok | 30 |"],
  ])("%s, where the platform draws none", async (tables, expected) => {
    expect(await plain(table, { markdown: { tables } })).toEqual([expected]);
  });

  test("block, where it does", async () => {
    expect((await html(table, { markdown: { tables: "block" } }))[0]).toMatch(/^<table>/);
  });

  test("a row too long for any message is shown as written, and the table goes on", async () => {
    const messages = await plain(
      `| k | v |\n|---|---|\n| a | 1 |\n| b | ${"long ".repeat(40)}|\n| c | 3 |`,
      {},
      100,
    );
    expect(messages.join(" ").match(/long/g)).toHaveLength(40);
    expect(messages.at(-1)).toBe("k | v\n--|--\nc | 3");
  });
});

test.each([
  ["row", `|a|b|\n|-|-|\n${"| w ".repeat(12_000)}`],
  ["code line", `\`\`\`\n${"w ".repeat(12_000)}`],
  ["link", `[${"w ".repeat(12_000)}](https://example.org)`],
  ["heading", `# ${"w ".repeat(12_000)}`],
  ["blank stretch", `w${"\n".repeat(50_000)}${"w ".repeat(11_999)}`],
])("an endless %s loses nothing", async (_, text) => {
  expect((await plain(text)).join(" ").match(/\bw\b/g)).toHaveLength(12_000);
});

describe("splitting", () => {
  test("list numbers continue, even when all were written as 1", async () => {
    expect(await plain("1. first item\n1. second item\n1. third item", {}, 30)).toEqual([
      "1. first item\n2. second item",
      "3. third item",
    ]);
  });

  test("a heading stays with what follows it", async () => {
    expect(
      await plain("An opening paragraph of text.\n\n## Next\n\nIts body follows here.", {}, 45),
    ).toEqual(["An opening paragraph of text.", "Next\n\nIts body follows here."]);
  });

  test("a link moves whole to the next message", async () => {
    const messages = await through(
      markdownDialect,
      "Read [the long guide to it all](https://example.org/guide) today.",
      {},
      55,
    );
    expect(messages.map(({ text }) => text)).toContain(
      "[the long guide to it all](https://example.org/guide)",
    );
  });

  test("a label longer than a message is a link in each", async () => {
    const messages = await through(
      rangesDialect,
      `[${"the long guide ".repeat(30)}ends](https://example.org)`,
      {},
      200,
    );
    expect(messages.length).toBeGreaterThan(2);
    for (const { text } of messages) expect(text).toMatch(/^[a-z ]+ \(https:\/\/example\.org\)$/);
  });

  test("a fence is closed and reopened with its language", async () => {
    const messages = await through(markdownDialect, "```py\na = 1\nb = 2\nc = 3\n```", {}, 22);
    expect(messages.map(({ text }) => text)).toEqual([
      "```py\na = 1\nb = 2\n```",
      "```py\nc = 3\n```",
    ]);
  });

  test("a bold span far longer than a message is bold in each", async () => {
    const messages = await through(rangesDialect, `**${"keep it shut ".repeat(600)}tonight**`, {
      textChunkLimit: 500,
    });
    for (const { text, ranges } of messages)
      expect(ranges).toMatchObject([{ style: "bold", offset: 0, length: text.length }]);
  });

  test("chunkMode newline breaks at blank lines, but not inside a fence or a list", async () => {
    const messages = await plain("One\nline two\n\n```\na\n\nb\n```\n\n- x\n\n- y", {
      streaming: { chunkMode: "newline" },
    });
    expect(messages).toEqual(["One\nline two", "a\n\nb", "• x\n\n• y"]);
  });

  test("CRLF gives the same messages", async () => {
    const text = "# Title\n\n- a\n- b\n\n```\nx\n```";
    expect(await html(text.replaceAll("\n", "\r\n"))).toEqual(await html(text));
  });
});
