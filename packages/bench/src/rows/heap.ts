import { createDraftwire } from "@draftwire/core";
import { telegram } from "@draftwire/telegram";
import { createVirtualClock } from "@draftwire/testing";
import { withoutPlatform } from "../harness/recorder.ts";
import { deltasOf, KB, sizeLabel, textOf } from "../harness/texts.ts";
import { number, type Result } from "../report/figures.ts";

const TURNS = 200;
const BASE_BYTES = 50 * KB;
const FRAMES = 10;

function heapBytes(): number {
  if (!globalThis.gc) throw new Error("run node with --expose-gc");
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

async function bytesPerTurn(text: string): Promise<number> {
  const clock = createVirtualClock();
  const plugins = [withoutPlatform(telegram(), () => {})];
  const wire = createDraftwire({ plugins, clock, env: {} });
  const deltas = deltasOf(text).map((delta) => Buffer.from(delta));
  const before = heapBytes();
  const turns = Array.from({ length: TURNS }, (_, index) =>
    wire.startTurn({ channel: "telegram", to: String(index + 1), chatType: "direct" }),
  );
  const perFrame = Math.ceil(deltas.length / FRAMES);
  for (let at = 0; at < deltas.length; at += perFrame) {
    // Decoded for each turn, so that no two share a string.
    for (const turn of turns)
      for (const delta of deltas.slice(at, at + perFrame)) turn.push(delta.toString());
    await clock.advance(2000);
  }
  const bytes = (heapBytes() - before) / TURNS;
  await clock.run(Promise.all(turns.map((turn) => turn.finish())));
  return bytes;
}

export async function run(): Promise<Result> {
  await bytesPerTurn(textOf("answer", 5 * KB));
  const figures = [];
  for (const size of [200, 3.5 * KB, 20 * KB]) {
    const text = textOf("answer", size);
    const [bytes, most] = [await bytesPerTurn(text), BASE_BYTES + 2 * text.length];
    figures.push({
      work: `Heap per open turn, ${sizeLabel(size)} so far`,
      ours: `${number(bytes / KB)} KB`,
      other: "",
      target: `under ${number(most / KB)} KB`,
      met: bytes < most,
    });
  }
  return { figures };
}
