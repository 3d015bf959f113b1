import fc from "fast-check";
import { expect, test } from "vitest";
import { open } from "./open.ts";

const MARKUP = [
  "**",
  "*",
  "~~",
  "`",
  "[",
  "](https://example.org)",
  "](nowhere)",
  " ",
  " ",
  "\n",
  "\n\n",
  "\n> ",
  "> ",
  "\n- ",
  "- ",
  "\n  ",
  "\n# ",
  "\n```\n",
  "```\n",
  "😀",
  "@harbour",
  "\t",
];
const markdown = fc
  .array(fc.oneof(fc.constantFrom(...MARKUP), fc.constantFrom(...MARKUP), fc.constant("word")), {
    maxLength: 40,
    size: "max",
  })
  .map((parts) =>
    [...parts, "\n\n", "word"]
      .map((part, index) => (part === "word" ? `W${index}Z` : part))
      .join(""),
  );

test.each([{}, { richMessages: true }])(
  "Telegram takes any mix of styles, with %j",
  async (settings) => {
    const { chat, run, refusals } = await open(settings);
    let chats = 0;
    await fc.assert(
      fc.asyncProperty(markdown, async (source) => {
        const to = chat.target({ chat: ++chats });
        await run([source], { to });
        const messages = chat.messages().filter((message) => message.to === to.to);
        expect(refusals().filter((call) => call.to === to.to)).toEqual([]);
        expect(messages.flatMap(({ pings }) => pings)).toEqual([]);
        expect(messages.at(-1).text).toContain(source.split("\n").at(-1));
      }),
      { seed: 20_260_104, numRuns: 400 },
    );
  },
);
