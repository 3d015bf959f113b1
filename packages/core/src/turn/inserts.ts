import type { Activity } from "../progress/index.ts";
import type { ProgressLine } from "../progress/line.ts";

export interface MediaInsert {
  readonly kind: "media";
  readonly key: string;
  readonly location: string;
  readonly caption?: string;
  readonly voice?: boolean;
  readonly fileName?: string;
}

export interface ApprovalInsert {
  readonly kind: "approval";
  readonly key: string;
  readonly id: string;
  text: string;
  status: "pending" | "approved" | "denied";
  extra?: unknown;
}

/** One `verbose` tool summary. */
export interface SummaryInsert {
  readonly kind: "summary";
  readonly key: string;
  readonly line: ProgressLine;
}

/** Consecutive tool calls that share a message between two texts. */
export interface ToolsInsert {
  readonly kind: "tools";
  readonly key: string;
  readonly activity: Activity;
}

/** Something with a message of its own, at a place in the answer. */
export type Insert = MediaInsert | ApprovalInsert | SummaryInsert | ToolsInsert;
