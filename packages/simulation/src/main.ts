import { parseArgs } from "node:util";
import { simulate } from "./run.ts";

const PROGRESS_EVERY = 50_000;

const { values } = parseArgs({
  options: {
    turns: { type: "string", default: "1000000" },
    seed: { type: "string", default: "1" },
  },
});
let next = PROGRESS_EVERY;
const { turns, seed, problems, detail } = await simulate(
  Number(values.turns),
  Number(values.seed),
  (done) => {
    if (done < next) return;
    next += PROGRESS_EVERY;
    console.log(`${done} turns`);
  },
);
if (problems.length === 0)
  console.log(`${turns} turns from seeds ${values.seed} to ${seed} broke no invariant.`);
else {
  console.log(
    `${detail}\n\nSeed ${seed} fails: ${problems.join("; ")}\nRepeat it with --seed ${seed} --turns 1`,
  );
  process.exitCode = 1;
}
