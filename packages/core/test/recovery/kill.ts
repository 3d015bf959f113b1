import { typed } from "@draftwire/testing";
import fc from "fast-check";
import { expect } from "vitest";
import { words, wordsIn } from "./world.ts";

const LAYOUTS = {
  prose: (all) => all.map((word, at) => word + (at % 25 === 24 ? ".\n\n" : " ")).join(""),
  fence: (all) => `\`\`\`js\n${all.join("\n")}\n\`\`\``,
  list: (all) => all.map((word, at) => (at % 4 ? ` ${word}` : `\n- ${word}`)).join(""),
};

const part = fc.record({
  count: fc.integer({ min: 1, max: 110 }),
  layout: fc.constantFrom(...Object.keys(LAYOUTS)),
  everyMs: fc.constantFrom(0, 150, 900),
  next: fc.constantFrom("nothing", "tool", "file", "thought", "withdrawn"),
});
export const scenario = fc.record({
  parts: fc.array(part, { minLength: 1, maxLength: 3 }),
  way: fc.nat(20),
  native: fc.boolean(),
  inThread: fc.boolean(),
  deathAt: fc.nat(999),
  recoveryDeaths: fc.array(fc.nat(24), { maxLength: 2 }),
  downMs: fc.constantFrom(100, 5000, 90_000),
});

/** The beats of a turn, and the words and files that the chat should end up with, in order. */
function script(parts, withdraws) {
  const beats = [];
  const expected = [];
  parts.forEach(({ count, layout, everyMs, next }, index) => {
    const all = words(count, "abc"[index]);
    const id = `t${index}`;
    expected.push(...all);
    if (next === "withdrawn" && withdraws)
      beats.push(LAYOUTS.prose(words(70, "x")), 2500, { type: "text_end", text: "" });
    beats.push(...typed(LAYOUTS[layout](all), { size: 90, everyMs }), { type: "text_end" });
    if (next === "tool")
      beats.push({ type: "tool_start", id, name: "read" }, 7000, { type: "tool_end", id });
    if (next === "thought") beats.push({ type: "reasoning_delta", text: "Pondering this. " }, 3000);
    if (next === "file")
      beats.push({
        type: "media",
        mediaUrl: `data:,${id}`,
        fileName: `${id}.txt`,
        text: `f${index}z`,
      });
    if (next === "file") expected.push(`f${index}z`);
  });
  return { beats, expected };
}

/** Kills a turn and then its recoveries. `open` makes a world whose channel is `like` this one. */
export async function killAndRecover(
  like,
  open,
  { parts, way, native, inThread, deathAt, recoveryDeaths, downMs },
) {
  const { modes = ["off", "partial", "block", "progress"], blockReplies } = like?.traits ?? {};
  const replies = blockReplies === "by-mode" ? [] : [{ mode: "off", block: { enabled: true } }];
  const ways = [...modes.map((mode) => ({ mode })), ...replies];
  const streaming = { ...ways[way % ways.length], ...(like && { nativeTransport: native }) };
  const options = { streaming, reasoning: "stream" };
  const targetIn = ({ chat }) => ({
    replyTo: chat.url ? undefined : "9",
    ...chat.target({ thread: inThread }),
  });

  // A dry run counts the steps, and shows whether this chat can take text back.
  const dry = await open({ textChunkLimit: 300 });
  const survivor = dry.boot();
  await survivor.deliver(script(parts, true).beats, options, targetIn(dry));
  const withdraws = !/x\d+z/.test(dry.texts().join());
  const { beats, expected } = script(parts, withdraws);

  const world = await open({ textChunkLimit: 300 });
  const { chat, clock, turns } = world;
  const first = world.boot({ fuse: Math.floor((deathAt * survivor.steps) / 1000) });
  await first.deliver(beats, options, targetIn(world));
  first.kill();
  const isComplete = world.written.some((line) => JSON.parse(line).end);
  const isRecorded = world.written.length > 0;
  const reports = [];
  for (const fuse of [...recoveryDeaths, Infinity]) {
    await clock.advance(downMs);
    reports.push(...((await world.boot({ fuse }).recover()) ?? []));
  }

  expect(turns.size, JSON.stringify(reports)).toBe(0);
  const calls = chat.calls.length;
  expect([await world.boot().recover(), chat.calls.length]).toEqual([[], calls]);
  expect(world.warnings.filter((warning) => /journal/.test(warning))).toEqual([]);
  const [report] = reports;
  if (report) expect(report.outcome).toBe(isComplete ? "finished" : "interrupted");

  const text = world.texts().join("\n");
  const shown = wordsIn(text).filter((word) => !word.startsWith("x"));
  const doubted = world.written
    .map((line) => JSON.parse(line))
    .some((each) => each.maybeDuplicated);
  const isExact = !(report?.maybeDuplicated ?? doubted) && !report?.leftovers.length;
  // An interrupted turn sends no file, nor its caption.
  const answerOf = (all) => (isComplete ? all : all.filter((word) => !word.startsWith("f")));
  const answer = answerOf(isExact ? shown : [...new Set(shown)]);
  const whole = answerOf(expected);
  if (isExact) expect(answer).toEqual(isComplete ? whole : whole.slice(0, answer.length));
  // A word that was cut in two by the crash is no word yet.
  const seen = chat.history.flatMap(({ versions }) => versions.flatMap(wordsIn));
  const owed = isComplete ? whole : answerOf(seen).filter((word) => !word.startsWith("x"));
  expect(owed.filter((word) => !answer.includes(word))).toEqual([]);
  if (isRecorded && !isComplete) expect(text).toContain("Interrupted");
  if (!isExact) return;
  expect(text.split("Interrupted").length - 1).toBe(isRecorded && !isComplete ? 1 : 0);
  if (isComplete) expect(text).not.toMatch(/x\d+z/);
  const keepsToolLines = dry.texts().join().includes("Read");
  expect(text).not.toMatch(keepsToolLines ? /Working|Pondering/ : /Working|Pondering|Read/);
  const stillOpen = chat.messages().filter((message) => message.streaming);
  expect(stillOpen).toEqual([]);
  const files = chat.messages().flatMap((message) => message.files);
  if (isComplete) expect(files).toEqual(dry.chat.messages().flatMap((message) => message.files));
}
