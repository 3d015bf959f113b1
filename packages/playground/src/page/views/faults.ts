import { html } from "lit-html";
import { FAULTS, type FaultName } from "../../protocol.ts";
import { toggled } from "../format.ts";
import type { Session } from "../session.ts";

export const FAULT_TEXTS: Record<FaultName, { name: string; effect: string; missed: string }> = {
  "rate-limit": {
    name: "429",
    effect: "The first write must wait 4 s",
    missed: "There was no write to rate-limit.",
  },
  "deleted-preview": {
    name: "Deleted preview",
    effect: "A moderator removes the draft",
    missed: "There was no preview to delete.",
  },
  "expired-stream": {
    name: "Expired stream",
    effect: "A native stream ends early",
    missed: "There was no native stream to expire.",
  },
  "lost-reply": {
    name: "Lost reply",
    effect: "A send lands, but the line drops",
    missed: "There was no send whose reply could be lost.",
  },
};

export function faultSwitches(session: Session) {
  const { faults } = session.choices;
  return FAULTS.map(
    (fault) => html`
      <label class="switch">
        <span><b>${FAULT_TEXTS[fault].name}</b><small>${FAULT_TEXTS[fault].effect}</small></span>
        <input
          type="checkbox"
          role="switch"
          .checked=${faults.includes(fault)}
          @change=${() => session.choose({ faults: toggled(faults, fault) })}
        />
      </label>
    `,
  );
}
