import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessageChunk } from "@langchain/core/messages";
import { ChatGenerationChunk } from "@langchain/core/outputs";

/** Streams one scripted reply for each call. An Error in a reply is thrown at that point. */
export class ScriptedModel extends BaseChatModel {
  replies;

  constructor(...replies) {
    super({});
    this.replies = replies;
  }

  _llmType() {
    return "scripted";
  }

  async _generate() {
    throw new Error("expected a streaming call");
  }

  async *_streamResponseChunks(_messages, _options, run) {
    for (const step of this.replies.shift()) {
      if (step instanceof Error) throw step;
      const text = typeof step === "string" ? step : "";
      const chunk = new ChatGenerationChunk({ text, message: new AIMessageChunk(step) });
      yield chunk;
      await run?.handleLLMNewToken(text, undefined, undefined, undefined, undefined, { chunk });
    }
  }
}

export const callTool = (name, args) => ({
  content: "",
  tool_call_chunks: [{ id: `call-${name}`, name, args: JSON.stringify(args), index: 0 }],
});
