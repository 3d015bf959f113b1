import type { Beat } from "@draftwire/testing";
import type { AgentSpan } from "../protocol.ts";

/** What the agent does when, for the top lane of the timeline. */
export function agentLane(beats: readonly Beat[]): AgentSpan[] {
  const spans: AgentSpan[] = [];
  const open = new Map<string, AgentSpan>();
  let now = 0;
  function begin(key: string, kind: AgentSpan["kind"], text: string): void {
    if (open.has(key)) return;
    const span = { at: now, until: now, kind, text };
    open.set(key, span);
    spans.push(span);
  }

  for (const beat of beats) {
    if (typeof beat === "function") continue;
    if (typeof beat === "number") {
      now += beat;
      for (const span of open.values()) span.until = now;
    } else if (typeof beat === "string" || beat.type === "text_delta")
      begin("text", "writing", "writes");
    else {
      open.delete("text");
      if (beat.type === "tool_start") begin(`tool ${beat.id}`, "tool", beat.name);
      else if (beat.type === "tool_end") open.delete(`tool ${beat.id}`);
      else if (beat.type !== "approval") continue;
      else if ((beat.status ?? "pending") === "pending")
        begin(`approval ${beat.id}`, "approval", "waits for approval");
      else open.delete(`approval ${beat.id}`);
    }
  }
  return spans;
}
