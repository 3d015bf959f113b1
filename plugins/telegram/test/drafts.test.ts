import { typed } from "@draftwire/testing";
import { Context } from "grammy";
import { expect, test } from "vitest";
import { telegramTarget } from "../src/index.ts";
import { done, open, search, sentences } from "./open.ts";

const NATIVE = { streaming: { nativeTransport: true } };

test.each([
  [{}, "sendMessageDraft", "sendMessage"],
  [{ richMessages: true }, "sendRichMessageDraft", "sendRichMessage"],
])(
  "one draft grows, then a real message takes its place, with %j",
  async (settings, draft, send) => {
    const { chat, run, writes } = await open({ ...NATIVE, ...settings });
    await run(typed(sentences(40), { everyMs: 200 }));
    expect([...new Set(writes().map(({ method }) => method))]).toEqual([draft, send]);
    expect(chat.history).toMatchObject([
      { deleted: true, raw: { can_stop: true } },
      { deleted: false, text: sentences(40), notified: true },
    ]);
  },
);

test("a draft outlasts a long, quiet tool", async () => {
  const { clock, start, texts } = await open(NATIVE);
  const turn = start([`${sentences(3)} `, search(), 100_000, done(), "Done."]);
  for (let second = 10; second < 100; second += 10) {
    await clock.advance(10_000);
    expect(texts().join()).toContain(sentences(3));
  }
  await clock.run(turn);
  expect(texts()).toEqual([`${sentences(3)}\n\nDone.`]);
});

test("a group gets edits", async () => {
  const { chat, run, writes } = await open(NATIVE);
  await run(typed(sentences(40), { everyMs: 200 }), { to: chat.target({ chatType: "group" }) });
  expect([...new Set(writes().map(({ kind }) => kind))]).toEqual(["send", "edit"]);
});

test.each([
  ["at the start", { on: "stream-start", fault: { type: "refuse" } }],
  ["in the middle", { on: "stream-append", skip: 2, fault: { type: "refuse" } }],
  [
    "by an old server",
    { on: "stream-start", fault: { type: "refuse", error: "Not Found: method not found" } },
  ],
])("a draft that is refused %s steps down to edits", async (_, rule) => {
  const { chat, run, texts, writes } = await open(NATIVE);
  chat.inject(rule);
  await run(typed(sentences(60), { everyMs: 200 }));
  expect(writes().at(-1).kind).toBe("edit");
  expect(texts()).toEqual([sentences(60)]);
});

test("the Stop button ends the turn and fires its signal", async () => {
  const { chat, clock, api, wire, target, texts } = await open(NATIVE);
  const turn = wire.startTurn({ ...target, thread: "5" });
  turn.push(`${sentences(3)} `);
  await clock.advance(2000);
  const update = chat.people.stop({ ...target, thread: "5" });
  wire.observe(telegramTarget(new Context(update, api, undefined)), { type: "stop" });
  turn.push("Too late.");
  expect(turn.signal.aborted).toBe(true);
  expect(await clock.run(turn.finish())).toMatchObject({ status: "stopped", stoppedBy: "person" });
  expect(texts().join()).not.toContain("Too late");
  expect(chat.messages().filter(({ streaming }) => streaming)).toEqual([]);
});

test("a 20-minute, 60 KB turn arrives whole and once", async () => {
  const { run, texts, refusals } = await open(NATIVE);
  const answer = sentences(2600);
  await run(typed(answer, { size: 250, everyMs: 5000 }));
  expect(texts().join(" ")).toBe(answer);
  expect(refusals()).toEqual([]);
});
