import OpenAI from "openai";
import { describe, expect, it } from "vitest";
import { fromOpenAI } from "../src/openai/index.ts";
import { leaveMidRead, run } from "./run.ts";
import { HANG, sseServer } from "./sse-server.ts";

async function clientOf(events) {
  const server = await sseServer(events);
  return { ...server, client: new OpenAI({ baseURL: server.url, apiKey: "test", maxRetries: 0 }) };
}

describe("Responses", () => {
  const request = { model: "m", input: "Hi", stream: true };
  const read = async (events) =>
    run(fromOpenAI((await clientOf(events)).client.responses.create(request)));
  const created = { type: "response.created", response: { id: "r", output: [] } };
  const completed = (...output) => ({ type: "response.completed", response: { id: "r", output } });
  const item = (output_index, done, added = done, between = []) => [
    { type: "response.output_item.added", output_index, item: added },
    ...between,
    { type: "response.output_item.done", output_index, item: done },
  ];
  const messageItem = (text, phase) => ({
    type: "message",
    id: text,
    phase,
    content: [{ type: "output_text", text }],
  });
  function message(output_index, deltas, phase) {
    const at = { output_index, item_id: deltas.join(""), content_index: 0 };
    const whole = messageItem(deltas.join(""), phase);
    return item(output_index, whole, { ...whole, content: [] }, [
      { type: "response.content_part.added", ...at, part: { type: "output_text", text: "" } },
      ...deltas.map((delta) => ({ type: "response.output_text.delta", ...at, delta })),
      { type: "response.output_text.done", ...at, text: deltas.join("") },
      { type: "response.content_part.done", ...at, part: whole.content[0] },
    ]);
  }

  it.each(["create", "stream"])("gives repeated text once, through %s", async (method) => {
    const { client } = await clientOf([
      created,
      ...message(0, ["Looking."], "commentary"),
      ...message(1, ["ha", "ha"], "final_answer"),
      completed(messageItem("Looking."), messageItem("haha")),
    ]);
    const result = await run(fromOpenAI(client.responses[method](request)));
    expect(result).toMatchObject({ answer: "haha", error: undefined });
  });

  it("uses a whole copy when no deltas came, and a label that comes late", async () => {
    expect((await read([...item(0, messageItem("Whole")), completed()])).answer).toBe("Whole");
    expect((await read([completed(messageItem("Only here"))])).answer).toBe("Only here");
    const late = message(0, ["Looking."]).with(
      -1,
      item(0, messageItem("Looking.", "commentary"))[1],
    );
    expect((await read([...late, ...message(1, ["Yes"]), completed()])).answer).toBe("Yes");
  });

  it("ends hosted calls, and leaves the host's own running under their call_id", async () => {
    const { events, ofType, reasoning } = await read([
      {
        type: "response.reasoning_summary_text.delta",
        item_id: "rs",
        summary_index: 0,
        delta: "Hmm",
      },
      { type: "response.something_new", delta: "PRIVATE" },
      ...item(0, {
        type: "mcp_call",
        id: "mcp",
        name: "ask",
        arguments: "{}",
        output: "PRIVATE",
        error: "x",
      }),
      ...item(1, {
        type: "image_generation_call",
        id: "img",
        result: "AAAA",
        output_format: "webp",
      }),
      ...item(2, {
        type: "function_call",
        id: "fc",
        call_id: "call",
        name: "add",
        arguments: '{"a":1}',
      }),
      ...item(3, { type: "mcp_approval_request", id: "ok?", name: "pay", arguments: '"PRIVATE"' }),
      completed(),
    ]);
    expect(reasoning).toBe("Hmm");
    expect(ofType("tool_end").map(({ id, status }) => `${id} ${status}`)).toEqual([
      "mcp error",
      "img ok",
    ]);
    expect(ofType("tool_start").at(-1)).toMatchObject({ id: "call", name: "add", args: { a: 1 } });
    expect(ofType("media")).toMatchObject([{ mediaUrl: "data:image/webp;base64,AAAA" }]);
    expect(ofType("approval")).toMatchObject([{ id: "ok?", text: "Allow `pay`?" }]);
    expect(JSON.stringify(events)).not.toContain("PRIVATE");
  });

  it("tells the endings apart", async () => {
    const ending = (...last) => read([...message(0, ["Half"]), ...last]);
    const incomplete = (reason) => ({
      type: "response.incomplete",
      response: { incomplete_details: { reason } },
    });
    expect(await ending()).toMatchObject({ answer: "Half", error: { reason: "incomplete" } });
    const failed = await ending({
      type: "response.failed",
      response: { error: { message: "busy" } },
    });
    expect(failed.error.message).toBe("The OpenAI stream reported an error: busy");
    expect((await ending(incomplete("content_filter"))).error.reason).toBe("refused");
    expect((await ending(incomplete("max_output_tokens"))).ofType("final")).toHaveLength(1);
  });
});

