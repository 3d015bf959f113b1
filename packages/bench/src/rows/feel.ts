import { type Channel, createDraftwire, type StreamingInput } from "@draftwire/core";
import type { CallContext, Write } from "@draftwire/core/plugin";
import { createMemoryChannel, createVirtualClock, play } from "@draftwire/testing";
import { CHANNELS } from "../harness/channels.ts";
import { median } from "../harness/timing.ts";
import { number, type Result } from "../report/figures.ts";

const LOADS = [1, 10, 100];
const LATENCY_MS = 50;
const STAGGER_MS = 5000;
const STEP_MS = 100;
const STEPS = 150;
/** Each step ends in its number, so that any frame tells how far it has come. */
const DELTAS = Array.from(
  { length: STEPS },
  (_, step) => `some words on n${step}${step % 15 === 14 ? ".\n\n" : " "}`,
);

interface Sighting {
  at: number;
  step: number;
}

/** Notes when each write that was accepted reached its chat. */
function watched(plugin: Channel, now: () => number, seen: Map<string, Sighting[]>): Channel {
  const watch =
    <W extends Write, Reply>(call: (write: W, context: CallContext) => Promise<Reply>) =>
    async (write: W, context: CallContext) => {
      const reply = await call(write, context);
      const step = [...write.body.text.matchAll(/\bn(\d+)/g)].at(-1)?.[1];
      if (step) seen.get(context.target.to)?.push({ at: now(), step: Number(step) });
      return reply;
    };
  return {
    ...plugin,
    connection: undefined,
    send: watch(plugin.send.bind(plugin)),
    edit: plugin.edit && watch(plugin.edit.bind(plugin)),
    stream: plugin.stream && watch(plugin.stream.bind(plugin)),
  };
}

function timesOf(sightings: readonly Sighting[], startedAt: number) {
  const waits = DELTAS.map((_, step) => {
    const shown = sightings.find((sighting) => sighting.step >= step);
    if (!shown) throw new Error(`step ${step} never reached the chat`);
    return shown.at - (startedAt + (step + 1) * STEP_MS);
  });
  const trail = waits.reduce((sum, wait) => sum + wait) / STEPS;
  const final = (sightings.at(-1)?.at ?? 0) - (startedAt + STEPS * STEP_MS);
  return { first: waits[0] ?? 0, trail, final };
}

async function measure(like: Channel, load: number) {
  const clock = createVirtualClock();
  const chat = createMemoryChannel({ clock, like, latencyMs: LATENCY_MS });
  const seen = new Map<string, Sighting[]>();
  const plugins = [watched(chat.plugin, () => clock.now(), seen)];
  const streaming: StreamingInput =
    like.edit || like.stream ? { mode: "partial" } : { block: { enabled: true } };
  const config = { channels: { [like.id]: { streaming } } };
  const wire = createDraftwire({ plugins, config, clock, env: {}, random: () => 0.5 });
  const beats = DELTAS.flatMap((delta) => [STEP_MS, delta]);
  const turns = Array.from({ length: load }, async (_, index) => {
    const target = {
      ...chat.target({ chat: index + 1 }),
      replyTo: `${index}`,
      sender: { id: "1" },
    };
    const sightings: Sighting[] = [];
    seen.set(target.to, sightings);
    await clock.sleep((index / load) * STAGGER_MS);
    const startedAt = clock.now();
    await wire.deliver(target, play(clock, beats));
    return timesOf(sightings, startedAt);
  });
  const times = await clock.run(Promise.all(turns));
  const rateLimited = chat.calls.filter(({ outcome }) => outcome === "rate-limited").length;
  const cells = (["first", "trail", "final"] as const).map((key) => {
    const seconds = times.map((turn) => turn[key] / 1000);
    const [usual, worst] = [number(median(seconds)), number(Math.max(...seconds))];
    return usual === worst ? usual : `${usual} (${worst})`;
  });
  const calls = number(chat.calls.length / load);
  return {
    rateLimited,
    row: [like.label ?? like.id, `${load}`, ...cells, calls, `${rateLimited}`],
  };
}

export async function run(): Promise<Result> {
  const measured = [];
  for (const like of CHANNELS) for (const load of LOADS) measured.push(await measure(like, load));
  const total = measured.reduce((sum, { rateLimited }) => sum + rateLimited, 0);
  const work = "429s on every channel, up to 100 turns an account";
  return {
    figures: [{ work, ours: String(total), other: "", target: "0", met: total === 0 }],
    tables: [
      {
        caption: "Seconds for the median turn, and in brackets for the worst:",
        head: ["Channel", "Turns", "First text", "Trails by", "Final text", "Calls a turn", "429s"],
        rows: measured.map(({ row }) => row),
      },
    ],
  };
}
