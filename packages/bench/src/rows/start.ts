import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { requireWhole } from "../harness/complete.ts";
import { PACKAGE } from "../harness/paths.ts";
import { startTelegramMock, TOKEN } from "../harness/telegram-mock.ts";
import { KB, textOf } from "../harness/texts.ts";
import { median } from "../harness/timing.ts";
import { faster, ms, type Result } from "../report/figures.ts";

const ROUNDS = 9;
const COMMAND = join(PACKAGE, "node_modules/@draftwire/cli/bin/draftwire.js");

async function node(args: string[], input = ""): Promise<string> {
  const running = promisify(execFile)(process.execPath, args, { cwd: PACKAGE });
  running.child.stdin?.end(input);
  return (await running).stdout;
}

const evaluate = (script: string): Promise<string> => node(["--input-type=module", "-e", script]);

/** The CPU time that a fresh process takes to import these packages. */
async function importMs(...names: string[]): Promise<number> {
  const script = `const before = process.cpuUsage();
    await Promise.all(${JSON.stringify(names)}.map((name) => import(name)));
    const { user, system } = process.cpuUsage(before);
    console.log(String((user + system) / 1000));`;
  return Number(await evaluate(script));
}

async function wallMs(work: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

export async function run(): Promise<Result> {
  const mock = await startTelegramMock();
  const folder = mkdtempSync(join(tmpdir(), "draftwire-bench-"));
  const config = join(folder, "draftwire.json");
  const channels = { telegram: { botToken: TOKEN, apiRoot: mock.url } };
  writeFileSync(config, JSON.stringify({ channels }));
  const text = textOf("answer", 2 * KB);
  const bareCall = `import { Api } from "grammy";
    await new Api("${TOKEN}", { apiRoot: "${mock.url}" }).sendMessage(99, "Hello");`;
  const [ours, theirs, send, bare]: [number[], number[], number[], number[]] = [[], [], [], []];
  for (let round = 1; round <= ROUNDS; round++) {
    const args = ["send", "--channel", "telegram", "--to", String(round), "--config", config];
    ours.push(await importMs("@draftwire/core", "@draftwire/telegram"));
    theirs.push(await importMs("chat", "@chat-adapter/telegram"));
    send.push(await wallMs(() => node([COMMAND, ...args], text)));
    bare.push(await wallMs(() => evaluate(bareCall)));
    requireWhole("draftwire send", text, mock.messages(String(round)));
  }
  rmSync(folder, { recursive: true });
  await mock.close();
  return {
    figures: [faster({ work: "Import core and Telegram", ours, name: "Chat SDK", theirs }, 2)],
    tables: [
      {
        caption: "From a cold start until the process has ended:",
        head: ["Command", "Elapsed"],
        rows: [
          ["`draftwire send`, 2 KB to Telegram", ms(median(send))],
          ["A script that makes one grammY call", ms(median(bare))],
        ],
      },
    ],
  };
}
