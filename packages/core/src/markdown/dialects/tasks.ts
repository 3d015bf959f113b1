import type { Block, ListItem } from "../document.ts";

const TASK = /^\[([ xX])\](?= |$)/;

/** A task's blocks with its box as a character, for a platform that draws none. Unset for any other item. */
export function withCheckbox({ blocks, continued }: ListItem): readonly Block[] | undefined {
  const first = blocks[0];
  if (first?.type !== "paragraph" || continued) return undefined;
  const run = first.runs[0];
  const mark = run && !run.code && run.href === undefined ? TASK.exec(run.text)?.[1] : undefined;
  if (!run || mark === undefined) return undefined;
  const text = run.text.replace(TASK, mark === " " ? "☐" : "☑");
  return blocks.with(0, { ...first, runs: first.runs.with(0, { ...run, text }) });
}
