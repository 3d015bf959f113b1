import type { ChatCompletionChunk } from "openai/resources/chat/completions";
import type { Translator } from "../shared/adapt.ts";
import type { Output } from "../shared/output.ts";
import { parseArgs, stringOf } from "../shared/values.ts";

type Delta = ChatCompletionChunk.Choice.Delta & {
  // What compatible servers add.
  reasoning_content?: unknown;
  reasoning?: unknown;
  images?: { image_url?: { url?: string } }[] | null;
};

interface Call {
  id: string;
  name: string;
  json: string;
}

export function translateChat(out: Output): Translator<ChatCompletionChunk> {
  let block = out.prose.begin();
  const calls: Call[] = [];
  const byIndex = new Map<number, Call>();

  function readCall(part: ChatCompletionChunk.Choice.Delta.ToolCall, completion: string): void {
    let call = byIndex.get(part.index);
    // Some servers give every call index 0, and some give a call no id.
    if (!call || (part.id && part.id !== call.id && part.function?.name)) {
      call = { id: part.id || `${completion}:${calls.length}`, name: "", json: "" };
      byIndex.set(part.index, call);
      calls.push(call);
    }
    call.json += part.function?.arguments ?? "";
    if (call.name || !part.function?.name) return;
    call.name = part.function.name;
    out.toolStart(call.id, call.name);
    block = out.prose.begin();
  }

  function finish(reason: string): void {
    if (reason === "content_filter") throw out.error("refused");
    if (reason === "error") throw out.error("failed");
    for (const { id, name, json } of calls.splice(0)) {
      if (name) out.toolStart(id, name, parseArgs(json));
    }
    byIndex.clear();
    block = out.prose.begin();
    out.messageEnd();
    out.outcome = reason === "length" ? "cut-off" : "complete";
  }

  return {
    read(chunk) {
      // Further choices are alternatives to the first, and the usage chunk has none.
      const choice = chunk.choices?.find(({ index }) => !index);
      if (!choice) return;
      const delta: Delta = choice.delta ?? {};
      out.reasoning("chat", stringOf(delta.reasoning_content) || stringOf(delta.reasoning));
      const text = delta.content || delta.refusal;
      if (text) {
        out.outcome = undefined;
        out.prose.write(block, text);
      }
      for (const part of delta.tool_calls ?? []) readCall(part, chunk.id);
      for (const { image_url } of delta.images ?? []) {
        if (!image_url?.url) continue;
        out.media(image_url.url);
        block = out.prose.begin();
      }
      if (choice.finish_reason) finish(choice.finish_reason);
    },
  };
}
