import { readChatCommand, renderProgress, scheduleToolProgress } from "@draftwire/core";
import { createVirtualClock } from "@draftwire/testing";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { bash, end, read, start } from "./stage.ts";

const rows = (events, options = {}) => renderProgress(events, { label: false, ...options });
const TOKEN = `ghp_${"q7Zk2Lm9Xw4R".repeat(3)}`;

describe("a tool's line", () => {
  it.each([
    [
      "read",
      { path: "docs/concepts/progress-drafts.md" },
      "📖 from docs/concepts/progress-drafts.md",
    ],
    ["web_search", { query: "discord edit message" }, '🔎 Web Search: for "discord edit message"'],
    ["write", { path: "/tmp/file", content: "private" }, "✍️ Write: to /tmp/file"],
    ["exec", { command: "node --check /tmp/app.js" }, "🛠️ check js syntax for /tmp/app.js"],
    ["Read", '{"file_path":"/a/b.ts"}', "📖 from /a/b.ts"],
    ["Read", '{"file_pa', "📖 Read"],
    ["Bash", undefined, "🛠️ Bash"],
    ["MultiEdit", { file_path: "a.ts" }, "📝 Edit: in a.ts"],
    ["Grep", { pattern: "TODO", path: "src" }, '🔎 Search: for "TODO" in src'],
    ["Task", { description: "Survey the docs", prompt: "long" }, "🤖 Subagents: Survey the docs"],
    ["shell", { command: ["bash", "-lc", "git status"] }, "🛠️ check git status"],
    ["command_execution", { command: "/bin/zsh -lc 'rg -n foo src'" }, "🛠️ search text in src"],
    ["apply_patch", "*** Begin Patch\n*** Update File: a.ts\n+x\n", "🩹 Apply Patch: a.ts"],
    ["file_change", { changes: [{ path: "a" }, { path: "b" }] }, "🩹 Apply Patch: 2 files · a, b"],
    ["mcp__github__list_issues", { token: "x" }, "🧩 List Issues (github)"],
    ["get_weather", { city: "Oslo" }, "🧩 Get Weather"],
    ["constructor", null, "🧩 Constructor"],
    [
      "WebFetch",
      { url: "https://ann:pw@e.example/a/b?key=1#t" },
      "📄 Web Fetch: from https://e.example/a/b",
    ],
    ["web_fetch", { url: "e.example/a?key=1" }, "📄 Web Fetch: from https://e.example/a"],
    ["web_fetch", { url: "https://ann:p/w@e.example/a" }, "📄 Web Fetch: from https://…"],
    [
      "web_fetch",
      { url: "https://e.example/@ann/q7Zk2Lm9Xw4Rq7Zk2Lm9Xw" },
      "📄 Web Fetch: from https://e.example/@ann/…",
    ],
    ["web_search", { query: `why\n\x1b[31m${TOKEN}` }, '🔎 Web Search: for "why ‹redacted›"'],
  ])("%s %j", (name, args, line) => expect(rows([start("1", name, args)])).toBe(line));

  it("is one row per call, updated in place", () => {
    const events = [
      start("a", "read"),
      bash("npm test"),
      read("a.ts", "a"),
      end("bash", { exitCode: 2 }),
      end("a"),
    ];
    expect(rows(events)).toBe("📖 from a.ts\n🛠️ run tests · ❌ failed (exit 2)");
  });

  it("summarizes a patch", () => {
    const files = [{ path: "a", change: "added" }, { path: "b", change: "deleted" }, "c", "d"];
    expect(rows([start("1", "apply_patch"), end("1", { files })])).toBe(
      "🩹 Apply Patch: 4 files · added a, deleted b, c +1 more",
    );
  });

  it("comes from the host's formatter, masked", () => {
    const toolFormatters = {
      book: ({ city }) => ({ icon: "🚆", label: "Tickets", detail: `to ${city}` }),
      read: () => "a file",
    };
    const events = [start("1", "book", { city: TOKEN }), start("2", "book"), read("a")];
    expect(rows(events, { toolFormatters })).toBe("🚆 Tickets: to ‹redacted›\n🧩 Book\n📖 a file");
  });

  it("takes its phrases from strings", () => {
    const strings = {
      toolWebSearch: "Ricerca Web",
      for: 'per "{target}"',
      commandTest: "esecuzione dei test",
    };
    expect(rows([start("1", "web_search", { query: "a" }), bash("npm test")], { strings })).toBe(
      '🔎 Ricerca Web: per "a"\n🛠️ esecuzione dei test',
    );
  });
});

