import fc from "fast-check";

// Documents hold `W` for a word and `H` for a word in a table's header. Each is then made unique.
const word = fc.constantFrom(
  "W",
  "W",
  "W",
  "W",
  "W,",
  "W.",
  "(W)",
  "W 語。",
  "W 👩‍👩‍👧",
  "W \\* &amp;",
);
const words = (most) =>
  fc.array(word, { minLength: 1, maxLength: most, size: "max" }).map((all) => all.join(" "));
const plain = (most) =>
  fc.integer({ min: 1, max: most }).map((count) => Array(count).fill("W").join(" "));

const inline = fc
  .array(
    fc.oneof(
      { weight: 4, arbitrary: words(12) },
      plain(25).map((text) => `**${text}**`),
      plain(6).map((text) => `*${text}*`),
      plain(6).map((text) => `~~${text}~~`),
      fc.tuple(plain(5), plain(5)).map(([a, b]) => `**${a} _${b}_ W**`),
      plain(4).map((text) => `\`${text}\``),
      plain(4).map((text) => `[${text}](https://example.org/a)`),
    ),
    { minLength: 1, maxLength: 5 },
  )
  .map((parts) => parts.join(" "));

const indent = (text, first, rest) => first + text.replace(/\n(?=.)/g, `\n${rest}`);

const { block } = fc.letrec((tie) => ({
  block: fc.oneof(
    { maxDepth: 3, depthSize: "small" },
    {
      weight: 3,
      arbitrary: fc.array(inline, { minLength: 1, maxLength: 3 }).map((lines) => lines.join("\n")),
    },
    plain(4).map((text) => `## ${text}`),
    fc
      .tuple(
        fc.constantFrom("```", "~~~", "````"),
        fc.array(fc.oneof(plain(5), fc.constantFrom("", "  W", "- W")), {
          maxLength: 14,
          size: "max",
        }),
      )
      .map(([fence, lines]) => `${fence}js\nW\n${lines.join("\n")}\n${fence}`),
    fc
      .array(plain(2), { minLength: 1, maxLength: 14, size: "max" })
      .map((rows) => `| H | H |\n|---|--:|\n${rows.map((row) => `| ${row} | W |`).join("\n")}`),
    tie("blocks").map((text) => text.replace(/^/gm, "> ")),
    fc
      .tuple(
        fc.boolean(),
        fc.array(fc.tuple(inline, fc.option(tie("block"), { freq: 2 })), {
          minLength: 1,
          maxLength: 4,
        }),
      )
      .map(
        ([ordered, items]) =>
          `W\n\n${items.map(([text, more], index) => indent([text, more].filter(Boolean).join("\n\n"), ordered ? `${index + 1}. ` : "- ", ordered ? "   " : "  ")).join("\n")}`,
      ),
  ),
  blocks: fc.array(tie("block"), { minLength: 1, maxLength: 3 }).map((all) => all.join("\n\n")),
}));

export const documents = fc.array(block, { minLength: 1, maxLength: 6 }).map((blocks) => {
  let count = 0;
  return blocks.join("\n\n").replace(/[WH]/g, (kind) => `${kind.toLowerCase()}${count++}z`);
});

/** Sizes of deltas, to be repeated. */
export const cuts = fc.array(fc.integer({ min: 1, max: 60 }), { minLength: 1, maxLength: 8 });

export function cut(text, sizes) {
  const deltas = [];
  for (let at = 0; at < text.length; at += deltas.at(-1).length)
    deltas.push(text.slice(at, at + sizes[deltas.length % sizes.length]));
  return deltas;
}

/** Each unique word of some HTML with the inline styles that it has. */
export function styledWords(html) {
  const open = [];
  const found = [];
  for (const [token, closing, tag] of html.matchAll(/<(\/?)(\w+)[^>]*>|w\d+z/g)) {
    if (!tag)
      found.push([token, ...[...new Set(open)].sort((a, b) => a.localeCompare(b))].join(" "));
    else if (!["strong", "em", "del", "code", "a", "td"].includes(tag)) continue;
    else if (closing) open.splice(open.lastIndexOf(tag), 1);
    else open.push(tag);
  }
  return found;
}
