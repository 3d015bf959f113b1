import { telegram } from "@draftwire/telegram";
import { chunk } from "../harness/chunk.ts";
import { requireWhole } from "../harness/complete.ts";
import { createRecorder } from "../harness/recorder.ts";
import { deltasOf, KB, SHAPES, textOf } from "../harness/texts.ts";
import { race } from "../harness/timing.ts";
import { type Figure, number, type Result, within } from "../report/figures.ts";

const PARTS = 10;

export async function run(): Promise<Result> {
  const recorder = createRecorder(telegram());
  const ways: Record<string, (text: string, deltas: string[]) => Promise<string[]>> = {
    whole: async (text) => (await recorder.deliver(text)).messages,
    streamed: async (_, deltas) => (await recorder.stream(deltas)).messages,
    chunked: async (_, deltas) => chunk(deltas),
  };
  const worst: Figure[] = [];
  const rows: string[][] = [];
  for (const [way, deliver] of Object.entries(ways)) {
    const figures: Figure[] = [];
    for (const shape of SHAPES) {
      // The long text repeats the short one where texts differ, or this would compare their contents.
      const short = textOf(shape, 20 * KB);
      const long = shape === "readme" ? repeated(short) : textOf(shape, PARTS * 20 * KB);
      const [shortDeltas, longDeltas] = [deltasOf(short), deltasOf(long)];
      requireWhole("Draftwire", long, await deliver(long, longDeltas));
      const times = await race(
        { ours: () => deliver(long, longDeltas), theirs: () => deliver(short, shortDeltas) },
        { rounds: 5, warmUpMs: 80, sampleMs: 50 },
      );
      const work = `Growth to 200 KB, ${way}, worst shape (${shape})`;
      figures.push(within({ work, name: "20 KB:", ...times }, 12));
    }
    rows.push([way, ...figures.map((figure) => number(growthOf(figure)))]);
    worst.push(figures.reduce((most, each) => (growthOf(each) > growthOf(most) ? each : most)));
  }
  const caption = "The cost of 200 KB, in multiples of the cost of 20 KB:";
  return { figures: worst, tables: [{ caption, head: ["", ...SHAPES], rows }] };
}

const growthOf = ({ ratio }: Figure): number => ratio?.median ?? 0;

/** Each copy ends outside a fence, so that all of them read alike. */
function repeated(text: string): string {
  const inFence = (text.match(/^ *```/gm)?.length ?? 0) % 2 === 1;
  return `${text}${inFence ? "\n```" : ""}\n\n`.repeat(PARTS);
}
