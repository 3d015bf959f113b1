import type { Redactor } from "../filter/index.ts";
import type { Target } from "../target.ts";
import type { TurnState } from "../turn/state.ts";
import type { Capabilities } from "./capabilities.ts";
import type { ChatSoFar } from "./message.ts";

/** All that a view is a function of, apart from the time. */
export interface Scene {
  readonly state: TurnState;
  readonly can: Capabilities;
  readonly chat: ChatSoFar;
  readonly target: Target;
  readonly redactor: Redactor;
  readonly startedAt: number;
  /** The answer is held until the turn ends. */
  readonly holdsText: boolean;
  readonly extra: unknown;
}
