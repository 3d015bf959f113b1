import type { Phase, PlanStep } from "@draftwire/core";

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

export const stringOf = (value: unknown): string | undefined =>
  typeof value === "string" ? value : undefined;

/** Arguments that the model did not finish, or that are free text, are left out. */
export function parseArgs(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

export function phaseOf(label: unknown): Phase | undefined {
  if (label === "commentary") return "commentary";
  return label === "final_answer" || label === "partial_answer" ? "answer" : undefined;
}

export function planStep(text: string, status: string | undefined): PlanStep {
  if (status === "completed") return { text, status: "done" };
  const active = status === "in_progress" || status === "inProgress";
  return { text, status: active ? "active" : "pending" };
}

export const dataUrl = (mediaType: string, base64: string): string =>
  `data:${mediaType};base64,${base64}`;
