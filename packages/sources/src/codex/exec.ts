import type { ThreadEvent, ThreadItem } from "@openai/codex-sdk";
import type { Translator } from "../shared/adapt.ts";
import type { Output } from "../shared/output.ts";
import { planStep } from "../shared/values.ts";
import { reportCall } from "./calls.ts";

export function translateExec(out: Output): Translator<ThreadEvent> {
  let lastError: string | undefined;

  function readItem(item: ThreadItem, ended: boolean): void {
    if (item.type === "agent_message") {
      if (!ended) return;
      out.prose.write(out.prose.begin(), item.text);
      out.messageEnd();
    } else if (item.type === "reasoning") {
      if (ended) out.reasoning(item.id, item.text);
    } else if (item.type === "todo_list") {
      // The list says only what is done, and Codex works down it in order.
      const active = ended ? -1 : item.items.findIndex(({ completed }) => !completed);
      const steps = item.items.map(({ text, completed }, index) =>
        planStep(text, completed ? "completed" : index === active ? "in_progress" : "pending"),
      );
      out.emit({ type: "plan", steps });
    } else if (ended || !out.isRunning(item.id)) {
      reportCall(out, item, ended);
    }
  }

  return {
    read(event) {
      switch (event.type) {
        case "turn.started":
          out.outcome = undefined;
          return;
        case "item.started":
        case "item.updated":
        case "item.completed":
          return readItem(event.item, event.type === "item.completed");
        case "turn.completed":
          out.outcome = "complete";
          return;
        case "turn.failed":
          throw out.error("failed", event.error.message);
        case "error":
          // Also sent for each reconnection, so it counts only if the turn never completes.
          lastError = event.message;
      }
    },
    end() {
      if (!out.outcome && lastError) throw out.error("failed", lastError);
    },
  };
}
