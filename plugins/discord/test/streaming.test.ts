import { typed } from "@draftwire/testing";
import { ActionRowBuilder, ButtonBuilder, ButtonStyle } from "discord.js";
import { expect, test } from "vitest";
import { BUTTONS, PARTIAL, paragraphs, setUp, tool } from "./setup.ts";

const SENTENCE = "This sentence is long enough to be shown as a first preview. ";
const SUPPRESS_EMBEDS = 4;

test("by default a silent progress draft gives way to a fresh answer with a receipt", async () => {
  const { run, chat, contents } = await setUp();
  await run([
    { type: "reasoning_delta", text: "Hm" },
    ...tool("a", 7000),
    ...tool("b", 5000),
    "Done.",
  ]);
  const [draft, answer] = chat.history;
  expect(draft).toMatchObject({ deleted: true, notified: false });
  expect(draft.versions.at(-1)).toContain("from docs/b.md");
  expect(answer.notified).toBe(true);
  expect(contents()).toEqual(["Done.\n-# 🧠 1 thought · 🛠️ 2 tool calls · ⏱️ 12s"]);
  expect(chat.calls.slice(-2).map(({ kind }) => kind)).toEqual(["send", "delete"]);
});

test("a streaming object without a mode is still progress", async () => {
  const { run, chat } = await setUp({ streaming: { progress: { label: "Digging" } } });
  await run([...tool("a", 7000), "Done."]);
  expect(chat.history[0].versions[0]).toContain("Digging");
});

test("a turn of text alone shows no draft and no receipt", async () => {
  const { run, chat } = await setUp();
  await run(typed(SENTENCE.repeat(3), { everyMs: 1000 }));
  expect(chat.history.map(({ versions }) => versions)).toEqual([[SENTENCE.repeat(3).trim()]]);
});

test("the preamble is the draft's headline", async () => {
  const { run, chat } = await setUp();
  await run([
    { type: "text_delta", text: "Checking the manual.", phase: "commentary" },
    ...tool("a", 7000),
    "Done.",
  ]);
  expect(chat.history[0].versions[0]).toMatch(/^Checking the manual\./);
});

test("without a preamble the utility model writes the headline", async () => {
  const agents = { defaults: { utilityModel: "openai/small" } };
  const { run, chat } = await setUp({}, { agents, narrator: async () => "Reading the docs." });
  await run([...tool("a", 15_000), "Done."]);
  expect(chat.history[0].versions.at(-1)).toContain("Reading the docs.");
});

test("after an error the draft stays as the record", async () => {
  const { run, texts } = await setUp();
  await run([...tool("a", 7000), { type: "final", text: "The build broke.", isError: true }]);
  expect(texts()).toEqual([expect.stringContaining("from docs/a.md"), "The build broke."]);
});

test("a partial preview is edited at most every 1.2 s, and unfurls only once finished", async () => {
  const { run, chat } = await setUp(PARTIAL);
  const flags = [];
  await run([...typed(SENTENCE.repeat(20)), () => flags.push(chat.messages()[0].raw.flags)]);
  const times = chat.calls
    .filter(({ kind }) => kind === "edit")
    .map(({ at }) => at)
    .slice(0, -1);
  expect(times.length).toBeGreaterThan(2);
  expect(Math.min(...times.slice(1).map((at, index) => at - times[index]))).toBeGreaterThanOrEqual(
    1200,
  );
  expect(chat.history).toHaveLength(1);
  expect([...flags, chat.messages()[0].raw.flags]).toEqual([SUPPRESS_EMBEDS, 0]);
});

test("linkPreview: false keeps finished messages from unfurling", async () => {
  const { run, chat } = await setUp({ linkPreview: false });
  await run(["https://example.com"]);
  expect(chat.messages()[0].raw.flags).toBe(SUPPRESS_EMBEDS);
});

test("mode block grows one preview by chunks", async () => {
  const { run, chat } = await setUp({ streaming: { mode: "block" } });
  await run(typed(paragraphs(4).join("\n\n")));
  const [{ versions }, ...others] = chat.history;
  expect(others).toEqual([]);
  expect(versions.length).toBeGreaterThan(2);
  for (const version of versions) expect(version).toMatch(/to its end\.$/);
});

