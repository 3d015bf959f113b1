import leven from "leven";

const fold = (name: string): string => name.toLowerCase().replace(/[-_\s]/g, "");
const letters = (name: string): string => name.split("").sort().join("");

/** Edits apart, where case and separators are free and one swap counts once. */
function distance(given: string, known: string): number {
  const [a, b] = [fold(given), fold(known)];
  const edits = leven(a, b);
  return edits === 2 && letters(a) === letters(b) ? 1 : edits;
}

export function nearest(given: string, known: readonly string[]): string | undefined {
  const [best] = known
    .map((name) => ({ name, edits: distance(given, name) }))
    .sort((a, b) => a.edits - b.edits);
  return best && best.edits <= Math.max(2, given.length / 2) ? best.name : undefined;
}

/** The known name of which `given` is a slip of the hand, as opposed to somebody else's key. */
export function nearMiss(given: string, known: readonly string[]): string | undefined {
  return known.find((name) => {
    const allowed = name.length < 9 ? 1 : 2;
    return (
      Math.abs(fold(given).length - name.length) <= allowed && distance(given, name) <= allowed
    );
  });
}
