import { typed } from "@draftwire/testing";
import { describe, expect, test } from "vitest";
import { open, sentences } from "./open.ts";

const NATIVE = { streaming: { nativeTransport: true } };
const streamed = (chat) => chat.calls.some(({ kind }) => kind === "stream-start");

test("a direct answer grows in one message, as Markdown whose start never changes", async () => {
  const { chat, run, refusals } = await open(NATIVE);
  const answer =
    "# Tides\n\nAsk <@A1> or **the harbour master** about [it](https://example.org).\n\n```sh\ntide --all\n```\n\n- one\n- two\n\n| a | b |\n|---|---|\n| 1 | 22 |\n| 333 | 4 |\n\nDone.";
  await run(typed(answer, { size: 3, everyMs: 300 }));
  expect(chat.history).toMatchObject([
    { streaming: false, pings: [], text: expect.stringMatching(/^Tides.*Done\.$/s) },
  ]);
  expect(chat.history[0].versions.length).toBeGreaterThan(5);
  expect(refusals()).toEqual([]);
});

test.each([
  ["without nativeTransport", {}, {}],
  ["in a group", NATIVE, { chatType: "group" }],
  ["in mode off", { streaming: { mode: "off", nativeTransport: true } }, {}],
])("there is no stream %s", async (_, settings, where) => {
  const { chat, run, texts } = await open(settings);
  await run(typed(sentences(20)), { to: chat.target(where) });
  expect(streamed(chat)).toBe(false);
  expect(texts()).toEqual([sentences(20)]);
});

describe.each([false, true])(
  "a 20-minute, 60 KB turn (activeMessages: %s) arrives whole and once",
  (activeMessages) => {
    const answer = sentences(2600);
    const beats = typed(answer, { size: 250, everyMs: 5000 });

    test.each([
      ["when all goes well", () => {}],
      [
        "when the stream is refused at the start",
        (chat) => chat.inject({ on: "stream-start", fault: { type: "refuse" } }),
      ],
      [
        "when it expires in the middle",
        (chat, clock) => clock.setTimeout(() => chat.expireStreams(), 42_000),
      ],
      [
        "when its last call fails",
        (chat) => chat.inject({ on: "stream-stop", fault: { type: "server-error" } }),
      ],
      [
        "when its last call is refused",
        (chat) => chat.inject({ on: "stream-stop", fault: { type: "refuse" } }),
      ],
      [
        "when the reply to its last call is lost",
        (chat) => chat.inject({ on: "stream-stop", fault: { type: "lost-reply" } }),
      ],
      [
        "when the reply to a frame is lost",
        (chat) => chat.inject({ on: "stream-append", skip: 3, fault: { type: "lost-reply" } }),
      ],
      [
        "when frames keep failing",
        (chat) =>
          chat.inject({ on: "stream-append", skip: 3, times: 3, fault: { type: "server-error" } }),
      ],
    ])("%s", async (_, arrange) => {
      const { chat, clock, run, texts } = await open({ ...NATIVE, activeMessages });
      arrange(chat, clock);
      await run(beats);
      expect(streamed(chat)).toBe(true);
      expect(texts().join(" ")).toBe(answer);
      expect(chat.messages().filter(({ streaming }) => streaming)).toEqual([]);
      expect(chat.calls.filter(({ outcome }) => outcome === "rate-limited")).toEqual([]);
    });
  },
);

test("a lost reply to the first frame costs no text, and the receipt owns up", async () => {
  const { chat, run, texts } = await open(NATIVE);
  chat.inject({ on: "stream-start", fault: { type: "lost-reply" } });
  expect(await run(typed(sentences(20)))).toMatchObject({
    status: "delivered",
    maybeDuplicated: true,
  });
  expect(texts().at(-1)).toBe(sentences(20));
});
