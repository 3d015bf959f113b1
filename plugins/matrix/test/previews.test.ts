import { DeliveryError } from "@draftwire/core";
import { play, typed } from "@draftwire/testing";
import { describe, expect, test } from "vitest";
import { setup, tool } from "./setup.ts";

const START = "The tide turns at six. ";
const FILE = "data:text/plain,tides";

describe("modes", () => {
  test("the default is off: one event, at the end", async () => {
    const { run, writes, texts } = await setup({ streaming: undefined });
    await run([...tool("t", "tides.md"), START, 3000, "Leave early."]);
    expect(writes()).toEqual(["send"]);
    expect(texts()).toEqual([`${START}Leave early.`]);
  });

  test("there is no block mode", async () => {
    await expect(setup({ streaming: { mode: "block" } })).rejects.toThrow(
      /channels\.matrix\.streaming\.mode/,
    );
  });

  test("partial finalizes its preview in place, and only the preview refuses link previews", async () => {
    const { run, chat, sent } = await setup();
    await run([START, 3000, "See the ", 3000, "**chart**."]);
    const [first, ...edits] = sent();
    expect(chat.history).toMatchObject([{ text: `${START}See the chart.`, notified: true }]);
    expect(first.content).toMatchObject({ msgtype: "m.text", "com.beeper.linkpreviews": [] });
    expect(edits.map(({ content }) => content["m.relates_to"])).toEqual(
      Array(2).fill({ rel_type: "m.replace", event_id: first.event_id }),
    );
    expect(edits.at(-1).content["m.new_content"]).toEqual({
      msgtype: "m.text",
      body: `${START}See the chart.`,
      format: "org.matrix.custom.html",
      formatted_body: `<p>${START}See the <strong>chart</strong>.</p>`,
      "m.mentions": {},
    });
  });

  test("quiet previews in a notice, and marks its last edit for push rules", async () => {
    const { run, chat, sent } = await setup({ streaming: { mode: "quiet" } });
    await run([START, 3000, "Leave ", 3000, "early."]);
    expect(chat.history).toMatchObject([{ text: `${START}Leave early.`, notified: false }]);
    expect(
      sent().map(({ content }) => [content.msgtype, content["com.draftwire.finalized_preview"]]),
    ).toEqual([
      ["m.notice", undefined],
      ["m.notice", undefined],
      ["m.text", true],
    ]);
  });

  test("an account's own mode decides its drafts", async () => {
    const { run, chat, target } = await setup({
      streaming: { mode: "off" },
      accounts: { ops: { streaming: { mode: "progress" } } },
    });
    await run([...tool("t", "tides.md"), "Six."]);
    await run([...tool("t", "tides.md"), "Six."], {}, { ...target, account: "ops" });
    expect(chat.history.map(({ versions }) => versions)).toEqual([
      ["Six."],
      [expect.stringMatching(/📖.*tides\.md/), "Six."],
    ]);
  });

  test("a preview shows tool lines and commentary, unless toolProgress is off", async () => {
    const beats = [
      { type: "text_delta", text: "Checking the chart.", phase: "commentary" },
      ...tool("t", "tides.md"),
      "Six.",
    ];
    const { run, chat, texts } = await setup();
    await run(beats);
    await run(beats, { streaming: { preview: { toolProgress: false } } });
    expect(chat.history[0].versions.join("\n")).toMatch(/Checking the chart[^]*tides\.md/);
    expect(chat.history[1].versions.join("\n")).not.toMatch(/tides\.md/);
    expect(texts()).toEqual(["Six.", "Six."]);
  });

  test.each([
    ["partial", "preview"],
    ["progress", "progress"],
  ])("commandText status hides commands in %s", async (mode, key) => {
    const { run, chat } = await setup({ streaming: { mode, [key]: { commandText: "status" } } });
    await run([
      { type: "tool_start", id: "t", name: "exec", args: { command: "cat /srv/tides.md" } },
      7000,
      "Six.",
    ]);
    expect(chat.history[0].versions[0]).toMatch(/Exec/);
    expect(chat.history[0].versions.join()).not.toMatch(/tides/);
  });
});

