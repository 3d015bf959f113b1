import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { type Post, paced } from "../harness/live.ts";
import { deltasOf, KB, textOf } from "../harness/texts.ts";
import { cpuMs } from "../harness/timing.ts";

export type Contender = "Draftwire" | "Chat SDK" | "Floor";

export interface Capacity {
  passed: number;
  failed: number;
  cpuPerTurnMs: number;
  delayMs: number;
  turnsRun: number;
  sampleChats: string[];
}

export const ANSWER = textOf("answer", 8 * KB);
const DELTAS = deltasOf(ANSWER, 40);
const STREAM_MS = 6000;
/** Turns start evenly over this time, so that their frames do not fall together. */
const STAGGER_MS = 1000;
/** A library that keeps its loop free by falling behind has not coped. */
const MOST_LATE_MS = 3000;
const MOST_DELAY_MS = 50;
const TIMER_RESOLUTION_MS = 10;
const CLOSE_ENOUGH = 1.2;

async function trial(post: Post, chats: readonly string[], streamMs: number) {
  const delay = monitorEventLoopDelay({ resolution: TIMER_RESOLUTION_MS });
  const [cpuBefore, startedAt] = [cpuMs(), performance.now()];
  delay.enable();
  await Promise.all(
    chats.map(async (chat, index) => {
      await sleep((index / chats.length) * STAGGER_MS);
      await post(chat, paced(DELTAS, streamMs / DELTAS.length));
    }),
  );
  delay.disable();
  const [cpu, wall] = [cpuMs() - cpuBefore, performance.now() - startedAt];
  const delayMs = Math.max(0, delay.percentile(99) / 1e6 - TIMER_RESOLUTION_MS);
  const onTime = wall < STAGGER_MS + streamMs + MOST_LATE_MS;
  const copes = delayMs < MOST_DELAY_MS && onTime && cpu < wall;
  return { copes, cpuPerTurnMs: cpu / chats.length, delayMs };
}

/** Doubles or halves from `guess` until the limit is passed, then closes in on it. */
export async function findCapacity(post: Post, guess: number): Promise<Capacity> {
  let turnsRun = 0;
  const newChats = (count: number): string[] =>
    Array.from({ length: count }, () => String(++turnsRun));
  await trial(post, newChats(guess), STREAM_MS / 2);
  let best = { passed: 0, cpuPerTurnMs: 0, delayMs: 0, sampleChats: [] as string[] };
  let failed = Infinity;
  for (let count = guess; count > best.passed && failed / best.passed > CLOSE_ENOUGH; ) {
    const chats = newChats(count);
    const { copes, ...measured } = await trial(post, chats, STREAM_MS);
    if (copes) best = { passed: count, ...measured, sampleChats: chats.slice(-100) };
    else failed = count;
    const between = best.passed ? Math.sqrt(best.passed * failed) : failed / 2;
    count = Math.floor(failed === Infinity ? 2 * count : between);
  }
  if (best.passed === 0) throw new Error("not even one turn passed; is the machine busy?");
  return { ...best, failed, turnsRun };
}
