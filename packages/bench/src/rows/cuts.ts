import MarkdownIt, { type Token } from "markdown-it";
import { chunk } from "../harness/chunk.ts";
import { deltasOf, textOf } from "../harness/texts.ts";
import { hasOpenClaw, loadOpenClawChunker } from "../peers/openclaw.ts";
import type { Result } from "../report/figures.ts";

const BOUNDS = { minChars: 100, maxChars: 200 };
const WORDS = textOf("paragraph", 500).replace(/[*`().]/g, "");
const LINES = WORDS.match(/\S.{20,40}(?= )/g) ?? [];
const lines = (line: (text: string, index: number) => string): string => LINES.map(line).join("\n");
const CODE = lines((text) => text);

/** Each is longer than a block, so a cut has to fall inside it. */
const CASES: Record<string, string> = {
  paragraph: WORDS,
  bold: `**${WORDS}**`,
  italic: `*${WORDS}*`,
  strikethrough: `~~${WORDS}~~`,
  "bold in italic": `*start **${WORDS}** end*`,
  "inline code": `\`${WORDS}\``,
  "link label": `[${WORDS}](https://example.com/a)`,
  "many links": LINES.map((text) => `[${text}](https://example.com/a)`).join(" "),
  fence: `\`\`\`ts\n${CODE}\n\`\`\``,
  "tilde fence": `~~~ts\n${CODE}\n~~~`,
  "fence in a fence": `\`\`\`\`md\n\`\`\`ts\n${CODE}\n\`\`\`\n\`\`\`\``,
  "fence in a list": `- item\n\n  \`\`\`ts\n${lines((text) => `  ${text}`)}\n  \`\`\``,
  "fence in a quote": `> \`\`\`ts\n${lines((text) => `> ${text}`)}\n> \`\`\``,
  "indented code": lines((text) => `    ${text}`),
  "quote of one line": `> ${WORDS}`,
  "quote of many lines": lines((text) => `> ${text}`),
  table: `| a | b |\n|---|---|\n${lines((text) => `| x | ${text} |`)}`,
  "bulleted list": lines((text) => `- ${text}`),
  "numbered list": lines((text, index) => `${index + 1}. ${text}`),
  "bold across lines": `**${CODE}**`,
  "bold Chinese": `**${textOf("cjk", 600).replace(/\s/g, "")}完**`,
};

const parser = new MarkdownIt();
const STYLES = new Set(["strong", "em", "s", "a", "blockquote", "td", "th"]);

/** Every letter and mark with the style that it is drawn in. A table's header may repeat. */
function styledCharacters(markdown: string): string[] {
  const open: string[] = [];
  const read = (token: Token): string[] => {
    if (token.children) return token.children.flatMap(read);
    if (STYLES.has(token.tag) && token.nesting > 0) open.push(token.tag + token.attrGet("href"));
    if (STYLES.has(token.tag) && token.nesting < 0) open.pop();
    if (open.at(-1)?.startsWith("th")) return [];
    const style = `${open.toSorted().join()} ${token.tag} ${token.tag === "code" && token.info}`;
    return (token.content.match(/\S/gu) ?? []).map((character) => character + style);
  };
  return parser.parse(markdown, {}).flatMap(read);
}

function failures(cut: typeof chunk): string[] {
  return Object.entries(CASES).flatMap(([name, text]) => {
    const blocks = cut(deltasOf(text), BOUNDS);
    const same = blocks.flatMap(styledCharacters).join() === styledCharacters(text).join();
    return same && blocks.every(({ length }) => length <= BOUNDS.maxChars) ? [] : name;
  });
}

export async function run(): Promise<Result> {
  const peer = hasOpenClaw() ? await loadOpenClawChunker() : undefined;
  const total = Object.keys(CASES).length;
  const ours = failures(chunk);
  const theirs = peer && failures((deltas) => peer(deltas, BOUNDS));
  const broken = (names: string[]): string => names.join(", ") || "nothing";
  return {
    figures: [
      {
        work: "Forced splits that read the same",
        ours: `${total - ours.length} of ${total}`,
        other: theirs ? `OpenClaw ${total - theirs.length}` : "",
        target: "all",
        met: ours.length === 0,
      },
    ],
    tables: [
      {
        caption: "",
        head: ["Chunker", "Broken by a forced split"],
        rows: [["Draftwire", broken(ours)], ...(theirs ? [["OpenClaw", broken(theirs)]] : [])],
      },
    ],
  };
}
