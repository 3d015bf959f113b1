import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import { OWN_TURN, type Session } from "../session.ts";
import { icon } from "./icons.ts";
import { pane } from "./pane.ts";
import { recording } from "./recording.ts";
import { sidebar } from "./sidebar.ts";
import { timeline } from "./timeline.ts";
import { channelBar, header } from "./toolbar.ts";

export function app(session: Session) {
  const { choices, display, run, problems, busy } = session;
  // The player draws every frame, and none of these depends on it.
  const still = (view: (session: Session) => unknown) =>
    guard([choices, display, run, problems], () => view(session));
  return html`
    <div class="app" data-theme=${display.theme ?? nothing}>
      ${still(header)}
      <main aria-busy=${busy}>
        ${still(channelBar)} ${choices.turn === OWN_TURN ? still(recording) : nothing}
        ${stage(session)} ${run?.channels.length ? timeline(session, run) : nothing}
      </main>
      ${still(sidebar)}
      ${display.dragging ? html`<div class="drop">${icon("upload")} Drop a recording to play it</div>` : nothing}
    </div>
  `;
}

function stage(session: Session) {
  const { run, problems, busy, choices } = session;
  if (run?.channels.length) {
    const panes = repeat(
      run.channels,
      ({ id }) => id,
      (channel) => pane(session, channel, run.request),
    );
    return html`<div class="panes">${panes}</div>`;
  }
  const elsewhere = problems.filter(({ where }) => where !== "turn");
  if (elsewhere.length > 0) {
    return html`
      <div class="empty">
        <div class="alert" role="alert">
          <strong>${icon("warning")} This turn cannot be played</strong>
          ${elsewhere.map(({ where, message }) => html`<p>${where && html`<code>${where}</code>: `}${message}</p>`)}
        </div>
      </div>
    `;
  }
  const hint =
    choices.channels.length === 0
      ? "Pick a channel above."
      : "Paste an answer or open a recording, and it plays here.";
  return html`<p class="empty">${busy ? "Running the turn…" : hint}</p>`;
}
