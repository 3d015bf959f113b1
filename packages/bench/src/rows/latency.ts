import { setTimeout as sleep } from "node:timers/promises";
import { requireWhole } from "../harness/complete.ts";
import { draftwireOnTelegram, type Post, paced } from "../harness/live.ts";
import { type MockWrite, startTelegramMock } from "../harness/telegram-mock.ts";
import { deltasOf, textOf } from "../harness/texts.ts";
import { median } from "../harness/timing.ts";
import { chatSdkOnTelegram } from "../peers/chat-sdk.ts";
import { faster, ms, type Result } from "../report/figures.ts";

const TURNS = 9;
const DELTA_EVERY_MS = 10;
/** Telegram's first preview waits for this much, so that its notification says something. */
const ENOUGH_CHARS = 30;
const MOST_FIRST_MS = 150;

async function measure(name: string, open: (url: string) => Post | Promise<Post>) {
  const writes: MockWrite[] = [];
  const mock = await startTelegramMock({ onWrite: (write) => void writes.push(write) });
  const post = await open(mock.url);
  await post("99", paced(deltasOf(textOf("prose", 600)), 0));
  const turns = Array.from({ length: TURNS }, async (_, index) => {
    // Lengths differ, so that the turns end at different moments between two frames.
    const text = textOf("prose", 2000)
      .replace(/[*`]/g, "")
      .slice(0, 1000 + 50 * index);
    const deltas = deltasOf(text);
    const chat = String(index + 1);
    await sleep(index * 170);
    const startedAt = performance.now();
    await post(chat, paced(deltas, DELTA_EVERY_MS));
    requireWhole(name, text, mock.messages(chat));
    const own = writes.filter((write) => write.chat === chat);
    const arrivalOf = (chars: number): number => startedAt + Math.ceil(chars / 4) * DELTA_EVERY_MS;
    const firstAt = own[0]?.at ?? Number.NaN;
    return {
      first: firstAt - arrivalOf(1),
      afterEnough: firstAt - arrivalOf(ENOUGH_CHARS),
      lag: (own.at(-1)?.at ?? Number.NaN) - arrivalOf(text.length),
    };
  });
  const measured = await Promise.all(turns);
  await mock.close();
  const sorted = (key: keyof (typeof measured)[number]): number[] =>
    measured.map((turn) => turn[key]).sort((a, b) => a - b);
  return { first: sorted("first"), afterEnough: sorted("afterEnough"), lag: sorted("lag") };
}

export async function run(): Promise<Result> {
  const ours = await measure("Draftwire", draftwireOnTelegram);
  const peer = await measure("The Chat SDK", chatSdkOnTelegram);
  const afterEnough = median(ours.afterEnough);
  return {
    figures: [
      {
        work: "First delta to first text",
        ours: `${ms(median(ours.first))}, ${ms(afterEnough)} after ${ENOUGH_CHARS} characters`,
        other: `Chat SDK ${ms(median(peer.first))}`,
        target: `${MOST_FIRST_MS} ms after ${ENOUGH_CHARS} characters`,
        met: afterEnough <= MOST_FIRST_MS,
      },
      faster(
        { work: "Last delta to final text", ours: ours.lag, name: "Chat SDK", theirs: peer.lag },
        2,
      ),
    ],
  };
}
