import { typed } from "@draftwire/testing";
import { describe, expect, test } from "vitest";
import { done, open, search, sentences, squash } from "./open.ts";

const OPENING = "The harbour master has counted every crate. ";
const methods = (calls) => [...new Set(calls.map(({ method }) => method))];

describe("previews", () => {
  test("are one message, sent and then edited", async () => {
    const { chat, run, writes } = await open();
    await run(typed(sentences(30)));
    expect(methods(writes())).toEqual(["sendMessage", "editMessageText"]);
    expect(chat.history).toMatchObject([{ text: sentences(30), notified: true }]);
  });

  test("hold a short first one back, but not for long", async () => {
    const { clock, start, texts } = await open();
    const turn = start(["Let me ", 20_000, "see."]);
    await clock.advance(200);
    expect(texts()).toEqual([]);
    await clock.advance(5000);
    expect(texts()).toEqual(["Let me"]);
    await clock.run(turn);
  });

  test("unfurl no link until the last write", async () => {
    const { chat, clock, start } = await open();
    const turn = start([`${OPENING}See https://example.org/a for it. `, 3000]);
    await clock.advance(2000);
    expect(chat.messages()[0].raw.link_preview_options).toEqual({ is_disabled: true });
    await clock.run(turn);
    expect(chat.messages()[0].raw.link_preview_options).toBeUndefined();
  });

  test("take no last edit that Telegram would call unmodified", async () => {
    const { run, writes } = await open();
    await run([`${OPENING}Run \`curl https://example.org\` now.\n`, 3000]);
    expect(writes()).toMatchObject([{ kind: "send", outcome: "ok" }]);
  });

  test("are replaced when the last edit fails", async () => {
    const { chat, run, texts, writes } = await open();
    await run([
      OPENING,
      3000,
      () => chat.inject({ on: "edit", fault: { type: "refuse" } }),
      "All **forty**.",
    ]);
    expect(squash(texts().join(" "))).toBe(`${OPENING}All forty.`);
    expect(
      writes()
        .slice(-2)
        .map(({ kind }) => kind),
    ).toEqual(["send", "delete"]);
  });

  test("rotate at preview.chunk.maxChars in mode block", async () => {
    const { run, texts } = await open({ streaming: { mode: "block" } });
    await run(typed(sentences(120), { size: 50, everyMs: 300 }));
    expect(texts().join(" ")).toBe(sentences(120));
    expect(Math.max(...texts().map(({ length }) => length))).toBeLessThanOrEqual(800);
  });

  test.each([
    ["streaming.block.enabled", { streaming: { block: { enabled: true } } }, {}],
    ["blockStreamingDefault alone", {}, { agents: { defaults: { blockStreamingDefault: "on" } } }],
  ])("give way to block replies under %s", async (_, settings, root) => {
    const { run, texts, writes } = await open(settings, root);
    await run(typed(sentences(150), { size: 100, everyMs: 1500 }));
    expect(methods(writes())).toEqual(["sendMessage"]);
    expect(texts().length).toBeGreaterThan(1);
    expect(texts().join(" ")).toBe(sentences(150));
  });

  test("show tool lines that the answer replaces", async () => {
    const { run, texts, frames } = await open();
    await run([search(), 8000, done(), "High tide is at six."]);
    expect(frames().join()).toContain("Web Search");
    expect(texts()).toEqual(["High tide is at six."]);
  });
});

describe("replies", () => {
  test("a selected quote skips previews and is quoted back", async () => {
    const { chat, target, run, writes } = await open({ replyToMode: "first" });
    const { message } = chat.people.say(target, "Is the ferry late again?");
    const to = { ...target, replyTo: String(message.message_id), quote: "ferry late" };
    await run([search(), 8000, done(), ...typed(sentences(20))], { to });
    expect(writes()).toHaveLength(1);
    expect(chat.messages()[0].raw.reply_parameters).toMatchObject({
      message_id: message.message_id,
      quote: "ferry late",
    });
  });

  test("a quote that no longer matches costs no text", async () => {
    const { chat, target, run, texts } = await open({ replyToMode: "first" });
    chat.people.say(target, "Edited since.");
    await run(["It is on time."], { to: { ...target, quote: "ferry late" } });
    expect(texts()).toEqual(["It is on time."]);
  });

  test.each([
    ["first", undefined, "1"],
    ["off", "ferry late", undefined],
  ])("replyToMode %s with quote %s keeps previews", async (replyToMode, quote, replyTo) => {
    const { chat, target, run } = await open({ replyToMode });
    await run(typed(sentences(20)), { to: { ...target, quote } });
    expect(chat.history).toMatchObject([{ replyTo }]);
    expect(chat.history[0].versions.length).toBeGreaterThan(1);
  });

  test("a reply tag works under off, and one that names no message is dropped", async () => {
    const { chat, run } = await open();
    await run(["[[reply_to_current]] Yes."]);
    await run(["[[reply_to:nonsense]] No."]);
    expect(chat.messages()).toMatchObject([
      { text: "Yes.", replyTo: "1" },
      { text: "No.", replyTo: undefined },
    ]);
  });

  test("the General topic is named only when typing", async () => {
    const { chat, api, run, texts } = await open();
    const topics = {};
    api.config.use((call, method, payload, signal) => {
      topics[method] = payload.message_thread_id;
      return call(method, payload, signal);
    });
    await run([2000, "Hello."], {
      to: { ...chat.target({ chatType: "group" }), thread: "1", mentioned: true },
    });
    expect(texts()).toEqual(["Hello."]);
    expect(topics).toStrictEqual({ sendChatAction: 1, sendMessage: undefined });
  });
});

