import { isStepCount, simulateReadableStream, streamText, ToolLoopAgent, tool } from "ai";
import { MockLanguageModelV4 } from "ai/test";
import { expect, it } from "vitest";
import { z } from "zod";
import { fromAiSdk } from "../src/ai-sdk.ts";
import { run } from "./run.ts";

const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } };
const finish = (reason) => ({
  type: "finish",
  finishReason: { unified: reason, raw: reason },
  usage,
});
const text = (deltas, openai) => [
  { type: "text-start", id: "0", providerMetadata: openai && { openai } },
  ...deltas.map((delta) => ({ type: "text-delta", id: "0", delta })),
  { type: "text-end", id: "0" },
];
const call = (toolCallId, city) => ({
  type: "tool-call",
  toolCallId,
  toolName: "weather",
  input: JSON.stringify({ city }),
});
const modelOf = (...steps) =>
  new MockLanguageModelV4({
    doStream: async () => ({ stream: simulateReadableStream({ chunks: steps.shift() }) }),
  });
const stream = (steps, more) =>
  streamText({ model: modelOf(...steps), prompt: "Hi", onError() {}, ...more });
const weather = tool({
  inputSchema: z.object({ city: z.string() }),
  async *execute({ city }) {
    yield "PRIVATE so far";
    if (city === "Atlantis") throw new Error("PRIVATE failure");
    yield "PRIVATE result";
  },
});
const toolSteps = () => [
  [...text(["Checking."]), call("a", "Oslo"), call("b", "Atlantis"), finish("tool-calls")],
  [...text(["ha", "ha", "!"]), finish("stop")],
];
const withTools = { tools: { weather }, stopWhen: isStepCount(3) };

it.each([
  ["a result", () => stream(toolSteps(), withTools)],
  ["a UI message stream", () => stream(toolSteps(), withTools).toUIMessageStream()],
  [
    "an agent's promise",
    () =>
      new ToolLoopAgent({ model: modelOf(...toolSteps()), ...withTools }).stream({ prompt: "Hi" }),
  ],
])("reads steps and parallel tools from %s, without their output", async (_, source) => {
  const { answer, events, ofType, error } = await run(fromAiSdk(source()));
  expect(error).toBeUndefined();
  expect(answer).toBe("Checking.\n\nhaha!");
  expect(ofType("tool_start").map(({ args }) => args.city)).toEqual(["Oslo", "Atlantis"]);
  expect(
    ofType("tool_end")
      .map(({ id, status }) => `${id} ${status}`)
      .sort(),
  ).toEqual(["a ok", "b error"]);
  expect(JSON.stringify(events)).not.toContain("PRIVATE");
});

it("keeps commentary and reasoning out of the answer, and sends files", async () => {
  const step = [
    { type: "reasoning-start", id: "r" },
    { type: "reasoning-delta", id: "r", delta: "Hmm" },
    { type: "reasoning-end", id: "r" },
    ...text(["Drawing."], { phase: "commentary" }),
    ...text(["Here."], { phase: "final_answer" }),
    { type: "file", mediaType: "image/png", data: { type: "data", data: "AAAA" } },
    finish("stop"),
  ];
  const { answer, reasoning, ofType } = await run(fromAiSdk(stream([step])));
  expect({ answer, reasoning }).toEqual({ answer: "Here.", reasoning: "Hmm" });
  expect(ofType("media")).toEqual([{ type: "media", mediaUrl: "data:image/png;base64,AAAA" }]);
});

it("joins a sentence that citations cut into parts", async () => {
  const step = [...text(["It is "]), ...text(["green"]), ...text(["."]), finish("stop")];
  expect((await run(fromAiSdk(stream([step])))).answer).toBe("It is green.");
});

it("withdraws the text of an attempt that streamRetries ran again", async () => {
  const failed = [...text(["The ans"]).slice(0, -1), { type: "error", error: new Error("lost") }];
  const result = stream([failed, [...text(["The answer."]), finish("stop")]], { streamRetries: 1 });
  expect(await run(fromAiSdk(result))).toMatchObject({ answer: "The answer.", error: undefined });
});

it("withdraws only the step that is reset", async () => {
  const start = { type: "start-step" };
  const chunks = [
    [start, ...text(["Kept."]), { type: "finish-step" }],
    [start, ...text(["Wrong"]), { type: "reset-step" }, ...text(["Right."]), { type: "finish" }],
  ];
  expect((await run(fromAiSdk(chunks.flat()))).answer).toBe("Kept.\n\nRight.");
});

it("asks for approval without the arguments, unless the host words it", async () => {
  const asking = () =>
    stream([[call("a", "Oslo"), finish("tool-calls")]], {
      tools: { weather: { ...weather, needsApproval: true } },
    });
  const plain = await run(fromAiSdk(asking()));
  expect(plain.ofType("approval")).toMatchObject([{ text: "Allow `weather`?" }]);
  const approval = ({ args }) => ({ text: `Look up ${args.city}?`, extra: "buttons" });
  const worded = await run(fromAiSdk(asking(), { approval }));
  expect(worded.ofType("approval")).toMatchObject([{ text: "Look up Oslo?", extra: "buttons" }]);
});

it("tells the endings apart", async () => {
  const ending = (...last) => run(fromAiSdk(stream([[...text(["Half"]), ...last]])));
  const failure = new Error("overloaded");
  expect(await ending({ type: "error", error: failure })).toMatchObject({
    answer: "Half",
    error: { message: "overloaded" },
  });
  expect((await ending()).error).toMatchObject({ reason: "incomplete" });
  expect((await ending(finish("content-filter"))).error).toMatchObject({ reason: "refused" });
  expect((await ending(finish("length"))).events.at(-1)).toMatchObject({
    type: "final",
    isError: true,
  });
  const aborted = stream([[...text(["Half"]), finish("stop")]], {
    abortSignal: AbortSignal.abort(),
  });
  expect((await run(fromAiSdk(aborted))).error).toMatchObject({ reason: "aborted" });
});
