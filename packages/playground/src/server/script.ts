import { DraftwireError, type EventInput, type TurnEvent } from "@draftwire/core";
import { type Beat, SAMPLE_TURNS, typed } from "@draftwire/testing";
import type { RunRequest } from "../protocol.ts";
import type { RecordingReader } from "./options.ts";
import { Refusal } from "./refusal.ts";

export interface Script {
  request: string;
  beats: Beat[];
  preamble?: "keep" | "transient";
  format?: string;
}

const MAX_TEXT_CHARS = 200_000;
const MAX_EVENTS = 50_000;

// A recording has no timestamps, so it is played at a model's usual pace, or faster if it is long.
const TICK_MS = 40;
const CHARS_PER_TICK = 12;
const LONGEST_TEXT_MS = 60_000;
const LONGEST_WAITS_MS = 120_000;
const WAIT_MS: Partial<Record<TurnEvent["type"], number>> = {
  tool_start: 1500,
  tool_progress: 500,
  approval: 3000,
  text_end: 300,
};
const FIRST_TOKEN_MS = 400;

const STAND_IN = "data:application/octet-stream,stand-in";

const refuse = (message: string): Refusal => new Refusal([{ where: "turn", message }]);

export async function scriptOf(turn: RunRequest["turn"], reader: RecordingReader): Promise<Script> {
  if ("sample" in turn) {
    const [, sample] = Object.entries(SAMPLE_TURNS).find(([id]) => id === turn.sample) ?? [];
    if (!sample) throw refuse(`there is no built-in turn "${turn.sample}"`);
    return sample;
  }
  const format = turn.format ?? (await reader.detect(turn.text));
  if (!reader.formats.includes(format))
    throw refuse(`unknown format "${format}"; use one of ${reader.formats.join(", ")}`);

  const stream = reader.read(turn.text, format);
  const events: TurnEvent[] = [];
  const ending: Beat[] = [];
  try {
    for await (const event of stream) {
      if (events.push(offline(event)) > MAX_EVENTS)
        throw new DraftwireError("limit", `the playground plays at most ${MAX_EVENTS} events`);
    }
  } catch (error) {
    if (DraftwireError.isInstance(error)) throw refuse(error.message);
    // The recorded agent failed, and how the chat ends then is worth seeing.
    ending.push(() => Promise.reject(error));
  }
  const beats = [FIRST_TOKEN_MS, ...paced(events), ...ending];
  return { request: "Show me how this looks.", beats, preamble: stream.preamble, format };
}

/** A recording must not make this process read a file or fetch a URL. */
function offline(event: EventInput): TurnEvent {
  if (typeof event === "string") return { type: "text_delta", text: event };
  if (event.type !== "media" && event.type !== "final") return event;
  const inline = (location: string): string => (/^data:/i.test(location) ? location : STAND_IN);
  const { mediaUrl, mediaUrls } = event;
  return { ...event, mediaUrl: mediaUrl && inline(mediaUrl), mediaUrls: mediaUrls?.map(inline) };
}

const isDelta = (event: TurnEvent) =>
  event.type === "text_delta" || event.type === "reasoning_delta";
const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

function paced(events: readonly TurnEvent[]): Beat[] {
  const lengthOf = (event: TurnEvent): number => ("text" in event ? (event.text?.length ?? 0) : 0);
  // Many sources send a text twice: in deltas, then whole.
  const streamed = sum(events.filter(isDelta).map(lengthOf));
  const chars = Math.max(streamed, sum(events.map(lengthOf)) - streamed);
  if (chars > MAX_TEXT_CHARS)
    throw refuse(
      `it holds ${chars} characters of text; the playground plays at most ${MAX_TEXT_CHARS}`,
    );
  const size = Math.max(CHARS_PER_TICK, Math.ceil((streamed * TICK_MS) / LONGEST_TEXT_MS));
  const waitShare = Math.min(
    1,
    LONGEST_WAITS_MS / sum(events.map(({ type }) => WAIT_MS[type] ?? 0)),
  );

  return events.flatMap((event): Beat[] => {
    if (!isDelta(event)) return [event, Math.round((WAIT_MS[event.type] ?? 0) * waitShare)];
    const everyMs = Math.round(TICK_MS * Math.min(1, event.text.length / size));
    return typed(event.text, { size, everyMs }).map((text) =>
      typeof text === "string" ? { ...event, text } : text,
    );
  });
}
