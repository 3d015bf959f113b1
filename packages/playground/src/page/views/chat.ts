import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import type { ChatType } from "../../protocol.ts";
import { counted, seconds } from "../format.ts";
import { markup } from "../markup.ts";
import type { Moment, Shown } from "../moment.ts";
import { type Skin, skinOf } from "../skins.ts";
import { icon } from "./icons.ts";

/** How long a deleted message stays in view, so that its going can be seen. */
const FADE_MS = 900;

const TITLES = { direct: "Agent", group: "team", thread: "team › Thread" };

interface ChatView {
  id: string;
  label: string;
  chatType: ChatType;
  request: string;
  moment: Moment;
  time: number;
}

const dots = html`<span class="dots" role="img" aria-label="Typing"><i></i><i></i><i></i></span>`;
const avatar = (who: "bot" | "person") => html`<span class="avatar">${icon(who)}</span>`;

/** A chat, drawn like the platform's own client. */
export function chat({ id, label, chatType, request, moment, time }: ChatView) {
  const skin = skinOf(id);
  const typingIn = (place: Skin["typing"]["place"]) => moment.typing && skin.typing.place === place;
  const typing = html`${dots} ${moment.typing?.text ?? skin.typing.text}`;
  const presence = chatType === "direct" ? skin.presence : undefined;
  const visible = moment.messages.filter(
    ({ deletedBy, at }) => !deletedBy || skin.tombstone || time < at + FADE_MS,
  );
  return html`
    <div class="chat ${skin.layout} ${chatType === "direct" ? "direct" : "shared"}">
      <div class="chat-top">
        ${avatar(chatType === "direct" ? "bot" : "person")}
        <div><b>${TITLES[chatType]}</b><small>${typingIn("header") ? typing : presence}</small></div>
        ${icon("more")}
      </div>
      <div class="thread" tabindex="0" role="group" aria-label="Messages on ${label}">
        <div>
          <div class="message mine">
            ${avatar("person")}
            <div class="byline"><b>You</b></div>
            <div class="bubble"><div class="text">${request}</div></div>
          </div>
          ${repeat(
            visible,
            (shown) => shown.id,
            (shown) => message(shown, skin, request),
          )}
          ${typingIn("thread") ? html`<div class="message">${avatar("bot")}<div class="bubble">${dots}</div></div>` : nothing}
        </div>
      </div>
      <div class="typing">${typingIn("footer") ? typing : nothing}</div>
      <div class="composer" aria-hidden="true">
        ${icon("plus")}<span>${skin.composer}</span>${icon("smile")}${icon("send")}
      </div>
    </div>
  `;
}

function message(shown: Shown, { badge, tombstone }: Skin, request: string) {
  const { deletedBy, streaming, files, isReply } = shown;
  const content =
    deletedBy && tombstone
      ? html`<i>${tombstone}</i>`
      : html`
          ${isReply ? html`<div class="quoted"><b>You</b> ${request}</div>` : nothing}
          <div class="text">${guard([shown.html], () => markup(shown.html))}</div>
          ${files.map((name) => html`<div class="attachment">${icon("file")}${name}</div>`)}
        `;
  return html`
    <article class="message ${deletedBy ? "deleted" : ""} ${streaming ? "streaming" : ""}">
      ${avatar("bot")}
      <div class="byline">
        <b>Agent</b>${badge ? html`<span class="badge">${badge}</span>` : nothing}
        <time>${seconds(shown.sentAt)}</time>
      </div>
      <div class="bubble">${content}</div>
      ${tags(shown)}
    </article>
  `;
}

/** What happened to a message, which a client does not show. */
function tags({ notified, pings, edits, streaming, deletedBy }: Shown) {
  const all = [
    notified
      ? html`<li class="loud">${icon("bell")}notified</li>`
      : html`<li>${icon("silent")}silent</li>`,
    pings.length > 0 && html`<li class="loud">${icon("bell")}pinged ${pings.join(", ")}</li>`,
    streaming && html`<li class="live">${icon("stream")}native stream</li>`,
    edits > 0 && html`<li>${icon("edit")}${counted(edits, "update")}</li>`,
    deletedBy &&
      html`<li class="gone">${icon("trash")}deleted${deletedBy === "bot" ? "" : " by a moderator"}</li>`,
  ];
  return html`<ul class="tags">${all.map((tag) => tag || nothing)}</ul>`;
}
