import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";

test("100,000 turns in a row leave the heap flat", { timeout: 600_000 }, async () => {
  const script = fileURLToPath(new URL("heap-turns.ts", import.meta.url));
  const flags = ["--expose-gc", "--import=tsx", "--conditions=@draftwire/source"];
  const { stdout } = await promisify(execFile)(process.execPath, [
    ...flags,
    script,
    "100000",
    "10000",
  ]);
  const { heapBytes, writes, timers } = JSON.parse(stdout);
  expect([heapBytes.length, timers]).toEqual([10, 0]);
  expect(writes).toBeGreaterThan(150_000);
  // After warming up. Keeping even one short string for each turn would add more than this.
  expect(heapBytes.at(-1) - heapBytes[1]).toBeLessThan(2 ** 20);
});
