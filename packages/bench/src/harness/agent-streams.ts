import type { EventStream } from "@draftwire/core";
import { fromAcp } from "@draftwire/sources/acp";
import { fromAgUi } from "@draftwire/sources/ag-ui";
import { fromAiSdk } from "@draftwire/sources/ai-sdk";
import { fromAnthropic } from "@draftwire/sources/anthropic";
import { fromClaude } from "@draftwire/sources/claude";
import { fromCodex } from "@draftwire/sources/codex";
import { fromLangChain } from "@draftwire/sources/langchain";
import { fromOpenAI } from "@draftwire/sources/openai";

interface AgentStream {
  /** The events hold only the fields that an adapter reads, so they are not typed as the SDK's. */
  adapt(events: never[]): EventStream;
  eventsOf(deltas: readonly string[]): object[];
}

const anthropicEvents = (deltas: readonly string[]): object[] => [
  { type: "message_start", message: { id: "m" } },
  { type: "content_block_start", index: 0, content_block: { type: "text", text: "" } },
  ...deltas.map((text) => ({
    type: "content_block_delta",
    index: 0,
    delta: { type: "text_delta", text },
  })),
  { type: "content_block_stop", index: 0 },
  { type: "message_delta", delta: { stop_reason: "end_turn" } },
  { type: "message_stop" },
];

/** An answer as each agent SDK streams it. */
export const AGENT_STREAMS: Record<string, AgentStream> = {
  fromAiSdk: {
    adapt: fromAiSdk,
    eventsOf: (deltas) => [
      ...deltas.map((text) => ({ type: "text-delta", id: "t", text })),
      { type: "finish", finishReason: "stop" },
    ],
  },
  fromOpenAI: {
    adapt: fromOpenAI,
    eventsOf: (deltas) => [
      ...deltas.map((content) => ({ id: "c", choices: [{ index: 0, delta: { content } }] })),
      { id: "c", choices: [{ index: 0, delta: {}, finish_reason: "stop" }] },
    ],
  },
  fromAnthropic: { adapt: fromAnthropic, eventsOf: anthropicEvents },
  fromClaude: {
    adapt: fromClaude,
    eventsOf: (deltas) => [
      ...anthropicEvents(deltas).map((event) => ({ type: "stream_event", event })),
      {
        type: "assistant",
        uuid: "u",
        message: { id: "m", content: [{ type: "text", text: deltas.join("") }] },
      },
      { type: "result", subtype: "success", result: deltas.join("") },
    ],
  },
  fromCodex: {
    adapt: fromCodex,
    eventsOf: (deltas) => [
      ...deltas.map((delta) => ({
        method: "item/agentMessage/delta",
        params: { turnId: "t", itemId: "i", delta },
      })),
      {
        method: "item/completed",
        params: { turnId: "t", item: { type: "agentMessage", id: "i", text: deltas.join("") } },
      },
      { method: "turn/completed", params: { turn: { id: "t", status: "completed" } } },
    ],
  },
  fromAcp: {
    adapt: fromAcp,
    eventsOf: (deltas) => [
      ...deltas.map((text) => ({
        method: "session/update",
        params: {
          sessionId: "s",
          update: { sessionUpdate: "agent_message_chunk", content: { type: "text", text } },
        },
      })),
      { id: 1, result: { stopReason: "end_turn" } },
    ],
  },
  fromAgUi: {
    adapt: fromAgUi,
    eventsOf: (deltas) => [
      ...deltas.map((delta) => ({ type: "TEXT_MESSAGE_CONTENT", messageId: "m", delta })),
      { type: "RUN_FINISHED" },
    ],
  },
  fromLangChain: {
    adapt: fromLangChain,
    eventsOf: (deltas) => [
      { event: "on_chat_model_start", run_id: "r", data: {} },
      ...deltas.map((content) => ({
        event: "on_chat_model_stream",
        run_id: "r",
        data: { chunk: { content } },
      })),
      { event: "on_chat_model_end", run_id: "r", data: { output: { content: deltas.join("") } } },
    ],
  },
};
