import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { Call, Run } from "../../protocol.ts";
import { seconds, valueOf } from "../format.ts";
import type { Player } from "../player.ts";
import type { Session } from "../session.ts";
import { callLog, callsOf, LEGEND, markOf } from "./calls.ts";
import { icon } from "./icons.ts";
import { segmented } from "./segmented.ts";

const SPEEDS = [0.5, 1, 2, 5, 20].map((speed) => [speed, `${speed}×`] as const);
const TICK_STEPS_MS = [500, 1000, 2000, 5000, 10_000, 20_000, 30_000, 60_000, 120_000, 600_000];
const MOST_TICKS = 7;

export function timeline(session: Session, run: Run) {
  const { player } = session;
  const { time, duration } = player;
  return html`
    <section class="timeline" aria-label="Timeline">
      ${transport(player, callsOf(run))}
      <div class="lanes">
        <div>
          ${guard([run], () => lanes(session, run, duration))}
          <div class="scrub">
            <div class="future" .style=${`left: ${(100 * time) / duration}%`}></div>
            <input
              type="range"
              aria-label="Position"
              aria-valuetext=${seconds(time)}
              step="100"
              max=${duration}
              .value=${String(time)}
              @input=${(event: Event) => player.seek(Number(valueOf(event)))}
            />
          </div>
        </div>
      </div>
      ${callLog(session, run)}
    </section>
  `;
}

function transport(player: Player, calls: readonly Call[]) {
  const { time, duration, playing, speed } = player;
  const [action, label] = playing
    ? (["pause", "Pause"] as const)
    : time < duration
      ? (["play", "Play"] as const)
      : (["replay", "Replay"] as const);
  const previous = (): void => player.seek(calls.findLast(({ at }) => at < time)?.at ?? 0);
  const next = (): void => player.seek(calls.find(({ at }) => at > time)?.at ?? duration);
  return html`
    <div class="transport">
      <button type="button" class="primary square" aria-label=${label} @click=${() => player.toggle()}>${icon(action)}</button>
      <button type="button" class="quiet square" aria-label="Previous call" @click=${previous}>${icon("previous")}</button>
      <button type="button" class="quiet square" aria-label="Next call" @click=${next}>${icon("next")}</button>
      <span class="clock"><b>${seconds(time)}</b> / ${seconds(duration)}</span>
      ${segmented("Speed", SPEEDS, speed, (chosen) => player.setSpeed(chosen))}
      <ul class="legend">${LEGEND.map((mark) => html`<li><i class="mark ${mark}"></i>${mark}</li>`)}</ul>
    </div>
  `;
}

function lanes(session: Session, run: Run, duration: number) {
  const share = (ms: number): string => `${(100 * ms) / duration}%`;
  const lane = (name: string, marks: unknown) =>
    html`<div class="lane"><span>${name}</span><div aria-hidden="true">${marks}</div></div>`;
  const step = TICK_STEPS_MS.find((ms) => duration / ms <= MOST_TICKS) ?? duration;
  const ticks = Array.from(
    { length: Math.floor((duration * 0.95) / step) + 1 },
    (_, index) => index * step,
  );
  return [
    lane(
      "",
      ticks.map(
        (at) => html`<span class="tick" .style=${`left: ${share(at)}`}>${at / 1000} s</span>`,
      ),
    ),
    lane(
      "Agent",
      run.agent.map(
        ({ at, until, kind, text }) =>
          html`<span class="span ${kind}" .style=${`left: ${share(at)}; width: ${share(until - at)}`}>${text}</span>`,
      ),
    ),
    run.channels.map(({ id, calls }) =>
      lane(
        session.labelOf(id),
        calls.map(
          (call) => html`<i class="mark ${markOf(call)}" .style=${`left: ${share(call.at)}`}></i>`,
        ),
      ),
    ),
  ];
}
