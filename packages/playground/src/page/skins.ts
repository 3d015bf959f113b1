/** How a platform's own client draws a chat. Its colours are in `styles/skins.css`. */
export interface Skin {
  layout: "bubbles" | "rows";
  /** The badge beside a bot's name. */
  badge?: string;
  /** The line under the name of a direct chat. */
  presence?: string;
  composer: string;
  typing: { place: "header" | "thread" | "footer"; text: string };
  /** What a deleted message leaves behind, if anything. */
  tombstone?: string;
}

const PLAIN: Skin = {
  layout: "rows",
  composer: "Message",
  typing: { place: "footer", text: "Agent is typing…" },
};

const SKINS: Record<string, Partial<Skin>> = {
  telegram: { layout: "bubbles", presence: "bot", typing: { place: "header", text: "typing" } },
  discord: { badge: "APP" },
  slack: { badge: "APP" },
  msteams: { layout: "bubbles", composer: "Type a message", typing: { place: "thread", text: "" } },
  matrix: { composer: "Send a message…", tombstone: "Message deleted" },
  mattermost: { badge: "BOT", composer: "Write a message" },
  signal: {
    layout: "bubbles",
    typing: { place: "thread", text: "" },
    tombstone: "This message was deleted.",
  },
  qqbot: { layout: "bubbles", typing: { place: "header", text: "typing" } },
};

export const skinOf = (channel: string): Skin => ({ ...PLAIN, ...SKINS[channel] });
