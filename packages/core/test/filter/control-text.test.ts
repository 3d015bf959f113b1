import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createRedactor, createTextFilter } from "../../src/filter/index.ts";
import { cut, everyCut, filtered } from "./stream.ts";

function expectAlways(input, expected) {
  const whole = { text: "", reasoning: "", silent: false, replyTo: undefined, ...expected };
  for (const deltas of everyCut(input))
    expect(filtered(deltas), JSON.stringify(deltas)).toEqual(whole);
}

describe("NO_REPLY", () => {
  it.each([
    "NO_REPLY",
    "no_reply",
    "\n  No_Reply \n",
    "NO_REPLY NO_REPLY\nNO_REPLY",
    "NO_REPLYNO_REPLY",
    "**NO_REPLY**",
    "[NO_REPLY].",
    "「NO_REPLY」。",
    '"NO_REPLY"',
    '{ "action": "NO_REPLY" }',
    "\ufeffNO_REPLY\r\n",
  ])("%j is silent", (input) => expectAlways(input, { silent: true }));

  it("is silent after reasoning", () => {
    expectAlways("<think>not for me</think>\nNO_REPLY", { silent: true, reasoning: "not for me" });
  });

  it.each([
    ["Done. NO_REPLY", "Done. "],
    ["Done.NO_REPLY", "Done."],
    ["Done.\n\n**NO_REPLY**\n", "Done.\n\n"],
    ["Done. NO_REPLY NO_REPLY", "Done. "],
    ["NO_REPLYThe tram is late.", "The tram is late."],
    ["NO_REPLY\n\nThe tram is late.", "The tram is late."],
  ])("goes from the edge of %j", (input, text) => expectAlways(input, { text }));

  it.each([
    "NO trains run today.",
    "No",
    "N",
    "NO_REPLY is the token.",
    "The token is NO_REPLY.",
    "NO_REPLY_ADDRESS is unset",
    "Set MAIL_NO_REPLY",
    "Write to no_reply",
    "`NO_REPLY`",
    "Answer with `NO_REPLY`",
    "```\nNO_REPLY\n```",
    "Like so:\n```\nNO_REPLY",
    "Like so:\n\n    NO_REPLY\n",
    '{"action":"NO_REPLY","why":"late"}',
    "---",
  ])("leaves %j alone", (text) => expectAlways(text, { text }));
});

describe("reasoning tags", () => {
  it.each([
    [
      "<thinking>compare both routes</thinking>Take the ferry.",
      "Take the ferry.",
      "compare both routes",
    ],
    ["<THINK>\na\n</THINK>\n\nYes", "Yes", "\na\n"],
    ["One <think>a</think> two", "One two", "a"],
    ["One <think> a b </think> two", "One two", " a b "],
    ["One.<think>never closed", "One.", "never closed"],
    ["One\n<think>a</think>\nTwo", "One\n\nTwo", "a"],
    ["<think>say `</think>` last</think>Hi", "Hi", "say `</think>` last"],
    ["<think>```\nopen fence</think>Hi <think>b</think>", "Hi ", "```\nopen fenceb"],
    ["It`s late.<think>a</think> Go.", "It`s late. Go.", "a"],
    ["```\ncode\n```\n<think>a</think>Hi", "```\ncode\n```\nHi", "a"],
    ["</think>\n\nHi", "Hi", ""],
    ["Let me see <think>\nwhich one\n</think> now.", "Let me see now.", "\nwhich one\n"],
    ["Done. <think>\ncut off", "Done. ", "\ncut off"],
    ["<think> the user wants\na tram</think>Hi", "Hi", " the user wants\na tram"],
  ])("%j", (input, text, reasoning) => expectAlways(input, { text, reasoning }));

  it.each([
    "Wrap it in `<think>` and `</think>`.",
    "Use ``a ` <think>b</think>`` here",
    "```xml\n<think>a</think>\n```",
    "- item\n  ~~~\n  <think>a</think>\n  ~~~",
    "````\n```\n<think>a</think>\n````",
    "Sample:\n\n    <think>a</think>\n",
    "The <think> tag starts reasoning, and the rest of this answer matters.",
    "Models put it between <think> and </think> tags.",
    "It looks like <think>...</think> in the log.",
    "Stop when k <m holds, or <thin ice> or <thinker>.",
    "Ends with <thi",
    "Wrap it in <think></think> tags.",
    "Zwischen <think> und </think> steht es.",
    "模型用<think>和</think>标签。",
  ])("leaves %j alone", (text) => expectAlways(text, { text }));

  it.each([
    ["The model opens with <think>\nand the rest of this answer matters."],
    ["Its tags:\n- <think>\n- <answer>\n\nThat is all."],
    ["模型使用<think>标签来思考。\n就是这样。"],
    ["<think> tags hold reasoning.\n\nHide them."],
    ["It opens with <think>\nand closes with </think>\n\nSimple."],
    ["It opens with <think>\nlike so.\n<think>a</think>Hi", "It opens with <think>\nlike so.\nHi"],
  ])("a tag that a sentence names hides nothing of %j", (input, text = input) => {
    for (const deltas of everyCut(input)) expect(filtered(deltas).text).toBe(text);
  });
});

