import type { BreakPreference } from "../markdown/page.ts";

export const JOINERS: Readonly<Record<BreakPreference, string>> = {
  paragraph: "\n\n",
  newline: "\n",
  sentence: " ",
};

/** A line that is no heading, item, quote, fence, rule or table row. */
const PROSE = /^(?!\d+[.)]\s|[-+*]\s|[#>\s]|```|~~~|---|___|===)[^|\n]+$/;

/** `preferred` between two lines of prose. Anything else needs a blank line, or it would change its meaning. */
export function joinerBetween(before: string, after: string, preferred: string): string {
  const lastParagraph = before.slice(before.lastIndexOf("\n\n") + 1).trimStart();
  const touching = [...lastParagraph.split("\n"), /.*/.exec(after)?.[0] ?? ""];
  return touching.every((line) => PROSE.test(line)) ? preferred : JOINERS.paragraph;
}
