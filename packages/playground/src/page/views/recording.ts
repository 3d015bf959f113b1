import { html, nothing } from "lit-html";
import { valueOf } from "../format.ts";
import type { Session } from "../session.ts";
import { icon } from "./icons.ts";

const TYPING_PAUSE_MS = 500;
let typingTimer = 0;

/** The box for pasted Markdown or a recording. */
export function recording(session: Session) {
  const { text, format } = session.choices;
  const problem = session.problems.find(({ where }) => where === "turn");
  const detected = !format && session.run?.format;

  function onInput(event: Event): void {
    const typed = valueOf(event);
    clearTimeout(typingTimer);
    typingTimer = window.setTimeout(() => session.choose({ text: typed }), TYPING_PAUSE_MS);
  }
  function onFile({ target }: Event): void {
    const input = target as HTMLInputElement;
    if (input.files?.[0]) void session.open(input.files[0]);
    input.value = "";
  }

  return html`
    <section class="recording" aria-label="Your own turn">
      <textarea
        aria-label="Markdown or a recording"
        aria-invalid=${problem !== undefined}
        placeholder="Paste Markdown or an agent's output, or drop a recording anywhere on the page."
        spellcheck="false"
        .value=${text}
        @input=${onInput}
      ></textarea>
      <div>
        <select aria-label="Format" @change=${(event: Event) => session.choose({ format: valueOf(event) })}>
          <option value="" .selected=${format === ""}>${detected ? `Detected: ${detected}` : "Detect the format"}</option>
          ${session.catalog.formats.map((name) => html`<option .selected=${name === format}>${name}</option>`)}
        </select>
        <label class="button"><input type="file" @change=${onFile} />${icon("upload")} Open a file</label>
      </div>
      ${problem ? html`<p class="problem" role="alert">${problem.message}</p>` : nothing}
    </section>
  `;
}
