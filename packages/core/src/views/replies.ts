import type { Target } from "../target.ts";
import type { TurnState } from "../turn/state.ts";
import type { Capabilities } from "./capabilities.ts";

export interface ReplyPlan {
  /** The message to reply to. */
  readonly to: string | undefined;
  /** Every message replies, not only the first. */
  readonly all: boolean;
}

/** Applies `replyToMode`, a reply tag in the text and the `final` event's own target. */
export function planReplies(state: TurnState, can: Capabilities, target: Target): ReplyPlan {
  const { replyToMode: mode } = can.settings;
  const implicit =
    mode !== "off" && (mode !== "batched" || target.batched || can.traits.repliesAreThreads);
  const tag = mode === "off" && can.traits.replyTagsNeedMode ? undefined : state.transcript.replyTo;
  const explicit = state.final.replyTo ?? (tag === "current" ? target.replyTo : tag);
  return {
    to: explicit ?? (implicit ? target.replyTo : undefined),
    all: mode === "all" || can.traits.repliesAreThreads === true,
  };
}
