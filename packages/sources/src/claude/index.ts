import type {
  SDKAssistantMessage,
  SDKControlRequest,
  SDKMessage,
  SDKPartialAssistantMessage,
  SDKResultMessage,
  SDKUserMessage,
} from "@anthropic-ai/claude-agent-sdk";
import { type AgentEvents, adapt, type Feed, type Translator } from "../shared/adapt.ts";
import type { Output, SourceOptions } from "../shared/output.ts";
import type { Block } from "../shared/prose.ts";
import { ToolEffects } from "./tool-effects.ts";

export type ClaudeMessage = SDKMessage | SDKControlRequest;

/** Reads the Agent SDK's `query(…)`, or the lines of `claude -p --output-format stream-json`. */
export function fromClaude<Extra = never>(
  messages: Feed<ClaudeMessage> | PromiseLike<Feed<ClaudeMessage>>,
  options: SourceOptions<Extra> = {},
): AgentEvents<Extra> {
  const translate = (out: Output) => new ClaudeTranslator(out);
  return adapt({ name: "Claude", preamble: "transient", translate }, messages, options);
}

class ClaudeTranslator implements Translator<ClaudeMessage> {
  readonly #out: Output;
  readonly #effects = new ToolEffects();
  /** Streamed blocks that no `assistant` message has confirmed yet, oldest first. */
  #unconfirmed: Block[] = [];
  readonly #byUuid = new Map<string, Block[]>();
  readonly #approvalOfCall = new Map<string, string>();
  #messageId: string | undefined;
  #streamedThinking = false;
  #spoke = false;

  constructor(out: Output) {
    this.#out = out;
  }

  read(message: ClaudeMessage): void {
    if (message.type === "user") return this.#toolResults(message);
    // A subagent reports to the agent that called it, not to the chat.
    if ("parent_tool_use_id" in message && message.parent_tool_use_id) return;
    switch (message.type) {
      case "stream_event":
        return this.#partial(message.event);
      case "assistant":
        return this.#assistant(message);
      case "result":
        return this.#result(message);
      case "control_request": {
        const { request, request_id: id } = message;
        if (request.subtype !== "can_use_tool") return;
        this.#approvalOfCall.set(request.tool_use_id, id);
        return this.#out.ask({ id, tool: request.tool_name, args: request.input });
      }
      case "system":
        if (message.subtype !== "model_refusal_fallback") return;
        return this.#retract(message.retracted_message_uuids);
    }
  }

  /** A model call that is given up part-way is retried under a new id, and never confirmed. */
  #enter(messageId: string): void {
    this.#out.outcome = undefined;
    if (messageId === this.#messageId) return;
    this.#dropUnconfirmed();
    if (this.#messageId !== undefined) this.#out.messageEnd();
    this.#messageId = messageId;
    this.#streamedThinking = false;
  }

  #dropUnconfirmed(): void {
    for (const block of this.#unconfirmed.splice(0)) this.#out.prose.withdraw(block);
  }

  #partial(event: SDKPartialAssistantMessage["event"]): void {
    const out = this.#out;
    if (event.type === "message_start") return this.#enter(event.message.id);
    if (event.type === "content_block_start") {
      const content = event.content_block;
      if (content.type === "tool_use") out.toolStart(content.id, content.name);
      return;
    }
    const latest = this.#unconfirmed.at(-1);
    if (event.type === "content_block_stop" && latest) out.prose.close(latest);
    if (event.type !== "content_block_delta") return;
    if (event.delta.type === "thinking_delta") {
      this.#streamedThinking = true;
      out.reasoning(`${this.#messageId}:${event.index}`, event.delta.thinking);
    } else if (event.delta.type === "text_delta") {
      const block = latest && !latest.closed ? latest : out.prose.begin();
      if (block !== latest) this.#unconfirmed.push(block);
      this.#spoke = true;
      out.prose.write(block, event.delta.text);
    }
  }

  #assistant({ message, uuid, error, supersedes }: SDKAssistantMessage): void {
    const out = this.#out;
    this.#retract(supersedes);
    // Its text is the API's error message. The result says whether that was the end.
    if (error) return;
    this.#enter(message.id);
    const blocks: Block[] = [];
    for (const content of message.content) {
      if (content.type === "text") {
        const block = this.#unconfirmed.shift() ?? out.prose.begin();
        out.prose.close(block, content.text);
        blocks.push(block);
        this.#spoke = true;
      } else if (content.type === "thinking") {
        if (!this.#streamedThinking) out.reasoning(uuid, content.thinking);
      } else if ("input" in content) {
        out.toolStart(content.id, content.name, content.input);
        const steps = this.#effects.called(content.id, content.name, content.input);
        if (steps) out.emit({ type: "plan", steps });
      } else if ("tool_use_id" in content) {
        out.toolEnd(content.tool_use_id);
      }
    }
    if (blocks.length > 0) this.#byUuid.set(uuid, blocks);
  }

  #toolResults(user: Pick<SDKUserMessage, "message" | "tool_use_result">): void {
    const { content } = user.message;
    if (typeof content === "string") return;
    for (const part of content) {
      if (part.type !== "tool_result") continue;
      const { tool_use_id: id, is_error: failed = false } = part;
      const approval = this.#approvalOfCall.get(id);
      // A refusal and a failure look alike, so only a success settles the question.
      if (approval && !failed) this.#out.decide(approval, true);
      if (!this.#out.isRunning(id)) continue;
      const { files, steps } = this.#effects.ended(id, failed, user.tool_use_result);
      this.#out.toolEnd(id, failed, files && { files });
      if (steps) this.#out.emit({ type: "plan", steps });
    }
  }

  #retract(uuids: readonly string[] = []): void {
    for (const block of uuids.flatMap((uuid) => this.#byUuid.get(uuid) ?? [])) {
      this.#out.prose.withdraw(block);
    }
  }

  #result(result: SDKResultMessage): void {
    const out = this.#out;
    if (result.terminal_reason?.startsWith("aborted")) throw out.error("aborted");
    if (result.stop_reason === "refusal") throw out.error("refused");
    if (result.subtype !== "success") {
      throw out.error("failed", result.errors?.join("; ") || result.subtype);
    }
    if (result.is_error) throw out.error("failed", result.result);
    if (!this.#spoke) out.prose.write(out.prose.begin(), result.result);
    this.#spoke = false;
    this.#unconfirmed = [];
    out.outcome = result.stop_reason === "max_tokens" ? "cut-off" : "complete";
  }
}
