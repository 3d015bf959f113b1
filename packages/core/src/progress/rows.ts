import type { PlanStep } from "../events.ts";
import type { ProgressLine } from "./line.ts";
import type { Summary } from "./summary.ts";
import { cutAtWord, cutInMiddle, inertRuns } from "./text.ts";

type Identity = Pick<ProgressLine, "id" | "kind" | "state">;

const SEPARATOR = " · ";
const STEP_ICONS = { done: "✅", active: "▸", pending: "▢" };
const STEP_STATES = { done: "ok", active: "running", pending: "pending" } as const;

/** A line of prose, cut at a word. */
export function proseRow(identity: Identity, whole: string, room: number): ProgressLine {
  const text = cutAtWord(whole, room);
  return { ...identity, text, runs: inertRuns(text), title: text };
}

/** A headline takes a second line where its first sentences fill one. */
export function headlineRows(text: string, room: number, most: number): ProgressLine[] {
  const first =
    text.length > room && most > 1
      ? /^.*(?:[.!?](?= )|[。！？])/.exec(text.slice(0, room))?.[0]
      : undefined;
  const parts = first ? [first, text.slice(first.length).trim()] : [text];
  return parts.map((part, index) =>
    proseRow({ id: `headline:${index}`, kind: "headline" }, part, room),
  );
}

/** At most `most` steps, from just before the first one that is not done. */
export function planRows(steps: readonly PlanStep[], room: number, most: number): ProgressLine[] {
  const active = steps.findIndex(({ status }) => status === "active");
  const next = active < 0 ? steps.findIndex(({ status }) => status !== "done") : active;
  const start = Math.max(
    0,
    Math.min(steps.length - most, next < 0 ? Infinity : next - (most > 2 ? 1 : 0)),
  );
  return steps
    .slice(start, start + most)
    .map(({ text, status }, index) =>
      proseRow(
        { id: `plan:${start + index}`, kind: "plan", state: STEP_STATES[status] },
        `${STEP_ICONS[status]} ${text}`,
        room,
      ),
    );
}

/** `note` is the tool's own word on its progress. `mark`, a failure or a time, is cut last. */
export function toolRow(
  identity: Identity,
  summary: Summary,
  note: string,
  mark: string,
  room: number,
): ProgressLine {
  const { icon, label, kind, terse } = summary;
  const title = cutAtWord(
    `${icon} ${label}`.trim(),
    Math.max(room - (mark ? mark.length + SEPARATOR.length : 0), room >> 1),
  );
  const lead = !summary.detail ? title : terse ? `${icon} ` : `${title}: `;
  const ending = mark && SEPARATOR + mark;
  const free = room - lead.length - ending.length;
  const noteRoom = free - Math.min(summary.detail.length, Math.floor(free / 3)) - SEPARATOR.length;
  const aside = note && noteRoom > 1 ? SEPARATOR + cutAtWord(note, noteRoom) : "";
  const subject = (kind ? cutInMiddle : cutAtWord)(summary.detail, free - aside.length);
  const text = cutAtWord((subject ? lead + subject : title) + aside + ending, room);
  const detail = subject ? subject + aside + ending : (aside + ending).slice(SEPARATOR.length);
  return { ...identity, text, runs: inertRuns(text), title, detail: detail || undefined };
}