describe("a preview that cannot become the final", () => {
  test("is redacted after a final that replies elsewhere", async () => {
    const { run, chat, target, writes } = await setup();
    await run([START, 3000, { type: "final", replyTo: target.replyTo }]);
    expect(writes()).toEqual(["send", "send", "delete"]);
    expect(chat.messages()).toMatchObject([{ text: START.trim(), replyTo: target.replyTo }]);
  });

  test("is redacted after a final that is only a file", async () => {
    const { run, chat, writes } = await setup();
    await run([...tool("t", "tides.md"), { type: "final", mediaUrl: FILE }]);
    expect(writes().slice(-2)).toEqual(["upload", "delete"]);
    expect(chat.messages().map(({ text, files }) => [text, files.length])).toEqual([["", 1]]);
  });

  test("is redacted after an error final", async () => {
    const { run, texts, writes } = await setup();
    await run([
      ...tool("t", "tides.md"),
      { type: "final", text: "The chart is missing.", isError: true },
    ]);
    expect(writes().slice(-2)).toEqual(["send", "delete"]);
    expect(texts()).toEqual(["The chart is missing."]);
  });

  test("is found deleted by reading it back, although every edit succeeded", async () => {
    const { run, chat, texts, writes } = await setup();
    await run([START, 3000, () => chat.remove(chat.messages()[0].id), "Leave early."]);
    expect(writes()).toEqual(["send", "edit", "exists", "send"]);
    expect(texts()).toEqual([`${START}Leave early.`]);
  });

  test("is reported when the bot may not redact it", async () => {
    const { run, chat } = await setup();
    chat.inject({ on: "delete", fault: { type: "refuse" }, times: Infinity });
    const receipt = await run([...tool("t", "tides.md"), { type: "final", mediaUrl: FILE }]);
    expect(receipt.leftovers).toEqual([
      { id: chat.history[0].id, reason: expect.stringMatching(/M_FORBIDDEN/) },
    ]);
  });

  test("replacement-send-fails", async () => {
    const { run, chat, target, texts, writes } = await setup();
    const outage = () =>
      chat.inject({ on: "send", fault: { type: "server-error" }, times: Infinity });
    const error = await run([
      START,
      3000,
      outage,
      "Leave early.",
      { type: "final", replyTo: target.replyTo },
    ]).catch((error) => error);
    expect(DeliveryError.isInstance(error)).toBe(true);
    expect(error.undelivered).toContain("Leave early.");
    expect(JSON.stringify(error) + error.message).not.toContain(chat.config.accessToken);
    expect(texts()).toEqual([START.trim()]);
    expect(writes()).not.toContain("delete");
  });
});

test("matrix-edit-budget", async () => {
  const { run, chat, texts } = await setup(
    { eventsPerSecond: 100, textChunkLimit: 12_000 },
    { rateLimits: false },
  );
  const words = Array.from({ length: 1200 }, (_, index) => `w${index}`);
  await run(words.flatMap((word) => [`${word} `, 1000]));
  expect(texts()).toEqual([words.join(" ")]);
  expect(chat.history[0].versions.length).toBeGreaterThan(30);
  expect(chat.history[0].versions.length).toBeLessThanOrEqual(200);
});

test("silent-token-letter-by-letter", async () => {
  const { run, chat, texts } = await setup();
  await run(typed("NO_REPLY", { size: 1, everyMs: 2000 }));
  expect(chat.history).toEqual([]);
  await run(["NO", 2000, " trains run today."]);
  expect(texts()).toEqual(["NO trains run today."]);
});

test("overlapping-turns-one-room", async () => {
  const { clock, wire, chat, target, texts } = await setup();
  const [apples, berries] = ["apple ".repeat(30), "berry ".repeat(12)];
  await clock.run(
    Promise.all(
      [apples, berries].map((text) =>
        wire.deliver(target, play(clock, typed(text, { size: 6, everyMs: 700 }))),
      ),
    ),
  );
  expect(texts().sort()).toEqual([apples.trim(), berries.trim()]);
  for (const { versions } of chat.history)
    expect(new Set(versions.join(" ").split(" ")).size).toBe(1);
});

test("twenty rooms at once stay under the user's one limit", async () => {
  const { clock, wire, chat, texts } = await setup();
  const answer = "Spring tides follow the new moon. ".repeat(10);
  const turns = Array.from({ length: 20 }, (_, room) =>
    wire.deliver(chat.target({ chat: room }), play(clock, typed(answer, { everyMs: 1000 }))),
  );
  await clock.run(Promise.all(turns));
  expect(texts()).toEqual(Array(20).fill(answer.trim()));
  expect(chat.calls.filter(({ outcome }) => outcome !== "ok")).toEqual([]);
});
