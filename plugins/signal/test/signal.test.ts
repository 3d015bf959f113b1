import { createDraftwire } from "@draftwire/core";
import { createVirtualClock, play, typed } from "@draftwire/testing";
import { expect, onTestFinished, test } from "vitest";
import { startEmulator } from "../src/emulator/index.ts";
import { signal, signalTarget } from "../src/index.ts";

async function setUp(keys = {}, { agents = {}, host = (_chat) => ({}) } = {}) {
  const clock = createVirtualClock();
  const chat = await startEmulator({ clock });
  onTestFinished(() => chat.close());
  const config = { agents, channels: { signal: { ...chat.config, ...keys } } };
  const wire = createDraftwire({ plugins: [signal(host(chat))], config, clock, env: {} });
  const run = (beats, target = chat.target()) =>
    clock.run(wire.deliver(target, play(clock, beats)));
  return { chat, run, texts: () => chat.messages().map(({ text }) => text) };
}

const BLOCKS = { streaming: { block: { enabled: true } } };
const paragraphs = (count) =>
  Array.from(
    { length: count },
    (_, index) => `Part ${index} ${"runs on ".repeat(40)}and ends.`,
  ).join("\n\n");

test("by default it types through the work, then sends the answer alone", async () => {
  const { run, chat } = await setUp();
  const target = chat.target();
  const typing = [];
  const look = () => typing.push(chat.isTyping(target.to));
  await run(
    [{ type: "tool_start", id: "a", name: "read" }, 1000, look, 40_000, look, "Done."],
    target,
  );
  expect(typing).toEqual([true, true]);
  expect(chat.history).toMatchObject([{ versions: ["Done."], notified: true }]);
});

test("a silent turn stops typing", async () => {
  const { run, chat } = await setUp();
  const target = chat.target();
  await run([1000, "NO_REPLY"], target);
  expect([chat.calls.length, chat.isTyping(target.to), chat.history]).toEqual([2, false, []]);
});

test("a preview mode is a config error that names what is allowed", async () => {
  await expect(setUp({ streaming: { mode: "partial" } })).rejects.toThrow(
    /channels\.signal\.streaming\.mode.*off/,
  );
});

test("block replies wait for 1,500 characters, and only the first is urgent", async () => {
  const { run, chat, texts } = await setUp(BLOCKS);
  const early = [];
  await run([...typed(paragraphs(12)), () => early.push(...texts())]);
  expect(early[0].length).toBeGreaterThanOrEqual(1500);
  expect(texts().join("\n\n")).toBe(paragraphs(12));
  expect(chat.messages().filter(({ notified }) => notified)).toEqual([chat.messages()[0]]);
});

test("blocks-then-assembled-final", async () => {
  const parts = [
    "Three things are left to do.",
    "- Sand\n- Prime\n- Paint",
    "```sh\nmake finish\n```",
  ];
  const { run, texts } = await setUp(
    {
      streaming: { block: { enabled: true, coalesce: { minChars: 1, maxChars: 30, idleMs: 10 } } },
    },
    { agents: { defaults: { blockStreamingChunk: { minChars: 1, maxChars: 30 } } } },
  );
  await run([
    ...parts.flatMap((text) => [text, { type: "text_end" }, 2000]),
    { type: "final", text: parts.join("\n\n") },
  ]);
  expect(texts()).toEqual([parts[0], "• Sand\n• Prime\n• Paint", "make finish"]);
});

test("styles are ranges in UTF-16 units, and a link keeps its address", async () => {
  const { run, chat } = await setUp();
  await run(["😀 **b** *i* ~~s~~ `c` [d](https://example.com)"]);
  expect(chat.messages()[0].raw).toMatchObject({
    message: "😀 b i s c d (https://example.com)",
    textStyle: ["3:1:BOLD", "5:1:ITALIC", "7:1:STRIKETHROUGH", "9:1:MONOSPACE"],
  });
});

test("a table becomes bullets", async () => {
  const { run, texts } = await setUp();
  await run(["| Name | Age |\n|---|---|\n| Oak | 90 |"]);
  expect(texts()).toEqual(["• Name: Oak\n  Age: 90"]);
});

test("no message is cut at 2,000 bytes", async () => {
  const { run, chat, texts } = await setUp();
  const answer = "傍晚的风轻轻吹过山下的稻田。".repeat(100);
  await run([answer]);
  expect(texts().join("")).toBe(answer);
  expect(chat.messages().map(({ files }) => files)).toEqual([[], [], []]);
});

