import { typed } from "@draftwire/testing";
import { describe, expect, test } from "vitest";
import { BUTTONS, sentences, spoken, tool, wordsOf, workspace } from "./workspace.ts";

const TWO = ["The ferry leaves at noon. ", 1500, "Bring a coat for the deck. ", 1500];
const WHOLE = "The ferry leaves at noon. Bring a coat for the deck.";

describe("a native stream", () => {
  test("carries a partial answer in a thread, with buttons on its last call", async () => {
    const { run, chat, thread, kinds, earned } = await workspace();
    const receipt = await run(thread, TWO, { extra: { blocks: [BUTTONS] } });
    expect(kinds()).toEqual(["stream-start", "stream-append", "stream-stop"]);
    expect(chat.messages()).toMatchObject([
      {
        id: receipt.messages[0].id,
        text: WHOLE,
        thread: thread.thread,
        extra: { blocks: [BUTTONS] },
      },
    ]);
    expect(earned()).toEqual([]);
  });

  test.each([
    ["a direct message with no thread", {}, (chat) => chat.target()],
    [
      "nativeTransport off",
      { streaming: { nativeTransport: false } },
      (chat) => chat.target({ thread: true }),
    ],
    [
      "a channel with no known recipient",
      {},
      (chat) => ({ ...chat.target({ chatType: "group", thread: true }), sender: undefined }),
    ],
  ])("gives way to a post and edits with %s", async (_, keys, target) => {
    const { run, chat, kinds, texts } = await workspace(keys);
    await run(target(chat), TWO);
    expect([...new Set(kinds())]).toEqual(["send", "edit"]);
    expect(texts()).toEqual([WHOLE]);
  });

  test("opens a thread under the inbound message when replyToMode asks for one", async () => {
    const { run, chat, direct, kinds } = await workspace({ replyToMode: "first" });
    await run(direct, TWO);
    expect(kinds()[0]).toBe("stream-start");
    expect(chat.messages()).toMatchObject([{ text: WHOLE, thread: direct.replyTo }]);
  });

  test("slack-stream-expires-during-tool", async () => {
    // The plugin counts on a longer life than this stream gets.
    const { run, chat, thread, texts, earned } = await workspace({ streamLifetimeMs: 3_600_000 });
    await run(thread, [
      "Starting the export.",
      ...tool("export", 360_000),
      "The export has 42 rows.",
      2000,
    ]);
    expect(earned()[0].detail).toBe("message_not_in_streaming_state");
    expect(texts().join("\n")).toBe("Starting the export.\nThe export has 42 rows.");
    expect(
      chat.messages().every((message) => message.thread === thread.thread && !message.streaming),
    ).toBe(true);
  });

  test("native-stream-refused", async () => {
    const { run, chat, thread } = await workspace();
    chat.inject({
      on: "stream-start",
      fault: { type: "refuse", error: "missing_recipient_team_id" },
    });
    await run(thread, TWO);
    expect(chat.calls.filter(({ outcome }) => outcome === "injected")).toHaveLength(1);
    expect(chat.messages()).toMatchObject([{ text: WHOLE, thread: thread.thread }]);
  });

  test.each([
    ["nothing fails", undefined],
    ["it is refused at the start", { on: "stream-start", fault: { type: "refuse" } }],
    ["it expires in the middle", { on: "stream-append", skip: 40, fault: { type: "refuse" } }],
    ["an append's reply is lost", { on: "stream-append", skip: 40, fault: { type: "lost-reply" } }],
    ["a stop is refused", { on: "stream-stop", times: 99, fault: { type: "refuse" } }],
    ["a stop meets a server error", { on: "stream-stop", fault: { type: "server-error" } }],
    ["a stop's reply is lost", { on: "stream-stop", times: 99, fault: { type: "lost-reply" } }],
  ])("delivers 60 KB over 20 minutes, whole and once, when %s", async (_, rule) => {
    const { run, chat, thread, texts, earned } = await workspace();
    if (rule) chat.inject(rule);
    const all = sentences(1200);
    const bursts = spoken(all, 0)
      .map((beat, index) => (index % 10 === 9 ? 5000 : beat))
      .filter(Boolean);
    await run(thread, bursts);
    expect(wordsOf(texts())).toEqual(wordsOf(all));
    expect(chat.messages().filter(({ streaming }) => streaming)).toEqual([]);
    expect([...chat.processing, ...chat.statuses]).toEqual([]);
    if (rule) expect(chat.calls.some(({ outcome }) => outcome === "injected")).toBe(true);
    else expect(earned()).toEqual([]);
  });

  test("that a workspace forbids gives way to a post", async () => {
    const { run, chat, thread, texts } = await workspace();
    chat.inject({
      on: ["stream-start", "edit"],
      times: 99,
      fault: { type: "refuse", error: "restricted_action" },
    });
    await run(thread, TWO);
    expect(texts()).toEqual([WHOLE]);
  });

  test("is stopped before Slack would expire it", async () => {
    const { run, thread, texts, earned } = await workspace();
    const all = sentences(40);
    await run(thread, spoken(all, 15_000));
    expect(wordsOf(texts())).toEqual(wordsOf(all));
    expect(earned()).toEqual([]);
  });

  test("is measured in bytes", async () => {
    const { run, thread, texts, earned } = await workspace();
    const text = "清晨的小船慢慢划过安静的湖面。".repeat(500);
    await run(thread, typed(text, { size: 300, everyMs: 500 }));
    expect(texts().join("")).toBe(text);
    expect(earned()).toEqual([]);
  });

  test("that Slack finds too long loses nothing", async () => {
    const { run, thread, texts, earned } = await workspace({ streamMaxBytes: 40_000 });
    const text = "清晨的小船慢慢划过安静的湖面。".repeat(500);
    await run(thread, typed(text, { size: 300, everyMs: 500 }));
    expect(earned()[0].detail).toBe("msg_too_long");
    expect(texts().join("")).toBe(text);
  });

  test("keeps fences, lists and emphasis as a finished post would show them", async () => {
    const text =
      "## Plan\n\nAs [1] says, 2 * 3 is six. Run **both** steps:\n\n1. Build `a<b>`\n2. [x] Ship\n\n```sh\nmake all\nmake test\n```\n\nDone.";
    const { run, chat, thread, direct, earned } = await workspace();
    await run(thread, typed(text, { size: 1, everyMs: 1100 }));
    await run(direct, [text], { streaming: { mode: "off" } });
    const [streamed, posted] = chat.messages();
    expect(streamed.raw.streamed).toBeDefined();
    expect(streamed.html).toBe(posted.html);
    expect(earned()).toEqual([]);
  });
});

