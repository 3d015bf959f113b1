import { shareArrived } from "../harness/complete.ts";
import { draftwireOnTelegram, type Post, paced } from "../harness/live.ts";
import { type MockFault, type MockOptions, startTelegramMock } from "../harness/telegram-mock.ts";
import { deltasOf, KB, textOf } from "../harness/texts.ts";
import { chatSdkOnTelegram } from "../peers/chat-sdk.ts";
import { grammyStream } from "../peers/grammy.ts";
import type { Result } from "../report/figures.ts";
import { onDiscord } from "./arrives-discord.ts";

const LAST_WORD = "Goodbye";
const STREAM_MS = 4000;
const LITERALS = ["i <n", "*.log", "[0, 1)"];

interface Case {
  name: string;
  text: string;
  mock?(): MockOptions;
  /** Must arrive exactly as written. */
  literals?: string[];
}

const answer = (size: number): string => `${textOf("answer", size)}\n\n${LAST_WORD}`;

const onLastWrite = (name: string, fault: MockFault): Case => ({
  name: `${name} on the last write`,
  text: answer(2 * KB),
  mock() {
    const faults = [fault];
    return {
      onWrite: ({ method, text }) =>
        text.includes(LAST_WORD) && !method.endsWith("Draft") ? faults.pop() : undefined,
    };
  },
});

const CASES: Case[] = [
  {
    name: "12 KB to Telegram, without rich messages",
    text: answer(12 * KB),
    mock: () => ({ richMessages: false }),
  },
  { name: "40 KB to Telegram", text: answer(40 * KB) },
  {
    name: "Preview deleted mid-turn",
    text: answer(2 * KB),
    mock() {
      let writes = 0;
      return { onWrite: (_, messages) => (++writes === 3 ? messages.clear() : undefined) };
    },
  },
  onLastWrite("A 429 of 1 s", { retryAfter: 1 }),
  onLastWrite("A 429 of 8 s", { retryAfter: 8 }),
  onLastWrite("A lost request", "lost-request"),
  onLastWrite("A lost reply", "lost-reply"),
  {
    name: LITERALS.map((literal) => `\`${literal}\``).join(", "),
    text: `Keep it in [0, 1) and delete *.log files while i <n holds. ${LAST_WORD}`,
    literals: LITERALS,
  },
];

const CONTENDERS: Record<string, (url: string) => Post | Promise<Post>> = {
  Draftwire: draftwireOnTelegram,
  "Chat SDK": chatSdkOnTelegram,
  "@grammyjs/stream, Markdown": (url) => grammyStream(url, "streamMarkdown"),
  "@grammyjs/stream, unformatted": (url) => grammyStream(url, "streamMessage"),
};

function verdict({ text, literals = [] }: Omit<Case, "name">, messages: string[], threw: boolean) {
  const share = shareArrived(text, messages);
  const shown = messages.join("\n");
  if (share < 1)
    return `${share ? `${Math.floor(share * 100)}%` : "nothing"}, ${threw ? "an" : "no"} error`;
  if (shown.split(LAST_WORD).length > 2) return "duplicated";
  return literals.every((literal) => shown.includes(literal)) ? "whole" : "altered";
}

/** The last word comes after a pause, so that only the last write can hold it. */
async function* modelOf(text: string): AsyncGenerator<string> {
  const deltas = deltasOf(text.slice(0, -LAST_WORD.length), 20);
  yield* paced(deltas, STREAM_MS / deltas.length);
  yield* paced([LAST_WORD], 100);
}

const throws = (work: Promise<unknown>): Promise<boolean> =>
  work.then(
    () => false,
    () => true,
  );

async function onTelegram(each: Case, open: (url: string) => Post | Promise<Post>) {
  const mock = await startTelegramMock(each.mock?.());
  const threw = await throws((await open(mock.url))("1", modelOf(each.text)));
  await mock.close();
  return verdict(each, mock.messages("1"), threw);
}

export async function run(): Promise<Result> {
  // First and alone: the others' work would slow the frames, and so spare the limits.
  const text = answer(5 * KB);
  const discord = await onDiscord((post, to) => throws(post(to, paced(deltasOf(text, 20), 40))));
  const rows = await Promise.all(
    CASES.map(async (each) => [
      each.name,
      ...(await Promise.all(Object.values(CONTENDERS).map((open) => onTelegram(each, open)))),
    ]),
  );
  const cells = discord.map(({ messages, threw }) => verdict({ text }, messages, threw));
  rows.splice(2, 0, ["5 KB to Discord", ...cells, "n/a", "n/a"]);
  const [ours, peer] = discord.map(({ rateLimited }) => rateLimited);
  const whole = (column: number): number => rows.filter((row) => row[column] === "whole").length;
  return {
    figures: [
      {
        work: "429s in one 5 KB Discord answer",
        ours: String(ours),
        other: `Chat SDK ${peer}`,
        target: "0",
        met: ours === 0,
      },
      {
        work: "Hard cases that arrive whole",
        ours: `${whole(1)} of ${rows.length}`,
        other: `Chat SDK ${whole(2)}`,
        target: "all",
        met: whole(1) === rows.length,
      },
    ],
    tables: [{ caption: "", head: ["Case", ...Object.keys(CONTENDERS)], rows }],
  };
}
