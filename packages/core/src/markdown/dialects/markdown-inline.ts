import type { RenderContext } from "../dialect.ts";
import type { Run } from "../document.ts";
import { linkAddresses, spellOutLinks } from "../links.ts";
import type { Flavor } from "./flavor.ts";

const STYLES = ["bold", "strike", "italic"] as const;
type Style = (typeof STYLES)[number];

const ZERO_WIDTH_SPACE = "\u200b";
const PUNCTUATION = /[\p{P}\p{S}]/u;
const isWordCharacter = (character: string): boolean =>
  character !== "" && !/\s/.test(character) && !PUNCTUATION.test(character);

/** Clients take a bare address up to the next space, with any marker, backslash or CJK text on the way. */
function fenceAddresses(runs: readonly Run[]): readonly Run[] {
  if (!runs.some(({ text, href }) => href === undefined && text.includes("://"))) return runs;
  return runs.flatMap((run, index) => {
    const next = runs[index + 1];
    const beyond = next && (next.bold || next.italic || next.strike || next.code || next.href);
    return linkAddresses(
      run,
      (address, rest) =>
        /[*[\\|]/.test(address) ||
        !/^[.,:;!?'")\]>]*(?:\s|$)/.test(rest.slice(0, 8) + (beyond ? "*" : (next?.text[0] ?? ""))),
    );
  });
}

/** One string for each line, since some platforms end emphasis at a line's end. */
export function renderLines(
  runs: readonly Run[],
  flavor: Flavor,
  context: RenderContext,
): string[] {
  const lines: Run[][] = [[]];
  for (const run of fenceAddresses(spellOutLinks(runs, flavor.keepsLink))) {
    if (!run.text.includes("\n")) lines.at(-1)?.push(run);
    else
      run.text.split("\n").forEach((text, index) => {
        if (index > 0) lines.push([]);
        if (text) lines.at(-1)?.push({ ...run, text });
      });
  }
  return lines.map((line) => styled(line, STYLES, flavor, context, false));
}

/** Wraps the longest stretch that shares a style or a link first, so that markers nest. */
function styled(
  runs: readonly Run[],
  styles: readonly Style[],
  flavor: Flavor,
  context: RenderContext,
  inLink: boolean,
): string {
  let text = "";
  let closedOnPunctuation = "";
  for (let index = 0, run; (run = runs[index]); ) {
    const stretch = (shares: (other: Run) => boolean | undefined): number => {
      let end = index;
      for (let other; (other = runs[end]) && shares(other); ) end++;
      return end;
    };
    const href = inLink ? undefined : run.href;
    let end = href === undefined ? index : stretch((other) => other.href === href);
    let style: Style | undefined;
    for (const each of styles) {
      const eachEnd = run[each] ? stretch((other) => other[each]) : index;
      if (eachEnd > end || (eachEnd === end && end > index && !style))
        [style, end] = [each, eachEnd];
    }
    let next: string;
    let closer = "";
    if (style) {
      const inner = styled(
        runs.slice(index, end),
        styles.filter((each) => each !== style),
        flavor,
        context,
        inLink,
      );
      const core = inner.trim();
      const marker = flavor[style];
      const [before = "", after = ""] = core ? inner.split(core) : [inner];
      // A marker between a letter and punctuation would not count as one.
      const guard =
        !before && isWordCharacter(text.slice(-1)) && PUNCTUATION.test(core.charAt(0))
          ? ZERO_WIDTH_SPACE
          : "";
      next = core ? before + marker + guard + core + marker + after : inner;
      if (core && !after && PUNCTUATION.test(core.slice(-1))) closer = marker;
    } else if (href !== undefined) {
      const label = runs.slice(index, end);
      const bare =
        label.length === 1 &&
        run.text === href &&
        !run.code &&
        /^[\w:/.?=&%#~+-]*[\w/]$/.test(href) &&
        /(?:^|[\s(])$/.test(text.slice(-1)) &&
        /^(?:\s|[.,)]\s|[.,)]?$)/.test((runs[end]?.text ?? "") + (runs[end + 1] ? "*" : ""));
      next = bare ? href : flavor.link(styled(label, styles, flavor, context, true), href);
      if (text.endsWith("!") && next.startsWith("[")) text += ZERO_WIDTH_SPACE;
    } else {
      const { code } = run;
      end = Math.max(
        index + 1,
        stretch(
          (other) =>
            other.code === code &&
            (inLink || other.href === undefined) &&
            !styles.some((each) => other[each]),
        ),
      );
      const plain = runs.slice(index, end).reduce((all, each) => all + each.text, "");
      next = code ? flavor.codeSpan(plain) : flavor.escape(plain, context);
    }
    if (closedOnPunctuation && isWordCharacter(next.charAt(0)))
      text = text.slice(0, -closedOnPunctuation.length) + ZERO_WIDTH_SPACE + closedOnPunctuation;
    // Two markers of one kind that touch would be read as a longer one.
    else if (/[*_~`]/.test(next.charAt(0)) && text.endsWith(next.charAt(0)))
      text += ZERO_WIDTH_SPACE;
    text += next;
    closedOnPunctuation = closer;
    index = end;
  }
  return text;
}