describe("Chat Completions", () => {
  const request = { model: "m", messages: [], stream: true };
  const chunk = (delta, finish_reason = null, index = 0) => ({
    id: "c",
    object: "chat.completion.chunk",
    choices: [{ index, delta, finish_reason }],
  });
  const read = async (events, options) =>
    run(fromOpenAI((await clientOf(events)).client.chat.completions.create(request), options));
  const calls = (...tool_calls) => chunk({ tool_calls });

  it("reads the first choice, and compatible servers' reasoning once", async () => {
    const result = await read([
      chunk({ reasoning_content: "A", reasoning: "A" }),
      chunk({ reasoning: "B" }),
      chunk({ content: "Yes" }),
      chunk({ content: "No" }, null, 1),
      chunk({ content: "." }, "stop"),
      { choices: [], usage: {} },
      "[DONE]",
    ]);
    expect(result).toMatchObject({ answer: "Yes.", reasoning: "AB", error: undefined });
  });

  it("joins overlapping calls by index, and tells apart calls that share one", async () => {
    const { ofType } = await read([
      calls({ index: 0, id: "a", function: { name: "one", arguments: '{"n"' } }),
      calls({ index: 1, id: "b", function: { name: "two", arguments: '{"n":2}' } }),
      calls({ index: 0, function: { arguments: ":1}" } }),
      calls({ index: 0, id: "c", function: { name: "three", arguments: '{"n":3}' } }),
      chunk({}, "tool_calls"),
    ]);
    const rows = ofType("tool_start").map(({ id, args }) => id + (args?.n ?? ""));
    expect(rows).toEqual(["a", "b", "c", "a1", "b2", "c3"]);
  });

  it("leaves a cut-off turn open on request", async () => {
    const cut = [chunk({ content: "Half" }, "length")];
    expect((await read(cut, { cutOffNote: "Zu lang." })).ofType("final")).toMatchObject([
      { text: "Zu lang." },
    ]);
    expect((await read(cut, { cutOffNote: false })).ofType("final")).toEqual([]);
  });

  it("does not take an abort, which the SDK swallows, for success", async () => {
    const { client } = await clientOf([chunk({ content: "Half" }), HANG]);
    const stream = await client.chat.completions.create(request);
    const events = fromOpenAI(stream);
    await events.next();
    stream.controller.abort();
    await expect(events.next()).rejects.toMatchObject({ reason: "incomplete" });
  });

  it.each(["create", "stream"])("hangs up when left during a read of %s", async (method) => {
    const { client, hungUp } = await clientOf([
      chunk({ role: "assistant", content: "Half" }),
      HANG,
    ]);
    const last = await leaveMidRead(fromOpenAI(client.chat.completions[method](request)));
    expect([last.done, await hungUp]).toEqual([true, true]);
  });

  it("says so when the call was not a streaming one", async () => {
    expect((await run(fromOpenAI({ choices: [] }))).error.message).toContain("streaming call");
  });
});
