import type { ChangedFile } from "@draftwire/core";
import type { Output } from "../shared/output.ts";

/** What the snake_case items of `codex exec` and the camelCase ones of the app-server share. */
export interface ToolItem {
  type: string;
  id: string;
  status?: string;
  command?: string;
  query?: string;
  path?: string;
  tool?: string;
  arguments?: unknown;
  changes?: readonly { path: string; kind: string | { type: string } }[];
  exit_code?: number | null;
  exitCode?: number | null;
  success?: boolean | null;
}

const CHANGES: Record<string, ChangedFile["change"]> = { add: "added", delete: "deleted" };

export function callOf(item: ToolItem): { tool: string; args?: unknown } | undefined {
  switch (item.type) {
    case "command_execution":
    case "commandExecution":
      return { tool: "exec", args: { command: item.command } };
    case "file_change":
    case "fileChange":
      return { tool: "apply_patch", args: { path: item.changes?.[0]?.path } };
    case "web_search":
    case "webSearch":
      return { tool: "web_search", args: item.query ? { query: item.query } : undefined };
    case "mcp_tool_call":
    case "mcpToolCall":
    case "dynamicToolCall":
    case "collab_tool_call":
    case "collabAgentToolCall":
      return { tool: item.tool ?? "tool", args: item.arguments };
    case "imageView":
      return { tool: "read", args: { path: item.path } };
    case "imageGeneration":
      return { tool: "image_generation" };
    default:
      return undefined;
  }
}

/** Starts a call's row even at its end, since quick calls are reported only then. */
export function reportCall(out: Output, item: ToolItem, ended: boolean): void {
  const call = callOf(item);
  if (!call) return;
  out.toolStart(item.id, call.tool, call.args);
  if (!ended) return;
  const exitCode = item.exit_code ?? item.exitCode ?? undefined;
  const failed =
    item.status === "failed" || item.status === "declined" || item.success === false || !!exitCode;
  const files = item.changes?.map(({ path, kind }) => ({
    path,
    change: CHANGES[typeof kind === "string" ? kind : kind.type] ?? "modified",
  }));
  out.toolEnd(item.id, failed, {
    ...(exitCode !== undefined && { exitCode }),
    ...(files && !failed && { files }),
  });
}
