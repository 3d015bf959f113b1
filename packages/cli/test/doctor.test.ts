import {
  chmodSync,
  lstatSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runCommand } from "citty";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import doctor from "../src/commands/doctor.ts";
import explain from "../src/commands/explain.ts";
import { examine } from "../src/doctor/examine.ts";

const TOKEN = "123456:not-a-real-token";
let folder;
const file = (name = "bot.json5") => join(folder, name);

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "draftwire-doctor-"));
  vi.stubEnv("TELEGRAM_BOT_TOKEN", "");
});
afterEach(() => {
  rmSync(folder, { recursive: true });
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

async function run(command, ...args) {
  const lines = [];
  for (const stream of ["log", "error"])
    vi.spyOn(console, stream).mockImplementation((line) => lines.push(line));
  await runCommand(command, { rawArgs: ["--config", file(), ...args] });
  const code = process.exitCode ?? 0;
  process.exitCode = undefined;
  return { code, output: lines.join("\n") };
}

const write = (config) => writeFileSync(file(), JSON.stringify(config));
const telegram = (keys, rest) => ({
  ...rest,
  channels: { telegram: { botToken: TOKEN, ...keys } },
});

describe("doctor", () => {
  it("passes a sound config", async () => {
    write(telegram({ streaming: { mode: "progress", progress: { label: "Busy" } } }));
    expect(await run(doctor)).toEqual({ code: 0, output: `${file()}: 0 errors, 0 warnings` });
  });

  it("fails on old keys and typos, and changes nothing", async () => {
    write(telegram({ blockStreaming: true, streaming: { mod: "off" } }));
    const { code, output } = await run(doctor);
    expect(code).toBe(2);
    expect(output).toMatch(/error +channels.telegram.blockStreaming: .*doctor --fix/);
    expect(output).toContain('did you mean "mode"?');
    expect(readdirSync(folder)).toEqual(["bot.json5"]);
  });

  it.each([
    [telegram({ botToken: undefined }), "botToken: missing; set it or TELEGRAM_BOT_TOKEN"],
    [
      telegram({ streaming: { progress: { label: "x" } } }),
      'label: has no effect, because streaming.mode is "partial"',
    ],
    [
      telegram({ streaming: { mode: "partial", block: { enabled: true } } }),
      "mode: has no effect, because block replies",
    ],
    [
      { channels: { discord: { streaming: { nativeTransport: true } } } },
      "this channel has no native stream",
    ],
    [
      telegram({}, { agents: { defaults: { humanDelay: { mode: "natural" } } } }),
      "humanDelay: has no effect",
    ],
    [
      telegram({ streaming: { mode: "block", preview: { chunk: { maxChars: 9000 } } } }),
      "maxChars: is lowered to 4000",
    ],
  ])("warns about %j", async (config, warning) => {
    write(config);
    expect(await run(doctor)).toEqual({ code: 0, output: expect.stringContaining(warning) });
  });

  it("accepts a channel's key that only one account uses", async () => {
    write(
      telegram({
        streaming: { progress: { label: "x" } },
        accounts: { a: { streaming: { mode: "progress" } } },
      }),
    );
    expect((await run(doctor)).output).toContain("0 warnings");
  });

  it("names the package of a missing plugin", () => {
    const { errors } = examine(
      { channels: { slack: {}, matrix: { enabled: false }, whatsapp: {} } },
      [],
      {},
    );
    expect(errors).toEqual([
      { path: ["channels", "slack"], message: expect.stringContaining("@draftwire/slack") },
    ]);
  });
});

describe("doctor --fix", () => {
  it("rewrites through a link, keeps the mode and a backup, and is done after one run", async () => {
    const text = JSON.stringify({
      gateway: { password: "theirs" },
      ...telegram({ streaming: false }),
    });
    writeFileSync(file("real.json"), text);
    writeFileSync(file("real.json.bak"), "earlier");
    chmodSync(file("real.json"), 0o600);
    symlinkSync(file("real.json"), file());

    const { code, output } = await run(doctor, "--fix");
    expect(code).toBe(0);
    expect(output).toMatch(/^-.*"streaming":false.*\n(.*\n)?\+.*"mode": "off"/m);
    expect(output).not.toMatch(/not-a-real-token|theirs/);
    expect(JSON.parse(readFileSync(file(), "utf8")).channels.telegram).toEqual({
      botToken: TOKEN,
      streaming: { mode: "off" },
    });
    expect(lstatSync(file()).isSymbolicLink()).toBe(true);
    expect(readFileSync(file("real.json.bak.1"), "utf8")).toBe(text);
    for (const name of ["real.json", "real.json.bak.1"])
      expect(statSync(file(name)).mode & 0o777).toBe(0o600);

    expect((await run(doctor, "--fix")).output).toContain("No old keys");
    expect(readdirSync(folder)).toEqual([
      "bot.json5",
      "real.json",
      "real.json.bak",
      "real.json.bak.1",
    ]);
  });

  it.each([
    ["slack", { nativeTransport: true }],
    ["qqbot", { nativeTransport: true }],
    ["telegram", {}],
    ["msteams", {}],
  ])("gives %s's `streaming: true` its meaning", async (id, native) => {
    write({ channels: { [id]: { streaming: true } } });
    expect((await run(doctor, "--fix")).code).toBe(0);
    expect(JSON.parse(readFileSync(file(), "utf8")).channels[id]).toEqual({
      streaming: { mode: "partial", ...native },
    });
  });
});

describe("explain", () => {
  it("prints each setting with its source, and no token", async () => {
    write(telegram({ textChunkLimit: 900, accounts: { work: { streaming: { mode: "off" } } } }));
    const { output } = await run(explain, "--channel", "telegram", "--account", "work");
    expect(output).toMatch(/^mode +"off" +channels.telegram.accounts.work.streaming.mode$/m);
    expect(output).toMatch(/^textChunkLimit +900 +channels.telegram.textChunkLimit$/m);
    expect(output).toMatch(/^retry.minDelayMs +400 +telegram default$/m);
    expect(output).toMatch(/^botToken +"‹redacted›" +channels.telegram.botToken$/m);
    expect(output).not.toContain(TOKEN);
  });

  it("prints JSON", async () => {
    write({ agents: { list: [{ id: "ops", toolProgressDetail: "raw" }] } });
    const { output } = await run(explain, "--channel", "discord", "--agent", "ops", "--json");
    expect(JSON.parse(output)).toContainEqual({
      setting: "toolProgressDetail",
      value: "raw",
      from: "agents.list[0].toolProgressDetail",
    });
  });

  it("says when an account has no entry", async () => {
    write({});
    expect((await run(explain, "--channel", "telegram", "--account", "wrok")).output).toContain(
      '"wrok" has no entry',
    );
  });
});
