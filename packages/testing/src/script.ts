import type { EventInput } from "@draftwire/core";
import type { VirtualClock } from "./virtual-clock.ts";

/** An event, a pause in milliseconds, or something to do at that moment. */
export type Beat<Extra = unknown> = EventInput<Extra> | number | (() => unknown);

/** Plays beats as an event stream. */
export async function* play<Extra>(
  clock: Pick<VirtualClock, "sleep">,
  beats: Iterable<Beat<Extra>>,
): AsyncGenerator<EventInput<Extra>> {
  for (const beat of beats) {
    if (typeof beat === "number") await clock.sleep(beat);
    else if (typeof beat === "function") await beat();
    else yield beat;
  }
}

/** A text as a model would stream it: `size` characters, then a pause of `everyMs`. */
export function typed(text: string, { size = 20, everyMs = 100 } = {}): (string | number)[] {
  const beats: (string | number)[] = [];
  for (let at = 0; at < text.length; at += size) beats.push(text.slice(at, at + size), everyMs);
  return beats;
}
