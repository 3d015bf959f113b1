import {
  type Channel,
  type ConfigInput,
  createDraftwire,
  type Draftwire,
  DeliveryError,
  type Receipt,
} from "@draftwire/core";
import { discord } from "@draftwire/discord";
import { matrix } from "@draftwire/matrix";
import { mattermost } from "@draftwire/mattermost";
import { msteams } from "@draftwire/msteams";
import { qqbot } from "@draftwire/qqbot";
import { signal } from "@draftwire/signal";
import { slack } from "@draftwire/slack";
import { telegram } from "@draftwire/telegram";
import { createVirtualClock, type VirtualClock } from "@draftwire/testing";
import { Dice } from "./dice.ts";
import { check, type Result } from "./invariants.ts";
import { FaultyPlatform, type Trace, type TracedTarget } from "./platform.ts";
import { type Script, writeScript } from "./script.ts";

const CHANNELS = [
  telegram(),
  discord(),
  slack(),
  msteams(),
  matrix(),
  mattermost(),
  signal(),
  qqbot(),
];

export interface Report {
  turns: number;
  /** Empty if every invariant held. */
  problems: string[];
  /** The settings, and each broken turn's events and calls. */
  detail: string;
}

/** By error message. A turn whose source threw rejects with that error, so its receipt comes through a hook. */
type Receipts = Map<string | undefined, Receipt>;

function settingsFor(channel: Channel, dice: Dice): object {
  const { id, traits = {} } = channel;
  const { modes = ["off", "partial", "partial", "block", "progress"], blockReplies } = traits;
  const chunk = { minChars: 30, maxChars: 100 };
  const replies = blockReplies !== "by-mode" && {
    block: {
      enabled: dice.chance(channel.edit ? 0.2 : 0.7),
      coalesce: { minChars: dice.pick([1, 80]) },
    },
    preview: { chunk },
  };
  return {
    agents: {
      defaults: {
        blockStreamingChunk: chunk,
        humanDelay: { mode: dice.pick(["off", "off", "natural"]) },
      },
    },
    channels: {
      [id]: {
        textChunkLimit: dice.pick([90, 200, 2000]),
        replyToMode: dice.pick(["off", "first", "all"]),
        streaming: { mode: dice.pick(modes), nativeTransport: dice.chance(0.7), ...replies },
      },
    },
  };
}

async function perform(
  wire: Draftwire,
  clock: VirtualClock,
  target: TracedTarget,
  { moves }: Script,
  dice: Dice,
  receipts: Receipts,
): Promise<Result> {
  const reasoning = dice.pick(["off", "off", "stream"] as const);
  const verbose = dice.chance(0.1);
  await clock.sleep(dice.int(0, 8000));
  const turn = wire.startTurn(target, { reasoning, verbose });
  const broke = `source ${dice.random()} broke`;
  let cut = false;
  for (const move of moves) {
    if (typeof move === "number") await (move > 0 && clock.sleep(move));
    else if (typeof move === "string" || !("end" in move)) turn.push(move);
    else {
      cut = true;
      if (move.end === "abort") turn.abort();
      else turn.fail(new Error(broke));
    }
  }
  const result = await turn.finish().then(
    (receipt) => ({ receipt, cut }),
    (error: unknown) => ({
      error,
      cut,
      receipt: DeliveryError.isInstance(error) ? error.receipt : receipts.get(broke),
    }),
  );
  target.trace.ended = true;
  return result;
}

/** One channel, one config and several turns, most of them in one chat. */
export async function runSeed(seed: number): Promise<Report> {
  const dice = new Dice(seed);
  const clock = createVirtualClock();
  const like = dice.pick(CHANNELS);
  const platform = new FaultyPlatform(like, clock, dice);
  const config = settingsFor(like, dice) as ConfigInput;
  const receipts: Receipts = new Map();
  const wire = createDraftwire({
    plugins: [platform.plugin],
    config,
    clock,
    random: dice.random,
    env: {},
    hooks: { onTurnEnd: ({ error, receipt }) => void receipts.set(error, receipt) },
  });
  const chatType = dice.pick(["direct", "group"] as const);
  const turns = Array.from({ length: dice.int(1, 8) }, (_, index) => {
    const trace: Trace = {
      messages: [],
      live: new Set(),
      problems: [],
      log: [],
      faults: 0,
      ended: false,
    };
    const place = platform.chat.target({
      chat: dice.pick([1, 1, 2]),
      chatType,
      thread: dice.chance(0.5),
    });
    const target = {
      ...place,
      replyTo: dice.chance(0.8) ? `in${index}` : undefined,
      sender: { id: "u", teamId: "t" },
      trace,
    };
    const script = writeScript(dice);
    return { script, trace, result: perform(wire, clock, target, script, dice, receipts) };
  });
  const results = await clock.run(Promise.all(turns.map(({ result }) => result)));
  const problems = clock.pendingTimers > platform.inFlight ? ["a timer was left"] : [];
  await clock.advance(600_000);
  let detail = `${JSON.stringify(config)} ${chatType}`;
  turns.forEach(({ script, trace }, index) => {
    const result = results[index] ?? { cut: false };
    const broken = check(script, trace, result, like.edit !== undefined);
    problems.push(...broken);
    if (broken.length > 0)
      detail += `\nevents: ${JSON.stringify(script.moves)}\n${trace.log.map((line) => JSON.stringify(line).slice(1, -1)).join("\n")}\n${String(result.error)} ${JSON.stringify(result.receipt)}`;
  });
  return { turns: turns.length, problems, detail };
}

/** Runs seeds from `first` on until `turns` have passed or one breaks. */
export async function simulate(
  turns: number,
  first = 1,
  onProgress?: (turns: number) => void,
): Promise<Report & { seed: number }> {
  let done = 0;
  for (let seed = first; ; seed++) {
    const report = await runSeed(seed).catch((error: unknown) => ({
      turns: 0,
      problems: [String(error)],
      detail: error instanceof Error ? (error.stack ?? "") : "",
    }));
    done += report.turns;
    onProgress?.(done);
    if (report.problems.length > 0 || done >= turns) return { ...report, turns: done, seed };
  }
}
