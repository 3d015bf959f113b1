export interface Spread {
  median: number;
  least: number;
  most: number;
}

export type Work = () => unknown;

export interface Effort {
  rounds: number;
  warmUpMs: number;
  /** Quick work is repeated until one sample has taken this long. */
  sampleMs: number;
}

const THOROUGH: Effort = { rounds: 5, warmUpMs: 2000, sampleMs: 250 };

/** This process's CPU time, with its garbage collector's and compiler's threads. */
export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

async function sample(work: Work, leastMs: number): Promise<number> {
  const start = cpuMs();
  for (let runs = 1; ; runs++) {
    await work();
    const spent = cpuMs() - start;
    if (spent >= leastMs) return spent / runs;
  }
}

/** Warms each up alike, then takes turns. Returns each one's CPU milliseconds in every round. */
export async function race<Name extends string>(
  works: Record<Name, Work>,
  { rounds, warmUpMs, sampleMs }: Effort = THOROUGH,
): Promise<Record<Name, number[]>> {
  const entries = Object.entries<Work>(works).map(([name, work]) => ({
    name,
    work,
    times: [] as number[],
  }));
  if (warmUpMs > 0) for (const { work } of entries) await sample(work, warmUpMs);
  for (let round = 0; round < rounds; round++) {
    for (const { work, times } of entries) times.push(await sample(work, sampleMs));
  }
  return Object.fromEntries(entries.map(({ name, times }) => [name, times])) as Record<
    Name,
    number[]
  >;
}

export const percentile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share + 0.5)] ?? Number.NaN;

export const median = (values: readonly number[]): number => percentile(values, 0.5);

/** Round by round, so that a slow moment of the machine falls on both sides. */
export function ratioOf(above: readonly number[], below: readonly number[]): Spread {
  const ratios = above.map((value, round) => value / (below[round] ?? Number.NaN));
  return { median: median(ratios), least: Math.min(...ratios), most: Math.max(...ratios) };
}
