import { html } from "lit-html";
import type { ChatType } from "../../protocol.ts";
import { toggled } from "../format.ts";
import { OWN_TURN, type Session } from "../session.ts";
import { icon } from "./icons.ts";
import { segmented } from "./segmented.ts";

const CHAT_TYPES: [ChatType, string][] = [
  ["direct", "Direct"],
  ["group", "Group"],
  ["thread", "Thread"],
];

export function header(session: Session) {
  const { catalog, choices, display } = session;
  const turns = [
    ...catalog.turns.map(({ id, title }) => [id, title] as const),
    [OWN_TURN, "Your own"] as const,
  ];
  function switchTheme(): void {
    const dark = display.theme
      ? display.theme === "dark"
      : matchMedia("(prefers-color-scheme: dark)").matches;
    session.show({ theme: dark ? "light" : "dark" });
  }
  return html`
    <header class="top">
      <h1><img src="/icon.svg" alt="" width="24" height="24" />Draftwire <span>playground</span></h1>
      ${segmented("Turn", turns, choices.turn, (turn) => session.choose({ turn }))}
      <button type="button" class="quiet square" aria-label="Switch between light and dark" @click=${switchTheme}>
        ${icon("theme")}
      </button>
    </header>
  `;
}

export function channelBar(session: Session) {
  const { channels, chatType } = session.choices;
  function toggle(id: string): void {
    if (!channels.includes(id)) session.show({ scope: id });
    session.choose({ channels: toggled(channels, id) });
  }
  return html`
    <div class="bar">
      <div class="chips" role="group" aria-label="Channels">
        ${session.catalog.channels.map(
          ({ id, label }) => html`
            <label class="chip" data-channel=${id}>
              <input type="checkbox" .checked=${channels.includes(id)} @change=${() => toggle(id)} />
              <span class="dot"></span>${label}
            </label>
          `,
        )}
      </div>
      ${segmented("Chat type", CHAT_TYPES, chatType, (chosen) => session.choose({ chatType: chosen }))}
    </div>
  `;
}
