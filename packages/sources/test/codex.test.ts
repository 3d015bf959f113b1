import { Codex } from "@openai/codex-sdk";
import { describe, expect, it } from "vitest";
import { fromCodex } from "../src/codex/index.ts";
import { fakeExecutable } from "./fake-executable.ts";
import { run } from "./run.ts";

describe("the SDK", () => {
  const read = (...records) => {
    const thread = new Codex({ codexPathOverride: fakeExecutable(records) }).startThread();
    return run(fromCodex(thread.runStreamed("Hi")));
  };
  const completed = (item) => ({ type: "item.completed", item });
  const say = (id, text) => completed({ id, type: "agent_message", text });
  const finished = { type: "turn.completed", usage: {} };

  it("reads a turn, without preambles or output", async () => {
    const command = {
      id: "c",
      type: "command_execution",
      command: "ls",
      aggregated_output: "PRIVATE",
    };
    const items = [true, false, false].map((done, index) => ({
      text: `${index}`,
      completed: done,
    }));
    const { answer, reasoning, error, events, ofType } = await read(
      completed({ id: "e", type: "error", message: "PRIVATE warning" }),
      completed({ id: "r", type: "reasoning", text: "Hmm" }),
      say("1", "Let me check."),
      { type: "item.updated", item: { id: "p", type: "todo_list", items } },
      { type: "item.started", item: command },
      completed({ ...command, status: "failed", exit_code: 2 }),
      { type: "error", message: "Reconnecting… 1/5" },
      completed({ id: "f", type: "file_change", changes: [{ path: "a.ts", kind: "add" }] }),
      say("2", "Done."),
      finished,
    );
    expect({ answer, reasoning, error }).toEqual({
      answer: "Done.",
      reasoning: "Hmm",
      error: undefined,
    });
    expect(ofType("plan")[0].steps.map(({ status }) => status)).toEqual([
      "done",
      "active",
      "pending",
    ]);
    expect(ofType("tool_end")).toMatchObject([
      { id: "c", status: "error", exitCode: 2 },
      { id: "f", status: "ok", files: [{ path: "a.ts", change: "added" }] },
    ]);
    expect(JSON.stringify(events)).not.toContain("PRIVATE");
  });

  it("tells the endings apart", async () => {
    expect((await read(say("1", "Half"))).error.reason).toBe("incomplete");
    expect((await read({ type: "error", message: "no route" })).error.message).toContain(
      "no route",
    );
    expect(
      (await read({ type: "turn.failed", error: { message: "quota" } })).error.message,
    ).toContain("quota");
  });
});

describe("the app-server", () => {
  const note = (method, params) => ({
    method,
    params: { threadId: "th", turnId: "tu", ...params },
  });
  const say = (id, text, phase, scope) => [
    note("item/started", { item: { type: "agentMessage", id, text: "", phase }, ...scope }),
    note("item/agentMessage/delta", { itemId: id, delta: text, ...scope }),
    note("item/completed", { item: { type: "agentMessage", id, text, phase }, ...scope }),
  ];
  const end = (status, id = "tu") =>
    note("turn/completed", { turnId: undefined, turn: { id, status } });
  const read = (messages, options) => run(fromCodex(messages.flat(), options));

  it("follows one turn, and stops at its end", async () => {
    const other = { threadId: "sub", turnId: "other" };
    const messages = [
      { id: 1, result: {} },
      say("a", "Looking.", "commentary"),
      say("b", "Subagent.", null, other),
      end("completed", "other"),
      say("c", "Done.", "final_answer"),
      end("completed"),
      say("d", "Too late.", null),
    ];
    expect(await read(messages)).toMatchObject({ answer: "Done.", error: undefined });
    expect(
      (await read([say("b", "Sub", null, other), ...messages], { threadId: "th" })).answer,
    ).toBe("Done.");
  });

  it("withdraws a message that a retry left unfinished", async () => {
    const half = say("a", "Hal", null).slice(0, -1);
    const retried = [
      half,
      note("error", { willRetry: true }),
      say("b", "Whole.", null),
      end("completed"),
    ];
    expect((await read(retried)).answer).toBe("Whole.");
  });

  it("shows plans, approvals and images", async () => {
    const item = { type: "commandExecution", id: "c", command: "rm -r build" };
    const { ofType } = await read([
      note("turn/plan/updated", { plan: [{ step: "Clean", status: "inProgress" }] }),
      note("item/started", { item }),
      {
        id: 4,
        ...note("item/commandExecution/requestApproval", { itemId: "c", reason: "It is stale." }),
      },
      note("item/completed", { item: { ...item, status: "declined", exitCode: null } }),
      note("item/completed", { item: { type: "imageGeneration", id: "i", result: "AAAA" } }),
      end("completed"),
    ]);
    expect(ofType("plan")[0].steps).toEqual([{ text: "Clean", status: "active" }]);
    expect(ofType("approval")).toMatchObject([
      { id: "4", text: "Allow `exec`?\n\nIt is stale." },
      { id: "4", status: "denied" },
    ]);
    expect(ofType("media")).toMatchObject([{ mediaUrl: "data:image/png;base64,AAAA" }]);
  });

  it("tells the endings apart", async () => {
    expect((await read([end("interrupted")])).error.reason).toBe("aborted");
    expect((await read([end("failed")])).error.reason).toBe("failed");
  });
});
