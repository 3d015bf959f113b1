import { describe, expect, test } from "vitest";
import { setUp } from "./harness.ts";

const KEY = "ghp_a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8";
const PAUSE = 3000;
const delta = (id, text) => ({ type: "text_delta", id, text });
const end = (fields) => ({ type: "text_end", ...fields });
const final = (text, fields) => ({ type: "final", text, ...fields });
const media = (text) => ({ type: "media", mediaUrl: "data:image/png;base64,AAAA", text });
const approval = (text, status) => ({ type: "approval", id: "ask", text, status });
const TOOL = [
  { type: "tool_start", id: "1", name: "read" },
  { type: "tool_end", id: "1" },
];

describe.each(["off", "partial", "progress"])("in mode %s", (mode) => {
  test.each([
    [
      "a secret and a tag go on across another segment",
      [
        delta("a", `Key ${KEY.slice(0, 12)}`),
        delta("b", "Bravo<thi"),
        PAUSE,
        delta("a", KEY.slice(12)),
        delta("b", "nk>private</think>."),
      ],
      "Key ‹redacted› Bravo.",
    ],
    [
      "reasoning goes on across a tool call",
      ["<think>private", ...TOOL, "private too", PAUSE, "</think>Answer."],
      "Answer.",
    ],
    ["reasoning that never closes ends at a tool call", ["<think>private", ...TOOL, "Hi."], "Hi."],
    [
      "a text_end that follows the tool call repeats nothing",
      ["Looking.", TOOL[0], end({ text: "Looking." }), TOOL[1], "Done."],
      "Looking. Done.",
    ],
    [
      "a text_end repeats nothing of a segment that a file cut",
      [
        delta("a", "One. "),
        media(),
        PAUSE,
        delta("a", "Two."),
        end({ id: "a", text: "One. Two." }),
      ],
      "One. Two.",
    ],
    [
      "a text_end replaces all of a segment that a file cut",
      [delta("a", "One. "), media(), PAUSE, delta("a", "Two."), end({ id: "a", text: "Three." })],
      "Three.",
    ],
    [
      "an id that is used again starts a new segment",
      [delta("0", "Ok"), end({ id: "0" }), ...TOOL, end({ id: "1", text: "Ok then." })],
      "Ok Ok then.",
    ],
    ["a final that ends a word is no repeat", ["It is 25", PAUSE, final("5")], "5"],
    ["a final repeats an earlier message", ["Five.", ...TOOL, "Saved.", final("Five.")], "Five."],
    [
      "a final repeats the text and a caption",
      ["Intro.", media("Chart."), PAUSE, final("Intro.\n\nChart.\n\nEnd.")],
      "Intro. Chart. End.",
    ],
    ["a caption repeats the text", ["The chart.", PAUSE, media("The chart.")], "The chart."],
    [
      "an error repeats the text",
      ["Overloaded.", PAUSE, final("Overloaded.", { isError: true })],
      "Overloaded. Something went wrong, so this reply is incomplete.",
    ],
    ["blank text follows NO_REPLY", ["Let me see.", ...TOOL, PAUSE, "NO_REPLY", end(), "\n"], ""],
    ["the answer is a zero-width space", ["\u200b"], ""],
    [
      "a plan's steps are filtered",
      [{ type: "plan", steps: [{ text: "<think>private</think>Look", status: "active" }] }, 9000],
      "",
    ],
    [
      "an approval shows all that it asks for",
      [approval(`<think>private</think>Run echo <think>; rm x #</think> ${KEY} NO_REPLY`)],
      "Run echo <think>; rm x #</think> ‹redacted› NO_REPLY",
    ],
    ["an earlier turn's approval is decided", [approval(undefined, "approved"), "Done."], "Done."],
    ["ids are numbers", [{ type: "tool_start", id: 1, name: "read" }, delta(2, "Done.")], "Done."],
  ])("%s", async (_, beats, expected) => {
    const { run, texts, frames } = setUp({ config: { streaming: { mode } } });
    await run(beats);
    expect(texts().join(" ").replace(/\s+/g, " ").trim()).toBe(expected);
    expect(frames().join()).not.toMatch(/private|a1B2/);
  });
});

test("a target's ids may be whole numbers, unless they have lost digits", async () => {
  const { run, chat, wire } = setUp();
  const target = { channel: "memory", to: -100, thread: 7 };
  const stop = () => wire.observe(target, { type: "stop" });
  const receipt = await run(["Hello there. ", PAUSE, stop, PAUSE], { target });
  expect([receipt.status, chat.messages()]).toMatchObject([
    "stopped",
    [{ to: "-100", thread: "7" }],
  ]);
  expect(() => wire.startTurn({ ...target, to: 2 ** 60 })).toThrow(/target\.to must be a string/);
});

test("an event after the end is warned of, unless the turn was stopped", async () => {
  const warnings = [];
  const { wire, chat, clock } = setUp({
    wire: { logger: { warn: (text) => warnings.push(text) } },
  });
  for (const [how, count] of [
    ["abort", 0],
    ["finish", 1],
  ]) {
    const turn = wire.startTurn(chat.target());
    turn[how]();
    turn.push("Late.");
    await clock.run(turn.finish());
    expect(warnings).toHaveLength(count);
  }
});