describe("limits", () => {
  const finished = (count) =>
    Array.from({ length: count }, (_, n) => [read(`f${n}`), end(`f${n}`)]).flat();

  it("keeps a running call in view while later ones scroll by", () => {
    expect(rows([bash("make build"), ...finished(20)], { maxLines: 3 })).toBe(
      "🛠️ build\n📖 from f18\n📖 from f19",
    );
  });

  it("shows the part of a long plan that is under way, beside the tools", () => {
    const steps = Array.from({ length: 9 }, (_, n) => ({
      text: `s${n}`,
      status: n < 4 ? "done" : n > 4 ? "pending" : "active",
    }));
    expect(rows([{ type: "plan", steps }, ...finished(9)], { maxLines: 6 }).split("\n")).toEqual([
      "✅ s3",
      "▸ s4",
      "▢ s5",
      "📖 from f6",
      "📖 from f7",
      "📖 from f8",
    ]);
  });

  it("cuts prose at a word and a path in the middle", () => {
    const events = [
      { type: "commentary", text: "I will **compare** both `routes` carefully" },
      read(`/srv/${"deep/".repeat(30)}main.ts`),
    ];
    expect(rows(events, { maxLineChars: 34 })).toBe(
      "💬 I will compare both routes…\n📖 from /srv/de…/deep/deep/main.ts",
    );
  });

  it("masks before it cuts", () => {
    expect(rows([read(`${"a/".repeat(40)}${TOKEN}`)], { maxLineChars: 30 })).toMatch(
      /\/‹redacted›$/,
    );
  });

  it("holds for any text, and splits no grapheme", () => {
    const text = fc
      .array(fc.constantFrom("👩‍👩‍👧", "e\u0301", "word ", "/", "\n", "字"), { maxLength: 40 })
      .map((parts) => parts.join(""));
    fc.assert(
      fc.property(
        text,
        fc.integer({ min: 1, max: 80 }),
        fc.integer({ min: 1, max: 5 }),
        (value, maxLineChars, maxLines) => {
          const note = { text: value, visibility: "channel", privacy: "public" };
          const events = [
            start("1", `x${value}`),
            read(value, "2"),
            { type: "tool_progress", id: "2", progress: note },
            end("1", { status: "error" }),
            { type: "commentary", text: value },
          ];
          const lines = renderProgress(events, { maxLineChars, maxLines }).split("\n");
          expect(lines.length).toBeLessThanOrEqual(maxLines);
          for (const line of lines) {
            expect(line.length).toBeLessThanOrEqual(maxLineChars);
            expect(line.replaceAll("👩‍👩‍👧", "").replace(/e\u0301/gi, "")).not.toMatch(
              /👩|👧|\u200d|\u0301|\p{Surrogate}/u,
            );
          }
        },
      ),
      { seed: 11, numRuns: 300 },
    );
  });
});

describe("scheduleToolProgress", () => {
  const progress = { text: "Fetching page content...", id: "web_fetch:fetching" };

  it.each([
    [
      "a slow call",
      () => {},
      [{ content: [], progress: { ...progress, visibility: "channel", privacy: "public" } }],
    ],
    ["a quick call", (clear) => clear(), []],
    ["an aborted call", (_, controller) => controller.abort(), []],
  ])("%s", async (_, interrupt, expected) => {
    const clock = createVirtualClock();
    const controller = new AbortController();
    const updates = [];
    const clear = scheduleToolProgress((update) => updates.push(update), progress, 5000, {
      clock,
      signal: controller.signal,
    });
    await clock.advance(4999);
    interrupt(clear, controller);
    await clock.advance(60_000);
    expect(updates).toEqual(expected);
  });

  it("sets no timer once aborted", () => {
    const clock = createVirtualClock();
    scheduleToolProgress(() => {}, progress, 5000, { clock, signal: AbortSignal.abort() });
    expect(clock.pendingTimers).toBe(0);
  });
});

it.each([
  ["/verbose on", { verbose: true }],
  ["/verbose", { verbose: true }],
  [" /Verbose@my_bot OFF\n", { verbose: false }],
  ["/reasoning stream", { reasoning: "stream" }],
  ["/reasoning: off", { reasoning: "off" }],
  ["/verbosely", undefined],
  ["/reasoning is hard", undefined],
  ["try /verbose on", undefined],
])("readChatCommand(%j)", (text, options) => expect(readChatCommand(text)).toEqual(options));
