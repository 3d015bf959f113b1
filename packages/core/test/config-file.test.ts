import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { loadConfig, parseConfig } from "../src/node/index.ts";
import { plugins } from "./config-channels.ts";

const root = realpathSync(mkdtempSync(join(tmpdir(), "draftwire-config-")));
afterAll(() => rmSync(root, { recursive: true }));

function write(files) {
  const folder = mkdtempSync(join(root, "case-"));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return join(folder, Object.keys(files)[0]);
}
const load = (files, env = {}) => loadConfig(write(files), { env });

it("reads a file as people save it", () => {
  const saved =
    "\uFEFF// bot\r\n\r\n{ channels: { chat: { 'textChunkLimit': 90, /* é */ }, }, }\r\n\r\n";
  expect(load({ "a.json": saved })).toEqual({ channels: { chat: { textChunkLimit: 90 } } });
  expect(load({ "a.json": "\n" })).toEqual({});
});

describe("variables", () => {
  it("are filled in, in upper case only, and can be escaped", () => {
    expect(load({ "a.json": '{ a: ["x${A}y${A}", "$${A}", "${a}"] }' }, { A: "$&" }).a).toEqual([
      "x$&y$&",
      "${A}",
      "${a}",
    ]);
  });

  it("may be missing in keys that are not ours", () => {
    const text =
      '{ gateway: { token: "${X}" }, channels: { irc: { pass: "${X}" }, chat: { webhookSecret: "${X}" } } }';
    expect(() => parseConfig(load({ "a.json": text }), plugins)).not.toThrow();
  });

  it.each([
    ['{ channels: { chat: { botToken: "${X}" } } }', "channels.chat.botToken"],
    ['{ channels: { chat: { apiRoot: "http://${X}" } } }', "channels.chat.apiRoot"],
    ['{ channels: { chat: { streaming: { mode: "${X}" } } } }', "channels.chat.streaming.mode"],
    ['{ channels: { outside: { streaming: "${X}" } } }', "channels.outside.streaming"],
    ['{ agents: { defaults: { model: "${X}" } } }', "agents.defaults.model"],
  ])("are needed in %s", (text, path) => {
    expect(() => parseConfig(load({ "a.json": text }, { X: "" }), plugins)).toThrow(
      expect.objectContaining({ message: `${path}: the environment variable X is not set` }),
    );
  });
});

it("reads mediaRoots from the config's folder", () => {
  const path = write({ "a.json": '{ mediaRoots: ["out", "~/pictures"] }' });
  expect(loadConfig(path).mediaRoots).toEqual([
    join(dirname(path), "out"),
    join(homedir(), "pictures"),
  ]);
});

describe("$include", () => {
  it("merges in order, under its siblings, from the including file's folder", () => {
    const files = {
      "a.json":
        '{ x: { $include: ["sub/one.json", "two.json"], n: { c: 3 } }, y: { $include: "list.json" } }',
      "sub/one.json": '{ $include: "deep.json", n: { a: 1, b: 1 }, list: [1] }',
      "sub/deep.json": "{ deep: true }",
      "two.json": "{ n: { b: 2, c: 2 }, list: [2] }",
      "list.json": "[7]",
    };
    expect(load(files)).toEqual({
      x: { deep: true, n: { a: 1, b: 2, c: 3 }, list: [1, 2] },
      y: [7],
    });
  });

  it("stays inside the config's folder or a named one, through links too", () => {
    const path = write({ "in/a.json": '{ $include: "link.json" }', "out/b.json": "{ b: 1 }" });
    const out = join(dirname(path), "../out");
    symlinkSync(join(out, "b.json"), join(dirname(path), "link.json"));
    expect(() => loadConfig(path, { env: {} })).toThrow("outside the config's folder");
    expect(loadConfig(path, { env: { DRAFTWIRE_INCLUDE_ROOTS: out } })).toEqual({ b: 1 });
  });

  it("nests ten deep", () => {
    const chain = (depth) =>
      Object.fromEntries(
        Array.from({ length: depth + 1 }, (_, n) => [
          `${n}.json`,
          n < depth ? `{ $include: "${n + 1}.json" }` : "{ a: 1 }",
        ]),
      );
    expect(load(chain(10))).toEqual({ a: 1 });
    expect(() => load(chain(11))).toThrow("more than 10 deep");
  });
});

it.each([
  [{ "a.json": "{\n  a: 1\n  b: 2 }" }, /a\.json:3:3: invalid character 'b'$/],
  [{ "a.json": '{ $include: "b.json" }', "b.json": "{" }, /b\.json:1:2: invalid end of input/],
  [{ "a.json": '{ $include: "gone.json" }' }, /gone\.json \(included by .*a\.json\): no such file/],
  [
    { "a.json": '{ $include: "b.json" }', "b.json": '{ $include: "a.json" }' },
    /circle: .*a\.json → .*b\.json → /,
  ],
  [{ "a.json": "{ $include: 3 }" }, /takes a path or a list/],
  [{ "a.json": "[]" }, /a config is an object/],
  [{ "a.json": Buffer.from("\uFEFF{}", "utf16le") }, /save it as UTF-8/],
  [{ "a.json": " ".repeat(3e6) }, /larger than 2 MB/],
])("names the file and the cause when it cannot read one (%#)", (files, message) => {
  expect(() => load(files)).toThrow(message);
});
