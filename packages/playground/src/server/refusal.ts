import type { Problem } from "../protocol.ts";

/** A request that cannot be played. The page shows each problem beside its cause. */
export class Refusal extends Error {
  readonly problems: Problem[];

  constructor(problems: Problem[]) {
    super(problems.map(({ message }) => message).join("\n"));
    this.problems = problems;
  }
}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);
