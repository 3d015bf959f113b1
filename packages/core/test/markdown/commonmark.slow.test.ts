import { readFileSync } from "node:fs";
import { join } from "node:path";
import { markdownDialect, plainDialect } from "@draftwire/core/plugin";
import { readHtml, readMarkdown } from "@draftwire/testing/emulator";
import { expect, test } from "vitest";
import { setUp } from "../harness.ts";
import { cut } from "./generate.ts";

// The CommonMark spec's examples, by John MacFarlane (CC-BY-SA 4.0), are not part of this repository.
const examples = JSON.parse(
  readFileSync(join(process.env.COMMONMARK_DIR ?? "../shared/commonmark", "examples.json"), "utf8"),
);

const letters = (text) => text.replace(/[^\p{L}]/gu, "");

async function shown(deltas, dialect, read, limit) {
  const { run, chat } = setUp({
    facts: { dialects: [dialect({ maxChars: limit })] },
    read,
    config: { textChunkLimit: limit, streaming: { mode: "partial" } },
  });
  await run(deltas.flatMap((delta) => [delta, 600]));
  expect(chat.calls.filter(({ outcome }) => outcome !== "ok")).toEqual([]);
  return chat.messages().map(({ text }) => text);
}

function isSubsequence(part, whole) {
  let at = 0;
  return Array.from(part).every((letter) => (at = whole.indexOf(letter, at) + 1) > 0);
}

test.each(examples)("example $example ($section)", async ({ markdown, html, section }) => {
  // Raw HTML is text here, so the Markdown inside it is read as Markdown.
  const visible = letters(
    (section === "HTML blocks" ? readMarkdown(markdown) : readHtml(html)).text,
  );
  for (const [dialect, read] of [
    [plainDialect, (body) => body],
    [markdownDialect, (body) => readMarkdown(body.text)],
  ]) {
    const whole = await shown([markdown], dialect, read, 4000);
    for (const limit of [4000, 40, 16]) {
      const messages = await shown([markdown], dialect, read, limit);
      expect(
        isSubsequence(visible, letters(messages.join(""))),
        `${visible} in ${messages.join("|")}`,
      ).toBe(true);
      // Nothing is repeated: all that shows was written, but for a target that several links share.
      expect(letters(messages.join("")).length).toBeLessThanOrEqual(
        Math.max(letters(markdown).length, letters(whole.join("")).length),
      );
      expect(await shown(cut(markdown, [1, 3, 2]), dialect, read, limit)).toEqual(messages);
    }
  }
});
