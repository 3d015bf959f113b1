import type { ProgressSettings } from "../config/settings.ts";
import type { Strings } from "../config/strings.ts";

/** The label of one turn's draft. `seed`, in [0, 1), picks from the pool. */
export function pickLabel(
  { label = "auto", labels = [] }: Pick<ProgressSettings, "label" | "labels">,
  strings: Strings,
  seed: number,
): string | undefined {
  if (label !== "auto") return (label && label.trim()) || undefined;
  const pool = labels.filter((entry) => entry.trim());
  return pool[Math.floor(seed * pool.length)] ?? strings.working;
}

/** A headline hides the label, unless the config names one. */
export const showsLabel = (
  { label }: Pick<ProgressSettings, "label">,
  headline: string | undefined,
): boolean => !headline || label !== undefined;
