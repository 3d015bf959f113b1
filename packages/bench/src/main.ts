import { parseArgs } from "node:util";
import { ask } from "./harness/child.ts";
import { hasOpenClaw, installOpenClaw, OPENCLAW_NODE } from "./peers/openclaw.ts";
import { writeDocs } from "./report/docs.ts";
import { markdownOf, type Result, tablesOf } from "./report/figures.ts";
import { ROWS } from "./rows/index.ts";

const USAGE = `pnpm bench [ROW...] [--write] [--install-openclaw]

${Object.entries(ROWS)
  .map(([name, { about }]) => `  ${name.padEnd(10)}${about}`)
  .join("\n")}

  --write             Put the figures and the chart in docs/performance.md
  --install-openclaw  Install OpenClaw and Node 24 into a cache folder first (needs micromamba)`;

const { values: flags, positionals: picked } = parseArgs({
  allowPositionals: true,
  options: {
    write: { type: "boolean" },
    "install-openclaw": { type: "boolean" },
    help: { type: "boolean", short: "h" },
  },
});
const unknown = picked.find((name) => !Object.hasOwn(ROWS, name));
if (flags.help || unknown) {
  console.log(unknown ? `There is no row "${unknown}".\n\n${USAGE}` : USAGE);
  process.exit(unknown ? 2 : 0);
}
if (flags["install-openclaw"]) installOpenClaw();
if (flags.write && (picked.length > 0 || !hasOpenClaw())) {
  console.error("--write takes all its figures from one run: name no row, and install OpenClaw.");
  process.exit(2);
}

const results = new Map<string, Result>();
for (const [name, { about, openClaw }] of Object.entries(ROWS)) {
  if (picked.length > 0 && !picked.includes(name)) continue;
  console.log(`\n${name}: ${about}`);
  if (openClaw === "needed" && !hasOpenClaw()) {
    console.log("Skipped: it needs --install-openclaw.");
    continue;
  }
  const startedAt = performance.now();
  try {
    // A process for each row, so that none inherits another's heap or compiled code.
    const result = await ask<Result>(new URL("run-row.js", import.meta.url), [name], {
      execPath: openClaw && hasOpenClaw() ? OPENCLAW_NODE : process.execPath,
      execArgv: [...process.execArgv, "--expose-gc"],
    });
    results.set(name, result);
    for (const table of tablesOf(result)) console.log(`\n${markdownOf(table, true)}`);
    console.log(`\n(${Math.round((performance.now() - startedAt) / 1000)} s)`);
  } catch (error) {
    console.error(String(error));
    process.exitCode = 1;
  }
}

if (flags.write && process.exitCode) console.error("\nA row failed, so nothing was written.");
else if (flags.write) writeDocs(results);
