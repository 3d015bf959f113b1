import { createChunker } from "@draftwire/core";
import { describe, expect, test } from "vitest";
import { TextBuffer } from "../../src/turn/text-buffer.ts";
import { setUp } from "../harness.ts";
import { cut } from "./generate.ts";

const SHAPES = {
  prose: ["", "A crane lifts one **more** crate.\n\n"],
  "one paragraph": ["", "A crane lifts one more crate. "],
  "one fence": ["```js\n", "const a = b(c);\n\n"],
  "one table": ["| a | b |\n|---|---|\n", "| hex bolt | 250 |\n"],
  "one list": ["", "- an item of the list\n"],
  "one word": ["", "x"],
  "one code line": ["```\n", "y"],
  "one row": ["|a|b|\n|-|-|\n", "| x "],
  "unmatched markers": ["", "*a [b "],
  "one unmatched marker": ["_", "word and "],
  "deep nesting": ["", "> - "],
  "blank lines": ["a", "\n"],
};

/** Everything that is parsed is first sliced from the answer's buffer. */
async function charactersRead(work) {
  const slice = Object.getOwnPropertyDescriptor(TextBuffer.prototype, "slice");
  let read = 0;
  TextBuffer.prototype.slice = function (start, end) {
    const text = slice.value.call(this, start, end);
    read += text.length;
    return text;
  };
  await work().finally(() => Object.defineProperty(TextBuffer.prototype, "slice", slice));
  return read;
}

const INTERFACES = {
  async preview(text) {
    await setUp({ config: { streaming: { mode: "partial" } } }).run(
      cut(text, [2000]).flatMap((delta) => [delta, 5000]),
    );
  },
  async chunker(text) {
    const chunker = createChunker();
    for (const delta of cut(text, [64])) chunker.push(delta);
    chunker.flush();
  },
};

describe.each(Object.entries(INTERFACES))(
  "%s: the work for each character does not grow with the answer",
  (_, run) => {
    test.each(Object.entries(SHAPES))("%s", async (_name, [head, unit]) => {
      const [small, large] = [50_000, 150_000].map(
        (size) => head + unit.repeat(size / unit.length),
      );
      const perCharacter = async (text) => (await charactersRead(() => run(text))) / text.length;
      const base = await perCharacter(small);
      expect(base).toBeGreaterThan(0.9);
      // Quadratic work would triple.
      expect(await perCharacter(large)).toBeLessThan(base * 1.5);
    });
  },
);
