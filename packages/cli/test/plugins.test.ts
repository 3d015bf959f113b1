import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { createDraftwire, DeliveryError, DraftwireError } from "@draftwire/core";
import { ChannelError } from "@draftwire/core/plugin";
import { createMemoryChannel, createVirtualClock, play, typed } from "@draftwire/testing";
import { buildSync } from "esbuild";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { loadPlugins } from "../src/plugins.ts";
import createChannel from "../template/src/index.ts";
import { startStub } from "../template/test/stub.ts";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const home = mkdtempSync(join(tmpdir(), "draftwire-plugins-"));
afterAll(() => rmSync(home, { recursive: true }));

function write(file, content) {
  mkdirSync(dirname(join(home, file)), { recursive: true });
  writeFileSync(join(home, file), typeof content === "string" ? content : JSON.stringify(content));
  return join(home, file);
}

/** A module that holds its own copy of core. */
const bundle = (contents, format = "esm") =>
  buildSync({
    stdin: { contents, resolveDir: here(".") },
    bundle: true,
    format,
    platform: "node",
    conditions: ["@draftwire/source"],
    write: false,
  }).outputFiles[0].text;

async function draftwire(args, input = "") {
  const loader = ["--import", here("../../../node_modules/tsx/dist/loader.mjs")];
  const child = spawn(
    process.execPath,
    [...loader, "--conditions=@draftwire/source", here("../src/bin.ts"), ...args],
    { cwd: home, env: {} },
  );
  child.stdin.end(input);
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  return { stdout, stderr, code };
}

async function openStub(clock?) {
  const chat = await startStub(clock);
  onTestFinished(() => chat.close());
  return chat;
}

beforeAll(() => {
  const source = 'export { default } from "../template/src/index.ts"';
  const exported = { name: "draftwire-acme", type: "module", exports: { import: "./out.js" } };
  const plugin = bundle(source);
  for (const folder of ["node_modules/draftwire-acme", "my plugin #1"]) {
    write(`${folder}/package.json`, exported);
    write(`${folder}/out.js`, plugin);
  }
  write("commonjs/package.json", { main: "lib/main" });
  write("commonjs/lib/main.js", bundle(source, "cjs"));
  write("no-factory.mjs", "export const channel = 1;");
  write("broken.mjs", 'import "a-missing-sdk";');
  write(
    "future.mjs",
    'import create from "draftwire-acme"; export default () => ({ ...create(), contractVersion: 2 });',
  );
});

describe("draftwire.plugins", () => {
  const load = (plugins) =>
    loadPlugins({ draftwire: { plugins } }, join(home, "config/draftwire.json5"), "acme");

  test.each([
    ["a package's name", "draftwire-acme"],
    ["a package's folder, from the config's folder", "../my plugin #1"],
    ["a file", "../my plugin #1/out.js"],
    ["an absolute path", join(home, "my plugin #1/")],
    ["a CommonJS package", "../commonjs"],
  ])("takes %s", async (_, name) => {
    const config = write("config/listed.json", { draftwire: { plugins: [name] } });
    const result = await draftwire(["explain", "--channel", "acme", "--config", config]);
    expect(result).toMatchObject({ code: 0, stdout: expect.stringMatching(/mode.*partial/) });
  });

  test.each([
    [["draftwire-absent"], /"draftwire-absent": it is not installed/],
    [["../absent"], /absent does not exist/],
    [["../no-factory.mjs"], /default export must be a function/],
    [["../broken.mjs"], /a-missing-sdk/],
    [["draftwire-acme", "../commonjs"], /two plugins have the id "acme"/],
    ["draftwire-acme", /must be a list/],
    [[], /no plugin for channel "acme".*draftwire\.plugins/],
  ])("%j is refused with its cause", async (plugins, message) => {
    await expect(load(plugins)).rejects.toMatchObject({
      code: "config",
      message: expect.stringMatching(message),
    });
  });

  test("send delivers through a listed plugin, and warns once of a flat key", async () => {
    const chat = await openStub();
    const config = write("send.json", {
      draftwire: { plugins: ["draftwire-acme"] },
      channels: { acme: { ...chat.config, chunkMode: "newline" } },
    });
    const args = ["send", "--channel", "acme", "--to", "7", "--config", config];
    const { code, stderr } = await draftwire(args, "One **ferry**.\n\nTwo ferries.");
    expect(code).toBe(0);
    expect(chat.messages().map(({ text }) => text)).toEqual(["One ferry.", "Two ferries."]);
    expect(stderr.trim().split("\n")).toEqual([expect.stringContaining("streaming.chunkMode")]);
  });

  test.each([["send", "--channel", "acme", "--to", "7"], ["doctor"]])(
    "%s names both contract versions when they differ",
    async (...args) => {
      const config = write("future.json", { draftwire: { plugins: ["./future.mjs"] } });
      const { code, stderr } = await draftwire([...args, "--config", config]);
      expect(stderr).toMatch(/"acme" was written for contract version 2, .* has version 1/);
      expect(code).toBe(2);
    },
  );
});

