import type { RenderContext } from "../dialect.ts";
import { isWebLink } from "../links.ts";
import { escapeLineStart, escapeMarkdown } from "./escape.ts";

/** How one platform spells Markdown. Each default is CommonMark's, with GitHub's extensions. */
export interface Flavor {
  bold: string;
  italic: string;
  strike: string;
  /** Makes text outside code literal. This is also the place to defuse mentions. */
  escape: (text: string, context: RenderContext) => string;
  /** Keeps a line of a paragraph from reading as a heading, quote or list. */
  escapeLineStart: (line: string) => string;
  /** Ends a line inside a paragraph. */
  lineBreak: string;
  /** One column of the indentation of such a line. */
  indent: string;
  codeSpan: (text: string) => string;
  /** A code block's opening line, its text and its closing line. */
  codeBlock: (text: string, language: string) => readonly [string, string, string];
  /** Whether the platform can link to this target. Any other is written after its label. */
  keepsLink: (href: string) => boolean;
  /** `label` is already rendered. */
  link: (label: string, href: string) => string;
  /** Deeper headings become bold lines. */
  headingLevels: number;
  /** What starts a line of small print. Without it, the line is in italics. */
  subtext?: string;
  bullet: string;
  /** The platform draws `[ ]` and `[x]` at the start of an item. Otherwise they become ☐ and ☑. */
  tasks: boolean;
  quote: string;
  nestedQuotes: boolean;
  rule: string;
  tables: boolean;
}

const longestTicks = (text: string): number =>
  (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);

export const COMMONMARK: Flavor = {
  bold: "**",
  italic: "*",
  strike: "~~",
  escape: escapeMarkdown,
  escapeLineStart,
  lineBreak: "\n",
  indent: "\u00a0",
  codeSpan(text) {
    const ticks = "`".repeat(longestTicks(text) + 1);
    const pad = /^`|`$|^ .*\S.* $/.test(text) ? " " : "";
    return ticks + pad + text + pad + ticks;
  },
  codeBlock(text, language) {
    // A Markdown sample may yet show a fence, and a native stream cannot lengthen the one it has sent.
    const usual = language === "md" || language === "markdown" ? 4 : 3;
    const fence = "`".repeat(
      text.includes("```") ? Math.max(usual, longestTicks(text) + 1) : usual,
    );
    return [fence + language, text, fence];
  },
  keepsLink: isWebLink,
  link: (label, href) =>
    `[${label.replace(/(`+).*?\1|\\.|[[\]]/g, (found) => (found.length > 1 ? found : `\\${found}`))}](${href.replace(/[()<>\\]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`)})`,
  headingLevels: 6,
  bullet: "-",
  tasks: true,
  quote: "> ",
  nestedQuotes: true,
  rule: "---",
  tables: true,
};
