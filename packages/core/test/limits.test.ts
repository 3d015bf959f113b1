import { createDraftwire } from "@draftwire/core";
import { expect, test } from "vitest";
import { setUp } from "./harness.ts";

const past = (name) => ({ code: "limit", message: expect.stringContaining(`limits.${name}`) });
const thrownBy = (act) => Promise.resolve().then(act);

test("an answer past its limit ends the source, and keeps what came", async () => {
  const { wire, chat, clock, texts } = setUp({ wire: { limits: { answerChars: 100 } } });
  let given = 0;
  async function* endless() {
    for (;;) yield `word${given++} `;
  }
  await expect(clock.run(wire.deliver(chat.target(), endless()))).rejects.toMatchObject(
    past("answerChars"),
  );
  expect(given).toBeLessThan(20);
  expect(texts()).toEqual([
    expect.stringMatching(/^word0 .*word14/),
    expect.stringMatching(/incomplete/),
  ]);
});

test.each([
  "a".repeat(101),
  { type: "final", text: "a".repeat(101) },
  { type: "reasoning_delta", text: "a".repeat(101) },
])("an event past its limit is refused whole, and the turn can go on (%#)", async (event) => {
  const { wire, chat, clock, texts } = setUp({ wire: { limits: { eventChars: 100 } } });
  const turn = wire.startTurn(chat.target());
  await expect(thrownBy(() => turn.push(event))).rejects.toMatchObject(past("eventChars"));
  turn.push("b".repeat(100));
  await clock.run(turn.finish());
  expect(texts()).toEqual(["b".repeat(100)]);
});

test("files past the limit are refused, and the earlier ones go out", async () => {
  const { run, chat } = setUp({ wire: { limits: { attachments: 2 } } });
  const mediaUrls = ["data:,1", "data:,2", "data:,3"];
  await expect(run([{ type: "media", mediaUrls }])).rejects.toMatchObject(past("attachments"));
  expect(chat.messages().flatMap(({ files }) => files)).toHaveLength(2);
});

test("a turn past the limit is refused until another has ended", async () => {
  const { wire, chat, clock, run } = setUp({ wire: { limits: { openTurns: 1 } } });
  const open = wire.startTurn(chat.target());
  await expect(run(["Second."])).rejects.toMatchObject(past("openTurns"));
  await clock.run(open.finish());
  expect(await run(["Third."])).toMatchObject({ status: "delivered" });
});

test("a limit that is left undefined keeps its default", async () => {
  const { run } = setUp({ wire: { limits: { eventChars: undefined } } });
  await expect(run(["a".repeat(1_000_001)])).rejects.toMatchObject(past("eventChars"));
});

test.each([{ openTurns: 0 }, { answerChars: NaN }, { eventChars: "9" }, { answerChar: 9 }])(
  "limits of %o are refused by name",
  (limits) => {
    expect(() => createDraftwire({ plugins: [], limits })).toThrow(
      `limits.${Object.keys(limits)[0]}`,
    );
  },
);
