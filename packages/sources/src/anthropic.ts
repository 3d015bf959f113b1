import type { BetaRawMessageStreamEvent } from "@anthropic-ai/sdk/resources/beta/messages/messages";
import type { RawMessageStreamEvent } from "@anthropic-ai/sdk/resources/messages/messages";
import { type AgentEvents, adapt, type Feed, type Translator } from "./shared/adapt.ts";
import type { Output, SourceOptions } from "./shared/output.ts";
import type { Block } from "./shared/prose.ts";
import { isRecord, parseArgs, stringOf } from "./shared/values.ts";

export type AnthropicEvent =
  | RawMessageStreamEvent
  | BetaRawMessageStreamEvent
  // On the wire only: the SDK throws it.
  | { type: "error"; error: { message: string } };

type Started = Extract<AnthropicEvent, { type: "content_block_start" }>;

/** Reads one model call: `messages.stream(…)`, or `messages.create({ stream: true })`. */
export function fromAnthropic<Extra = never>(
  stream: Feed<AnthropicEvent> | PromiseLike<Feed<AnthropicEvent>>,
  options: SourceOptions<Extra> = {},
): AgentEvents<Extra> {
  return adapt({ name: "Anthropic", translate }, stream, options);
}

function translate(out: Output): Translator<AnthropicEvent> {
  const texts = new Map<number, Block>();
  const calls = new Map<number, { id: string; name: string; input: unknown; json: string }>();
  let stopReason: string | null = null;

  function start({ index, content_block: content }: Started): void {
    if (content.type === "text") {
      const block = out.prose.begin();
      texts.set(index, block);
      out.prose.write(block, content.text);
    } else if ("input" in content) {
      calls.set(index, { id: content.id, name: content.name, input: content.input, json: "" });
      out.toolStart(content.id, content.name);
    } else if ("tool_use_id" in content) {
      const kind = isRecord(content.content) && "type" in content.content && content.content.type;
      const failed =
        stringOf(kind)?.endsWith("_error") || ("is_error" in content && content.is_error);
      out.toolEnd(content.tool_use_id, failed);
    }
  }

  function stop(index: number): void {
    const block = texts.get(index);
    const call = calls.get(index);
    if (block) out.prose.close(block);
    if (call) out.toolStart(call.id, call.name, call.json ? parseArgs(call.json) : call.input);
  }

  return {
    read(event) {
      switch (event.type) {
        case "message_start":
          texts.clear();
          calls.clear();
          stopReason = null;
          out.outcome = undefined;
          return;
        case "content_block_start":
          return start(event);
        case "content_block_delta": {
          const { delta, index } = event;
          const call = calls.get(index);
          if (delta.type === "thinking_delta") return out.reasoning(`${index}`, delta.thinking);
          if (delta.type === "input_json_delta" && call) call.json += delta.partial_json;
          if (delta.type !== "text_delta") return;
          const block = texts.get(index) ?? out.prose.begin();
          texts.set(index, block);
          return out.prose.write(block, delta.text);
        }
        case "content_block_stop":
          return stop(event.index);
        case "message_delta":
          stopReason = event.delta.stop_reason ?? stopReason;
          return;
        case "message_stop": {
          if (stopReason === "refusal") throw out.error("refused");
          if (stopReason === "schema_enforcement_failed") throw out.error("failed", stopReason);
          out.outcome = LIMITS.has(stopReason) ? "cut-off" : "complete";
          return out.messageEnd();
        }
        case "error":
          throw out.error("failed", event.error.message);
      }
    },
  };
}

const LIMITS = new Set<unknown>(["max_tokens", "model_context_window_exceeded", "server_timeout"]);
