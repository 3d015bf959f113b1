import { createChunker } from "@draftwire/core";
import { htmlDialect, markdownDialect, plainDialect } from "@draftwire/core/plugin";
import { typed } from "@draftwire/testing";
import { readMarkdown } from "@draftwire/testing/emulator";
import { describe, expect, test } from "vitest";
import { setUp } from "../harness.ts";

const { raw } = String;

/** What arrives, which is the same whole and in small deltas. */
async function through(dialect, text, { maxChars = 4000, tables = "code", ...flavor } = {}) {
  const results = [];
  for (const beats of [[text], typed(text, { size: 3, everyMs: 400 })]) {
    const { run, sources } = setUp({
      facts: { dialects: [dialect({ maxChars, ...flavor })] },
      config: { streaming: { mode: "partial" }, markdown: { tables } },
    });
    await run(beats);
    results.push(sources());
  }
  expect(results[1]).toEqual(results[0]);
  return results[0];
}

describe("arrives as written", () => {
  test.each([
    raw`Inline \(a_1 + b_2\), $a^*b^*$, $\{x\}$ and $\mathbf{x}_i + \mathbf{y}_{j}$`,
    "\\[\n\\sum_{i=1}^n x_i \\, dx \\\\\n= \\frac{a}{b}\n\\]",
    "So:\n$$\na &= b \\\\\n- c &= d_{1}\\;\n=\n> x\n$$",
    raw`Match ^\d+\.\d+$ and \[a-z\]+ and (.*) or (.*?) and s/\//_/g or a\|b ¯\_(ツ)_/¯`,
    raw`rm -rf *; find . -name "*_test*" -exec x {} \;`,
    "f(*a, **k); x = a*b + c*d",
    "https://en.wikipedia.org/wiki/A_(b)_c, https://a.org/?b=*x*&c and www.a.org/x_y_",
    "__FILE__ and __DEV__",
    "A vector<std::string> and an <xs:element>",
    "Press *️⃣ then 1️⃣*",
    "Call handlers[name](event) and grid[i](x).",
    "Claim[^1].\n\n[^1]: Source",
    "[INFO]: started\n\nSee the [INFO] lines.",
    "curl x \\\n  -H y \\\n  -d z",
    "src/\n└── a\n    └── b\n\ndef f():\n    return 1",
    ">= 3 items\n\n>5 left\n\n>>> print(1)",
    "Pros:\n+ fast\n+ small\n- costly",
    "@@ -1 +1 @@\n- old\n+ new",
  ])("%s", async (text) => {
    expect(await through(plainDialect, text)).toEqual([text]);
    const [markdown] = await through(markdownDialect, text);
    expect(readMarkdown(markdown).text.split(/\s+/)).toEqual(text.split(/\s+/));
  });
});

test.each([
  ["escapes", raw`\*a\* my\_name \$5 \[RFC 1\] \#2`, "<p>*a* my_name $5 [RFC 1] #2</p>"],
  ["an escaped number", raw`1\. not a list`, "<p>1. not a list</p>"],
  ["bold before a word", "**Note:**text", "<p><strong>Note:</strong>text</p>"],
  ["bold that ends in a space", "**Note: **text", "<p><strong>Note: </strong>text</p>"],
  ["a gain", "*+5%* and l'_ami_", "<p><em>+5%</em> and l'<em>ami</em></p>"],
  ["part of a word", "*un*likely", "<p><em>un</em>likely</p>"],
  ["a bold address", "**https://a.org/x**.", "<p><strong>https://a.org/x</strong>.</p>"],
  ["strikethrough in CJK", "~~删除。~~好", "<p><del>删除。</del>好</p>"],
  ["a citation", "So [1].\n\n[1]: https://a.org", '<p>So <a href="https://a.org">[1]</a>.</p>'],
  ["a link after a word", "So[1](https://a.org)", '<p>So<a href="https://a.org">1</a></p>'],
  ["indentation", "a:\n  b", "<p>a:<br>&nbsp;&nbsp;b</p>"],
  ["a rule under a sentence", "Done.\n---\nNext", "<p>Done.</p><hr><p>Next</p>"],
  ["an underlined heading", "Title\n-----", "<h2>Title</h2>"],
  ["signed lines", "+ fast\n- costly", "<p>+ fast<br>- costly</p>"],
  ["a list of + alone", "+ a\n+ b", "<ul><li>a</li><li>b</li></ul>"],
  [
    "two spaces under a number",
    "1. One\n  - a\n2. Two",
    "<ol><li>One<ul><li>a</li></ul></li><li>Two</li></ol>",
  ],
  [
    "code that is not indented with its item",
    "1. Do\n   ```\nif a:\n    b()\n   ```\n2. Next",
    "<ol><li>Do<pre><code>if a:\n    b()\n</code></pre></li><li>Next</li></ol>",
  ],
  [
    "a closing fence that is not indented",
    "- Do\n  ```\n  a\n```\nNext",
    "<ul><li>Do<pre><code>a\n</code></pre></li></ul><p>Next</p>",
  ],
  [
    "a fence left open in an item",
    "1. Do\n   ```\n   a\n2. Next",
    "<ol><li>Do<pre><code>a\n</code></pre></li><li>Next</li></ol>",
  ],
  [
    "a fence in a Markdown sample",
    "```md\n```js\na()\n```\nb\n```\n**c**",
    '<pre><code class="language-md">```js\na()\n```\nb\n</code></pre><p><strong>c</strong></p>',
  ],
])("is read as meant: %s", async (_, text, expected) => {
  expect(await through(htmlDialect, text)).toEqual([expected]);
});

