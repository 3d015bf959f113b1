import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { folderStore } from "@draftwire/store";
import { afterEach, beforeEach, expect, onTestFinished, test } from "vitest";
import { journalContract } from "./journal-contract.ts";

let parent, folder;
beforeEach(async () => {
  parent = await fs.mkdtemp(join(tmpdir(), "draftwire-store-"));
  folder = join(parent, "state");
});
afterEach(() => fs.rm(parent, { recursive: true }));

const journal = (options) => folderStore(folder, options).journal;
const onlyFile = async () => join(folder, (await fs.readdir(folder))[0]);

journalContract(() => [journal(), journal(), journal()]);

test("only its owner can read the folder, which a finished turn leaves empty", async () => {
  expect(await journal().claimOrphans()).toEqual([]);
  const entry = await journal().open("t1");
  expect((await fs.stat(folder)).mode & 0o777).toBe(0o700);
  expect((await fs.stat(await onlyFile())).mode & 0o777).toBe(0o600);
  await entry.remove();
  expect(await fs.readdir(folder)).toEqual([]);
});

test("a last record torn at any byte is ignored, and spoils no later one", async () => {
  const last = Buffer.from('{"text":"é🙂"}\n');
  for (let length = 1; length < last.length; length++) {
    const entry = await journal().open("t1");
    await entry.append([{ text: "ü" }]);
    await fs.appendFile(await onlyFile(), last.subarray(0, length));
    await entry.release();
    const [torn] = await journal().claimOrphans();
    expect(torn.records).toEqual([{ text: "ü" }]);
    await torn.append([{ n: 2 }]);
    await torn.release();
    const [mended] = await journal().claimOrphans();
    expect(mended.records).toEqual([{ text: "ü" }, { n: 2 }]);
    await mended.remove();
  }
});

test("other files in the folder are left alone", async () => {
  await fs.mkdir(folder);
  await fs.writeFile(join(folder, "events.2030.jsonl"), "{}\n");
  expect(await journal({ leaseMs: 1 }).claimOrphans()).toEqual([]);
  expect(await fs.readdir(folder)).toEqual(["events.2030.jsonl"]);
});

test("a process elsewhere keeps its turn until its lease runs out", async () => {
  await fs.mkdir(folder);
  await fs.writeFile(join(folder, "t1.elsewhere-1-0.turn.jsonl"), '{"n":1}\n');
  expect(await journal().claimOrphans()).toEqual([]);
  const past = new Date(Date.now() - 31_000);
  await fs.utimes(await onlyFile(), past, past);
  expect(await journal().claimOrphans()).toMatchObject([{ records: [{ n: 1 }] }]);
});

test("a quiet turn's lease is renewed", async () => {
  const entry = await journal({ leaseMs: 60 }).open("t1");
  await fs.utimes(await onlyFile(), 1, 1);
  await expect.poll(async () => (await fs.stat(await onlyFile())).mtimeMs).toBeGreaterThan(1000);
  await entry.remove();
});

test("a process on this machine keeps its turn while it lives, and loses it at once", async () => {
  const script = `
    const { folderStore } = await import("@draftwire/store");
    await (await folderStore(process.argv[1]).journal.open("t1")).append([{ n: 1 }]);
    console.log("open");
    process.stdin.resume();`;
  const flags = ["--import=tsx", "--conditions=@draftwire/source", "--input-type=module"];
  const child = spawn(process.execPath, [...flags, "-e", script, folder]);
  onTestFinished(() => void child.kill("SIGKILL"));
  await once(child.stdout, "data");
  await sleep(5);
  expect(
    await journal({ leaseMs: process.platform === "linux" ? 1 : 30_000 }).claimOrphans(),
  ).toEqual([]);
  child.kill("SIGKILL");
  await once(child, "exit");
  expect(await journal().claimOrphans()).toMatchObject([{ records: [{ n: 1 }] }]);
});