describe("mode progress", () => {
  const progress = { streaming: { mode: "progress" } };

  test("heads a silent draft with the preamble, then sends the answer and clears the draft", async () => {
    const { chat, run, writes } = await open(progress);
    await run([
      { type: "text_delta", text: "Checking the tides.", phase: "commentary" },
      search(),
      8000,
      done(),
      "At six.",
    ]);
    expect(chat.history).toMatchObject([
      { text: expect.stringMatching(/^Checking the tides\./), notified: false, deleted: true },
      { text: "At six.", notified: true, deleted: false },
    ]);
    expect(
      writes()
        .slice(-2)
        .map(({ kind }) => kind),
    ).toEqual(["send", "delete"]);
  });

  test("shows the label while a long answer streams", async () => {
    const { chat, run, texts } = await open({
      streaming: { mode: "progress", progress: { label: "Writing" } },
    });
    await run(typed(sentences(40), { everyMs: 300 }));
    expect(chat.history[0]).toMatchObject({ text: "Writing", deleted: true });
    expect(texts()).toEqual([sentences(40)]);
  });

  test("posts the draft below a newer message before deleting the old one", async () => {
    const { wire, target, run, writes, texts } = await open(progress);
    await run([
      search(),
      7000,
      () => wire.observe(target, { type: "message" }),
      3000,
      done(),
      "At six.",
    ]);
    const kinds = writes()
      .map(({ kind }) => kind)
      .filter((kind) => kind !== "edit");
    expect(kinds).toEqual(["send", "send", "delete", "send", "delete"]);
    expect(texts()).toEqual(["At six."]);
  });
});

test("mode off drops verbose summaries, but not approvals", async () => {
  const { run, texts } = await open({ streaming: { mode: "off" } });
  await run([search(), { type: "approval", id: "a", text: "Go on?" }, 8000, done(), "At six."], {
    verbose: true,
  });
  expect(texts()).toEqual(["Go on?", "At six."]);
});

describe("buttons", () => {
  const extra = { reply_markup: { inline_keyboard: [[{ text: "More", callback_data: "more" }]] } };

  test.each([{}, { richMessages: true }, { streaming: { nativeTransport: true } }])(
    "go on the last message only, with %j",
    async (settings) => {
      const { chat, run } = await open(settings);
      await run(typed(sentences(250), { size: 200, everyMs: 300 }), { extra });
      expect(chat.messages().map((message) => message.extra)).toEqual([undefined, extra]);
    },
  );

  test("leave an approval once it is decided", async () => {
    const { chat, clock, start } = await open();
    const ask = { type: "approval", id: "a", text: "Go on?", extra };
    const turn = start([ask, 3000, { ...ask, status: "approved" }, "Done."]);
    await clock.advance(2000);
    expect(chat.messages()[0]).toMatchObject({ extra, notified: true });
    await clock.run(turn);
    expect(chat.messages().map((message) => message.extra)).toEqual([undefined, undefined]);
  });
});

test.each([
  ["image/png", false, "sendPhoto"],
  ["image/gif", false, "sendAnimation"],
  ["image/svg+xml", false, "sendDocument"],
  ["video/mp4", false, "sendVideo"],
  ["audio/mpeg", false, "sendAudio"],
  ["audio/ogg", true, "sendVoice"],
  ["audio/wav", true, "sendDocument"],
])("a file of type %s (voice: %s) goes by %s", async (type, voice, method) => {
  const { chat, run, writes } = await open();
  await run(
    [{ type: "media", mediaUrl: `data:${type};base64,AAECAw==`, voice, text: "For **May**." }],
    { to: chat.target({ thread: true }) },
  );
  expect(writes()).toMatchObject([{ method, outcome: "ok" }]);
  expect(chat.messages()).toMatchObject([
    { html: "For <b>May</b>.", thread: "7", files: [expect.any(String)] },
  ]);
});
