import * as acp from "@agentclientprotocol/sdk";
import { expect, it } from "vitest";
import { fromAcp } from "../src/acp/index.ts";
import { leaveMidRead, run } from "./run.ts";

const say = (text, messageId) => ({
  sessionUpdate: "agent_message_chunk",
  content: { type: "text", text },
  messageId,
});

/** Connects the SDK's client to the SDK's agent, which answers each prompt with the next script. */
function withSession(scripts, use) {
  let onCancel;
  const cancelled = new Promise((resolve) => (onCancel = resolve));
  const server = acp
    .agent({ name: "test" })
    .onRequest("initialize", () => ({ protocolVersion: acp.PROTOCOL_VERSION }))
    .onRequest("session/new", () => ({ sessionId: "s" }))
    .onNotification("session/cancel", () => onCancel())
    .onRequest("session/prompt", async ({ client }) => {
      const send = (update) => client.notify("session/update", { sessionId: "s", update });
      return { stopReason: (await scripts.shift()(send, cancelled)) ?? "end_turn" };
    });
  return acp.client({ name: "test" }).connectWith(server, async (agent) => {
    await agent.request("initialize", { protocolVersion: acp.PROTOCOL_VERSION });
    const session = await agent.buildSession("/").start();
    return use(() => fromAcp({ agent, session, prompt: "Hi" }));
  });
}
const read = (updates, stopReason) =>
  withSession(
    [
      async (send) => {
        for (const update of updates) await send(update);
        if (stopReason instanceof Error) throw stopReason;
        return stopReason;
      },
    ],
    (prompt) => run(prompt()),
  );

it("reads a prompt's turn, without preambles or output", async () => {
  const diff = { type: "diff", path: "/a.ts", oldText: "PRIVATE", newText: "PRIVATE" };
  const { answer, reasoning, error, events, ofType } = await read([
    { sessionUpdate: "agent_thought_chunk", content: { type: "text", text: "Hmm" } },
    {
      sessionUpdate: "plan",
      entries: [{ content: "Fix", priority: "high", status: "in_progress" }],
    },
    say("Let me check."),
    { sessionUpdate: "tool_call", toolCallId: "t", title: "PRIVATE", kind: "edit" },
    {
      sessionUpdate: "tool_call_update",
      toolCallId: "t",
      locations: [{ path: "/a.ts" }],
      content: [diff],
    },
    {
      sessionUpdate: "tool_call_update",
      toolCallId: "t",
      status: "completed",
      rawOutput: "PRIVATE",
    },
    say("ha", "1"),
    say("ha", "1"),
    say("Bye.", "2"),
    {
      sessionUpdate: "agent_message_chunk",
      content: { type: "image", mimeType: "image/png", data: "AAAA" },
    },
  ]);
  expect({ answer, reasoning, error }).toEqual({
    answer: "haha\n\nBye.",
    reasoning: "Hmm",
    error: undefined,
  });
  expect(ofType("plan")[0].steps).toEqual([{ text: "Fix", status: "active" }]);
  expect(ofType("tool_start").at(-1)).toMatchObject({ name: "edit", args: { path: "/a.ts" } });
  expect(ofType("tool_end")).toMatchObject([{ files: [{ path: "/a.ts", change: "modified" }] }]);
  expect(ofType("media")).toMatchObject([{ mediaUrl: "data:image/png;base64,AAAA" }]);
  expect(JSON.stringify(events)).not.toContain("PRIVATE");
});

it("tells the endings apart", async () => {
  expect((await read([], "cancelled")).error.reason).toBe("aborted");
  expect((await read([], "refusal")).error.reason).toBe("refused");
  expect((await read([], "max_tokens")).ofType("final")).toMatchObject([{ isError: true }]);
  const failed = await read([say("Half")], new Error("crashed"));
  expect(failed.answer).toBe("Half");
  expect(failed.error).toBeInstanceOf(acp.RequestError);
});

it("cancels the prompt when left, and keeps its late updates out of the next turn", async () => {
  async function slow(send, cancelled) {
    await send(say("First"));
    await cancelled;
    await send(say("Late"));
    return "cancelled";
  }
  const next = await withSession([slow, (send) => send(say("Second"))], async (prompt) => {
    await leaveMidRead(prompt());
    return run(prompt());
  });
  expect(next).toMatchObject({ answer: "Second", error: undefined });
});

it("reads JSON-RPC messages: one session, permissions, and protocol 2's replacements", async () => {
  const update = (update, sessionId = "s") => ({
    method: "session/update",
    params: { sessionId, update },
  });
  const toolCall = { toolCallId: "t", kind: "execute" };
  const { answer, error, ofType } = await run(
    fromAcp([
      { id: 0, result: { protocolVersion: 2 } },
      {
        id: 9,
        method: "session/request_permission",
        params: { sessionId: "s", toolCall, options: [] },
      },
      update({ sessionUpdate: "tool_call_update", toolCallId: "t", status: "completed" }),
      update(say("Wrong", "m")),
      update(say("Elsewhere"), "other"),
      update({
        sessionUpdate: "agent_message",
        messageId: "m",
        content: [{ type: "text", text: "Right" }],
      }),
      update({ sessionUpdate: "state_update", state: "idle", stopReason: "end_turn" }),
    ]),
  );
  expect({ answer, error }).toEqual({ answer: "Right", error: undefined });
  expect(ofType("approval")).toMatchObject([
    { id: "9", text: "Allow `exec`?" },
    { status: "approved" },
  ]);
});
