import { createVirtualClock, type VirtualClock } from "../virtual-clock.ts";
import { ANSWER_CASES } from "./answers.ts";
import { FAULT_CASES } from "./faults.ts";
import { type Subject, Trial } from "./trial.ts";

export type { Subject } from "./trial.ts";

const CASES = { ...ANSWER_CASES, ...FAULT_CASES };

export type CaseName = keyof typeof CASES;

export interface ConformanceOptions {
  /** The test function of vitest, node:test or the like. */
  test: (name: string, run: () => Promise<void>) => unknown;
  /** Makes a fresh plugin and chat for one case. */
  open: (clock: VirtualClock) => Subject | Promise<Subject>;
  /** Cases that the channel cannot pass, each with its reason. */
  skip?: Partial<Record<CaseName, string>>;
}

/** Registers the cases that every channel must pass. */
export function conformance({ test, open, skip = {} }: ConformanceOptions): void {
  for (const [name, reason] of Object.entries(skip)) {
    if (!(name in CASES))
      throw new Error(
        `no conformance case is named "${name}"; there are: ${Object.keys(CASES).join("; ")}`,
      );
    if (!reason) throw new Error(`skipping "${name}" needs a reason`);
  }
  for (const [name, run] of Object.entries(CASES)) {
    if (name in skip) continue;
    test(name, async () => {
      const clock = createVirtualClock();
      const subject = await open(clock);
      try {
        await run(new Trial(clock, subject));
      } finally {
        await subject.chat.close?.();
      }
    });
  }
}
