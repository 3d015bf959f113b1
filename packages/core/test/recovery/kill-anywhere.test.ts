import discord from "@draftwire/discord";
import matrix from "@draftwire/matrix";
import mattermost from "@draftwire/mattermost";
import msteams from "@draftwire/msteams";
import qqbot from "@draftwire/qqbot";
import signal from "@draftwire/signal";
import slack from "@draftwire/slack";
import telegram from "@draftwire/telegram";
import fc from "fast-check";
import { test } from "vitest";
import { killAndRecover, scenario } from "./kill.ts";
import { createWorld } from "./world.ts";

const RUNS = Number(process.env.RECOVERY_RUNS ?? 25);
const SHAPES = {
  edits: {},
  "idempotent sends": { facts: { idempotentForMs: 600_000 } },
  "only sends": { facts: { without: ["edit", "delete", "upload"] } },
  "a stream of deltas": { facts: { stream: { lifetimeMs: 60_000, status: "beside-text" } } },
  "a cumulative stream without edits": {
    facts: { stream: { lifetimeMs: 20_000, cumulative: true }, without: ["edit"] },
  },
  "an ephemeral stream": { facts: { stream: { lifetimeMs: 30_000, ephemeral: true } } },
  ...Object.fromEntries(
    [telegram, discord, slack, msteams, matrix, mattermost, signal, qqbot]
      .map((create) => create())
      .map((like) => [`${like.id}'s facts`, { like }]),
  ),
};

test.each(Object.keys(SHAPES))("a turn killed at any step is recovered, with %s", async (name) => {
  const shape = SHAPES[name];
  const open = (config) => createWorld({ ...shape, config });
  await fc.assert(
    fc.asyncProperty(scenario, (value) => killAndRecover(shape.like, open, value)),
    { seed: 9, numRuns: RUNS },
  );
});

test("a turn whose recovery dies twice is still reported as interrupted", async () => {
  const shape = SHAPES["matrix's facts"];
  const part = { count: 1, layout: "prose", everyMs: 0, next: "nothing" };
  await killAndRecover(shape.like, (config) => createWorld({ ...shape, config }), {
    parts: [part, part],
    way: 12,
    deathAt: 188,
    recoveryDeaths: [5, 3],
    downMs: 100,
  });
});
