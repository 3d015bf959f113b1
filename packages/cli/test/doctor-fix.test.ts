import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { loadConfig, parseConfig, resolveTurn } from "@draftwire/core/node";
import { defineChannel } from "@draftwire/core/plugin";
import fc from "fast-check";
import { afterAll, describe, expect, it } from "vitest";
import { migrate } from "../src/doctor/migrate.ts";

const folder = mkdtempSync(join(tmpdir(), "draftwire-fix-"));
afterAll(() => rmSync(folder, { recursive: true }));

const channels = (rejectsFlatKeys) => [
  defineChannel({ id: "chat", rejectsFlatKeys, defaults: { mode: "progress" } }),
  defineChannel({ id: "native", rejectsFlatKeys, traits: { booleanStreamingIsNative: true } }),
];
const [lenient, strict] = [channels(false), channels(true)];
const main = join(folder, "main.json");

function save(files) {
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
}

function fix(files, env = {}) {
  save(files);
  for (const { file, after } of migrate(main, strict, env)) writeFileSync(file, after);
  expect(migrate(main, strict, env)).toEqual([]);
  return Object.fromEntries(
    Object.keys(files).map((name) => [name, readFileSync(join(folder, name), "utf8")]),
  );
}

const fixed = (text, env) => fix({ "main.json": text }, env)["main.json"];

describe("the rewritten text", () => {
  const before = `\uFEFF// My bots
{
  channels: {
    native: {
      botToken: "\${TOKEN}", // from the vault
      // Paragraphs read better.
      chunkMode: '\${CHUNKS}', // for now
      dmPolicy: "pairing",
      blockStreamingCoalesce: {
        idleMs: 0x10, // quick
      },
      accounts: {
        work: { streaming: true, /* old */ streamMode: "append" },
      },
    },
  },
}
`;
  const after = `\uFEFF// My bots
{
  channels: {
    native: {
      botToken: "\${TOKEN}", // from the vault
      streaming: {
        // Paragraphs read better.
        chunkMode: '\${CHUNKS}', // for now
        block: {
          coalesce: {
            idleMs: 0x10, // quick
          },
        },
      },
      dmPolicy: "pairing",
      accounts: {
        work: { streaming: { nativeTransport: true, mode: "block" } /* old */ },
      },
    },
  },
}
`;

  it("keeps comments, order and variables", () => expect(fixed(before)).toBe(after));

  it("keeps tabs and CRLF", () => {
    const windows = (text) => text.replaceAll("  ", "\t").replaceAll("\n", "\r\n");
    expect(fixed(windows(before))).toBe(windows(after));
  });

  it("keeps strict JSON strict", () => {
    const json = (chat) => JSON.stringify({ channels: { chat } }, null, 2);
    expect(fixed(json({ streaming: false, name: "x", blockStreaming: true }))).toBe(
      json({ streaming: { mode: "off", block: { enabled: true } }, name: "x" }),
    );
  });
});

it.each([
  ["chat", { streaming: true }, { mode: "partial" }],
  ["native", { streaming: false }, { mode: "off", nativeTransport: false }],
  [
    "native",
    { streaming: true, nativeStreaming: false },
    { mode: "partial", nativeTransport: false },
  ],
  ["native", { streamMode: "replace" }, { mode: "partial" }],
  ["native", { streamMode: "status_final", streaming: "block" }, { mode: "block" }],
  ["native", { streaming: { c2cStreamApi: true } }, { nativeTransport: true }],
  ["chat", { streaming: { mode: "off" }, streamMode: "block" }, { mode: "off" }],
  ["chat", { draftChunk: { minChars: 5 } }, { preview: { chunk: { minChars: 5 } } }],
  [
    "chat",
    { streaming: { preview: { nativeToolProgress: true, nativeToolProgressAllowFrom: [1] } } },
    { preview: {} },
  ],
  [
    "chat",
    { blockStreamingCoalesce: { minChars: 1 }, streaming: { block: { coalesce: { idleMs: 2 } } } },
    { block: { coalesce: { idleMs: 2 } } },
  ],
])("rewrites %s's %j", (id, keys, streaming) => {
  expect(JSON.parse(fixed(JSON.stringify({ channels: { [id]: keys } })))).toEqual({
    channels: { [id]: { streaming } },
  });
});

