import { play, typed } from "@draftwire/testing";
import { expect, test } from "vitest";
import { setUp } from "./harness.ts";

const TEXT = "Some more words arrive here. ".repeat(100).trim();
const config = { streaming: { mode: "partial" } };

/** Turns of about 15 s that start over `spreadMs`, each in its own chat. */
async function crowd({ clock, chat, wire }, count: number, spreadMs = 5000) {
  const beats = typed(TEXT);
  const turns = Array.from({ length: count }, async (_, index) => {
    await clock.sleep((index / count) * spreadMs);
    const receipt = await wire.deliver(chat.target({ chat: index + 1 }), play(clock, beats));
    return { ...receipt.stats, finalLagMs: receipt.stats.durationMs - (beats.length / 2) * 100 };
  });
  const stats = await clock.run(Promise.all(turns));
  expect(chat.messages().map(({ text }) => text)).toEqual(Array(count).fill(TEXT));
  expect(chat.calls.filter(({ outcome }) => outcome !== "ok")).toEqual([]);
  return stats;
}

const most = (stats, key: string) => Math.max(...stats.map((each) => each[key]));

test("a first preview goes before other turns' frames and typing", async () => {
  const rates = [{ scope: "all", calls: ["send", "edit", "typing"], limit: 30, perMs: 1000 }];
  const stats = await crowd(setUp({ config, facts: { rates, typing: { lastsMs: 5000 } } }), 80);
  expect(most(stats, "firstTextMs")).toBeLessThan(1500);
});

test("no more drafts open than the edits can finish", async () => {
  const rates = [{ scope: "edits", calls: ["edit"], limit: 20, perMs: 60_000 }];
  const stats = await crowd(setUp({ config, facts: { rates } }), 60);
  expect(most(stats, "finalLagMs")).toBeLessThan(1000);
  expect(stats.filter(({ firstTextMs }) => firstTextMs < 1000).length).toBeGreaterThan(10);
});

test("previews leave a slow rate to the open turns' finals, and resume after them", async () => {
  const rates = [{ scope: "all", calls: ["send", "edit"], limit: 1, perMs: 5000, burst: 20 }];
  const world = setUp({ config, facts: { rates } });
  const stats = await crowd(world, 16, 0);
  expect(most(stats, "finalLagMs")).toBeLessThanOrEqual(10_000);

  await world.clock.advance(120_000);
  const receipt = await world.run(typed(TEXT));
  expect(receipt.stats.firstTextMs).toBeLessThan(1000);
});
