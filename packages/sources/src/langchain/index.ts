import type { StreamEvent } from "@langchain/core/tracers/log_stream";
import { type AgentEvents, adapt, type Feed, type Translator } from "../shared/adapt.ts";
import type { Output, SourceOptions } from "../shared/output.ts";
import type { Block } from "../shared/prose.ts";
import { isRecord, parseArgs, stringOf } from "../shared/values.ts";
import { contentOf, fieldsOf } from "./content.ts";

export interface LangChainOptions<Extra = never> extends SourceOptions<Extra> {
  /** Shows only the model calls of these graph nodes. */
  nodes?: readonly string[];
  /** Shows only the model calls that carry one of these tags. */
  tags?: readonly string[];
}

/** Reads `streamEvents(input, { version: "v2" })` of a model, a chain, an agent or a graph. */
export function fromLangChain<Extra = never>(
  events: Feed<StreamEvent> | PromiseLike<Feed<StreamEvent>>,
  options: LangChainOptions<Extra> = {},
): AgentEvents<Extra> {
  const translate = (out: Output) => new LangChainTranslator(out, options);
  return adapt({ name: "LangChain", translate }, events, options);
}

const HIDING_TAGS = ["nostream", "langsmith:nostream", "langsmith:hidden"];
const LIMITS = new Set<unknown>(["length", "max_tokens", "MAX_TOKENS"]);

class LangChainTranslator implements Translator<StreamEvent> {
  readonly #out: Output;
  readonly #options: LangChainOptions<unknown>;
  /** The model calls that are shown and have not ended, by run. */
  readonly #models = new Map<string, Block>();
  /** The running tools' places in the graph, by run. */
  readonly #tools = new Map<string, string>();
  #root: string | undefined;
  #modelRan = false;
  #cutOff = false;

  constructor(out: Output, options: LangChainOptions<unknown>) {
    this.#out = out;
    this.#options = options;
  }

  read(event: StreamEvent): void {
    if (typeof event.event !== "string") {
      throw new TypeError('fromLangChain reads streamEvents(input, { version: "v2" })');
    }
    this.#root ??= event.run_id;
    this.#dispatch(event);
    if (event.run_id === this.#root && event.event.endsWith("_end"))
      this.#finish(event.data.output);
  }

  #dispatch(event: StreamEvent): void {
    const { run_id: id, data } = event;
    switch (event.event) {
      case "on_chat_model_start":
      case "on_llm_start":
        this.#modelRan = true;
        if (this.#shows(event)) this.#models.set(id, this.#out.prose.begin());
        return;
      case "on_chat_model_stream":
        return this.#chunk(id, data.chunk);
      case "on_llm_stream":
        return this.#chunk(id, { content: stringOf(data.chunk) ?? fieldsOf(data.chunk).text });
      case "on_chat_model_end":
      case "on_llm_end":
        return this.#modelEnd(id, data.output);
      case "on_tool_start": {
        const place = placeOf(event);
        // Parallel calls share a place, so only a deeper one belongs to a subagent.
        if (this.#toolPlaces().some((tool) => place.startsWith(`${tool}|`))) return;
        this.#tools.set(id, place);
        return this.#out.toolStart(id, event.name, argsOf(data.input));
      }
      case "on_tool_end":
      case "on_tool_error": {
        const failed = event.event === "on_tool_error" || fieldsOf(data.output).status === "error";
        if (this.#tools.delete(id)) this.#out.toolEnd(id, failed);
        return;
      }
      case "on_chain_stream": {
        // With several stream modes or with subgraphs, the update comes last in a tuple.
        const chunk: unknown = data.chunk;
        return this.#interrupts(
          fieldsOf(Array.isArray(chunk) ? chunk.at(-1) : chunk).__interrupt__,
        );
      }
    }
  }

  #toolPlaces(): string[] {
    return [...this.#tools.values()];
  }

  #shows(event: StreamEvent): boolean {
    const { nodes, tags } = this.#options;
    const tagged = (wanted: readonly string[]) => event.tags?.some((tag) => wanted.includes(tag));
    if (tagged(HIDING_TAGS)) return false;
    if (nodes && !nodes.includes(String(event.metadata?.langgraph_node))) return false;
    if (tags && !tagged(tags)) return false;
    // What a model says in a middleware hook (a summary, a guard) or in a tool is not the answer.
    const place = placeOf(event);
    if (/\.(?:before|after)_(?:model|agent):/.test(place) && !nodes && !tags) return false;
    return !this.#toolPlaces().some((tool) => place.startsWith(tool));
  }

  #chunk(id: string, chunk: unknown): void {
    const block = this.#models.get(id);
    if (!block) return;
    const { text, reasoning } = contentOf(chunk);
    this.#out.reasoning(id, reasoning);
    this.#out.prose.write(block, text);
  }

  #modelEnd(id: string, message: unknown): void {
    const block = this.#models.get(id);
    if (!block) return;
    this.#models.delete(id);
    const { text, media } = contentOf(message);
    this.#out.prose.close(block, text || undefined);
    this.#out.prose.end();
    for (const location of media) this.#out.media(location);
    if (this.#models.size === 0) this.#out.messageEnd();
    const ending = fieldsOf(fieldsOf(message).response_metadata);
    this.#cutOff = LIMITS.has(ending.finish_reason ?? ending.stop_reason ?? ending.finishReason);
  }

  #interrupts(interrupts: unknown): void {
    if (!Array.isArray(interrupts)) return;
    for (const { id, value } of interrupts.filter(isRecord)) {
      const { actionRequests, question, message } = fieldsOf(value);
      const actions = Array.isArray(actionRequests) ? actionRequests.filter(isRecord) : [];
      this.#out.ask({
        id: stringOf(id) ?? "interrupt",
        tool: actions.map(({ name }) => String(name)).join(", ") || undefined,
        args: value,
        reason: stringOf(question ?? message ?? value),
      });
    }
  }

  #finish(output: unknown): void {
    const { prose } = this.#out;
    // A call that failed has no end event. The run went on, so it was retried or replaced.
    for (const block of this.#models.values()) prose.withdraw(block);
    this.#models.clear();
    if (!this.#modelRan) prose.write(prose.begin(), cannedReply(output));
    this.#out.outcome = this.#cutOff ? "cut-off" : "complete";
  }
}

const placeOf = ({ metadata }: StreamEvent): string =>
  stringOf(metadata?.langgraph_checkpoint_ns) ?? "";

/** Some versions give the arguments as `{ input: "<JSON>" }`. */
function argsOf(input: unknown): unknown {
  const json = stringOf(fieldsOf(input).input);
  return (json && parseArgs(json)) || input;
}

/** A graph may answer without a model, as a guard does. */
function cannedReply(output: unknown): string {
  const { messages } = fieldsOf(output);
  const last: unknown = Array.isArray(messages) ? messages.at(-1) : undefined;
  if (!isRecord(last)) return "";
  const serialized = Array.isArray(last.id) && last.id.at(-1) === "AIMessage";
  return last.type === "ai" || serialized ? contentOf(last).text : "";
}
