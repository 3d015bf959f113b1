import { describe, expect, it } from "vitest";
import { bash, end, progress, read, stage } from "./stage.ts";

const ANSWER = "The next tram leaves at five past two.";
const WORK = [read("a"), 6000, end("a")];
const DRAFT = "Working\n📖 from a";
const PICTURE = "data:image/png;base64,iVBORw0KGgo=";
const kinds = (calls) => calls("send", "edit", "delete").map(({ kind }) => kind);

describe("Discord", () => {
  it("sends a fresh answer with the receipt, then deletes the draft", async () => {
    const { run, chat, calls } = await stage("discord");
    const think = { type: "reasoning_delta", text: "Hmm." };
    const tools = ["a", "b", "c", "d", "e"].flatMap((name) => [read(name), end(name)]);
    await run([think, ...tools, think, 12_000, ANSWER]);
    expect(chat.messages()).toHaveLength(1);
    expect(JSON.stringify(chat.messages()[0].raw)).toMatch(
      /two\.(?:\\n)+-# 🧠 2 thoughts · 🛠️ 5 tool calls · ⏱️ 12s"/,
    );
    expect(kinds(calls)).toEqual(["send", "send", "delete"]);
    expect(chat.history.map(({ notified }) => notified)).toEqual([false, true]);
  });

  it("keeps the draft as the record of a failed turn", async () => {
    const { run, texts } = await stage("discord");
    await run([...WORK, bash("npm test"), { type: "final", text: "It broke.", isError: true }]);
    expect(texts()).toEqual(["📖 from a\n🛠️ run tests · ❌ failed", "It broke."]);
  });

  it("leaves nothing of a silent turn", async () => {
    const { run, frames, texts } = await stage("discord");
    await run([...WORK, "NO_REPLY"]);
    expect(frames()).toEqual([DRAFT]);
    expect(texts()).toEqual([]);
  });

  it("writes the host's phrases", async () => {
    const strings = {
      working: "Läuft",
      from: "aus {target}",
      oneToolCall: "1 Aufruf",
      seconds: "{count} Sek.",
    };
    const { run, frames } = await stage("discord", undefined, { root: { strings } });
    await run([...WORK, "Fertig."]);
    expect(frames()).toEqual([
      "Läuft\n📖 aus a",
      expect.stringMatching(/^Fertig\.\s+1 Aufruf · ⏱️ 6 Sek\.$/),
    ]);
  });
});

describe("Telegram", () => {
  it("sends the answer, then clears the draft", async () => {
    const { run, texts, calls } = await stage("telegram", progress());
    await run([...WORK, ANSWER]);
    expect(texts()).toEqual([ANSWER]);
    expect(kinds(calls)).toEqual(["send", "send", "delete"]);
  });

  it("posts the draft again below a newer message before deleting the old one", async () => {
    const { run, wire, chat, holds, calls } = await stage("telegram", progress());
    await run([
      ...WORK,
      () => wire.observe(chat.target(), { type: "message" }),
      5000,
      holds(DRAFT),
      () => expect(kinds(calls)).toEqual(["send", "send", "delete"]),
      ANSWER,
    ]);
    holds(ANSWER)();
  });
});

describe("the answer overwrites the draft", () => {
  it.each(["slack", "matrix", "mattermost", "msteams"])("on %s", async (channel) => {
    const { run, chat } = await stage(channel, progress());
    await run([...WORK, ANSWER], { target: chat.target({ chatType: "group" }) });
    expect(chat.history.map(({ versions }) => versions)).toEqual([[DRAFT, ANSWER]]);
  });

  it.each([
    ["msteams", {}, {}],
    ["slack", { nativeTaskCards: true }, { thread: true }],
  ])("by ending the native stream on %s", async (channel, keys, where) => {
    const { run, chat, calls } = await stage(channel, progress(keys));
    await run([...WORK, () => expect(calls("stream-start")).toHaveLength(1), ANSWER], {
      target: chat.target(where),
    });
    expect(chat.messages()).toMatchObject([
      { text: expect.stringContaining(ANSWER), streaming: false },
    ]);
    expect(calls("send")).toEqual([]);
  });

  it("or follows a native stream that refuses to end", async () => {
    const { run, chat, texts } = await stage("msteams", progress());
    chat.inject({ on: "stream-stop", fault: { type: "refuse" }, times: 9 });
    await run([...WORK, ANSWER]);
    expect(texts()).toEqual([ANSWER]);
  });

  it("with its first page, and the rest follows", async () => {
    const { run, texts } = await stage("mattermost", progress());
    const paragraphs = Array.from({ length: 200 }, (_, n) => `${n}: ${ANSWER}`);
    await run([...WORK, paragraphs.join("\n\n")]);
    expect(texts().length).toBeGreaterThan(1);
    expect(texts().flatMap((text) => text.split(/\n+/))).toEqual(paragraphs);
  });
});

