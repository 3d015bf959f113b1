import { html, nothing } from "lit-html";
import type { ChannelRun } from "../../protocol.ts";
import { counted } from "../format.ts";
import { type Moment, momentOf } from "../moment.ts";
import type { Session } from "../session.ts";
import { chat } from "./chat.ts";
import { FAULT_TEXTS } from "./faults.ts";
import { control } from "./field.ts";
import { icon } from "./icons.ts";

const ENDINGS = { delivered: "Delivered", silent: "Silent", stopped: "Stopped", failed: "Failed" };

/** One channel: its name and mode, its chat, and how the turn has gone so far. */
export function pane(session: Session, run: ChannelRun, request: string) {
  const { id } = run;
  const label = session.labelOf(id);
  const { time } = session.player;
  const moment = momentOf(run, time);
  const mode = session.catalog.channels
    .find((channel) => channel.id === id)
    ?.fields.find(({ key }) => key === "streaming.mode");
  return html`
    <section class="pane" data-channel=${id} aria-label=${label}>
      <header>
        <h2><span class="dot"></span>${label}</h2>
        ${mode ? control(session, mode, { label: `Mode on ${label}` }) : nothing}
      </header>
      ${chat({ id, label, chatType: session.choices.chatType, request, moment, time })} ${summary(run, moment)}
    </section>
  `;
}

function summary(
  { status, notes, missedFaults }: ChannelRun,
  { ended, calls, notifications }: Moment,
) {
  const remarks = [...notes, ...missedFaults.map((name) => FAULT_TEXTS[name].missed)];
  return html`
    <footer>
      <span class="status ${ended ? status : "working"}">
        ${ended ? icon(status === "failed" ? "warning" : "check") : nothing}${ended ? ENDINGS[status] : "Working"}
      </span>
      <span>${counted(calls, "call")} · ${counted(notifications, "notification")}</span>
      ${ended ? remarks.map((remark) => html`<p>${remark}</p>`) : nothing}
    </footer>
  `;
}
