import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { ROOT } from "./paths.ts";

export const KB = 1000;

const WORDS = `the a of to and in is that it for with as on when each this you can will not server
  request cache value returns because before after message queue worker retry timeout should every
  change file test build index query table column memory thread handler result error first second
  however usually simple larger between without configuration deployment connection`.split(/\s+/);
const HAN = "服务器在收到请求之后会先检查缓存如果没有结果就查询数据库然后把内容返回给用户".split(
  "",
);
const EMOJI = ["🎉", "👍🏽", "👩‍💻", "🇵🇹", "✅", "👨‍👩‍👧", "🚀", "❤️"];

/** Seeded pieces of Markdown, so that every run reads the same texts. */
function createWriter() {
  const random = xoroshiro128plus(1);
  const between = (least: number, most: number): number => uniformInt(random, least, most);
  const pick = (from: readonly string[]): string => from[between(0, from.length - 1)] ?? "";
  const some = (least: number, most: number, piece: () => string, joiner = " "): string =>
    Array.from({ length: between(least, most) }, piece).join(joiner);
  const word = (): string => pick(WORDS);
  const link = (): string => `[${some(1, 3, word)}](https://example.com/${word()}/${word()})`;
  const styled = (): string =>
    [`**${word()} ${word()}**`, `*${word()}*`, `\`${word()}()\``][between(0, 39)] ?? word();
  const sentence = (piece = styled): string => `Then ${some(6, 18, piece)}.`;
  const paragraph = (piece = styled): string => some(2, 5, () => sentence(piece));
  const statement = (): string =>
    `const ${word()} = await ${word()}(${word()}, ${between(0, 99)});`;
  const fence = (): string => `\`\`\`ts\n${some(3, 14, statement, "\n")}\n\`\`\``;
  const item = (): string => `- ${sentence()}`;
  const row = (): string => `| ${word()} | ${some(2, 5, styled)} | ${between(0, 999)} |`;
  return { between, pick, some, word, link, sentence, paragraph, statement, fence, item, row };
}

interface Shape {
  open?: string;
  close?: string;
  piece(write: ReturnType<typeof createWriter>, index: number): string;
}

const TABLE_HEAD = "| Name | Meaning | Count |\n|---|---|---|\n";

const RECIPES = {
  answer: {
    piece: (write, index) =>
      `${[
        () => `## Step ${write.some(1, 3, write.word)}`,
        () => write.paragraph(),
        () => write.some(3, 5, write.item, "\n"),
        () => `${write.paragraph()} See ${write.link()}.`,
        write.fence,
        () => write.paragraph(),
      ][index % 6]?.()}\n\n`,
  },
  prose: { piece: (write) => `${write.paragraph()}\n\n` },
  code: { piece: (write) => `${write.sentence()}\n\n${write.fence()}\n\n` },
  fence: { open: "```ts\n", close: "```", piece: (write) => `${write.statement()}\n` },
  indented: { piece: (write) => `    ${write.statement()}\n` },
  table: { open: TABLE_HEAD, piece: (write) => `${write.row()}\n` },
  list: { piece: (write) => `${write.item()}\n` },
  paragraph: { piece: (write) => `${write.sentence()} ` },
  cjk: {
    piece: (write, index) =>
      `${write.some(10, 40, () => write.pick(HAN), "")}。${index % 6 === 5 ? "\n\n" : ""}`,
  },
  emoji: {
    piece: (write) =>
      `${write.paragraph(() => (write.between(0, 2) ? write.word() : write.pick(EMOJI)))}\n\n`,
  },
  links: {
    piece: (write) =>
      `${write.sentence(() => (write.between(0, 2) ? write.word() : write.link()))}\n\n`,
  },
} satisfies Record<string, Shape>;

export type ShapeName = keyof typeof RECIPES | "readme";
export const SHAPES = [...Object.keys(RECIPES), "readme"] as ShapeName[];

/** About `size` characters of one shape. */
export function textOf(name: ShapeName, size: number): string {
  if (name === "readme") return readmeText(size);
  const shape: Shape = RECIPES[name];
  const write = createWriter();
  let text = shape.open ?? "";
  for (let index = 0; text.length < size; index++) text += shape.piece(write, index);
  return text.trimEnd() + (shape.close ? `\n${shape.close}` : "");
}

/** The installed packages' READMEs of 4 to 40 KB: text that nobody wrote for this benchmark. */
export function* readmes(): Generator<string> {
  const folder = join(ROOT, "node_modules/.pnpm/node_modules");
  for (const name of readdirSync(folder).sort()) {
    const file = join(folder, name, "README.md");
    const text = existsSync(file) ? readFileSync(file, "utf8") : "";
    if (text.length >= 4 * KB && text.length <= 40 * KB) yield text;
  }
}

function readmeText(size: number): string {
  let text = "";
  for (const readme of readmes()) {
    text += `${readme}\n\n`;
    if (text.length > size) break;
  }
  return text.slice(0, text.indexOf("\n", size));
}

/** Cuts between code points, as a model's tokens do. */
export const deltasOf = (text: string, size = 4): string[] =>
  text.match(new RegExp(`[^]{1,${size}}`, "gu")) ?? [];

export const sizeLabel = (size: number): string => (size < KB ? `${size} B` : `${size / KB} KB`);