describe("a person's Stop", () => {
  test.each(["the next append", "the host's event"])(
    "ends the turn when %s reports it",
    async (how) => {
      const { clock, wire, chat, thread, texts } = await workspace();
      const turn = wire.startTurn(thread);
      turn.push("The ferry leaves at noon. ");
      await clock.advance(2000);
      const before = texts();
      chat.pressStop(chat.messages()[0].id);
      if (how === "the host's event") wire.observe(thread, { type: "stop" });
      turn.push("Bring a coat for the deck. ");
      await clock.advance(2000);
      expect(turn.signal.aborted).toBe(true);
      expect(await clock.run(turn.finish())).toMatchObject({
        status: "stopped",
        stoppedBy: "person",
      });
      expect(texts()).toEqual(before);
      expect([...chat.processing, ...chat.statuses]).toEqual([]);
    },
  );
});

describe("task cards", () => {
  const cards = { streaming: { mode: "progress", progress: { nativeTaskCards: true } } };

  test("show each tool once, and the answer follows in the same stream", async () => {
    const { run, chat, thread, earned } = await workspace(cards);
    const failing = [
      { type: "tool_start", id: "b", name: "web_search", args: { query: "<!here>" } },
      3000,
    ];
    await run(thread, [
      ...tool("a", 7000),
      ...failing,
      { type: "tool_end", id: "b", status: "error" },
      2000,
      "All read.",
    ]);
    const [message, ...others] = chat.messages();
    expect(others).toEqual([]);
    expect(message).toMatchObject({ text: "All read.", streaming: false, pings: [] });
    const shown = [...message.raw.streamed.cards.values()];
    expect(shown.map(({ status }) => status)).toEqual(["complete", "error"]);
    expect(shown[0].title).toContain("docs/a.md");
    expect(earned()).toEqual([]);
  });

  test("show between the texts of a partial answer", async () => {
    const { run, chat, thread, kinds } = await workspace(cards);
    const beats = ["Looking it up.", 2000, ...tool("a", 3000), ...TWO];
    await run(thread, beats, { streaming: { mode: "partial" } });
    expect(kinds().every((kind) => kind.startsWith("stream-"))).toBe(true);
    expect(chat.history).toMatchObject([{ text: `Looking it up.\n${WHOLE}` }]);
    expect([...chat.history[0].raw.streamed.cards.values()]).toMatchObject([
      { status: "complete" },
    ]);
  });

  test("never show a failed tool as complete, however soon the answer follows", async () => {
    const { run, chat, thread } = await workspace(cards);
    const failed = [...tool("a", 7000).slice(0, 2), { type: "tool_end", id: "a", status: "error" }];
    await run(thread, [...failed, ...TWO], { streaming: { mode: "partial" } });
    await run(thread, [...failed, "It failed."]);
    await run(thread, ["Looking.", 2000, ...failed], { streaming: { mode: "partial" } });
    const statuses = chat.history.map(({ raw }) => [...raw.streamed.cards.values()][0].status);
    expect(statuses).toEqual(["error", "error", "error"]);
  });

  test("stop spinning when the turn ends with a tool still running", async () => {
    const { run, chat, thread } = await workspace(cards);
    await run(thread, [...tool("a", 7000).slice(0, 2), "Good enough."]);
    expect([...chat.messages()[0].raw.streamed.cards.values()]).toMatchObject([
      { status: "complete" },
    ]);
  });

  test("of 500 tools cost no text and leave no stream open", async () => {
    const { run, chat, thread, texts } = await workspace(cards);
    const tools = Array.from({ length: 500 }, (_, index) =>
      tool(`chapter-${index}-of-the-harbour-survey`, 400),
    );
    await run(thread, [...tools.flat(), "All read."]);
    expect(texts()).toEqual(["All read."]);
    expect(chat.history.filter(({ streaming }) => streaming)).toEqual([]);
  });
});
