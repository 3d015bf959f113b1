import type { ChatCompletionChunk } from "openai/resources/chat/completions";
import type { ResponseStreamEvent } from "openai/resources/responses/responses";
import { type AgentEvents, adapt, type Feed, type Translator } from "../shared/adapt.ts";
import type { Output, SourceOptions } from "../shared/output.ts";
import { isRecord, stringOf } from "../shared/values.ts";
import { translateChat } from "./chat.ts";
import { translateResponses } from "./responses.ts";

export type OpenAIEvent = ResponseStreamEvent | ChatCompletionChunk;

/** Reads one model call, from the Responses or the Chat Completions API. */
export function fromOpenAI<Extra = never>(
  stream: Feed<OpenAIEvent> | PromiseLike<Feed<OpenAIEvent>>,
  options: SourceOptions<Extra> = {},
): AgentEvents<Extra> {
  return adapt({ name: "OpenAI", translate }, stream, options);
}

function translate(out: Output): Translator<OpenAIEvent> {
  const chat = translateChat(out);
  const responses = translateResponses(out);
  return {
    read(event) {
      // On the wire only: the SDK throws these.
      if ("error" in event && event.error) {
        const error: unknown = event.error;
        throw out.error("failed", stringOf(isRecord(error) ? error.message : error));
      }
      if ("choices" in event) chat.read(event);
      else responses.read(event);
    },
  };
}