describe("the answer is a new message, and the draft goes,", () => {
  it.each([
    ["with media", () => [{ type: "final", text: ANSWER, mediaUrl: PICTURE }]],
    ["after an approval", () => [{ type: "approval", id: "1", text: "May I?" }, 2000, ANSWER]],
    ["with an explicit reply target", () => [{ type: "final", text: ANSWER, replyTo: "$other" }]],
    [
      "when the edit is refused",
      (chat) => [() => chat.inject({ on: "edit", fault: { type: "refuse" }, times: 9 }), ANSWER],
    ],
    ["when someone deleted the draft", (chat) => [() => chat.remove(chat.history[0].id), ANSWER]],
  ])("%s", async (_, ending) => {
    const { run, chat, texts } = await stage("matrix", progress());
    await run([...WORK, ...ending(chat)]);
    expect(chat.history[0]).toMatchObject({
      deleted: true,
      versions: expect.not.arrayContaining([ANSWER]),
    });
    expect(texts().filter((text) => text === ANSWER)).toHaveLength(1);
    expect(texts().join()).not.toContain("Working");
  });
});

describe("afterward", () => {
  it.each([
    ["discord", "nothing", [ANSWER]],
    ["discord", "log", ["📖 from a", ANSWER]],
    ["mattermost", "log", ["📖 from a", ANSWER]],
    ["telegram", "receipt", [expect.stringMatching(/two\.\s+🛠️ 1 tool call · ⏱️ 6s$/)]],
  ])("on %s, %s", async (channel, afterward, expected) => {
    const { run, texts } = await stage(channel, progress({ afterward }));
    await run([...WORK, ANSWER]);
    expect(texts()).toEqual(expected);
  });
});

describe("with no edits", () => {
  const beats = [bash("make build"), 8 * 60_000, ANSWER];

  it("there is typing and the answer", async () => {
    const { run, frames, calls } = await stage("signal");
    await run(beats);
    expect(frames()).toEqual([ANSWER]);
    expect(calls("typing").length).toBeGreaterThan(0);
  });

  it("heartbeatMs sends a status line at doubling intervals", async () => {
    const { run, texts, calls, clock } = await stage("signal", {
      progress: { heartbeatMs: 60_000 },
    });
    const startedAt = clock.now();
    await run(beats);
    expect(texts()).toEqual(["🛠️ build · ⏱️ 1m", "🛠️ build · ⏱️ 3m", "🛠️ build · ⏱️ 7m", ANSWER]);
    expect(calls("send").map(({ at }) => (at - startedAt) / 60_000)).toEqual([1, 3, 7, 8]);
  });

  it.each([
    [false, 0],
    [true, 2],
  ])(
    "on QQ with activeMessages: %s, %i heartbeats go: none uses a reply that the answer needs",
    async (activeMessages, count) => {
      const { run, texts, chat } = await stage(
        "qqbot",
        { progress: { heartbeatMs: 60_000 } },
        { keys: { activeMessages } },
      );
      await run([bash("make build"), 200_000, ANSWER], {
        target: chat.target({ chatType: "group" }),
      });
      expect(texts()).toEqual([...Array(count).fill(expect.stringContaining("build")), ANSWER]);
    },
  );
});
