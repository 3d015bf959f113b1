import { createChunker } from "@draftwire/core";
import { htmlDialect, markdownDialect, plainDialect } from "@draftwire/core/plugin";
import { readHtml, readMarkdown } from "@draftwire/testing/emulator";
import fc from "fast-check";
import { expect, test } from "vitest";
import { setUp } from "../harness.ts";
import { cut, cuts, documents, styledWords } from "./generate.ts";

// The judge is marked. The product parses with markdown-it.
const runs = (numRuns) => ({
  endOnFailure: true,
  seed: Number(process.env.SEED ?? 7),
  numRuns: numRuns * Number(process.env.RUNS ?? 1),
});
const STRAY_MARKUP = /\*\*|~~|`|\]\(|_|\\|\|-|#/;
const unique = (text) => text.match(/w\d+z/g) ?? [];

async function deliver(
  deltas,
  limit,
  {
    dialect = markdownDialect,
    read = (body) => readMarkdown(body.text),
    facts = {},
    ...config
  } = {},
) {
  const dialects = [dialect({ maxChars: limit })];
  const { run, chat } = setUp({
    facts: { dialects, ...facts },
    read,
    config: { textChunkLimit: limit, markdown: { tables: "block" }, ...config },
  });
  await run(deltas.flatMap((delta) => [delta, 300]));
  expect(chat.calls.filter(({ outcome }) => outcome !== "ok")).toEqual([]);
  return chat;
}

test("every message stands alone, and each word keeps its place and its style", () =>
  fc.assert(
    fc.asyncProperty(
      documents,
      fc.integer({ min: 120, max: 700 }),
      fc.boolean(),
      async (source, limit, html) => {
        const options = html ? { dialect: htmlDialect, read: (body) => readHtml(body.text) } : {};
        const messages = (await deliver([source], html ? limit + 200 : limit, options)).messages();
        expect(messages.flatMap((message) => styledWords(message.html))).toEqual(
          styledWords(readMarkdown(source).html),
        );
        for (const { text } of messages) expect(text).not.toMatch(STRAY_MARKUP);
      },
    ),
    runs(120),
  ));

test("at any limit, no text is lost, repeated or reordered", () =>
  fc.assert(
    fc.asyncProperty(
      documents,
      fc.integer({ min: 8, max: 120 }),
      fc.constantFrom("code", "bullets", "off"),
      async (source, limit, tables) => {
        const chat = await deliver([source], limit, {
          dialect: plainDialect,
          read: (body) => body,
          markdown: { tables },
        });
        const shown = chat.messages().map(({ text }) => text);
        expect(unique(shown.join("").replace(/[\s>]/g, ""))).toEqual(unique(source));
        for (const text of shown) expect(text.isWellFormed()).toBe(true);
      },
    ),
    runs(60),
  ));

test("the breaks do not depend on the deltas, and no preview shows half a word or half-written syntax", () =>
  fc.assert(
    fc.asyncProperty(
      documents,
      fc.integer({ min: 120, max: 700 }),
      cuts,
      fc.constantFrom("partial", "block"),
      async (source, limit, sizes, mode) => {
        const options = { streaming: { mode } };
        const streamed = await deliver(cut(source, sizes), limit, options);
        const whole = await deliver([source], limit, options);
        expect(streamed.messages().map(({ raw }) => raw.text)).toEqual(
          whole.messages().map(({ raw }) => raw.text),
        );
        for (const frame of streamed.history.flatMap(({ versions }) => versions)) {
          expect(frame).not.toMatch(STRAY_MARKUP);
          expect(frame).not.toMatch(/\b[wh]\d*\b|\[/);
        }
      },
    ),
    runs(50),
  ));

test("an append-only stream that fits one message is never rewritten", () =>
  fc.assert(
    fc.asyncProperty(
      documents,
      cuts,
      fc.constantFrom("code", "block", "bullets"),
      async (source, sizes, tables) => {
        const chat = await deliver(cut(source, sizes), 100_000, {
          facts: { stream: {} },
          streaming: { mode: "partial" },
          markdown: { tables },
        });
        const whole = await deliver([source], 100_000, { markdown: { tables } });
        expect(chat.messages().map(({ text }) => text)).toEqual(
          whole.messages().map(({ text }) => text),
        );
        expect(chat.calls.filter(({ kind }) => kind === "edit")).toEqual([]);
      },
    ),
    runs(50),
  ));

test("the chunker's blocks stand alone, keep their bounds and do not depend on the deltas", () =>
  fc.assert(
    fc.property(
      documents,
      fc.integer({ min: 0, max: 300 }),
      fc.integer({ min: 120, max: 500 }),
      fc.constantFrom("paragraph", "newline", "sentence"),
      cuts,
      (source, minChars, maxChars, breakPreference, sizes) => {
        const blocksOf = (deltas) => {
          const chunker = createChunker({ minChars, maxChars, breakPreference });
          return [...deltas.flatMap((delta) => chunker.push(delta)), ...chunker.flush()];
        };
        const blocks = blocksOf([source]);
        expect(blocksOf(cut(source, sizes))).toEqual(blocks);
        expect(blocks.flatMap((block) => styledWords(readMarkdown(block).html))).toEqual(
          styledWords(readMarkdown(source).html),
        );
        for (const block of blocks) {
          expect(block.length).toBeLessThanOrEqual(maxChars);
          expect(readMarkdown(block).text).not.toMatch(STRAY_MARKUP);
        }
      },
    ),
    runs(200),
  ));

test("arbitrary marker soup loses no letter at any limit", () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(
        fc.constantFrom(
          "W",
          "W",
          "W",
          " ",
          " ",
          "\n",
          "\n\n",
          "*",
          "**",
          "_",
          "`",
          "```",
          "~~",
          "[",
          "]",
          "](",
          ")",
          "![",
          "|",
          "-",
          "- ",
          "> ",
          "# ",
          "1. ",
          "\\",
          "    ",
          "\t",
          "===",
          "|-|",
          ": ",
        ),
        { minLength: 1, maxLength: 120, size: "max" },
      ),
      fc.integer({ min: 10, max: 200 }),
      cuts,
      async (parts, limit, sizes) => {
        let count = 0;
        // Greek letters, since a fence's first word is its language and is not shown.
        const source = parts
          .join("")
          .replace(/W/g, () => String.fromCodePoint(0x3b1 + (count++ % 24)));
        const chat = await deliver(cut(source, sizes), limit, {
          dialect: plainDialect,
          read: (body) => body,
          streaming: { mode: "partial" },
        });
        const shown = chat
          .messages()
          .map(({ text }) => text)
          .join("");
        for (const letter of new Set(source.match(/[α-ω]/g))) expect(shown).toContain(letter);
      },
    ),
    runs(200),
  ));
