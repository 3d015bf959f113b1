import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Field } from "../../protocol.ts";
import { configText } from "../config-text.ts";
import { valueOf } from "../format.ts";
import { AGENT_SCOPE, type Session } from "../session.ts";
import { faultSwitches } from "./faults.ts";
import { fieldRow } from "./field.ts";
import { icon } from "./icons.ts";

/** A field goes under the first title whose pattern it matches, and loses the matched part of its name. */
const GROUPS: [title: string, pattern: RegExp][] = [
  ["Streaming", /^streaming\.(?=\w+$)/],
  ["Progress draft", /^streaming\.progress\./],
  ["Preview", /^streaming\.preview\./],
  ["Block replies", /^streaming\.block\.|^(?=blockStreaming|humanDelay)/],
  ["Mentions", /^mentions\./],
  ["Messages", /^/],
];
const COPIED_MS = 1500;

export const sidebar = (session: Session) => html`
  <aside>
    <div class="scroll">
      <section aria-labelledby="faults">
        <h2 id="faults">Faults</h2>
        ${faultSwitches(session)}
      </section>
      ${settings(session)}
    </div>
    ${config(session)}
  </aside>
`;

function settings(session: Session) {
  const { channels, agentFields } = session.catalog;
  const { scope } = session.display;
  const scopes = [...channels, { id: AGENT_SCOPE, label: "Agent defaults", fields: agentFields }];
  const fields = scopes.find(({ id }) => id === scope)?.fields ?? [];
  const groups = GROUPS.map((group) => ({
    group,
    members: fields.filter(({ key }) => GROUPS.find(([, pattern]) => pattern.test(key)) === group),
  })).filter(({ members }) => members.length > 0);
  return html`
    <section aria-labelledby="settings">
      <div class="heading">
        <h2 id="settings">Settings</h2>
        <select aria-label="Settings for" @change=${(event: Event) => session.show({ scope: valueOf(event) })}>
          ${scopes.map(({ id, label }) => html`<option value=${id} .selected=${id === scope}>${label}</option>`)}
        </select>
      </div>
      ${keyed(
        scope,
        groups.map(({ group, members }, index) => fieldGroup(session, group, members, index === 0)),
      )}
    </section>
  `;
}

function fieldGroup(
  session: Session,
  [title, pattern]: [string, RegExp],
  fields: Field[],
  open: boolean,
) {
  const set = fields.filter(({ path }) => path in session.choices.values).length;
  return html`
    <details ?open=${open}>
      <summary>${title}${set > 0 ? html`<span class="count">${set} set</span>` : nothing}</summary>
      ${fields.map((field) => fieldRow(session, field, field.key.replace(pattern, "")))}
    </details>
  `;
}

function config(session: Session) {
  const { values } = session.choices;
  const { copied } = session.display;
  const isEmpty = Object.keys(values).length === 0;
  const text = isEmpty
    ? "// The defaults apply. Change a\n// setting and it appears here."
    : configText(values);
  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(text);
    session.show({ copied: true });
    setTimeout(() => session.show({ copied: false }), COPIED_MS);
  }
  return html`
    <section class="config" aria-labelledby="config">
      <div class="heading">
        <h2 id="config">Config</h2>
        <button
          type="button"
          class="quiet"
          ?disabled=${configText(values) === configText(session.catalog.values)}
          @click=${() => session.choose({ values: session.catalog.values })}
        >
          Reset
        </button>
        <button type="button" aria-live="polite" ?disabled=${isEmpty} @click=${copy}>
          ${icon(copied ? "check" : "copy")} ${copied ? "Copied" : "Copy"}
        </button>
      </div>
      <pre tabindex="0" class=${isEmpty ? "unset" : ""}>${text}</pre>
    </section>
  `;
}
