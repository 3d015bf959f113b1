import type { Translator } from "../shared/adapt.ts";
import type { Output } from "../shared/output.ts";
import type { Block } from "../shared/prose.ts";
import { dataUrl, phaseOf, planStep } from "../shared/values.ts";
import { callOf, reportCall, type ToolItem } from "./calls.ts";

/** A JSON-RPC message from `codex app-server`. No package publishes its types. */
export interface AppServerMessage {
  id?: string | number;
  method?: string;
  params?: unknown;
}

/** One connection carries many turns, subagents' too. Default: the first that it mentions. */
export interface AppServerScope {
  threadId?: string;
  turnId?: string;
}

interface Item extends ToolItem {
  text?: string;
  phase?: string | null;
  result?: unknown;
  savedPath?: string;
}

interface Params extends AppServerScope {
  turn?: { id: string; status: string; error?: { message: string } | null };
  item?: Item;
  itemId?: string;
  delta?: string;
  summaryIndex?: number;
  plan?: { step: string; status: string }[];
  reason?: string | null;
  command?: string | null;
  willRetry?: boolean;
}

export function translateAppServer(
  out: Output,
  { threadId, turnId }: AppServerScope,
): Translator<AppServerMessage> {
  const unfinished = new Map<string, Block>();
  const calls = new Map<string, ReturnType<typeof callOf>>();
  const approvalOfItem = new Map<string, string>();

  function inScope(params: Params): boolean {
    const turn = params.turnId ?? params.turn?.id;
    if (turn === undefined || (threadId && params.threadId !== threadId)) return false;
    return turn === (turnId ??= turn);
  }

  function messageOf(id: string, label?: unknown): Block {
    const block = unfinished.get(id) ?? out.prose.begin(phaseOf(label));
    unfinished.set(id, block);
    return block;
  }

  function readItem(item: Item, ended: boolean): void {
    // In plan mode, the plan's prose is the answer.
    if (item.type === "agentMessage" || item.type === "plan") {
      const block = messageOf(item.id, item.phase);
      if (!ended) return;
      unfinished.delete(item.id);
      out.prose.close(block, item.text, phaseOf(item.phase));
      return out.messageEnd();
    }
    reportCall(out, item, ended);
    if (!ended) return void calls.set(item.id, callOf(item));
    calls.delete(item.id);
    const approval = approvalOfItem.get(item.id);
    if (approval) out.decide(approval, item.status !== "declined");
    if (item.type !== "imageGeneration") return;
    const inline = typeof item.result === "string" && item.result;
    const location = inline ? dataUrl("image/png", inline) : item.savedPath;
    if (location) out.media(location);
  }

  function finish({ status, error }: NonNullable<Params["turn"]>): void {
    if (status === "interrupted") throw out.error("aborted");
    if (status !== "completed") throw out.error("failed", error?.message);
    out.outcome = "complete";
    out.stopReading = true;
  }

  return {
    read({ id, method, params: given }) {
      const params = (given ?? {}) as Params;
      if (!method || !inScope(params)) return;
      const { item, itemId = "", delta = "" } = params;
      switch (method) {
        case "item/started":
        case "item/completed":
          return item && readItem(item, method === "item/completed");
        case "item/agentMessage/delta":
          return out.prose.write(messageOf(itemId), delta);
        case "item/reasoning/summaryTextDelta":
        case "item/reasoning/textDelta":
          return out.reasoning(`${itemId}:${params.summaryIndex ?? "text"}`, delta);
        case "turn/plan/updated": {
          const steps = (params.plan ?? []).map(({ step, status }) => planStep(step, status));
          return out.emit({ type: "plan", steps });
        }
        case "item/commandExecution/requestApproval":
        case "item/fileChange/requestApproval":
        case "item/permissions/requestApproval": {
          const { command, reason } = params;
          const call = command ? { tool: "exec", args: { command } } : calls.get(itemId);
          approvalOfItem.set(itemId, `${id}`);
          return out.ask({ id: `${id}`, ...call, reason: reason ?? undefined });
        }
        case "error":
          if (!params.willRetry) return;
          // The model call starts over, with new items.
          for (const block of unfinished.values()) out.prose.withdraw(block);
          return unfinished.clear();
        case "turn/completed":
          return params.turn && finish(params.turn);
      }
    },
  };
}