test.each([
  ["a pipe in code", "| a | b |\n|-|-|\n| or | `x || y` |", "a  | b\n---|-------\nor | x || y"],
  ["lone backticks", "| a | b |\n|-|-|\n| ` | ` |", "a | b\n--|--\n` | `"],
  ["a line break", "| a | b |\n|-|-|\n| 1 | x<br>y |", "a | b\n--|--\n1 | x\n  | y"],
  ["an empty header", "| | |\n|-|-|\n| k | v |", "k | v"],
  ["a short delimiter row", "| a | b |\n|-|\n| 1 | 2 |", "a | b\n--|--\n1 | 2"],
  ["prose right under it", "| a | b |\n|-|-|\n| 1 | 2 |\nDone.", "a | b\n--|--\n1 | 2\nDone."],
])("a table with %s", async (_, text, expected) => {
  expect(await through(plainDialect, text)).toEqual([expected]);
});

test.each([
  ["见https://a.org/x，**重点**", "https://a.org/x"],
  ["见https://a.org/A_(b)的`说明`", "https://a.org/A_%28b%29"],
  ['<a href="https://a.org/x"><b>', "https://a.org/x"],
  ["(https://a.org/x)**next**", "https://a.org/x"],
])("a bare address takes in nothing that touches it: %s", async (text, href) => {
  const [markdown] = await through(markdownDialect, text);
  const { html, text: shown } = readMarkdown(markdown);
  expect(html).toContain(`="${href}">`);
  expect(shown.replaceAll("\u200b", "")).toBe(text.replace(/[*`]/g, ""));
});

test.each(["*", "-", "+", "#", ">", "42.", "Use:\n\n*\n\nThere."])(
  "a marker with nothing after it is text: %s",
  async (text) => {
    expect(await through(plainDialect, text)).toEqual([text]);
    const [markdown] = await through(markdownDialect, text);
    expect(readMarkdown(markdown).text.split(/\s+/)).toEqual(text.split(/\s+/));
  },
);

test("a task has a box, the platform's own where it draws one", async () => {
  const text = "- [ ] todo\n- [x] done";
  expect(await through(plainDialect, text)).toEqual(["☐ todo\n☑ done"]);
  expect(await through(htmlDialect, text)).toEqual(["<ul><li>☐ todo</li><li>☑ done</li></ul>"]);
  expect(await through(markdownDialect, text)).toEqual([text]);
  expect(await through(markdownDialect, text, { tasks: false })).toEqual(["- ☐ todo\n- ☑ done"]);
});

describe("across messages", () => {
  test("the chunker's first block ends where it should with no minimum", () => {
    const chunker = createChunker({ minChars: 0, breakPreference: "sentence" });
    const table = "| a |\n|---|\n| 1 |";
    expect([...chunker.push(`${table}\n\nDone.`), ...chunker.flush()]).toEqual([table, "Done."]);
  });

  test("a formula stays one", async () => {
    const text = "$$\nfirst = line + of + it\n- second + line\n- third + line\n$$";
    expect((await through(plainDialect, text, { maxChars: 28 })).join("\n")).toBe(text);
  });

  test.each(["Then:\n\n1. anew", "```\n1. code\n```"])(
    "the chunker carries a list's numbers no further than the list: %s",
    (rest) => {
      const chunker = createChunker({ minChars: 20, maxChars: 100 });
      const list = "1. first item\n2. second item";
      expect([...chunker.push(`${list}\n\n${rest}`), ...chunker.flush()]).toEqual([list, rest]);
    },
  );

  test("two spaces under a number still nest", async () => {
    const text = "1. One\n  - first item\n  - second item\n  - third item\n2. Two";
    expect(await through(plainDialect, text, { maxChars: 30 })).toEqual([
      "1. One\n   ◦ first item",
      "   ◦ second item",
      "   ◦ third item\n2. Two",
    ]);
  });

  test("a fence in a Markdown sample stays in it", async () => {
    const text = `\`\`\`md\n\`\`\`js\n${"run()\n".repeat(12)}\`\`\`\n*a*\n\`\`\`\n*b*`;
    expect((await through(plainDialect, text, { maxChars: 30 })).join("\n")).toMatch(
      /\n```\n\*a\*\nb$/,
    );
  });
});

describe("while it grows", () => {
  const stream = async (text, facts) => {
    const { run, chat, frames } = setUp({
      facts: { dialects: [markdownDialect({ maxChars: 4000 })], ...facts },
      read: (body) => readMarkdown(body.text),
      config: { streaming: { mode: "partial" } },
    });
    await run(typed(text, { size: 1, everyMs: 1500 }));
    return { frames: frames(), edits: chat.calls.filter(({ kind }) => kind === "edit") };
  };
  const cjk = "这是**重点**内容，**注意：**不要用`代码`和~~删除。~~好的https://a.org/x在这里";

  test("text without spaces shows no marker", async () => {
    const { frames } = await stream(cjk);
    expect(frames.length).toBeGreaterThan(3);
    for (const frame of frames) expect(frame).not.toMatch(/[*~`]/);
  });

  test.each([cjk, "```md\n# Title\n\n```js\nrun()\n```\n```\nDone."])(
    "a native stream is not rewritten: %s",
    async (text) => expect((await stream(text, { stream: {} })).edits).toEqual([]),
  );
});
