import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** Stands in for an agent's executable, so that its SDK runs for real: prints `records` when spoken to. */
export function fakeExecutable(records, { stayAlive = false } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "draftwire-agent-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, "agent.cjs");
  const lines = records.map((record) => `${JSON.stringify(record)}\n`).join("");
  const script = `#!${process.execPath}
    process.stdin.once("data", () => {
      process.stdout.write(${JSON.stringify(lines)}, () => ${stayAlive} || process.exit());
    });`;
  writeFileSync(path, script, { mode: 0o755 });
  return path;
}
