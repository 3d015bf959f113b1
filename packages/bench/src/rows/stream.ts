import { TelegramFormatConverter } from "@chat-adapter/telegram";
import { telegram } from "@draftwire/telegram";
import { StreamingMarkdownRenderer } from "chat";
import { requireWhole } from "../harness/complete.ts";
import { createRecorder, DELTAS_PER_FRAME } from "../harness/recorder.ts";
import { deltasOf, KB, sizeLabel, textOf } from "../harness/texts.ts";
import { race } from "../harness/timing.ts";
import { faster, type Result } from "../report/figures.ts";

const TARGETS = [
  { size: 2 * KB, leastRatio: 20 },
  { size: 20 * KB, leastRatio: 100 },
];

const converter = new TelegramFormatConverter();

function renderWithChatSdk(deltas: readonly string[]): string {
  const renderer = new StreamingMarkdownRenderer();
  let pushed = 0;
  for (const delta of deltas) {
    renderer.push(delta);
    if (++pushed % DELTAS_PER_FRAME === 0) converter.fromMarkdown(renderer.render());
  }
  return converter.fromMarkdown(renderer.finish());
}

export async function run(): Promise<Result> {
  const recorder = createRecorder(telegram());
  const figures = [];
  for (const { size, leastRatio } of TARGETS) {
    const text = textOf("answer", size);
    const deltas = deltasOf(text);
    const { messages, writes } = await recorder.stream(deltas);
    const frames = Math.floor(deltas.length / DELTAS_PER_FRAME);
    if (writes < frames) throw new Error(`Draftwire drew ${writes} frames of ${frames}`);
    requireWhole("Draftwire", text, messages);
    requireWhole("The Chat SDK", text, [renderWithChatSdk(deltas)]);
    const times = await race({
      ours: () => recorder.stream(deltas),
      theirs: () => renderWithChatSdk(deltas),
    });
    const work = `Stream ${sizeLabel(size)} to Telegram`;
    figures.push(faster({ work, name: "Chat SDK", ...times }, leastRatio));
  }
  return { figures };
}
