import Anthropic from "@anthropic-ai/sdk";
import { expect, it } from "vitest";
import { fromAnthropic } from "../src/anthropic.ts";
import { block, message, start, textBlock, toolBlock } from "./anthropic-events.ts";
import { leaveMidRead, run } from "./run.ts";
import { HANG, sseServer } from "./sse-server.ts";

const request = { model: "m", max_tokens: 9, messages: [], stream: true };

async function clientOf(...replies) {
  const server = await sseServer(...replies);
  return {
    ...server,
    client: new Anthropic({ baseURL: server.url, apiKey: "test", maxRetries: 0 }),
  };
}
const read = async (events, method = "create") =>
  run(fromAnthropic((await clientOf(events)).client.messages[method](request)));

it.each(["create", "stream"])(
  "reads thinking, a search and cited text through %s",
  async (method) => {
    const thinking = [
      { type: "thinking_delta", thinking: "Hmm" },
      { type: "signature_delta", signature: "PRIVATE" },
    ];
    const result = await read(
      message(
        "end_turn",
        block(0, { type: "thinking", thinking: "" }, ...thinking),
        textBlock(1, "Searching."),
        block(2, {
          type: "server_tool_use",
          id: "s",
          name: "web_search",
          input: { query: "grass" },
        }),
        block(3, {
          type: "web_search_tool_result",
          tool_use_id: "s",
          content: [{ title: "PRIVATE" }],
        }),
        textBlock(4, "Grass ", "is **"),
        textBlock(5, "green"),
        textBlock(6, "**."),
      ),
      method,
    );
    expect(result).toMatchObject({ answer: "Searching.\n\nGrass is **green**.", reasoning: "Hmm" });
    expect(result.ofType("tool_start").at(-1).args).toEqual({ query: "grass" });
    expect(result.ofType("tool_end")).toEqual([{ type: "tool_end", id: "s", status: "ok" }]);
    expect(JSON.stringify(result.events)).not.toContain("PRIVATE");
  },
);

it("names a call before its arguments, and leaves its end to the host", async () => {
  const { ofType, error } = await read(
    message("tool_use", toolBlock(0, "t", "add", '{"a"', ":1}")),
  );
  expect(ofType("tool_start").map(({ args }) => args)).toEqual([undefined, { a: 1 }]);
  expect([ofType("tool_end"), ofType("final"), error]).toEqual([[], [], undefined]);
});

it("marks a server tool's failure", async () => {
  const content = { type: "web_fetch_tool_result_error", error_code: "unavailable" };
  const failed = block(0, { type: "web_fetch_tool_result", tool_use_id: "s", content });
  expect((await read(message("end_turn", failed))).ofType("tool_end")[0].status).toBe("error");
});

it("tells the endings apart", async () => {
  const half = textBlock(0, "Half");
  expect(await read([start(), ...half])).toMatchObject({
    answer: "Half",
    error: { reason: "incomplete" },
  });
  expect((await read(message("refusal", half))).error.reason).toBe("refused");
  expect((await read(message("max_tokens", half))).ofType("final")).toMatchObject([
    { isError: true },
  ]);
  expect((await read(message("pause_turn", half))).ofType("final")).toEqual([]);
  const failed = await read([start(), { type: "error", error: { type: "overloaded_error" } }]);
  expect(failed.error).toBeInstanceOf(Anthropic.APIError);
});

it.each(["create", "stream"])("hangs up when left during a read of %s", async (method) => {
  const { client, hungUp } = await clientOf([start(), ...textBlock(0, "Half"), HANG]);
  const last = await leaveMidRead(fromAnthropic(client.messages[method](request)));
  expect([last.done, await hungUp]).toEqual([true, true]);
});
