import { query } from "@anthropic-ai/claude-agent-sdk";
import { expect, it } from "vitest";
import { fromClaude } from "../src/claude/index.ts";
import { start, textBlock } from "./anthropic-events.ts";
import { fakeExecutable } from "./fake-executable.ts";
import { leaveMidRead, run } from "./run.ts";

const base = { parent_tool_use_id: null, session_id: "s" };
const partial = (...events) => events.map((event) => ({ ...base, type: "stream_event", event }));
const assistant = (id, content, more) => ({
  ...base,
  type: "assistant",
  uuid: `uuid-${id}`,
  message: {
    id,
    content: [typeof content === "string" ? { type: "text", text: content } : content],
  },
  ...more,
});
const use = (id, name, input) => assistant("m1", { type: "tool_use", id, name, input });
const done = (tool_use_id, more) => ({
  ...base,
  type: "user",
  message: { role: "user", content: [{ type: "tool_result", tool_use_id, content: "PRIVATE" }] },
  ...more,
});
const result = (text, more) => ({
  type: "result",
  subtype: "success",
  is_error: false,
  result: text,
  ...more,
});
/** The CLI sends a block's whole copy just before the block's stop event. */
function streamed(id, ...deltas) {
  const events = partial(start(id), ...textBlock(0, ...deltas));
  return events.toSpliced(-1, 0, assistant(id, deltas.join("")));
}
const sdkQuery = (records, options) =>
  query({
    prompt: "Hi",
    options: { pathToClaudeCodeExecutable: fakeExecutable(records, options) },
  });
const read = (...messages) => run(fromClaude(messages.flat()));

it.each([
  ["with partial messages", streamed],
  ["without them", (id, ...deltas) => [assistant(id, deltas.join(""))]],
])("gives the answer once and alone, %s, through the SDK", async (_, say) => {
  const records = [
    ...say("m1", "Let me check."),
    use("t", "Agent", { prompt: "Look" }),
    assistant("sub", "PRIVATE subagent", { parent_tool_use_id: "t" }),
    done("t"),
    ...say("m2", "ha", "ha"),
    result("haha"),
    { type: "system", subtype: "session_state_changed", state: "idle" },
  ];
  const { answer, error, events, ofType } = await run(fromClaude(sdkQuery(records)));
  expect({ answer, error }).toEqual({ answer: "haha", error: undefined });
  expect(ofType("tool_end")).toEqual([{ type: "tool_end", id: "t", status: "ok" }]);
  expect(JSON.stringify(events)).not.toContain("PRIVATE");
});

it("closes the query when left during a read", async () => {
  const waiting = sdkQuery([assistant("m1", "Half")], { stayAlive: true });
  expect(await leaveMidRead(fromClaude(waiting))).toMatchObject({ done: true });
});

it("takes the answer from the result when nothing else held it", async () => {
  expect((await read(result("Only here"))).answer).toBe("Only here");
});

it("withdraws a model call that was given up and retried", async () => {
  const abandoned = partial(start("m1"), ...textBlock(0, "Half an ans"), { type: "message_stop" });
  expect((await read(abandoned, assistant("m2", "Whole."), result("Whole."))).answer).toBe(
    "Whole.",
  );
  expect((await read(abandoned, streamed("m2", "Whole."), result("Whole."))).answer).toBe("Whole.");
});

it("withdraws superseded messages", async () => {
  const better = assistant("m2", "Right.", { supersedes: ["uuid-m1"] });
  expect((await read(streamed("m1", "Wrong."), better, result("Right."))).answer).toBe("Right.");
});

it("reads the plan and changed files from tool calls", async () => {
  const { ofType } = await read(
    use("a", "TodoWrite", { todos: [{ content: "Old", status: "completed" }] }),
    use("b", "TaskCreate", { subject: "Fix" }),
    done("b", { tool_use_result: { task: { id: "7" } } }),
    use("c", "TaskUpdate", { taskId: "7", status: "in_progress" }),
    done("c"),
    use("d", "Edit", { file_path: "a.ts" }),
    done("d"),
    result(""),
  );
  expect(ofType("plan").map(({ steps }) => steps)).toEqual([
    [{ text: "Old", status: "done" }],
    [{ text: "Fix", status: "pending" }],
    [{ text: "Fix", status: "active" }],
  ]);
  expect(ofType("tool_end").at(-1).files).toEqual(["a.ts"]);
});

it("shows a permission request, and settles it when the tool has run", async () => {
  const request = { subtype: "can_use_tool", tool_name: "Bash", tool_use_id: "t", input: {} };
  const asked = { type: "control_request", request_id: "q", request };
  const { ofType } = await read(use("t", "Bash", {}), asked, done("t"), result(""));
  expect(ofType("approval")).toMatchObject([
    { text: "Allow `Bash`?" },
    { id: "q", status: "approved" },
  ]);
});

it("keeps an API error's text out of the answer", async () => {
  const text = "API Error: 400";
  const failed = await read(
    assistant("m", text, { error: "unknown" }),
    result(text, { is_error: true }),
  );
  expect(failed).toMatchObject({ answer: "", error: { reason: "failed" } });
  expect(failed.error.message).toContain(text);
});

it("tells the endings apart", async () => {
  const reasonOf = async (...last) => (await read(assistant("m", "Half"), last)).error?.reason;
  expect(await reasonOf()).toBe("incomplete");
  expect(await reasonOf({ type: "system", subtype: "api_retry" }, result("Half"))).toBeUndefined();
  expect(await reasonOf(result("", { terminal_reason: "aborted_tools" }))).toBe("aborted");
  expect(await reasonOf({ type: "result", subtype: "error_max_turns", errors: [] })).toBe("failed");
});
