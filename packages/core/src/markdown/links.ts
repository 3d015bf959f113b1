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

const ADDRESS = /https?:\/\/[!#-;=?-_a-~]*[\w/=#&+%~*-]/g;

/** The address without a bracket that it does not open, and with one that it does. */
function balanced(address: string, rest: string): string {
  if (!/[()]/.test(address)) return address;
  const open = address.split("(").length - address.split(")").length;
  if (open < 0) return address.slice(0, address.lastIndexOf(")"));
  return open > 0 && rest.startsWith(")") ? `${address})` : address;
}

/** Makes a link of each bare address that `needs` one, so that escaping cannot change its target. */
export function linkAddresses(
  run: Run,
  needs: (address: string, rest: string) => boolean,
): Run | Run[] {
  const { text } = run;
  if (run.code || run.href !== undefined || !text.includes("://")) return run;
  const runs: Run[] = [];
  let from = 0;
  for (const { 0: found, index } of text.matchAll(ADDRESS)) {
    const href = balanced(found, text.slice(index + found.length));
    if (!needs(href, text.slice(index + href.length)) || !isWebLink(href)) continue;
    runs.push({ ...run, text: text.slice(from, index) }, { ...run, text: href, href });
    from = index + href.length;
  }
  if (from === 0) return run;
  return [...runs, { ...run, text: text.slice(from) }].filter((each) => each.text);
}
