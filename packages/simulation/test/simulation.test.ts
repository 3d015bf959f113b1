import { afterEach, expect, test, vi } from "vitest";
import { Allowance } from "../../core/src/delivery/allowance.ts";
import { Ledger } from "../../core/src/delivery/ledger.ts";
import { Planner } from "../../core/src/delivery/planner.ts";
import { Setbacks } from "../../core/src/delivery/setbacks.ts";
import { SecretScanner } from "../../core/src/filter/secret-scanner.ts";
import { runSeed, simulate } from "../src/run.ts";

afterEach(() => vi.restoreAllMocks());

test("3,000 turns under faults break no invariant", { timeout: 180_000 }, async () => {
  const { problems, detail, seed } = await simulate(3000);
  expect(problems, `seed ${seed}\n${detail}`).toEqual([]);
});

test.each([507, 1250, 1623, 25_210, 32_756, 35_589, 103_490, 243_023])(
  "seed %i, which once found a fault, breaks none",
  async (seed) => {
    expect((await runSeed(seed)).problems).toEqual([]);
  },
);

test("a seed always gives the same run", async () => {
  vi.spyOn(Allowance.prototype, "penalize").mockResolvedValue();
  const { seed, detail } = await simulate(3000);
  expect((await runSeed(seed)).detail).toBe(detail);
});

/** Replaces a method, and gives the replacement the original. */
function plant(type, method, bug) {
  const original = type.prototype[method];
  vi.spyOn(type.prototype, method).mockImplementation(function (...args) {
    return bug.call(this, (...given) => original.apply(this, given), ...args);
  });
}

const BUGS = [
  ["a 429 is ignored", /inside a retry_after/, () => plant(Allowance, "penalize", async () => {})],
  [
    "calls are not counted",
    /broke a declared rate/,
    () => plant(Allowance, "spend", () => () => {}),
  ],
  [
    "a replaced draft is forgotten",
    /not in the receipt|repeated/,
    () =>
      plant(Ledger, "retire", function (_, entry) {
        this.remove(entry);
      }),
  ],
  [
    "a lost reply is taken for a plain failure",
    /repeated|not in the receipt/,
    () =>
      plant(Setbacks, "judge", (judge, op, failure, now) =>
        judge(op, failure.kind === "unknown" ? { ...failure, kind: "transient" } : failure, now),
      ),
  ],
  [
    "the last edit is skipped",
    /lost|not in the receipt/,
    () =>
      plant(Planner, "next", (next, ...args) => {
        const step = next(...args);
        return step?.call === "edit" && !step.message.live ? undefined : step;
      }),
  ],
  [
    "each delta is masked by itself",
    /secret was shown/,
    () =>
      plant(SecretScanner, "push", function (_, text) {
        return this.end(text);
      }),
  ],
];

test.each(BUGS)("it catches a planted bug: %s", async (_, symptom, plantBug) => {
  plantBug();
  const { problems } = await simulate(3000);
  expect(problems.join("; ")).toMatch(symptom);
});
