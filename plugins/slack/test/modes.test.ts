import { typed } from "@draftwire/testing";
import { describe, expect, test } from "vitest";
import { BUTTONS, sentences, spoken, tool, wordsOf, workspace } from "./workspace.ts";

const PIXEL = "data:image/png;base64,iVBORw0KGgo=";

describe("modes", () => {
  test("block grows one preview by whole chunks", async () => {
    const { run, chat, thread, kinds } = await workspace({ streaming: { mode: "block" } });
    const all = sentences(30);
    await run(thread, spoken(all, 500));
    const [{ versions }] = chat.messages();
    expect([...new Set(kinds())]).toEqual(["send", "edit"]);
    expect(versions.length).toBeGreaterThan(3);
    expect(
      versions.every(
        (text, index) => text.endsWith(".") && text.startsWith(versions[index - 1] ?? ""),
      ),
    ).toBe(true);
    expect(wordsOf([versions.at(-1)])).toEqual(wordsOf(all));
  });

  test("progress shows a status, which becomes the answer", async () => {
    const { run, chat, thread } = await workspace({ streaming: { mode: "progress" } });
    await run(thread, [...tool("plan", 8000), "It is on page two."]);
    expect(chat.history).toMatchObject([{ text: "It is on page two.", deleted: false }]);
    expect(chat.history[0].versions[0]).toContain("docs/plan.md");
  });

  test("render rich sends fields beside the same plain text, and the answer keeps none", async () => {
    const progress = { label: "Working" };
    const { run, chat, direct } = await workspace({ streaming: { mode: "progress", progress } });
    let rich;
    const work = [
      ...tool("plan", 6000).slice(0, 2),
      () => (rich = chat.messages().at(-1).raw.form),
      "Done.",
    ];
    await run(direct, work);
    await run(chat.target({ chat: 2 }), work, { streaming: { progress: { render: "rich" } } });
    expect(rich.text).toBe(chat.history[0].versions[0]);
    const [label, row] = JSON.parse(rich.blocks);
    expect(label.text.text).toBe("Working");
    expect(row.fields.map(({ text }) => text)).toEqual([
      "📖 Read",
      expect.stringContaining("docs/plan.md"),
    ]);
    expect(chat.messages()[1].text).toBe("Done.");
  });

  test.each([true, false])(
    "a preview suppresses block replies, with nativeTransport %s",
    async (nativeTransport) => {
      const { run, chat, thread } = await workspace({
        streaming: { nativeTransport, block: { enabled: true } },
      });
      await run(thread, spoken(sentences(100), 200));
      expect(chat.history).toHaveLength(1);
    },
  );

  test("block replies go out when there is no preview", async () => {
    const { run, thread, kinds, texts } = await workspace({
      streaming: { mode: "off", block: { enabled: true } },
    });
    const all = sentences(100);
    await run(thread, spoken(all, 200));
    expect(kinds().length).toBeGreaterThan(1);
    expect(new Set(kinds())).toEqual(new Set(["send"]));
    expect(wordsOf(texts())).toEqual(wordsOf(all));
  });

  test.each([
    ["media", { mediaUrl: PIXEL }, ["other", "other", "upload"]],
    ["an error", { text: "The export failed.", isError: true }, ["send"]],
  ])("a final with %s creates no draft", async (_, final, calls) => {
    const { run, chat, thread, kinds } = await workspace();
    await run(thread, [{ type: "final", ...final }]);
    expect(kinds()).toEqual(calls);
    expect(chat.history).toMatchObject([{ thread: thread.thread, deleted: false }]);
  });

  test("a reply tag is ignored while replyToMode is off", async () => {
    const { run, chat, direct } = await workspace();
    await run(direct, ["[[reply_to_current]] Noted."]);
    expect(chat.messages()).toMatchObject([{ text: "Noted.", thread: undefined }]);
  });
});

describe("the thread status", () => {
  test("names the running tool, and is cleared by a silent turn", async () => {
    const { run, chat, thread } = await workspace();
    let status;
    await run(thread, [
      ...tool("plan", 4000).slice(0, 2),
      () => (status = [...chat.statuses.values()]),
      "NO_REPLY",
    ]);
    expect(status).toEqual([expect.stringContaining("docs/plan.md")]);
    expect([...chat.statuses, ...chat.messages()]).toEqual([]);
  });

  test("needs a thread: without one, tool lines show in the preview", async () => {
    const { run, chat, direct } = await workspace();
    await run(direct, [...tool("plan", 4000), "Read."]);
    expect(chat.calls.filter(({ kind }) => kind === "typing")).toEqual([]);
    expect(chat.messages()).toMatchObject([{ text: "Read." }]);
    expect(chat.history[0].versions[0]).toContain("docs/plan.md");
  });
});

