import type { AGUIEvent } from "@ag-ui/core";
import type { Translator } from "../shared/adapt.ts";
import type { Output } from "../shared/output.ts";
import type { Block } from "../shared/prose.ts";
import { parseArgs } from "../shared/values.ts";

/** The SDK's `type` is an enum, which would have to be imported at run time. */
type Plain<Event> = Event extends { type: infer Type extends string }
  ? Omit<Event, "type"> & { type: `${Type}` }
  : never;
export type Event = Plain<AGUIEvent>;

export function translate(out: Output): Translator<Event> {
  /** A message that is not the assistant's has no block. */
  const messages = new Map<string, Block | undefined>();
  const calls = new Map<string, { tool: string; json: string }>();
  // The `_CHUNK` shorthands may name their message or call only the first time, and never end it.
  let chunkedMessage = "";
  let chunkedCall: string | undefined;
  let chunkedThought = "";

  function message(id: string, role = "assistant"): Block | undefined {
    if (!messages.has(id)) messages.set(id, role === "assistant" ? out.prose.begin() : undefined);
    return messages.get(id);
  }

  function write(block: Block | undefined, text = ""): void {
    if (block) out.prose.write(block, text);
  }

  function startCall(id: string, tool: string): void {
    calls.set(id, { tool, json: "" });
    out.toolStart(id, tool);
    // Text that goes on after a call is a new segment.
    for (const [key, block] of messages) if (block) messages.delete(key);
  }

  function addArgs(id: string, json = ""): void {
    const call = calls.get(id);
    if (call) call.json += json;
  }

  function showArgs(id: string): void {
    const call = calls.get(id);
    if (call && out.isRunning(id)) out.toolStart(id, call.tool, parseArgs(call.json));
  }

  function finish({ outcome }: Extract<Event, { type: "RUN_FINISHED" }>): void {
    if (outcome?.type === "cancelled") throw out.error("aborted");
    const interrupts = outcome?.type === "interrupt" ? outcome.interrupts : [];
    for (const { id, message: reason, toolCallId = "" } of interrupts) {
      const call = calls.get(toolCallId);
      out.ask({ id, reason, ...(call && { tool: call.tool, args: parseArgs(call.json) }) });
    }
    out.outcome = "complete";
  }

  return {
    read(event) {
      if (event.type === "SUBAGENT_STARTED") {
        if (event.parentToolCallId || event.parentSubagentRunId) return;
        return startCall(event.subagentRunId, event.name);
      }
      if (event.type === "SUBAGENT_FINISHED" || event.type === "SUBAGENT_ERROR") {
        if (!out.isRunning(event.subagentRunId)) return;
        return out.toolEnd(event.subagentRunId, event.type === "SUBAGENT_ERROR");
      }
      if ("subagentRunId" in event && event.subagentRunId) {
        // Later shorthands that name nothing are the subagent's too.
        if (event.type === "TEXT_MESSAGE_CHUNK") chunkedMessage = event.messageId ?? chunkedMessage;
        if ("messageId" in event && event.messageId) messages.set(event.messageId, undefined);
        return;
      }
      const sameCall =
        event.type === "TOOL_CALL_CHUNK" && (event.toolCallId ?? chunkedCall) === chunkedCall;
      if (chunkedCall && !sameCall) showArgs(chunkedCall);
      if (!sameCall) chunkedCall = undefined;
      switch (event.type) {
        case "RUN_STARTED":
          out.outcome = undefined;
          return;
        case "TEXT_MESSAGE_START":
          return void message(event.messageId, event.role ?? undefined);
        case "TEXT_MESSAGE_CONTENT":
          return write(message(event.messageId), event.delta);
        case "TEXT_MESSAGE_CHUNK":
          chunkedMessage = event.messageId ?? chunkedMessage;
          return write(message(chunkedMessage, event.role ?? undefined), event.delta);
        case "TEXT_MESSAGE_END": {
          const shown = messages.get(event.messageId);
          messages.delete(event.messageId);
          // Ending the message would end any other that is still streaming.
          if (shown && ![...messages.values()].some(Boolean)) out.messageEnd();
          return;
        }
        case "REASONING_MESSAGE_CONTENT":
        case "REASONING_MESSAGE_CHUNK":
          chunkedThought = event.messageId ?? chunkedThought;
          return out.reasoning(chunkedThought, event.delta);
        case "TOOL_CALL_START":
          return startCall(event.toolCallId, event.toolCallName);
        case "TOOL_CALL_ARGS":
          return addArgs(event.toolCallId, event.delta);
        case "TOOL_CALL_CHUNK":
          chunkedCall = event.toolCallId ?? chunkedCall;
          if (!chunkedCall) return;
          if (event.toolCallName && !calls.has(chunkedCall))
            startCall(chunkedCall, event.toolCallName);
          return addArgs(chunkedCall, event.delta);
        case "TOOL_CALL_END":
          return showArgs(event.toolCallId);
        case "TOOL_CALL_RESULT":
          return out.toolEnd(event.toolCallId);
        case "RUN_FINISHED":
          return finish(event);
        case "RUN_ERROR":
          throw out.error("failed", event.message);
      }
    },
  };
}