describe("reply tags", () => {
  it.each([
    ["[[reply_to_current]] Hello", "Hello", "current"],
    ["Hello [[ reply_to: 171.5 ]] there", "Hello there", "171.5"],
    ["Hello[[reply_to:$ev:example.org]]", "Hello", "$ev:example.org"],
    ["Use `[[reply_to:7]]`", "Use `[[reply_to:7]]`", undefined],
    ["[[wiki link]] and a[[0]]", "[[wiki link]] and a[[0]]", undefined],
  ])("%j", (input, text, replyTo) => expectAlways(input, { text, replyTo }));
});

describe("a stream", () => {
  it("reads the same with a byte order mark, CRLF and NULs", () => {
    expectAlways("\ufeffa\r\nb\0\r\n\r\nc\rd\ufeff", { text: "a\nb\n\nc\nd\ufeff" });
  });

  it("never gives half of a surrogate pair", () => {
    const filter = createTextFilter(createRedactor({ patterns: ["..x"] }));
    const texts = [
      ...cut("a😀b😀😀", [1]).map((delta) => filter.push(delta).text),
      filter.end().text,
    ];
    expect(texts.join("")).toBe("a😀b😀😀");
    expect(texts.filter((text) => !text.isWellFormed())).toEqual([]);
  });

  it.each(["Hi there,", "NO t", "The answer is 42.", "a <b ", "See [the docs]", "50% of R&D "])(
    "holds nothing back from %j",
    (text) => expect(createTextFilter(createRedactor()).push(text).text).toBe(text),
  );

  it("holds back a bounded tail of a text that keeps looking like a token", () => {
    for (const unit of [" ", "*", "NO_REPLY ", "[", "`<think>", "1", "&a", "eyJ"]) {
      const filter = createTextFilter(createRedactor());
      const input = `x ${unit.repeat(6000 / unit.length)}`;
      const outputs = cut(input, [16]).map((delta) => filter.push(delta));
      const length = outputs.reduce(
        (sum, { text, reasoning }) => sum + text.length + reasoning.length,
        0,
      );
      expect(input.length - length, unit).toBeLessThan(1200);
    }
  });

  it("does not depend on how it is cut", () => {
    const piece = fc.constantFrom(
      "<think>",
      "</think>",
      "<thinking>",
      "<",
      "`",
      "``",
      "```",
      "~~~",
      "\n",
      "\n\n",
      "\r",
      "    ",
      " ",
      "> ",
      "NO_REPLY",
      "no_reply",
      "N",
      "**",
      "*",
      ".",
      '"',
      "[[reply_to:1]]",
      "[[reply_to_current]]",
      "[",
      "and",
      "It is <think>\n",
      "word",
      "😀",
      "\ud83d",
      "\0",
      "\ufeff",
      "\\",
      "&amp;",
      "%41",
      "ghp_",
      "a1B2c3D4e5F6g7H8i9J0k1",
    );
    const sizes = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1 });
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 14 }), sizes, (pieces, lengths) => {
        const input = pieces.join("");
        expect(filtered(cut(input, lengths))).toEqual(filtered([input]));
      }),
      { seed: 3, numRuns: 3000 },
    );
  });
});
