import { AIMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import { interrupt, MemorySaver, MessagesAnnotation, StateGraph } from "@langchain/langgraph";
import { ToolNode, toolsCondition } from "@langchain/langgraph/prebuilt";
import { expect, it } from "vitest";
import { z } from "zod";
import { fromLangChain } from "../src/langchain/index.ts";
import { callTool, ScriptedModel } from "./langchain-model.ts";
import { leaveMidRead, run } from "./run.ts";

const v2 = { version: "v2", configurable: { thread_id: "1" } };
const ask = (model) => async (state) => ({ messages: [await model.invoke(state.messages)] });
const inTurn = (nodes) =>
  new StateGraph(MessagesAnnotation)
    .addSequence(nodes)
    .addEdge("__start__", Object.keys(nodes)[0])
    .compile({ checkpointer: new MemorySaver() })
    .streamEvents({ messages: ["Hi"] }, v2);

async function* throughJson(events) {
  for await (const event of events) yield JSON.parse(JSON.stringify(event));
}

it.each([
  ["live", (events) => events],
  ["as JSON", throughJson],
])("reads an agent %s, without what a tool's own model says", async (_, carry) => {
  const search = tool(async () => (await new ScriptedModel(["PRIVATE"]).invoke("x")).text, {
    name: "search",
    schema: z.object({ query: z.string() }),
  });
  const model = new ScriptedModel(["Looking.", callTool("search", { query: "x" })], ["ha", "ha"]);
  const graph = new StateGraph(MessagesAnnotation)
    .addNode("agent", ask(model))
    .addNode("tools", new ToolNode([search]))
    .addEdge("__start__", "agent")
    .addConditionalEdges("agent", toolsCondition)
    .addEdge("tools", "agent")
    .compile();
  const result = await run(fromLangChain(carry(graph.streamEvents({ messages: ["Hi"] }, v2))));
  expect(result).toMatchObject({ answer: "Looking.\n\nhaha", error: undefined });
  expect(result.ofType("tool_start")).toMatchObject([{ name: "search", args: { query: "x" } }]);
  expect(result.ofType("tool_end")).toMatchObject([{ status: "ok" }]);
  expect(JSON.stringify(result.events)).not.toContain("PRIVATE");
});

it("reads a bare model's content blocks", async () => {
  const blocks = [
    { type: "thinking", thinking: "Hmm", index: 0 },
    { type: "text", text: "Yes", index: 1 },
  ];
  const model = new ScriptedModel(blocks.map((block) => ({ content: [block] })));
  const result = await run(fromLangChain(model.streamEvents("Hi", v2)));
  expect(result).toMatchObject({ answer: "Yes", reasoning: "Hmm", error: undefined });
});

it("hides a router by node, by tag, or when it is tagged nostream", async () => {
  const answerOf = async (routerTags, options) => {
    const router = ask(new ScriptedModel(["route"]).withConfig({ tags: routerTags }));
    const reply = ask(new ScriptedModel(["Yes"]).withConfig({ tags: ["reply"] }));
    return (await run(fromLangChain(inTurn({ router, reply }), options))).answer;
  };
  expect(await answerOf([])).toBe("route\n\nYes");
  expect(await answerOf([], { nodes: ["reply"] })).toBe("Yes");
  expect(await answerOf([], { tags: ["reply"] })).toBe("Yes");
  expect(await answerOf(["nostream"])).toBe("Yes");
});

it("withdraws a call that failed over to another model", async () => {
  const model = new ScriptedModel(["Hal", new Error("lost")]).withFallbacks([
    new ScriptedModel(["Whole."]),
  ]);
  expect((await run(fromLangChain(inTurn({ reply: ask(model) })))).answer).toBe("Whole.");
});

it("shows a reply that no model wrote", async () => {
  const guard = () => ({ messages: [new AIMessage("Not today.")] });
  expect((await run(fromLangChain(inTurn({ guard })))).answer).toBe("Not today.");
});

it("shows an interrupt as an approval", async () => {
  const { ofType } = await run(fromLangChain(inTurn({ pay: () => interrupt("Pay now?") })));
  expect(ofType("approval")).toMatchObject([{ text: "Pay now?" }]);
});

it("passes a failure on, and needs the root run's end", async () => {
  const failing = inTurn({ reply: ask(new ScriptedModel(["Half", new Error("lost")])) });
  expect((await run(fromLangChain(failing))).error.message).toBe("lost");
  const cut = [{ event: "on_chain_start", run_id: "root", data: {} }];
  expect((await run(fromLangChain(cut))).error.reason).toBe("incomplete");
});

it("aborts the graph when left during a read", async () => {
  let onAbort;
  const aborted = new Promise((resolve) => (onAbort = resolve));
  async function reply(state, { signal }) {
    signal.addEventListener("abort", () => onAbort(true));
    await new ScriptedModel(["Half"]).invoke(state.messages);
    await aborted;
  }
  const events = fromLangChain(inTurn({ reply }));
  await events.next();
  await events.next();
  await leaveMidRead(events);
  expect(await aborted).toBe(true);
}, 5000);