describe("with a second copy of core", () => {
  let other;
  beforeAll(async () => {
    const source = 'export * from "@draftwire/core"; export * from "@draftwire/core/plugin";';
    other = (await import(write("core.cjs", bundle(source, "cjs")))).default;
    expect(other.ChannelError).not.toBe(ChannelError);
  });

  test("a plugin's failure keeps its meaning", async () => {
    const clock = createVirtualClock();
    const chat = await openStub(clock);
    const config = { channels: { acme: chat.config } };
    const { default: create } = await import(join(home, "node_modules/draftwire-acme/out.js"));
    const wire = createDraftwire({ plugins: [create()], config, clock });
    chat.inject({ fault: { type: "rate-limit", retryAfterMs: 45_000 } });
    const receipt = await clock.run(wire.deliver(chat.target(), "Hello."));
    expect(receipt).toMatchObject({ status: "delivered", maybeDuplicated: false });
    expect(chat.calls[1].at - chat.calls[0].at).toBeGreaterThanOrEqual(45_000);
  });

  test("a host recognises the other copy's errors", async () => {
    const chat = createMemoryChannel();
    chat.inject({ fault: { type: "refuse", error: "fatal" } });
    const wire = other.createDraftwire({ plugins: [chat.plugin] });
    const error = await wire.deliver(chat.target(), "Hello.").catch((thrown) => thrown);
    expect(error).not.toBeInstanceOf(DraftwireError);
    expect(DeliveryError.isInstance(error)).toBe(true);
    expect(error.undelivered).toBe("Hello.");
  });

  test("a plugin's own config keys are read and checked", () => {
    const config = other.z.object({ colour: other.z.string().optional() });
    const plugins = [{ ...createChannel(), config }];
    const open = (acme) => createDraftwire({ plugins, config: { channels: { acme } } });
    expect(() => open({ colour: "red" })).not.toThrow();
    expect(() => open({ colour: 3 })).toThrow(/channels\.acme\.colour/);
  });
});

describe("flat keys on an external plugin", () => {
  async function deliverTwice(keys) {
    const clock = createVirtualClock();
    const chat = await openStub(clock);
    const warnings = [];
    const wire = createDraftwire({
      plugins: [createChannel()],
      config: { channels: { acme: { ...chat.config, ...keys } } },
      logger: { warn: (message) => warnings.push(message) },
      clock,
    });
    const answer = "The ferry leaves at noon. ".repeat(120);
    for (const number of [1, 2])
      await clock.run(wire.deliver(chat.target({ chat: number }), play(clock, typed(answer))));
    return { warnings, versions: chat.history.map(({ versions }) => versions) };
  }

  test("work as the nested keys do, with one warning each", async () => {
    const coalesce = { minChars: 1, maxChars: 1500 };
    const flat = await deliverTwice({ blockStreaming: true, blockStreamingCoalesce: coalesce });
    const nested = await deliverTwice({ streaming: { block: { enabled: true, coalesce } } });
    expect(flat.versions).toEqual(nested.versions);
    expect(flat.versions.length).toBeGreaterThan(4);
    expect(nested.warnings).toEqual([]);
    expect(flat.warnings).toEqual([
      expect.stringContaining("streaming.block.enabled"),
      expect.stringContaining("streaming.block.coalesce"),
    ]);
  });

  test("lose to a nested value", async () => {
    const streaming = { block: { enabled: false } };
    expect((await deliverTwice({ blockStreaming: true, streaming })).versions).toHaveLength(2);
  });
});

describe("new-plugin", () => {
  test.each([
    ["rocket-chat", "rocket-chat", "draftwire-rocket-chat"],
    ["deep/draftwire-rocket-chat", "deep/draftwire-rocket-chat", "draftwire-rocket-chat"],
    ["@us/draftwire-rocket-chat", "draftwire-rocket-chat", "@us/draftwire-rocket-chat"],
  ])("%s names the folder, the package and the channel", async (given, folder, name) => {
    expect(await draftwire(["new-plugin", given])).toMatchObject({ code: 0 });
    const read = (file) => readFileSync(join(home, folder, file), "utf8");
    expect(JSON.parse(read("package.json")).name).toBe(name);
    expect(read("src/index.ts")).toMatch(/"rocket-chat".*"Rocket Chat".*"ROCKET_CHAT_TOKEN"/s);
    expect(read("README.md") + read("src/index.ts") + read("test/stub.ts")).not.toMatch(/acme/i);
  });

  test("overwrites nothing, and refuses a name that cannot be an id", async () => {
    write("taken/notes.txt", "mine");
    const taken = await draftwire(["new-plugin", "taken"]);
    expect(taken).toMatchObject({ code: 2, stderr: expect.stringContaining("already exists") });
    expect(readdirSync(join(home, "taken"))).toEqual(["notes.txt"]);
    const odd = await draftwire(["new-plugin", 'My "Chat"']);
    expect(odd).toMatchObject({ code: 2, stderr: expect.stringContaining("lower-case") });
    expect(existsSync(join(home, 'My "Chat"'))).toBe(false);
  });
});
