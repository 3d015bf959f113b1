import { html } from "lit-html";

/** A row of radio buttons, of which `chosen` is pressed. */
export const segmented = <T extends string | number>(
  name: string,
  options: readonly (readonly [value: T, label: string])[],
  chosen: T,
  choose: (value: T) => void,
) => html`
  <div class="segmented" role="radiogroup" aria-label=${name}>
    ${options.map(
      ([value, label]) => html`
        <label>
          <input type="radio" name=${name} .checked=${value === chosen} @change=${() => choose(value)} />
          ${label}
        </label>
      `,
    )}
  </div>
`;
