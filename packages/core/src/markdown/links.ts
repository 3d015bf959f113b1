import type { Run } from "./document.ts";

/** A target that every platform can link to. */
export const isWebLink = (href: string): boolean => /^https?:\/\/[^\s/?#]+\S*$/i.test(href);

/** Writes the target of each link that cannot be kept after its label, so that no address is lost. */
export function spellOutLinks(
  runs: readonly Run[],
  keeps: (href: string) => boolean,
): readonly Run[] {
  if (runs.every(({ href }) => href === undefined || keeps(href))) return runs;
  let label = "";
  return runs.flatMap((run, index): Run | Run[] => {
    const { href } = run;
    if (href === undefined || keeps(href)) return run;
    const shown = { ...run, href: undefined };
    label = (runs[index - 1]?.href === href ? label : "") + run.text;
    const said = label.trim() === href || `mailto:${label}` === href;
    return said || runs[index + 1]?.href === href ? shown : [shown, { text: ` (${href})` }];
  });
}

const ADDRESS = /(https?:\/\/[!-;=?-~]*[\w/=#&+%~*-])/;

/** Makes a link of each bare address that holds `mark`, so that escaping it changes only the label. */
export function linkAddresses(run: Run, mark: string): Run | Run[] {
  if (run.code || run.href !== undefined || !run.text.includes(mark)) return run;
  return run.text.split(ADDRESS).flatMap((text, index) => {
    const href = index % 2 === 1 && text.includes(mark) ? text : undefined;
    return text ? { ...run, text, href } : [];
  });
}
