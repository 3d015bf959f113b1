import { chunk, USUAL_BOUNDS } from "../harness/chunk.ts";
import { requireWhole } from "../harness/complete.ts";
import { deltasOf, KB, SHAPES, textOf } from "../harness/texts.ts";
import { race } from "../harness/timing.ts";
import { loadOpenClawChunker } from "../peers/openclaw.ts";
import { faster, type Result } from "../report/figures.ts";

export async function run(): Promise<Result> {
  const chunkWithOpenClaw = await loadOpenClawChunker();
  const figures = [];
  for (const shape of SHAPES) {
    const text = textOf(shape, 20 * KB);
    const deltas = deltasOf(text);
    const works = {
      ours: () => chunk(deltas),
      theirs: () => chunkWithOpenClaw(deltas, USUAL_BOUNDS),
    };
    requireWhole("Draftwire", text, works.ours());
    requireWhole("OpenClaw", text, works.theirs());
    const times = await race(works, { rounds: 5, warmUpMs: 400, sampleMs: 40 });
    figures.push(faster({ work: `Chunk 20 KB: ${shape}`, name: "OpenClaw", ...times }, 10));
  }
  return { figures };
}
