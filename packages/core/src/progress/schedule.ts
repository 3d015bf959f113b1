import { type Clock, systemClock } from "../clock.ts";
import type { ToolProgress } from "../events.ts";

/** A partial tool result: nothing for the model, and a public line for the chat. */
export interface ToolProgressUpdate {
  content: [];
  progress: ToolProgress & { visibility: "channel"; privacy: "public" };
}

/** Reports progress once, if the work is still pending after `delayMs`. Returns a function that cancels. */
export function scheduleToolProgress(
  onUpdate: ((update: ToolProgressUpdate) => void) | undefined,
  progress: Pick<ToolProgress, "text" | "id">,
  delayMs: number,
  { signal, clock = systemClock }: { signal?: AbortSignal; clock?: Clock } = {},
): () => void {
  if (!onUpdate || signal?.aborted) return () => {};
  const cancelTimer = clock.setTimeout(() => {
    clear();
    onUpdate({ content: [], progress: { ...progress, visibility: "channel", privacy: "public" } });
  }, delayMs);
  function clear(): void {
    cancelTimer();
    signal?.removeEventListener("abort", clear);
  }
  signal?.addEventListener("abort", clear);
  return clear;
}
