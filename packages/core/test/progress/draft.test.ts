import { createDraftwire } from "@draftwire/core";
import { discord } from "@draftwire/discord";
import { telegram } from "@draftwire/telegram";
import { createMemoryChannel, createVirtualClock, play, typed } from "@draftwire/testing";
import { describe, expect, it } from "vitest";
import { createRedactor } from "../../src/filter/index.ts";
import { DEFAULT_STRINGS } from "../../src/config/strings.ts";
import { createActivity } from "../../src/progress/index.ts";
import { bash, end, preamble, progress, read, stage, start } from "./stage.ts";

const LONG_ANSWER = "The tram leaves at five past two. ".repeat(20).trim();

describe("the gate", () => {
  it.each([undefined, { mode: "progress" }])(
    "opens on Discord after 5 s of work, with streaming: %j",
    async (streaming) => {
      const { run, holds } = await stage("discord", streaming);
      await run([
        3000,
        read("docs/concepts/progress-drafts.md"),
        start("2", "web_search", { query: "discord edit message" }),
        bash("npm test"),
        4900,
        holds(),
        200,
        holds(
          'Working\n📖 from docs/concepts/progress-drafts.md\n🔎 Web Search: for "discord edit message"\n🛠️ run tests',
        ),
        "Done.",
      ]);
    },
  );

  it.each([
    ["a short turn", [preamble("Looking."), read("a"), 4000, end("a"), LONG_ANSWER]],
    ["a text-only turn", typed(LONG_ANSWER, { everyMs: 500 })],
  ])("stays shut for %s", async (_, beats) => {
    const { run, frames } = await stage("discord");
    await run(beats);
    expect(frames()).toEqual([LONG_ANSWER]);
  });

  it("shows Telegram's label while a long answer streams", async () => {
    const { run, frames, texts } = await stage("telegram", progress());
    await run(typed(LONG_ANSWER, { everyMs: 500 }));
    expect(frames()).toEqual(["Working", LONG_ANSWER]);
    expect(texts()).toEqual([LONG_ANSWER]);
  });

  it("follows startDelayMs", async () => {
    const { run, holds } = await stage("discord", progress({ startDelayMs: 500 }));
    await run([read("a"), 600, holds("Working\n📖 from a"), "Done."]);
  });

  it("edits only when the text changes", async () => {
    const { run, calls } = await stage("discord");
    await run([read("a"), 6000, read("a"), 3000, end("a"), 3000, "Nearly", 3000, read("b"), 3000]);
    expect(calls("edit")).toHaveLength(1);
  });

  it("is set for each account on Matrix", async () => {
    const keys = { accounts: { ops: { streaming: progress() } } };
    const { run, holds, chat } = await stage("matrix", undefined, { keys });
    await run([read("a"), 6000, holds()]);
    await run([read("a"), 6000, holds("Working\n📖 from a")], {
      target: { ...chat.target(), account: "ops" },
    });
  });
});

describe("the label", () => {
  it.each([
    [{ label: "Analisi in corso" }, 0, "Analisi in corso\n"],
    [{ label: "auto", labels: ["Verifica", "Lettura", "Test", "Completamento"] }, 0.3, "Lettura\n"],
    [{ labels: ["Verifica", "Lettura", "Test", "Completamento"] }, 0.99, "Completamento\n"],
    [{ label: false }, 0, ""],
  ])("%j", async (keys, seed, label) => {
    const { run, holds } = await stage("discord", progress(keys), { random: () => seed });
    await run([read("a"), 6000, holds(`${label}📖 from a`)]);
  });

  it.each([
    [{}, 8],
    [{ maxLines: 4 }, 4],
  ])("scrolls away under %j", async (keys, most) => {
    const { run, holds } = await stage("discord", progress(keys));
    const names = Array.from({ length: most + 1 }, (_, n) => `f${n}`);
    const done = (name) => [read(name), end(name)];
    const rows = (from, to?) =>
      names
        .slice(from, to)
        .map((name) => `📖 from ${name}`)
        .join("\n");
    await run([
      ...names.slice(0, -2).flatMap(done),
      6000,
      holds(`Working\n${rows(0, -2)}`),
      ...names.slice(-2).flatMap(done),
      3000,
      holds(rows(1)),
    ]);
  });

  it("is all that toolProgress: false leaves, even when verbose", async () => {
    const { run, frames } = await stage("discord", progress({ toolProgress: false }));
    await run([read("a"), { type: "plan", steps: [{ text: "x", status: "active" }] }, 60_000], {
      verbose: true,
    });
    expect(frames()).toEqual(["Working"]);
  });
});

