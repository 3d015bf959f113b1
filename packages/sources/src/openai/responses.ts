import type {
  Response,
  ResponseOutputItem,
  ResponseStreamEvent,
} from "openai/resources/responses/responses";
import type { Translator } from "../shared/adapt.ts";
import type { Output } from "../shared/output.ts";
import type { Block } from "../shared/prose.ts";
import { dataUrl, parseArgs, phaseOf } from "../shared/values.ts";

interface Call {
  id: string;
  name: string;
  args?: unknown;
  /** The server runs it, so the item's end is the call's end. */
  hosted: boolean;
}

export function translateResponses(out: Output): Translator<ResponseStreamEvent> {
  // By position, since some compatible servers change an item's id from event to event.
  const messages = new Map<number | string, Block>();
  const finished = new Set<number | string>();

  function messageAt(key: number | string, label?: unknown): Block {
    const block = messages.get(key) ?? out.prose.begin(phaseOf(label));
    messages.set(key, block);
    return block;
  }

  function itemDone(item: ResponseOutputItem, key: number | string): void {
    finished.add(key);
    if (item.type === "message") {
      const parts = item.content.map((part) => ("refusal" in part ? part.refusal : part.text));
      out.prose.close(messageAt(key), parts.join("") || undefined, phaseOf(item.phase));
      return out.prose.end();
    }
    if (item.type === "mcp_approval_request") {
      return out.ask({ id: item.id, tool: item.name, args: parseArgs(item.arguments) });
    }
    if (item.type.endsWith("_output") && "call_id" in item && item.call_id) {
      return out.toolEnd(item.call_id);
    }
    const call = callOf(item);
    if (!call) return;
    out.toolStart(call.id, call.name, call.args);
    const failed =
      ("status" in item && item.status === "failed") || ("error" in item && item.error);
    if (call.hosted) out.toolEnd(call.id, Boolean(failed));
    if (item.type === "image_generation_call" && item.result) {
      const format = item.output_format === "svg" ? "svg+xml" : (item.output_format ?? "png");
      out.media(dataUrl(`image/${format}`, item.result));
    }
  }

  function finish({ output, incomplete_details: incomplete }: Response, complete: boolean): void {
    // The closing copy counts only where nothing else told of the output.
    if (messages.size === 0 && finished.size === 0) output?.forEach(itemDone);
    if (incomplete?.reason === "content_filter") throw out.error("refused");
    out.messageEnd();
    out.outcome = complete ? "complete" : "cut-off";
    messages.clear();
    finished.clear();
  }

  return {
    read(event) {
      switch (event.type) {
        case "response.created":
          out.outcome = undefined;
          return;
        case "response.output_item.added": {
          const { item } = event;
          if (item.type === "message") messageAt(event.output_index ?? item.id, item.phase);
          const call = callOf(item);
          return call && out.toolStart(call.id, call.name);
        }
        case "response.output_text.delta":
        case "response.refusal.delta":
          return out.prose.write(messageAt(event.output_index ?? event.item_id), event.delta);
        case "response.reasoning_summary_text.delta":
          return out.reasoning(`${event.item_id}:${event.summary_index}`, event.delta);
        case "response.reasoning_text.delta":
          return out.reasoning(event.item_id, event.delta);
        case "response.output_item.done":
          return itemDone(event.item, event.output_index ?? event.item.id);
        case "response.completed":
        case "response.incomplete":
          return finish(event.response, event.type === "response.completed");
        case "response.failed":
          throw out.error("failed", event.response.error?.message);
        case "error":
          throw out.error("failed", event.message);
      }
    },
  };
}

/** A call that the host runs goes by `call_id`, which is what the host answers with. */
function callOf(item: ResponseOutputItem): Call | undefined {
  if (!item.type.endsWith("_call")) return undefined;
  const callId = "call_id" in item ? item.call_id : undefined;
  const name = "name" in item && item.name ? item.name : item.type.slice(0, -"_call".length);
  return { id: callId ?? item.id ?? name, name, args: argsOf(item), hosted: !callId };
}

function argsOf(item: ResponseOutputItem): unknown {
  switch (item.type) {
    case "function_call":
    case "mcp_call":
      return parseArgs(item.arguments);
    case "web_search_call":
    case "local_shell_call":
      return item.action;
    case "shell_call":
      return { command: item.action?.commands?.join(" && ") };
    case "file_search_call":
      return { query: item.queries?.[0] };
    case "apply_patch_call":
      return { path: item.operation?.path };
    default:
      return undefined;
  }
}
