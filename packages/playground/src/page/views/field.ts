import { html, nothing } from "lit-html";
import type { Control, Field, Value } from "../../protocol.ts";
import { valueOf } from "../format.ts";
import type { Session } from "../session.ts";

const written = (value: Value | undefined): string =>
  Array.isArray(value) ? value.join(", ") : String(value ?? "");

/** What is not a number goes to the server as it was typed, and comes back with the reason. */
function parsed(control: Control, text: string): Value | undefined {
  if (text.trim() === "") return undefined;
  switch (control.type) {
    case "choice":
      return control.choices.find((choice) => String(choice) === text) ?? text.split(", ");
    case "number":
      return Number.isFinite(Number(text)) ? Number(text) : text;
    case "list":
      return text.split(",").map((item) => item.trim());
    case "text":
      return control.orFalse && text === "false" ? false : text;
  }
}

const problemsOf = ({ problems }: Session, { path }: Field) =>
  problems.filter(({ where }) => `${where}.`.startsWith(`${path}.`));

/** The input for one setting. While it is empty it shows the value that applies. */
export function control(
  session: Session,
  field: Field,
  names: { label: string; describedBy?: string },
) {
  const { path, control } = field;
  const value = written(session.choices.values[path]);
  const applying = session.run?.channels.find(({ effective }) => path in effective)?.effective[
    path
  ];
  const fallback = value === "" ? written(applying) : "";
  const invalid = problemsOf(session, field).length > 0;
  const onChange = (event: Event): void => session.setValue(path, parsed(control, valueOf(event)));
  if (control.type !== "choice") {
    return html`<input
      class=${value && "set"}
      aria-label=${names.label}
      aria-describedby=${names.describedBy ?? nothing}
      aria-invalid=${invalid}
      inputmode=${control.type === "number" ? "decimal" : "text"}
      placeholder=${fallback || "default"}
      .value=${value}
      @change=${onChange}
    />`;
  }
  // A config may hold more than the choices, such as a list of ids to ping.
  const choices = new Set([...control.choices.map(String), ...(value ? [value] : [])]);
  return html`<select
    class=${value && "set"}
    aria-label=${names.label}
    aria-describedby=${names.describedBy ?? nothing}
    aria-invalid=${invalid}
    @change=${onChange}
  >
    <option value="" .selected=${value === ""}>${fallback ? `${fallback} (default)` : "default"}</option>
    ${[...choices].map((choice) => html`<option .selected=${choice === value}>${choice}</option>`)}
  </select>`;
}

export function fieldRow(session: Session, field: Field, name: string) {
  const prose = field.description
    .split("`")
    .map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));
  return html`
    <div class="field">
      <label><span>${name}</span>${control(session, field, { label: field.key, describedBy: field.path })}</label>
      <div id=${field.path}>
        <p>${prose}</p>
        ${problemsOf(session, field).map(({ message }) => html`<p class="problem">${message}</p>`)}
      </div>
    </div>
  `;
}