it("rewrites a file that two channels include", () => {
  const files = {
    "main.json":
      '{ channels: { chat: { $include: "both.json" }, native: { $include: "both.json" } } }',
    "both.json": "{ streaming: false, blockStreaming: true }",
  };
  expect(fix(files)).toEqual({
    "main.json":
      '{ channels: { chat: { $include: "both.json" }, native: { $include: "both.json", streaming: { nativeTransport: false } } } }',
    "both.json": '{ streaming: { mode: "off", block: { enabled: true } } }',
  });
});

it("refuses a rewrite that would change a setting", () => {
  save({ "main.json": '{ channels: { native: { streamMode: "${MODE}" } } }' });
  expect(() => migrate(main, strict, { MODE: "append" })).toThrow(
    "channels.native.streaming.mode would change",
  );
});

describe("generated old configs", () => {
  const some = (model) => fc.record(model, { requiredKeys: [], noNullPrototype: true });
  const mode = fc.constantFrom("off", "partial", "block", "progress");
  const chunkMode = fc.constantFrom("length", "newline");
  const reply = fc.constantFrom("off", "first", "all");
  const size = some({
    minChars: fc.integer({ min: 1, max: 900 }),
    maxChars: fc.integer({ min: 1, max: 5000 }),
  });
  const nested = some({
    mode,
    chunkMode,
    nativeTransport: fc.boolean(),
    c2cStreamApi: fc.boolean(),
    block: some({ enabled: fc.boolean(), coalesce: size }),
    preview: some({ chunk: size, nativeToolProgress: fc.boolean() }),
  });
  const keys = {
    streamMode: fc.oneof(mode, fc.constantFrom("replace", "append", "status_final")),
    chunkMode,
    streaming: fc.oneof(fc.boolean(), mode, nested),
    allowFrom: fc.constant(["a"]),
    blockStreaming: fc.boolean(),
    nativeStreaming: fc.boolean(),
    blockStreamingCoalesce: size,
    draftChunk: size,
    dm: some({ replyToMode: reply, enabled: fc.boolean() }),
    replyToModeByChatType: some({ direct: reply, group: reply }),
  };
  const section = some({ ...keys, accounts: some({ a: some(keys), b: some(keys) }) });

  /** JSON5 with a numbered comment wherever the next choice says so. */
  function print(value, choices, comments, indent = "") {
    if (typeof value !== "object" || Array.isArray(value)) return JSON.stringify(value);
    const choose = () => choices.next().value;
    const lines = choose();
    const comment = (line) => {
      if (!choose()) return "";
      comments.push(`note-${comments.length}-`);
      return line ? `// ${comments.at(-1)}\n${indent}  ` : `/* ${comments.at(-1)} */ `;
    };
    const members = Object.entries(value).map(([name, item], index, all) => {
      const member = `${choose() ? name : `"${name}"`}: ${comment(false)}${print(item, choices, comments, `${indent}  `)}`;
      return `${comment(lines)}${member}${index < all.length - 1 || choose() ? "," : ""} ${comment(choose())}`;
    });
    const gap = lines ? `\n${indent}  ` : " ";
    return `{${gap}${members.join(gap)}${lines ? `\n${indent}` : ""}}`;
  }

  function effective(plugins) {
    const config = parseConfig(loadConfig(main), plugins);
    const places = [undefined, "a", "b"].flatMap((account) =>
      ["direct", "group"].map((chatType) => ({ account, chatType })),
    );
    return plugins.flatMap((plugin) =>
      places.map((place) => resolveTurn(config, plugin, place).settings),
    );
  }

  it("keep their effective settings and their comments", () => {
    const property = fc.property(
      section,
      section,
      section,
      fc.infiniteStream(fc.boolean()),
      (chat, native, included, choices) => {
        const comments: string[] = [];
        const files = {
          "main.json": print(
            { channels: { chat, native: { $include: "part.json", ...native } } },
            choices,
            comments,
          ),
          "part.json": print(included, choices, comments),
        };
        save(files);
        const before = effective(lenient);
        const text = Object.values(fix(files)).join("");
        expect(effective(strict)).toEqual(before);
        expect(text.match(/note-\d+-/g)?.sort() ?? []).toEqual(comments.sort());
      },
    );
    fc.assert(property, { seed: 6, numRuns: 125 });
  });
});
