import type { Run } from "../markdown/document.ts";

/** One line of a progress draft. Its text is already masked and shortened. */
export interface ProgressLine {
  /** Stable while the line is updated. */
  readonly id: string;
  readonly kind: "label" | "headline" | "tool" | "commentary" | "plan" | "approval";
  /** The whole line as plain text, icon included. */
  readonly text: string;
  /** The same text, styled so that no platform turns an argument into a link. */
  readonly runs: readonly Run[];
  /** For cards and fields: the icon and label, and what follows them. */
  readonly title: string;
  readonly detail?: string;
  readonly state?: "pending" | "running" | "ok" | "error";
}
