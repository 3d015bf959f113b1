import { fillIn, type Strings } from "../config/strings.ts";

const MINUTE = 60_000;
/** Up to each age, how often a running tool's elapsed time moves on. */
const PACE = [
  { until: MINUTE, step: MINUTE / 2 },
  { until: 5 * MINUTE, step: MINUTE },
  { until: 30 * MINUTE, step: 5 * MINUTE },
  { until: 120 * MINUTE, step: 15 * MINUTE },
];

/** The elapsed time to show at an age, and the age at which that changes. */
export function elapsedStep(ageMs: number): { shownMs: number; nextMs: number } {
  const step = PACE.find(({ until }) => ageMs < until)?.step ?? 60 * MINUTE;
  const shownMs = Math.max(0, Math.floor(ageMs / step)) * step;
  return { shownMs, nextMs: shownMs + step };
}

/** `12s`, `3m 5s`, `1h 20m`. */
export function durationText(ms: number, strings: Strings): string {
  const total = Math.max(1, Math.round(ms / 1000));
  const hours = Math.floor(total / 3600);
  const units = [
    [strings.hours, hours],
    [strings.minutes, Math.floor(total / 60) % 60],
    [strings.seconds, hours ? 0 : total % 60],
  ] as const;
  return units.flatMap(([phrase, count]) => (count ? fillIn(phrase, { count }) : [])).join(" ");
}

export const elapsedText = (ms: number, strings: Strings): string =>
  fillIn(strings.elapsed, { time: durationText(ms, strings) });

/** The small print under an answer: `🧠 2 thoughts · 🛠️ 5 tool calls · ⏱️ 12s`. */
export function receiptText(
  { thoughts, tools, elapsedMs }: { thoughts: number; tools: number; elapsedMs: number },
  strings: Strings,
): string {
  const counted = (count: number, one: string, many: string) =>
    count ? fillIn(count === 1 ? one : many, { count }) : "";
  return [
    counted(thoughts, strings.oneThought, strings.thoughts),
    counted(tools, strings.oneToolCall, strings.toolCalls),
    elapsedText(elapsedMs, strings),
  ]
    .filter(Boolean)
    .join(" · ");
}
