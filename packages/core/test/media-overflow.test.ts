import { typed } from "@draftwire/testing";
import { describe, expect, test } from "vitest";
import { withUploads } from "./media-uploads.ts";
import { words, wordsIn } from "./recovery/world.ts";

const ALL = words(400);
const ANSWER = `\`\`\`js\n${ALL.join("\n")}\n\`\`\``;
const config = { textChunkLimit: 300, maxMessages: 2 };
const WAYS = [
  ...["off", "partial", "block", "progress"].map((mode) => ({ mode })),
  { mode: "off", block: { enabled: true } },
];

describe.each(WAYS)("past maxMessages with %j", (streaming) => {
  test("the answer goes on in a file that stands alone", async () => {
    const { run, texts, files, chat } = withUploads({
      config,
      facts: { media: { captions: true } },
    });
    const receipt = await run(typed(ANSWER), { streaming });
    expect(chat.history).toHaveLength(3);
    expect(files).toMatchObject([{ name: "answer.md", text: expect.stringMatching(/^```js\n/) }]);
    expect(wordsIn(texts().join() + files[0].text)).toEqual(ALL);
    expect(receipt.text).toBe(ANSWER);
  });

  test("a refused file gives way to messages, and nothing points to it", async () => {
    const { run, texts, chat } = withUploads({ config });
    chat.inject({ on: "upload", fault: { type: "refuse" } });
    await run(typed(ANSWER), { streaming });
    expect(wordsIn(texts().join())).toEqual(ALL);
    expect(texts().join()).not.toMatch(/attach/);
  });
});

test("a channel without uploads gets every message", async () => {
  const { run, texts } = withUploads({ config, facts: { without: ["upload"] } });
  await run([ANSWER]);
  expect(wordsIn(texts().join())).toEqual(ALL);
});

test("an answer that just fits gets no file", async () => {
  const { run, texts, files } = withUploads({ config });
  await run([`${"a".repeat(290)}\n\n${"b".repeat(290)}\n`]);
  expect([texts().length, files]).toEqual([2, []]);
});

test("half a surrogate pair, # and % do not break the file", async () => {
  const { run, files } = withUploads({ config });
  await run([`${ANSWER}\n\n# 100% \ud83d done`]);
  expect(files[0].text).toMatch(/# 100% \ufffd done$/);
});

test("a file that is never acknowledged is reported as undelivered text", async () => {
  const { run, texts, chat } = withUploads({ config, facts: { media: { captions: true } } });
  chat.inject({ skip: 2, times: Infinity, fault: { type: "refuse", error: "fatal" } });
  const { undelivered } = await run([ANSWER]).catch((error) => error);
  expect(wordsIn(texts().join() + undelivered)).toEqual(ALL);
});