test("block replies replace the preview, and coalesce to 1,500 characters", async () => {
  const { run, chat, texts } = await setUp({
    streaming: { mode: "partial", block: { enabled: true } },
  });
  await run(typed(paragraphs(12).join("\n\n")));
  expect(chat.calls.filter(({ kind }) => kind === "edit")).toEqual([]);
  expect(texts().join("\n\n")).toBe(paragraphs(12).join("\n\n"));
  expect(texts()[0].length).toBeGreaterThanOrEqual(1500);
});

test("blockStreamingDefault alone does not turn block replies on", async () => {
  const { run, chat } = await setUp(PARTIAL, {
    agents: { defaults: { blockStreamingDefault: "on" } },
  });
  await run(typed(SENTENCE.repeat(10)));
  expect(chat.messages()[0].versions.length).toBeGreaterThan(1);
});

test("a final with an explicit reply replaces the preview", async () => {
  const { run, chat } = await setUp(PARTIAL);
  const replyTo = chat.say("An earlier question").id;
  await run([SENTENCE, 2000, { type: "final", replyTo }]);
  expect(chat.history).toMatchObject([
    { deleted: true },
    { deleted: false, replyTo, pings: [], text: SENTENCE.trim() },
  ]);
});

test("a final with media uploads the file and shows the text once", async () => {
  const { run, chat, texts } = await setUp(PARTIAL);
  await run([SENTENCE, 2000, { type: "final", mediaUrl: "data:image/png;base64,iVBORw0KGgo=" }]);
  expect(chat.messages().flatMap(({ files }) => files)).toEqual([expect.stringMatching(/\.png$/)]);
  expect(texts().join("")).toBe(SENTENCE.trim());
});

test("broadcast-mention-in-output", async () => {
  const { run, chat, texts } = await setUp(PARTIAL);
  const answer =
    "The poster said that @everyone, @here and <@&2002> should come at six. It said so twice.";
  await run(typed(answer, { everyMs: 1500 }));
  expect(texts()).toEqual([answer]);
  expect(chat.history[0].versions.length).toBeGreaterThan(1);
  expect(chat.history.flatMap(({ pings }) => pings)).toEqual([]);
});

test("mention-in-streamed-final", async () => {
  const { run, chat } = await setUp({ ...PARTIAL, mentions: { users: ["1001"] } });
  await run([SENTENCE, 2000, { type: "final", text: "Over to you, <@1001>, not <@1002>." }]);
  expect(chat.history).toMatchObject([
    { deleted: true, pings: [] },
    {
      deleted: false,
      notified: true,
      pings: ["1001"],
      versions: ["Over to you, <@1001>, not <@1002>."],
    },
  ]);
});

test("allowed roles and @everyone ping, but not from code", async () => {
  const { run, chat } = await setUp({ mentions: { roles: true, everyone: true } });
  await run(["<@&5> @here <@6>"]);
  await run(["`<@&5> @here`"]);
  expect(chat.messages().map(({ pings }) => pings)).toEqual([["5", "everyone"], []]);
});

test("a preview in a thread that was archived is replaced", async () => {
  const { run, chat } = await setUp(PARTIAL);
  const target = chat.target({ thread: true });
  await run([SENTENCE, 2000, () => chat.archive(target.thread), "The end."], {}, target);
  expect(
    chat
      .messages()
      .map(({ text }) => text)
      .join(" "),
  ).toBe(`${SENTENCE}The end.`);
  expect(new Set(chat.history.map(({ thread }) => thread))).toEqual(new Set([target.thread]));
});

test("builders go on the last message only", async () => {
  const { run, chat } = await setUp(PARTIAL);
  const button = new ButtonBuilder()
    .setStyle(ButtonStyle.Primary)
    .setLabel("Yes")
    .setCustomId("yes");
  await run(typed(paragraphs(8).join("\n\n")), {
    extra: { components: [new ActionRowBuilder().addComponents(button)] },
  });
  expect(chat.messages().map(({ extra }) => extra)).toMatchObject([undefined, BUTTONS]);
});

test("an approval loses its buttons once decided", async () => {
  const { run, chat } = await setUp();
  const approval = { type: "approval", id: "a", text: "Deploy?", extra: BUTTONS };
  const seen = [];
  const look = () => seen.push(chat.messages()[0].extra);
  await run([approval, 1000, look, { ...approval, status: "approved" }, 3000, look, "Done."]);
  expect(seen).toEqual([BUTTONS, undefined]);
});
