import type { TextStreamPart, ToolSet, UIMessageChunk } from "ai";
import { type AgentEvents, adapt, type Feed, type Translator } from "./shared/adapt.ts";
import type { Output, SourceOptions } from "./shared/output.ts";
import type { Block } from "./shared/prose.ts";
import { dataUrl, isRecord, phaseOf, stringOf } from "./shared/values.ts";

type Part = TextStreamPart<ToolSet> | UIMessageChunk;
type Steps = readonly { content: readonly { type: string }[] }[];

export interface AiSdkResult<Tools extends ToolSet> {
  readonly stream: Feed<TextStreamPart<Tools>>;
  readonly steps?: PromiseLike<Steps>;
}

export type AiSdkInput<Tools extends ToolSet = ToolSet> =
  AiSdkResult<Tools> | Feed<TextStreamPart<Tools> | UIMessageChunk>;

/** Reads the result of `streamText` or `agent.stream`, its `stream`, or a UI message stream. */
export function fromAiSdk<Tools extends ToolSet, Extra = never>(
  input: AiSdkInput<Tools> | PromiseLike<AiSdkInput<Tools>>,
  options: SourceOptions<Extra> = {},
): AgentEvents<Extra> {
  let result: AiSdkResult<Tools> | undefined;
  const parts = Promise.resolve(input).then((ready) => {
    if (!("stream" in ready)) return ready as Feed<Part>;
    result = ready;
    return ready.stream as Feed<Part>;
  });
  const translate = (out: Output) => new AiSdkTranslator(out, () => result?.steps);
  return adapt({ name: "AI SDK", translate }, parts, options);
}

class AiSdkTranslator implements Translator<Part> {
  readonly #out: Output;
  readonly #recordedSteps: () => PromiseLike<Steps> | undefined;
  readonly #open = new Map<string, Block>();
  readonly #calls = new Map<string, { tool: string; args?: unknown }>();
  readonly #steps: Block[][] = [];
  #stepCalls: string[] = [];
  #itemId: unknown;
  #failure: { error: unknown } | undefined;

  constructor(out: Output, recordedSteps: () => PromiseLike<Steps> | undefined) {
    this.#out = out;
    this.#recordedSteps = recordedSteps;
  }

  read(part: Part): void {
    const out = this.#out;
    switch (part.type) {
      case "text-start": {
        const { phase, itemId } =
          part.providerMetadata?.openai ?? part.providerMetadata?.azure ?? {};
        if (itemId !== this.#itemId) out.prose.end();
        this.#itemId = itemId;
        return void this.#begin(part.id, phase);
      }
      case "text-delta": {
        const block = this.#open.get(part.id) ?? this.#begin(part.id);
        return out.prose.write(block, "text" in part ? part.text : part.delta);
      }
      case "text-end": {
        const block = this.#open.get(part.id);
        const phase = phaseOf(part.providerMetadata?.openai?.phase);
        this.#open.delete(part.id);
        return block && out.prose.close(block, undefined, phase);
      }
      case "reasoning-delta":
        return out.reasoning(part.id, "text" in part ? part.text : part.delta);
      case "tool-input-start":
        return this.#call("id" in part ? part.id : part.toolCallId, part.toolName);
      case "tool-call":
      case "tool-input-available":
        return this.#call(part.toolCallId, part.toolName, part.input);
      case "tool-result":
      case "tool-output-available":
        return part.preliminary ? undefined : out.toolEnd(part.toolCallId);
      case "tool-error":
      case "tool-input-error":
      case "tool-output-error":
      case "tool-output-denied":
        return out.toolEnd(part.toolCallId, true);
      case "tool-approval-request": {
        if (part.isAutomatic) return;
        const call =
          "toolCall" in part
            ? { tool: part.toolCall.toolName, args: part.toolCall.input as unknown }
            : this.#calls.get(part.toolCallId);
        return out.ask({ id: part.approvalId, ...call, reason: part.reason });
      }
      case "tool-approval-response":
        return out.decide(part.approvalId, part.approved);
      case "file":
        if ("url" in part) return out.media(part.url, part.filename);
        return out.media(dataUrl(part.file.mediaType, base64Of(part.file)));
      case "start-step":
        this.#failure = undefined;
        this.#stepCalls = [];
        this.#open.clear();
        return void this.#steps.push([]);
      case "reset-step":
        return this.#reset();
      case "finish-step":
        return out.messageEnd();
      case "error":
        this.#failure ??= { error: "error" in part ? part.error : part.errorText };
        return;
      case "abort":
        throw out.error("aborted", part.reason);
      case "finish":
        return this.#finish(part);
    }
  }

  async end(): Promise<void> {
    if (this.#failure) {
      const { error } = this.#failure;
      if (error instanceof Error) throw error;
      throw this.#out.error("failed", stringOf(isRecord(error) ? error.message : error));
    }
    if (this.#out.outcome) await this.#withdrawFailedAttempts();
  }

  #begin(id: string, label?: unknown): Block {
    const block = this.#out.prose.begin(phaseOf(label));
    this.#open.set(id, block);
    this.#steps.at(-1)?.push(block);
    return block;
  }

  #call(id: string, tool: string, args?: unknown): void {
    this.#calls.set(id, { tool, args });
    this.#stepCalls.push(id);
    this.#out.toolStart(id, tool, args);
  }

  #reset(): void {
    this.#failure = undefined;
    this.#open.clear();
    for (const block of this.#steps.at(-1)?.splice(0) ?? []) this.#out.prose.withdraw(block);
    for (const id of this.#stepCalls.splice(0)) {
      if (this.#out.isRunning(id)) this.#out.toolEnd(id, true);
    }
  }

  #finish(part: Extract<Part, { type: "finish" }>): void {
    const reason = part.finishReason;
    if (reason === "content-filter") throw this.#out.error("refused");
    if (reason === "error") this.#failure ??= { error: undefined };
    // The SDK supplies this ending itself when the provider's stream just stops.
    if (reason === "other" && "totalUsage" in part && part.rawFinishReason === undefined) return;
    this.#out.outcome = reason === "length" ? "cut-off" : "complete";
  }

  /** With `streamRetries` a failed attempt's text is unmarked; only the recorded step omits it. */
  async #withdrawFailedAttempts(): Promise<void> {
    if (!this.#steps.some((blocks) => blocks.length > 1)) return;
    const recorded = await this.#recordedSteps();
    if (recorded?.length !== this.#steps.length) return;
    for (const [index, { content }] of recorded.entries()) {
      const blocks = this.#steps[index] ?? [];
      const kept = content.filter(({ type }) => type === "text").length;
      // A step with no recorded text may just not have been retained.
      if (kept > 0) for (const block of blocks.slice(0, -kept)) this.#out.prose.withdraw(block);
    }
  }
}

/** `base64` is a getter, so a part that went through JSON has only the field behind it. */
const base64Of = (file: { base64?: string; base64Data?: string }): string =>
  file.base64 ?? file.base64Data ?? "";