test("every message quotes the inbound one, from the number that received it", async () => {
  const { run, chat } = await setUp({ account: undefined });
  const event = chat.say("What now?", { chatType: "group" });
  await run([paragraphs(8)], signalTarget(event));
  const { sourceNumber, dataMessage } = event.envelope;
  const raw = {
    quoteTimestamp: dataMessage.timestamp,
    quoteAuthor: sourceNumber,
    quoteMessage: "What now?",
    groupId: dataMessage.groupInfo.groupId,
  };
  expect(chat.messages()).toMatchObject([{ raw }, { raw }]);
  expect(JSON.stringify(signal().storedTarget(signalTarget(event)))).not.toContain("What now?");
});

test("replyToModeByChatType turns quotes off in direct chats", async () => {
  const { run, chat } = await setUp({ replyToModeByChatType: { direct: "off" } });
  await run(["One."], chat.target({ chatType: "direct" }));
  await run(["Two."], chat.target({ chatType: "group" }));
  expect(chat.messages().map(({ replyTo }) => replyTo)).toEqual([undefined, expect.any(String)]);
});

test("a group message whose author is unknown is not quoted", async () => {
  const { run, chat } = await setUp();
  await run(["[[reply_to:1700000000000]] Hello."], chat.target({ chatType: "group" }));
  expect(chat.messages()).toMatchObject([{ text: "Hello.", replyTo: undefined }]);
});

test("an envelope with no message has no target", () => {
  expect(() => signalTarget({ envelope: { sourceNumber: "+12025550101" } })).toThrow(
    /holds no message/,
  );
});

test("a file goes as data, with its caption", async () => {
  const { run, chat } = await setUp();
  await run([
    { type: "media", mediaUrl: "data:image/png;base64,iVBORw0KGgo=", text: "A **chart**" },
  ]);
  expect(chat.messages()).toMatchObject([
    {
      text: "A chart",
      raw: {
        attachments: [
          expect.stringMatching(/^data:image\/png;filename=\S+\.png;base64,iVBORw0KGgo=$/),
        ],
      },
    },
  ]);
});

test.each(["NETWORK_FAILURE", "RATE_LIMIT_FAILURE", "IDENTITY_FAILURE"])(
  "a group is not sent to again after one member's %s",
  async (type) => {
    const { run, chat, texts } = await setUp();
    chat.failing.set(chat.members[1], type);
    const receipt = await run(["Hello."], chat.target({ chatType: "group" }));
    expect([receipt.status, receipt.maybeDuplicated, texts()]).toEqual([
      "delivered",
      false,
      ["Hello."],
    ]);
  },
);

test("a send that reached nobody over the network is repeated", async () => {
  const { run, chat, texts } = await setUp();
  chat.inject({ fault: { type: "refuse", error: "NETWORK_FAILURE" }, times: 4 });
  await run(["Hello."]);
  expect(texts()).toEqual(["Hello."]);
});

test.each([
  ["captcha", /captcha/],
  ["IDENTITY_FAILURE", /untrusted identities/],
  ["UNREGISTERED_FAILURE", /UNREGISTERED_FAILURE/],
  ["Group not found: x", /Group not found/],
])("%s fails at once, with the cause and the text", async (error, cause) => {
  const { run, chat } = await setUp();
  chat.inject({ fault: { type: "refuse", error }, times: 9 });
  await expect(run(["Hello."])).rejects.toMatchObject({
    message: expect.stringMatching(cause),
    undelivered: "Hello.",
  });
  expect(chat.calls.filter(({ kind }) => kind === "send")).toHaveLength(1);
});

test("a daemon can come from a function of the account", async () => {
  const asked = [];
  const host = (chat) => ({ daemon: (account) => (asked.push(account), chat.config) });
  const { run, chat, texts } = await setUp({ httpUrl: undefined, account: undefined }, { host });
  await run(["Hello."], signalTarget(chat.say("Hi"), { account: "work" }));
  expect([asked, texts()]).toEqual([["work"], ["Hello."]]);
});

test("a missing address names both ways to give one", async () => {
  const { run } = await setUp({ httpUrl: undefined });
  await expect(async () => run(["Hello."])).rejects.toThrow(
    /channels\.signal\.httpUrl.*SIGNAL_HTTP_URL/,
  );
});
