import { play, typed } from "@draftwire/testing";
import { describe, expect, test } from "vitest";
import { setup, start, tool } from "./setup.ts";

const START = "The tide turns at six. ";
const THINKING = [{ type: "reasoning_delta", text: "Compare both harbours. " }, 6000];

describe.each(["partial", "progress"])("%s", (mode) => {
  const beats = [...THINKING, ...tool("t", "tides.md"), START, 3000, "Leave early."];

  test("shows thinking and tools in the one post that becomes the answer", async () => {
    const { run, chat } = await setup({ streaming: { mode } });
    await run(beats, { reasoning: "stream" });
    expect(chat.history).toMatchObject([
      { text: `${START}Leave early.`, deleted: false, notified: true },
    ]);
    expect(chat.history[0].versions.join("\n")).toMatch(/Compare both harbours[^]*tides\.md/);
    expect(chat.history[0].versions.includes(START.trim())).toBe(mode === "partial");
  });

  test("hides thinking unless the turn asks for it", async () => {
    const { run, chat } = await setup({ streaming: { mode } });
    await run(beats);
    expect(chat.history.flatMap(({ versions }) => versions).join()).not.toMatch(/harbours/);
  });

  test("commandText status hides commands", async () => {
    const { run, chat } = await setup({
      streaming: { mode, [mode === "partial" ? "preview" : "progress"]: { commandText: "status" } },
    });
    await run([
      { type: "tool_start", id: "t", name: "exec", args: { command: "cat /srv/tides.md" } },
      7000,
      "Six.",
    ]);
    expect(chat.history[0].versions[0]).toMatch(/Exec/);
    expect(chat.history[0].versions.join()).not.toMatch(/tides/);
  });
});

test("block alternates text and tool posts; parallel and consecutive tools share one", async () => {
  const { run, chat, texts } = await setup({ streaming: { mode: "block" } });
  const parallel = [
    start("a", "brest.md"),
    start("b", "dover.md"),
    2000,
    { type: "tool_end", id: "a" },
    { type: "tool_end", id: "b" },
  ];
  await run([
    "First the ports.",
    2000,
    ...parallel,
    ...tool("c", "cork.md"),
    "Now the moon.",
    2000,
    ...tool("d", "moon.md"),
    "Six.",
  ]);
  expect(texts()).toEqual([
    "First the ports.",
    expect.stringMatching(/^📖.*brest\.md\n📖.*dover\.md\n📖.*cork\.md$/),
    "Now the moon.",
    expect.stringMatching(/^📖.*moon\.md$/),
    "Six.",
  ]);
  expect(chat.history).toHaveLength(5);
});

test("the default previews, and only the preview refuses link previews", async () => {
  const { run, chat } = await setup();
  const drafted = () =>
    expect(chat.messages()[0].raw.props).toEqual({ unsafe_links: "true", from_bot: "true" });
  await run([START, 3000, drafted, "See ", 3000, drafted, "https://example.org."]);
  expect(chat.messages()[0].raw.props).toEqual({ from_bot: "true" });
});

test("a deleted preview is followed by a fresh final", async () => {
  const { run, chat, texts, writes } = await setup();
  await run([START, 3000, () => chat.remove(chat.messages()[0].id), "Leave early."]);
  expect(writes()).toEqual(["send", "edit", "send"]);
  expect(texts()).toEqual([`${START}Leave early.`]);
});

test.each([
  ["the edit window closes", { editWindowMs: 2000 }, 0],
  ["edits are forbidden", {}, Infinity],
])("the answer is whole, once, when %s", async (_, server, times) => {
  const { run, chat, texts } = await setup({}, server);
  chat.inject({ on: "edit", fault: { type: "refuse" }, times });
  await run(typed(START.repeat(5), { size: START.length, everyMs: 3000 }));
  expect(texts()).toEqual([START.repeat(5).trim()]);
});

test.each([
  ["a file", { mediaUrl: "data:text/plain,tides" }, "upload"],
  ["an error", { text: "The chart is missing.", isError: true }, "send"],
])("a final with %s cancels the pending preview update", async (_, final, call) => {
  const { run, chat, writes } = await setup();
  await run([
    start("a", "brest.md"),
    100,
    start("b", "dover.md"),
    100,
    { type: "final", ...final },
  ]);
  expect(writes()).toEqual(["send", call, "delete"]);
  expect(chat.messages()).toMatchObject([{ text: final.text ?? "" }]);
});

test("block replies gather 1,500 characters", async () => {
  const { run, texts } = await setup({ streaming: { block: { enabled: true } } });
  await run(typed(`${START.repeat(12)}\n\n`.repeat(20), { size: 280, everyMs: 1500 }));
  expect(texts().length).toBeGreaterThan(2);
  for (const text of texts().slice(0, -1)) expect(text.length).toBeGreaterThan(1450);
});

test.each([
  [undefined, 16_383],
  [50_000, 16_383],
  [50_000, 4000],
])(
  "mattermost-over-post-cap: textChunkLimit %s, server limit %s",
  async (textChunkLimit, maxPostSize) => {
    const { run, client } = await setup({ textChunkLimit }, { maxPostSize });
    const answer = `${"Each tide table was checked twice before the boats left.\n\n".repeat(350)}End of survey.`;
    const receipt = await run(typed(answer, { size: 2000, everyMs: 1000 }));
    const posts = await Promise.all(receipt.messages.map(({ id }) => client.getPost(id)));
    expect(posts.map(({ message }) => message).join("\n\n")).toBe(answer);
    for (const { message } of posts) expect(message.length).toBeLessThanOrEqual(maxPostSize);
  },
);

test.each(["off", "all"])(
  "150 channels at once draw no 429, with replyToMode %s",
  async (replyToMode) => {
    const { clock, wire, chat, texts } = await setup({ replyToMode });
    const beats = typed(START.repeat(3), { everyMs: 1000 });
    await clock.run(
      Promise.all(
        Array.from({ length: 150 }, (_, index) =>
          wire.deliver(chat.target({ chat: index, chatType: "group" }), play(clock, beats)),
        ),
      ),
    );
    expect(texts()).toEqual(Array(150).fill(START.repeat(3).trim()));
    expect(chat.calls.filter(({ outcome }) => outcome !== "ok")).toHaveLength(0);
  },
);