describe("rows", () => {
  it.each([
    [{}, 120],
    [{ maxLineChars: 160 }, 160],
  ])("are shortened under %j", async (keys, length) => {
    const { run, frames } = await stage("discord", progress({ ...keys, label: false }));
    await run([read(`/srv/${"deep/".repeat(60)}main.ts`), 6000]);
    expect(frames()).toEqual([expect.stringMatching(/^📖 from \/srv\/.*….*\/main\.ts$/)]);
    expect(frames()[0]).toHaveLength(length);
  });

  it.each([
    ["explain", {}, "🛠️ check js syntax for /tmp/app.js"],
    ["raw", {}, "🛠️ check js syntax for /tmp/app.js · node --check /tmp/app.js"],
    ["raw", { toolProgress: true, commandText: "status" }, "🛠️ Bash"],
  ])("under toolProgressDetail %s and %j", async (toolProgressDetail, keys, line) => {
    for (const [channel, streaming] of [
      ["discord", progress({ ...keys, label: false })],
      ["telegram", progress({ ...keys, label: false })],
      ["telegram", { mode: "partial", preview: keys }],
    ]) {
      const { run, holds } = await stage(channel, streaming, { agent: { toolProgressDetail } });
      await run([bash("node --check /tmp/app.js"), 6000, holds(line)]);
    }
  });

  it("show typed progress only if it is public and for the channel, and only while the tool runs", async () => {
    const { run, holds } = await stage("discord", progress({ label: false }));
    const note = (text, visibility, privacy) => ({
      type: "tool_progress",
      id: "1",
      progress: { text, visibility, privacy },
    });
    await run([
      start("1", "web_fetch"),
      note("a", "channel", "private"),
      note("b", "model", "public"),
      note("c", undefined, undefined),
      6000,
      holds("📄 Web Fetch"),
      note("Fetching page content...", "channel", "public"),
      3000,
      holds("📄 Web Fetch · Fetching page content..."),
      end("1"),
      note("late", "channel", "public"),
      3000,
      holds("📄 Web Fetch"),
    ]);
  });

  it("show the plan, replaced whole, and approvals", async () => {
    const { run, holds } = await stage("discord", progress({ label: false }));
    const plan = (first, second) => ({
      type: "plan",
      steps: [
        { text: "Look", status: first },
        { text: "Fix", status: second },
      ],
    });
    await run([
      { type: "approval", id: "1", text: "May I?" },
      plan("active", "pending"),
      6000,
      holds("May I?", "▸ Look\n▢ Fix\n⏳ Waiting for approval"),
      { type: "approval", id: "1", status: "approved" },
      plan("done", "active"),
      5000,
      holds(expect.stringContaining("Approved"), "✅ Look\n▸ Fix\n✅ Approved"),
    ]);
  });

  it.each(["discord", "telegram", "slack", "matrix", "mattermost", "msteams"])(
    "keep arguments as text on %s",
    async (channel) => {
      const { run, chat } = await stage(channel, progress({ label: false }));
      const query =
        "**a** _b_ [c](https://e.example) <b>d</b> @everyone <!channel> <@1001> `e` www.e.example";
      await run([start("1", "web_search", { query }), 6000], {
        target: chat.target({ chatType: "group" }),
      });
      expect(chat.history).toHaveLength(1);
      const [{ versions, html = "", pings }] = chat.history;
      expect(versions[0].replace(/[\u200b\u2060]/g, "")).toBe(`🔎 Web Search: for "${query}"`);
      expect(html).not.toMatch(/<(?:a|b|i|em|strong)[ >]/);
      expect(pings).toEqual([]);
    },
  );

  it("show a quiet tool's elapsed time at a slowing pace", async () => {
    const { run, frames } = await stage("discord", progress({ label: false }));
    await run([bash("make build"), 16 * 60_000]);
    expect(frames()).toEqual(
      ["", " · 30s", " · 1m", " · 2m", " · 3m", " · 4m", " · 5m", " · 10m", " · 15m"].map(
        (time) => `🛠️ build${time}`,
      ),
    );
  });

  it("are Block Kit fields beside the same plain text under render: rich", async () => {
    const { run, chat } = await stage("slack", progress({ render: "rich" }));
    let raw;
    await run([start("1", "write", { path: "a" }), 6000, () => (raw = chat.messages()[0].raw)]);
    expect(raw.form.text).toBe("Working\n✍️ Write: to a");
    expect(raw.blocks[1].fields.map(({ text }) => text)).toEqual(["✍️ Write", "to a"]);
  });
});

describe("a 500-tool, 30-minute turn", () => {
  const call = (n) => [bash(`cat src/file${n}.ts`, `${n}`), 3000, end(`${n}`), 600];

  it.each([discord, telegram])("stays inside the budgets (%o)", async (plugin) => {
    const clock = createVirtualClock();
    const chat = createMemoryChannel({ clock, like: plugin() });
    const wire = createDraftwire({ plugins: [chat.plugin], clock });
    const beats = [...Array.from({ length: 500 }, (_, n) => call(n)).flat(), "Done."];
    await clock.run(
      wire.deliver(chat.target({ chatType: "group" }), play(clock, beats), {
        streaming: progress(),
      }),
    );
    expect(chat.calls.filter(({ outcome }) => outcome !== "ok")).toEqual([]);
    expect(chat.calls.filter(({ kind }) => kind === "edit").length).toBeLessThan(500);
    expect(chat.history[0].versions.at(-1)).toMatch(/file4\d\d/);
    expect(chat.messages().map(({ text }) => text)).toEqual([expect.stringMatching(/^Done\./)]);
  });

  it.each([true, false])("remembers only recent calls (they end: %s)", (ends) => {
    const limits = { maxLines: 8, maxLineChars: 120 };
    const activity = createActivity({
      ...limits,
      detail: "explain",
      commandText: "raw",
      strings: DEFAULT_STRINGS,
      redactor: createRedactor(),
    });
    const ids = Array.from({ length: 500 }, (_, n) => `${n}`);
    for (const id of ids)
      for (const event of ends ? [read(id), end(id)] : [read(id)]) activity.record(event, 0);
    expect(ids.filter((id) => activity.line(id))).toEqual(ids.slice(ends ? -9 : -64));
  });
});
