export const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;

export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;

export const toggled = <T>(list: readonly T[], item: T): T[] =>
  list.includes(item) ? list.filter((each) => each !== item) : [...list, item];

export const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;
