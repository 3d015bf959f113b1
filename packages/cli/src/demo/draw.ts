import { styleText } from "node:util";
import type { Chat, ChatMessage } from "@draftwire/testing";
import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";

export interface Pane {
  label: string;
  chat: Chat;
}

type Style = Parameters<typeof styleText>[0];

const GAP = "  ";
const NARROWEST = 38;
const TAGS: Record<string, Style> = {
  b: "bold",
  strong: "bold",
  i: "italic",
  em: "italic",
  s: "strikethrough",
  del: "strikethrough",
  code: "cyan",
  pre: "cyan",
  a: "underline",
  sub: "dim",
  small: "dim",
};

/** The emulators' HTML holds only formatting tags and numeric entities. */
function styled({ html, text }: ChatMessage): string {
  if (html === undefined) return text;
  const open: string[] = [];
  let result = "";
  for (const [token, closing, tag] of html.matchAll(/<(\/?)(\w+)[^>]*>|[^<]+/g)) {
    if (tag === undefined) {
      const styles = open.flatMap((each) => TAGS[/^h\d$/.test(each) ? "b" : each] ?? []);
      const plain = token.replace(/&#(\d+);/g, (_, code: string) =>
        String.fromCodePoint(Number(code)),
      );
      result += styles.length > 0 ? styleText(styles, plain) : plain;
    } else if (tag === "br") result += "\n";
    else if (closing) open.splice(open.lastIndexOf(tag), 1);
    else open.push(tag);
    if (tag && /^(?:p|h\d|pre|li|tr)$/.test(tag) && result && !result.endsWith("\n"))
      result += "\n";
    if (!closing) result += tag === "li" ? "• " : tag === "td" || tag === "th" ? " " : "";
  }
  return result.trimEnd().replace(/\n{3,}/g, "\n\n");
}

function linesOf({ label, chat }: Pane, width: number): string[] {
  const lines = chat.messages().flatMap((message) => {
    const edits = message.versions.length - 1;
    const foot = message.streaming ? " streaming " : edits > 0 ? ` ${edits} edits ` : "";
    const body = wrapAnsi(styled(message), width - 2, { hard: true, trim: false }).split("\n");
    return [
      styleText("dim", "╭".padEnd(width, "─")),
      ...body.map((line) => `${styleText("dim", "│")} ${line}`),
      styleText("dim", `╰${foot}`.padEnd(width, "─")),
    ];
  });
  const typing = chat.calls.at(-1)?.kind === "typing" ? [styleText("dim", "typing…")] : [];
  return [styleText("bold", label), ...lines, ...typing];
}

/** The chats side by side where there is room, each scrolled to its end. */
export function draw(panes: readonly Pane[], columns: number, rows: number): string {
  const across = Math.max(1, Math.min(panes.length, Math.floor(columns / NARROWEST)));
  const width = Math.min(72, Math.floor((columns - 1 + GAP.length) / across) - GAP.length);
  const height = Math.max(4, Math.floor(rows / Math.ceil(panes.length / across)));
  const screen: string[] = [];
  for (let first = 0; first < panes.length; first += across) {
    const drawn = panes.slice(first, first + across).map((pane) => {
      const [title = "", ...lines] = linesOf(pane, width);
      return [title, ...lines.slice(1 - height)];
    });
    for (let row = 0; drawn.some((lines) => row < lines.length); row++) {
      const cells = drawn.map((lines) => lines[row] ?? "");
      screen.push(
        cells
          .map((cell) => cell + " ".repeat(Math.max(0, width - stringWidth(cell))))
          .join(GAP)
          .trimEnd(),
      );
    }
  }
  return screen.join("\n");
}

/** For a pipe: one line for each write so far that has not been told, then nothing until the next. */
export function createNarrative(panes: readonly Pane[]): () => string[] {
  const told = new Map<ChatMessage, string | undefined>();
  return () =>
    panes.flatMap(({ label, chat }) =>
      chat.history.flatMap((message) => {
        const now = message.deleted ? undefined : message.text;
        if (told.has(message) && told.get(message) === now) return [];
        const verb = now === undefined ? "delete" : told.has(message) ? "edit" : "send";
        told.set(message, now);
        return `${label.padEnd(10)} ${verb.padEnd(6)} ${now?.split("\n").at(-1) ?? ""}`.trimEnd();
      }),
    );
}
