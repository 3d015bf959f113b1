import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { renderProgress, type StreamingInput } from "@draftwire/core";
import { folderStore } from "@draftwire/store";
import { telegram } from "@draftwire/telegram";
import { AGENT_STREAMS } from "../harness/agent-streams.ts";
import { CHANNELS } from "../harness/channels.ts";
import { chunk } from "../harness/chunk.ts";
import { requireWhole } from "../harness/complete.ts";
import { createRecorder, type Recorded } from "../harness/recorder.ts";
import { deltasOf, KB, SHAPES, type ShapeName, sizeLabel, textOf } from "../harness/texts.ts";
import { median, race } from "../harness/timing.ts";
import { ms, number, type Result } from "../report/figures.ts";

const SIZES = [200, 2 * KB, 20 * KB, 200 * KB];
const COMPARED_SIZE = 20 * KB;

type Work = () => Promise<Pick<Recorded, "messages">>;

interface Subject {
  name: string;
  /** Default: all of them. */
  shapes?: ShapeName[];
  /** It shows only a part of its input. */
  partial?: boolean;
  prepare(text: string): Work;
}

function streamed(name: string, options: Parameters<typeof createRecorder>[1]): Subject {
  const recorder = createRecorder(telegram(), options);
  return {
    name: `\`startTurn\`, ${name}`,
    prepare(text) {
      const deltas = deltasOf(text);
      return () => recorder.stream(deltas);
    },
  };
}

const withStreaming = (streaming: StreamingInput) => ({
  config: { channels: { telegram: { streaming } } },
});

const subjects = (journalFolder: string): Subject[] => [
  streamed("live preview", {}),
  { ...streamed("with the journal", { store: folderStore(journalFolder) }), shapes: ["answer"] },
  streamed("block replies", withStreaming({ mode: "off", block: { enabled: true } })),
  ...CHANNELS.map((channel): Subject => {
    const recorder = createRecorder(channel);
    return {
      name: `\`deliver\` a string, ${channel.label}`,
      prepare: (text) => () => recorder.deliver(text),
    };
  }),
  ...Object.entries(AGENT_STREAMS).map(([name, stream]): Subject => {
    const recorder = createRecorder(telegram());
    return {
      name: `\`deliver\` \`${name}\``,
      shapes: ["answer"],
      prepare(text) {
        const events = stream.eventsOf(deltasOf(text)) as never[];
        return () => recorder.deliver(stream.adapt(events));
      },
    };
  }),
  {
    name: "`createChunker`",
    prepare(text) {
      const deltas = deltasOf(text);
      return async () => ({ messages: chunk(deltas) });
    },
  },
  {
    name: "`renderProgress`, a command per 100 B",
    partial: true,
    prepare(text) {
      const events = deltasOf(text, 100).flatMap((pattern, index) => {
        const [id, command] = [`${index}`, `grep -rn '${pattern.replaceAll("'", "")}' src`];
        return [
          { type: "tool_start" as const, id, name: "bash", args: { command } },
          { type: "tool_end" as const, id },
        ];
      });
      return async () => ({ messages: [renderProgress(events)] });
    },
  },
];

async function costOf(subject: Subject, shape: ShapeName, size: number): Promise<number> {
  const text = textOf(shape, size);
  const work = subject.prepare(text);
  let messages: string[] = [];
  const { times } = await race(
    { times: async () => ({ messages } = await work()) },
    { rounds: size > COMPARED_SIZE ? 1 : 3, warmUpMs: 0, sampleMs: 5 },
  );
  if (!subject.partial) requireWhole(`${subject.name} on ${shape}`, text, messages);
  return median(times);
}

export async function run(): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), "draftwire-bench-"));
  const rows: string[][] = [];
  for (const subject of subjects(folder)) {
    const { name, shapes = SHAPES } = subject;
    const warmUp = subject.prepare(textOf("answer", COMPARED_SIZE));
    await race({ warmUp }, { rounds: 0, warmUpMs: 400, sampleMs: 0 });
    const cells: string[] = [];
    let slowest = "";
    // The longest first, which warms up every shape's code for the short samples.
    for (const size of SIZES.toReversed()) {
      const costs: number[] = [];
      for (const shape of shapes) costs.push(await costOf(subject, shape, size));
      cells.unshift(number(median(costs)));
      const most = Math.max(...costs);
      if (shapes.length > 1) slowest ||= `${shapes[costs.indexOf(most)]}, ${ms(most)}`;
    }
    rows.push([name, ...cells, slowest]);
  }
  rmSync(folder, { recursive: true });
  const caption = "Milliseconds of CPU for the median shape:";
  const head = ["Interface", ...SIZES.map(sizeLabel), "Slowest shape at 200 KB"];
  return { tables: [{ caption, head, rows }] };
}