describe("content", () => {
  const TOKENS =
    "Ask <@U1>, <@U2|ann>, <!subteam^S1>, <!here> or @channel about `<@U3>` and a &lt; b.";

  test.each(["thread", "direct"])("pings nobody and reads as written, in a %s", async (where) => {
    const space = await workspace();
    await space.run(
      space[where],
      typed(`${TOKENS}\n\n\`\`\`\n<!channel> <!DOCTYPE html>\n\`\`\``, { size: 3, everyMs: 600 }),
      {
        extra: { blocks: [BUTTONS] },
      },
    );
    const text =
      "Ask <@U1>, <@U2|ann>, <!subteam^S1>, <!here> or @channel about <@U3> and a < b.\n<!channel> <!DOCTYPE html>";
    expect(space.chat.messages()).toMatchObject([{ text, pings: [] }]);
    expect(JSON.stringify(space.chat.messages()[0].raw.blocks)).not.toMatch(/<[@!](?!DOCTYPE)/);
  });

  test.each(["thread", "direct"])("an allowed mention pings once, in a %s", async (where) => {
    const space = await workspace({ mentions: { users: ["U1", "U3"], roles: true } });
    await space.run(space[where], typed(TOKENS, { everyMs: 1000 }));
    expect(space.chat.history.flatMap(({ pings }) => pings)).toEqual(["U1", "S1"]);
    expect(space.chat.messages()).toHaveLength(1);
  });

  test("an edit with buttons holds more than the 4,000 bytes of its fallback text", async () => {
    const { run, chat, direct, earned } = await workspace();
    const text = "Größe < Maß & Zahl. ".repeat(300).trim();
    await run(direct, typed(text, { size: 2000, everyMs: 1500 }), { extra: { blocks: [BUTTONS] } });
    expect(chat.messages()).toMatchObject([{ text, extra: { blocks: [BUTTONS] } }]);
    expect(earned()).toEqual([]);
  });

  test.each([
    ["headings", (index) => `## Part ${index}\n\nText ${index}.\n\n`, ""],
    ["table rows", (index) => `| Part ${index} | 1 |\n`, "| Name | Count |\n|---|---|\n"],
  ])("150 %s are split before Slack would refuse them", async (_, piece, head) => {
    const { run, direct, texts, earned } = await workspace({ markdown: { tables: "block" } });
    await run(direct, [head + Array.from({ length: 150 }, (_, index) => piece(index)).join("")]);
    expect(
      texts()
        .join("\n")
        .match(/Part \d+/g),
    ).toEqual(Array.from({ length: 150 }, (_, index) => `Part ${index}`));
    expect(earned()).toEqual([]);
  });

  test("refused Markdown goes as plain text that still pings nobody", async () => {
    const { run, chat, direct } = await workspace();
    chat.inject({ fault: { type: "refuse", error: "invalid_blocks" } });
    await run(direct, ["**Tell** <!here> 2*3*4 & more"], { streaming: { mode: "off" } });
    expect(chat.messages()).toMatchObject([{ text: "Tell <!here> 2*3*4 & more", pings: [] }]);
  });

  test.each(["thread", "direct"])(
    "buttons that Slack refuses lose no text, in a %s",
    async (where) => {
      const space = await workspace();
      const extra = { blocks: [{ type: "no_such_block" }] };
      const outcome = await space
        .run(space[where], ["One two. ", 2000, "Three four."], { extra })
        .catch((error) => error);
      expect(outcome.message).toContain("invalid_blocks");
      expect(`${space.texts().join(" ")} ${outcome.undelivered}`).toMatch(
        /One two\..*Three four\./s,
      );
    },
  );

  test("an approval loses its buttons once decided", async () => {
    const { run, chat, thread } = await workspace();
    const approval = { type: "approval", id: "a", text: "Deploy?" };
    let pending;
    await run(thread, [
      { ...approval, extra: { blocks: [BUTTONS] } },
      2000,
      () => (pending = chat.messages()[0].extra),
      { ...approval, status: "approved" },
      2000,
    ]);
    expect(pending).toEqual({ blocks: [BUTTONS] });
    expect(chat.messages()[0].extra).toBeUndefined();
  });

  test("links unfurl only when asked, and never in a preview", async () => {
    const { run, chat, direct } = await workspace({ unfurlLinks: true });
    let preview;
    await run(direct, [
      "See https://example.org for more. ",
      2000,
      () => (preview = chat.messages()[0].raw.form),
    ]);
    await run(direct, ["See https://example.org"], { streaming: { mode: "off" } });
    expect(preview).toMatchObject({ unfurl_links: "false", unfurl_media: "false" });
    expect(chat.messages()[1].raw.form).toMatchObject({
      unfurl_links: "true",
      unfurl_media: "false",
    });
  });

  test("a turn addressed to a user is edited in the conversation that Slack opened", async () => {
    const { run, chat, earned } = await workspace();
    await run({ channel: "slack", to: "U77" }, ["One two. ", 2000, "Three four."]);
    expect(chat.history).toMatchObject([{ to: "D77", text: "One two. Three four." }]);
    expect(earned()).toEqual([]);
  });
});
