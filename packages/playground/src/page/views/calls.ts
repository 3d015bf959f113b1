import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { Call, Run } from "../../protocol.ts";
import type { Session } from "../session.ts";

export const LEGEND = ["send", "edit", "stream", "delete", "other", "failed"] as const;

export function markOf({ kind, failure }: Call): (typeof LEGEND)[number] {
  if (failure) return "failed";
  return kind === "upload" ? "send" : (LEGEND.find((mark) => kind.startsWith(mark)) ?? "other");
}

type ChannelCall = Call & { channel: string };
const merged = new WeakMap<Run, ChannelCall[]>();

/** The calls of all channels, in order of time. */
export function callsOf(run: Run): ChannelCall[] {
  const calls =
    merged.get(run) ??
    run.channels
      .flatMap(({ id, calls }) => calls.map((call) => ({ ...call, channel: id })))
      .sort((a, b) => a.at - b.at);
  merged.set(run, calls);
  return calls;
}

/** The calls made so far, newest first. */
export function callLog(session: Session, run: Run) {
  const calls = callsOf(run);
  const made = calls.findLastIndex(({ at }) => at <= session.player.time) + 1;
  const rows = () =>
    calls
      .map((call, index) =>
        guard([call, index < made], () => (index < made ? row(session, call) : nothing)),
      )
      .reverse();
  return html`
    <div class="calls" tabindex="0" role="group" aria-label="Platform calls">
      <table>
        <thead><tr><th>Time</th><th>Channel</th><th>Call</th><th>Budget left</th></tr></thead>
        <tbody>${guard([run, made], rows)}</tbody>
      </table>
    </div>
  `;
}

function row(session: Session, call: ChannelCall) {
  const { at, channel, method, kind, role, failure, budget } = call;
  return html`
    <tr>
      <td>${(at / 1000).toFixed(2)}</td>
      <td>${session.labelOf(channel)}</td>
      <td title=${[method, kind, role].filter(Boolean).join(" · ")}>
        <div><i class="mark ${markOf(call)}" role="img" aria-label=${kind}></i><code>${method}</code></div>
        ${failure ? html`<p class="problem">${failure}</p>` : nothing}
      </td>
      <td title=${budget?.scope ?? nothing}>
        ${budget ? html`<span class="meter"><i .style=${`width: ${(100 * budget.remaining) / budget.limit}%`}></i></span>${budget.remaining}/${budget.limit}` : "–"}
      </td>
    </tr>
  `;
}
