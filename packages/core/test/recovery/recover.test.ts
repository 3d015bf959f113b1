import { cp, mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import discord from "@draftwire/discord";
import { folderStore } from "@draftwire/store";
import { typed } from "@draftwire/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { setUp } from "../harness.ts";
import { createWorld, words, wordsIn } from "./world.ts";

const PARTIAL = { streaming: { mode: "partial" } };
const OFF = { streaming: { mode: "off" } };
const PROGRESS = { streaming: { mode: "progress" } };
const WORK = [{ type: "tool_start", id: "t", name: "read" }, 8000];
const outcomes = (turns) => turns.map(({ outcome }) => outcome);

describe("an unfinished turn", () => {
  test("no longer claims to be working", async () => {
    const world = createWorld({ like: discord() });
    await world.crashAfter(WORK, PROGRESS);
    expect(world.texts()).toEqual([expect.stringContaining("Read")]);
    expect(await world.boot().recover()).toMatchObject([
      { outcome: "interrupted", channel: "discord", to: "1", maybeDuplicated: false },
    ]);
    expect(world.texts()).toEqual([expect.stringMatching(/^\W*Interrupted\W*$/)]);
  });

  test("keeps its text in the same message, marked", async () => {
    const world = createWorld();
    await world.crashAfter(["Half of an answer. "], PARTIAL);
    await world.boot().recover();
    expect(world.chat.history).toHaveLength(1);
    expect(world.texts()).toEqual([expect.stringMatching(/^Half of an answer\.\s+Interrupted$/)]);
  });

  test("whose text was replaced during a call shows one version, whenever it dies", async () => {
    const [before, after] = [words(500, "x"), words(500, "a")];
    const replaced = { type: "text_end", text: after.join(" ") };
    // The pause ends while the preview is being edited to show "more".
    const beats = [`${before.join(" ")} `, 9000, "more ", 280, replaced, 60_000];
    for (let fuse = 1; fuse < 70; fuse++) {
      const facts = { idempotentForMs: 60_000 };
      const world = createWorld({ latencyMs: 300, facts, config: { textChunkLimit: 1000 } });
      await world.boot({ fuse }).deliver(beats, PARTIAL);
      await world.boot().recover();
      expect([before, after]).toContainEqual(wordsIn(world.texts().join()));
    }
  });

  test("that had shown nothing is marked in a direct chat, and not in a group", async () => {
    const world = createWorld();
    await world.crashAfter([], OFF);
    await world.crashAfter([], OFF, world.chat.target({ chatType: "group" }));
    await world.boot().recover();
    expect(world.chat.messages()).toMatchObject([{ to: "1", text: "Interrupted" }]);
  });

  test("is left alone while its process lives", async () => {
    const world = createWorld();
    const owner = world.boot();
    const turn = owner.wire.startTurn(world.chat.target(), PARTIAL);
    turn.push("Still going. ");
    await world.clock.advance(3000);
    expect([await world.boot().recover(), await owner.recover()]).toEqual([[], []]);
    await world.clock.run(turn.finish());
    expect([world.texts(), world.turns.size]).toEqual([["Still going."], 0]);
  });
});

describe("a turn that had ended", () => {
  test("gets its text, files, reply and buttons, in order, and notifies once", async () => {
    const world = createWorld({ config: { replyToMode: "first" } });
    const file = { type: "media", mediaUrl: "data:text/csv,a", fileName: "a.csv" };
    const beats = [...WORK, "Before.", file, "After.", { type: "final", extra: { buttons: 2 } }];
    await world.crashAtEnd(beats, PROGRESS, { ...world.chat.target(), replyTo: "9" });
    expect(outcomes(await world.boot().recover())).toEqual(["finished"]);
    expect(world.chat.messages()).toMatchObject([
      { text: "Before.", replyTo: "9", notified: true },
      { files: ["a.csv"], replyTo: undefined, notified: false },
      { text: "After.", replyTo: undefined, notified: false, extra: { buttons: 2 } },
    ]);
  });

  test("does not go on in a draft that is above an approval", async () => {
    const world = createWorld();
    const approval = { type: "approval", id: "a", text: "May I?" };
    await world.crashAtEnd([...WORK, approval, 3000, "Done."], PROGRESS);
    await world.boot().recover();
    expect(world.texts()).toEqual(["May I?", "Done."]);
  });

  test("with an error gets that error", async () => {
    const world = createWorld();
    await world.crashAtEnd(["So far.", { type: "final", isError: true, text: "No quota." }], OFF);
    await world.boot().recover();
    expect(world.texts()).toEqual(["So far.", "No quota."]);
  });

  test("by being stopped keeps what it showed", async () => {
    const world = createWorld();
    const stop = new AbortController();
    const beats = ["Shown so far. ", 3000, () => stop.abort()];
    await world.crashAtEnd(beats, { ...PARTIAL, signal: stop.signal });
    await world.boot().recover();
    expect(world.texts()).toEqual([expect.stringMatching(/^Shown so far\.\s+Stopped$/)]);
  });

  test("does not read its last page as control text", async () => {
    const world = createWorld();
    const file = { type: "media", mediaUrl: "data:,a" };
    await world.crashAtEnd(["Answer with NO_REPLY or\n\n```\n<think>\n```", file], OFF);
    await world.boot().recover();
    expect(world.texts()[0]).toMatch(/NO_REPLY or\s+<think>/);
  });

  test("labels a correction of text that could not be edited", async () => {
    const world = createWorld({ facts: { without: ["edit", "delete"] } });
    const first = [{ type: "text_end", id: "a", text: "It is four." }, 5000];
    const streaming = { mode: "off", block: { enabled: true, coalesce: { minChars: 1 } } };
    await world.crashAtEnd([...first, { type: "final", text: "It is five." }], { streaming });
    await world.boot().recover();
    expect(world.texts()).toEqual([
      "It is four.",
      expect.stringMatching(/^Correction:\s+It is five/),
    ]);
  });

  test.each([
    { facts: {}, copies: 2 },
    { facts: { idempotentForMs: 60_000 }, copies: 1 },
  ])("with a send in flight shows it $copies time(s), and says so", async ({ facts, copies }) => {
    const world = createWorld({ facts });
    const process = world.boot();
    world.clock.setTimeout(process.kill, 30);
    await process.deliver(["Hello."], OFF);
    expect(await world.boot().recover()).toMatchObject([{ maybeDuplicated: copies > 1 }]);
    expect(world.texts()).toEqual(Array(copies).fill("Hello."));
  });
});

describe("a recovery that fails", () => {
  const refuse = { fault: { type: "refuse", error: "fatal" }, times: 1 };

  test("reports the text and keeps the turn, for a week", async () => {
    const world = createWorld();
    await world.crashAtEnd(["The answer."], OFF);
    for (const left of [1, 1, 0]) {
      world.chat.inject(refuse);
      expect(await world.boot().recover()).toMatchObject([
        { outcome: "failed", error: "fatal", undelivered: "The answer." },
      ]);
      expect(world.turns.size).toBe(left);
      await world.clock.advance(4 * 24 * 3_600_000);
    }
  });

  test("to mark a draft tries again", async () => {
    const world = createWorld();
    await world.crashAfter(WORK, PROGRESS);
    world.chat.inject({ ...refuse, times: 2 });
    expect(outcomes(await world.boot().recover())).toEqual(["failed"]);
    expect(outcomes(await world.boot().recover())).toEqual(["interrupted"]);
    expect(world.texts()).toEqual(["Interrupted"]);
  });

  test("for want of a plugin leaves the turn to a process that has it", async () => {
    const world = createWorld();
    await world.crashAtEnd(["The answer."], OFF);
    const stranger = world.boot({ plugins: [{ ...world.chat.plugin, id: "other" }] });
    stranger.wire.configure({});
    expect(await stranger.recover()).toMatchObject([
      { outcome: "failed", error: expect.stringContaining('"memory"') },
    ]);
    await world.boot().recover();
    expect(world.texts()).toEqual(["The answer."]);
  });

  test("on a newer format leaves the turn as it is", async () => {
    const world = createWorld();
    world.turns.set("t1", { lines: ['{"version":2,"text":"another shape"}'] });
    const [{ error }] = await world.boot().recover();
    expect([error, world.turns.size]).toEqual([expect.stringContaining("format 2"), 1]);
  });
});

describe("the journal", () => {
  test("holds only filtered text", async () => {
    const secret = `ghp_${"a1B2".repeat(9)}`;
    const world = createWorld();
    const beats = [
      { type: "reasoning_delta", text: "hidden thought" },
      { type: "tool_start", id: "t", name: "exec", args: { command: `curl -u me:${secret}` } },
      8000,
      ...typed(`<think>hidden tag</think>Your key is ${secret} now. `, { size: 7, everyMs: 600 }),
      { type: "media", mediaUrl: `data:application/json;base64,${btoa(secret)}`, text: secret },
      { type: "media", mediaUrl: `out/${secret}.txt`, fileName: `${secret}.txt` },
      { type: "final", isError: true, text: `Refused: ${secret}` },
    ];
    await world.crashAtEnd(
      beats,
      { ...PARTIAL, request: "hidden request" },
      {
        ...world.chat.target(),
        quote: secret,
      },
    );
    const disk = world.written.join("\n");
    expect(disk).toMatch(/Refused: ‹redacted›/);
    for (const leak of ["a1B2", btoa(secret), "hidden"]) expect(disk).not.toContain(leak);
  });

  test("that fails holds up nothing, and catches up when it can", async () => {
    const world = createWorld({ config: { textChunkLimit: 200 } });
    const process = world.boot();
    const part = (prefix) => typed(`${words(80, prefix).join(" ")} `, { everyMs: 400 });
    const full = (value) => () => (process.diskIsFull = value);
    const beats = [part("a"), full(true), part("b"), full(false), part("c"), 5000, process.kill];
    await process.deliver(beats.flat(), PARTIAL);
    await world.boot().recover();
    expect(world.warnings).toEqual(["the journal failed: no space left"]);
    expect(wordsIn(world.texts().join())).toEqual(["a", "b", "c"].flatMap((p) => words(80, p)));
  });

  test("grows in step with the answer", async () => {
    const bytesFor = async (count) => {
      const world = createWorld();
      await world.boot().deliver(typed(words(count).join(" "), { size: 400 }), PARTIAL);
      return world.written.join().length / words(count).join(" ").length;
    };
    expect(await bytesFor(40_000)).toBeLessThan(1.3 * (await bytesFor(5000)));
  });

  // These files are never regenerated: they stand for what users have on disk.
  test("in format 1 opens, torn last record and all", async () => {
    const folder = await mkdtemp(join(tmpdir(), "draftwire-journal-"));
    onTestFinished(() => rm(folder, { recursive: true }));
    await cp(new URL("format-1", import.meta.url), folder, { recursive: true });
    const { wire, chat, clock, run } = setUp({ wire: { store: folderStore(folder) } });
    await run(["Half of"]);
    await run(["Working"], { target: { to: "2" } });
    expect(await clock.run(wire.recover())).toMatchObject([
      { to: "1", outcome: "interrupted", maybeDuplicated: false },
      { to: "2", outcome: "finished", maybeDuplicated: false },
      { to: "3", outcome: "finished", maybeDuplicated: true },
    ]);
    expect(chat.messages().sort((a, b) => a.to - b.to)).toMatchObject([
      { id: "1", to: "1", text: expect.stringMatching(/^Half of an answer\.\s+Interrupted$/) },
      { to: "2", text: "The table:" },
      { to: "2", files: ["a.csv"] },
      { to: "3", raw: { text: "```js\nconst second = 2;\n```" } },
    ]);
    expect(await readdir(folder)).toEqual([]);
  });
});
