import { typed } from "@draftwire/testing";
import { describe, expect, test } from "vitest";
import { CARD, tenant, tool, trams, wordsOf } from "./tenant.ts";

const TWO = ["The tram leaves at noon. ", 2500, "Bring a ticket for the ride. ", 2500];
const WHOLE = "The tram leaves at noon. Bring a ticket for the ride.";
const paced = (all, everyMs, size = 1) =>
  all.flatMap((sentence, index) =>
    index % size === size - 1 ? [`${sentence} `, everyMs] : [`${sentence} `],
  );

describe("a native stream", () => {
  test("carries a partial answer in a personal chat, with the host's fields on the final", async () => {
    const { run, chat, personal, kinds, earned } = await tenant();
    const label = { type: "https://schema.org/Message", additionalType: ["AIGeneratedContent"] };
    const extra = {
      attachments: [CARD],
      entities: [label],
      channelData: { feedbackLoop: { type: "default" } },
    };
    const { messages } = await run(personal, TWO, { extra });
    expect(kinds()).toEqual(["stream-start", "stream-append", "stream-stop"]);
    const info = { type: "streaminfo", streamId: messages[0].id, streamType: "final" };
    expect(chat.messages()).toMatchObject([
      { text: WHOLE, raw: { ...extra, entities: [info, label] } },
    ]);
    expect(chat.messages()[0].raw.entities[0]).toEqual(info);
    expect(earned()).toEqual([]);
  });

  test.each(["partial", "progress"])(
    "shows work as informative updates in mode %s",
    async (mode) => {
      const { run, chat, personal, kinds, earned } = await tenant({ streaming: { mode } });
      let frame;
      await run(personal, [
        ...tool("a", 7000),
        ...tool("b", 3000),
        () => (frame = chat.messages()[0].raw),
        ...TWO,
      ]);
      expect(frame).toMatchObject({
        text: expect.stringContaining("docs/b.md"),
        entities: [{ streamType: "informative" }],
      });
      expect(chat.history).toMatchObject([{ text: WHOLE, streaming: false }]);
      expect(kinds().every((kind) => kind.startsWith("stream-"))).toBe(true);
      expect(earned()).toEqual([]);
    },
  );

  test("keeps an informative update within 1 KB, newest lines first", async () => {
    const { run, chat, personal, earned } = await tenant({ streaming: { mode: "progress" } });
    const tools = Array.from({ length: 9 }, (_, index) => tool(`${"港".repeat(90)}${index}`, 2000));
    await run(personal, [...tools.flat(), 3000, "Done."]);
    expect(chat.history[0].versions.at(-2)).toContain("港8.md");
    expect(earned()).toEqual([]);
  });

  test("that held only progress leaves nothing after a silent turn", async () => {
    const { run, chat, personal } = await tenant({ streaming: { mode: "progress" } });
    await run(personal, [...tool("a", 8000), "NO_REPLY"]);
    expect(chat.history).toMatchObject([{ deleted: true }]);
  });

  test("keeps to the prefix rule through fences, lists and emphasis", async () => {
    const text =
      "## Plan\n\nRun **both** steps,\nin order:\n\n1. Build `a<b>`\n2. Ship\n\n```sh\nmake all\nmake test\n```\n\nDone.";
    const { run, chat, personal, group, kinds, earned } = await tenant();
    await run(personal, typed(text, { size: 4, everyMs: 800 }));
    expect(kinds().every((kind) => kind.startsWith("stream-"))).toBe(true);
    await run(group, [text]);
    expect(chat.messages()[0].html).toBe(chat.messages()[1].html);
    expect(earned()).toEqual([]);
  });

  test("is not opened while another turn has one in the same chat", async () => {
    const { clock, start, personal, kinds, texts, earned } = await tenant();
    await clock.run(Promise.all([start(personal, TWO), start(personal, TWO)]));
    expect(kinds().filter((kind) => kind === "stream-start")).toHaveLength(1);
    expect(texts()).toEqual([WHOLE, WHOLE]);
    expect(earned()).toEqual([]);
  });

  test("reaches groups where Teams and the config allow it, and steps down where Teams does not", async () => {
    for (const streamsInGroups of [true, false]) {
      const { run, channel, kinds, texts } = await tenant(
        { streamInGroups: true },
        { streamsInGroups },
      );
      await run(channel, TWO);
      expect(kinds().at(-1)).toBe(streamsInGroups ? "stream-stop" : "edit");
      expect(texts()).toEqual([WHOLE]);
    }
  });

  test("teams-stream-fails-midway", async () => {
    const { run, chat, personal, texts, open } = await tenant();
    const all = trams(130);
    const refuse = () =>
      chat.inject({
        on: "stream-append",
        fault: { type: "refuse", error: "Content stream is not allowed" },
      });
    await run(personal, [
      `${all.slice(0, 80).join(" ")} `,
      3000,
      refuse,
      ...paced(all.slice(80), 1000),
    ]);
    expect(chat.calls.some(({ outcome }) => outcome === "injected")).toBe(true);
    expect(wordsOf(texts())).toEqual(wordsOf(all));
    expect(open()).toEqual([]);
  });

  test.each([
    ["expected", 120_000],
    ["not expected", 600_000],
  ])("teams-two-minute-window, when the limit is %s", async (_, streamLifetimeMs) => {
    const { run, personal, texts, earned, open } = await tenant({ streamLifetimeMs });
    const all = trams(20);
    await run(personal, paced(all, 10_000));
    expect(texts()).toEqual([all.join(" ")]);
    expect(open()).toEqual([]);
    expect(earned().length > 0).toBe(streamLifetimeMs > 120_000);
  });

  test("answer-after-preamble", async () => {
    const { run, chat, personal } = await tenant();
    const answer = typed("The next tram leaves at **14:05** from platform two.", {
      size: 6,
      everyMs: 700,
    });
    await run(personal, ["Looking at the timetable.", ...tool("times", 3000), ...answer]);
    expect(chat.messages().map(({ html }) => html)).toEqual([
      "<p>Looking at the timetable.</p><p>The next tram leaves at <strong>14:05</strong> from platform two.</p>",
    ]);
  });

  test.each([
    ["nothing fails", undefined],
    ["it is refused at the start", { on: "stream-start", fault: { type: "refuse" } }],
    ["it expires in the middle", { on: "stream-append", skip: 20, fault: { type: "refuse" } }],
    ["a frame's reply is lost", { on: "stream-append", skip: 20, fault: { type: "lost-reply" } }],
    ["a final is refused", { on: "stream-stop", times: 99, fault: { type: "refuse" } }],
    ["a final meets a server error", { on: "stream-stop", fault: { type: "server-error" } }],
    ["a final's reply is lost", { on: "stream-stop", times: 99, fault: { type: "lost-reply" } }],
  ])("delivers 60 KB over 20 minutes, whole and once, when %s", async (_, rule) => {
    const { run, chat, personal, texts, earned, open } = await tenant();
    if (rule) chat.inject(rule);
    const all = trams(1260);
    await run(personal, paced(all, 6700, 7));
    expect(wordsOf(texts())).toEqual(wordsOf(all));
    expect(open()).toEqual([]);
    if (rule) expect(chat.calls.some(({ outcome }) => outcome === "injected")).toBe(true);
    else expect(earned()).toEqual([]);
  });

  test("ends at a person's Stop, with no fallback", async () => {
    const { clock, wire, chat, personal, texts, kinds } = await tenant();
    const turn = wire.startTurn(personal);
    turn.push(TWO[0]);
    await clock.advance(2000);
    const before = texts();
    chat.pressStop(chat.messages()[0].id);
    turn.push(TWO[2]);
    await clock.advance(3000);
    expect(turn.signal.aborted).toBe(true);
    expect(await clock.run(turn.finish())).toMatchObject({
      status: "stopped",
      stoppedBy: "person",
    });
    expect(texts()).toEqual(before);
    expect(kinds()).toEqual(["stream-start", "stream-append"]);
  });
});

describe("without a native stream", () => {
  test("mode block is block replies", async () => {
    const { run, personal, kinds, texts } = await tenant({ streaming: { mode: "block" } });
    const all = trams(70);
    await run(personal, paced(all, 300));
    expect(kinds().length).toBeGreaterThan(1);
    expect(new Set(kinds())).toEqual(new Set(["send"]));
    expect(wordsOf(texts())).toEqual(wordsOf(all));
  });

  test.each(["group", "channel"])("a %s gets a post and edits", async (where) => {
    const space = await tenant();
    await space.run({ ...space[where], mentioned: true }, [1000, ...TWO], {
      extra: { attachments: [CARD] },
    });
    expect([...new Set(space.kinds())]).toEqual(["send", "edit"]);
    expect(space.chat.messages()).toMatchObject([
      { text: WHOLE, thread: space[where].thread, extra: { attachments: [CARD] } },
    ]);
    expect(space.chat.calls.some(({ kind }) => kind === "typing")).toBe(where === "group");
  });
});
