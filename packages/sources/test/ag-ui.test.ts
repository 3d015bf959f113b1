import { HttpAgent } from "@ag-ui/client";
import { expect, it } from "vitest";
import { fromAgUi } from "../src/ag-ui/index.ts";
import { leaveMidRead, run } from "./run.ts";
import { HANG, sseServer } from "./sse-server.ts";

const ids = { threadId: "t", runId: "r" };
const finished = (outcome) => ({ type: "RUN_FINISHED", ...ids, outcome });
const say = (messageId, delta, more) => [
  { type: "TEXT_MESSAGE_START", messageId, ...more },
  { type: "TEXT_MESSAGE_CONTENT", messageId, delta },
  { type: "TEXT_MESSAGE_END", messageId },
];

async function start(...events) {
  const { url, hungUp } = await sseServer([{ type: "RUN_STARTED", ...ids }, ...events.flat()]);
  return { hungUp, events: fromAgUi(new HttpAgent({ url })) };
}
const read = async (...events) => run((await start(...events)).events);

it("shows only the assistant's own text, and ends a call at its result", async () => {
  const { answer, reasoning, error, events } = await read(
    { type: "MESSAGES_SNAPSHOT", messages: [{ id: "old", role: "assistant", content: "PRIVATE" }] },
    say("u", "PRIVATE", { role: "user" }),
    { type: "SUBAGENT_STARTED", subagentRunId: "sub", name: "helper", parentToolCallId: "c" },
    say("s", "PRIVATE", { subagentRunId: "sub" }),
    { type: "SUBAGENT_FINISHED", subagentRunId: "sub" },
    { type: "REASONING_MESSAGE_CHUNK", messageId: "r", delta: "Hmm" },
    { type: "TOOL_CALL_START", toolCallId: "c", toolCallName: "add" },
    { type: "TOOL_CALL_ARGS", toolCallId: "c", delta: '{"a":1}' },
    { type: "TOOL_CALL_END", toolCallId: "c" },
    say("a", "Waiting."),
    { type: "TOOL_CALL_RESULT", toolCallId: "c", messageId: "x", content: "PRIVATE" },
    finished(),
  );
  expect({ answer, reasoning, error }).toEqual({
    answer: "Waiting.",
    reasoning: "Hmm",
    error: undefined,
  });
  expect(events[2]).toEqual({ type: "tool_start", id: "c", name: "add", args: { a: 1 } });
  expect(events.at(-1)).toEqual({ type: "tool_end", id: "c", status: "ok" });
  expect(JSON.stringify(events)).not.toContain("PRIVATE");
});

it("reads the chunk shorthands, and an interrupt as an approval", async () => {
  const { answer, ofType } = await run(
    fromAgUi([
      { type: "TEXT_MESSAGE_CHUNK", messageId: "a", delta: "ha" },
      { type: "TEXT_MESSAGE_CHUNK", delta: "ha" },
      { type: "TOOL_CALL_CHUNK", toolCallId: "c", toolCallName: "pay", delta: '{"a"' },
      { type: "TOOL_CALL_CHUNK", delta: ":1}" },
      finished({
        type: "interrupt",
        interrupts: [{ id: "i", reason: "tool_call", toolCallId: "c" }],
      }),
    ]),
  );
  expect(answer).toBe("haha");
  expect(ofType("tool_start").at(-1).args).toEqual({ a: 1 });
  expect(ofType("approval")).toEqual([{ type: "approval", id: "i", text: "Allow `pay`?" }]);
});

it("tells the endings apart", async () => {
  expect(await read(say("a", "Half"))).toMatchObject({
    answer: "Half",
    error: { reason: "incomplete" },
  });
  expect((await read({ type: "RUN_ERROR", message: "busy" })).error.message).toContain("busy");
  expect((await read(finished({ type: "cancelled" }))).error.reason).toBe("aborted");
});

it("gives what came before an observable's error", async () => {
  const error = new Error("lost");
  function subscribe(observer) {
    for (const event of say("a", "Half")) observer.next(event);
    observer.error(error);
    return { unsubscribe() {} };
  }
  expect(await run(fromAgUi({ subscribe }))).toMatchObject({ answer: "Half", error });
});

it("hangs up when left during a read", async () => {
  const { events, hungUp } = await start(say("a", "Half").slice(0, -1), HANG);
  expect([(await leaveMidRead(events)).done, await hungUp]).toEqual([true, true]);
}, 5000);
