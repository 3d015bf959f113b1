import { fenceDepth } from "./block-rules.ts";
import { MOST_OPENERS, openersOf, PLAIN, type Style } from "./inline.ts";
import type { Cursor, Seam } from "./page.ts";
import { chainOf, type Leaf } from "./leaves.ts";
import type { Window } from "./window.ts";

/** More link definitions than this are shown as text rather than carried from page to page. */
const MAX_DEFINITIONS = 200;

const LONGEST_HEADER = 1024;

export const cursorAt = (offset: number): Cursor => ({ offset });

interface Resumption {
  at: number;
  /** The primer's lines for the leaf. The containers' come before them. */
  primer: string;
  seam?: Omit<Seam, "margin">;
}

/** The cursor for a cut at `position`. In the primer, `x` and `#` stand in for what has been shown. */
export function cursorIn(window: Window, position: number): Cursor {
  const { from, base, text, env, edge } = window;
  if (from.literalUntil)
    return position < text.length ? { ...from, offset: base + position } : from.literalUntil;
  const leaf = window.leaves.findLast((each) => each.from < position);
  const containers = chainOf(leaf?.parent);
  let margin = "";
  let opening = "";
  for (const { item, indent, parent } of containers) {
    const width = indent - (parent?.indent ?? 0);
    if (item)
      opening += `${margin}${`${item.marker} `.padEnd(Math.min(width, item.marker.length + 4)).padStart(width)}#\n`;
    margin += item ? " ".repeat(width) : "> ";
  }
  const inside =
    leaf && (position < leaf.to || window.isOpen(leaf))
      ? resumeInside(window, leaf, position)
      : undefined;
  const lines = inside?.primer ?? (containers.length > 0 ? "#\n" : "");
  const numbers = containers.filter(({ item }) => item).map(({ item }) => item?.number ?? 0);
  const outermost = containers[0]?.item?.number;
  const carries = env.references && Object.keys(env.references).length <= MAX_DEFINITIONS;
  return {
    offset: base + (inside?.at ?? position),
    primer: margin ? opening + lines.replace(/^(?=.)/gm, margin) : lines,
    seam: {
      margin,
      head: inside?.seam?.head,
      fence: inside?.seam?.fence,
      inline: inside?.seam?.inline,
      nextNumber: outermost === undefined ? undefined : outermost + 1,
    },
    numbers,
    definitions: carries ? env.references : from.definitions,
    reach: base + text.length,
    live: edge === "live",
  };
}

function resumeInside(window: Window, leaf: Leaf, at: number): Resumption | undefined {
  const midLine = window.text[at - 1] !== "\n";
  const { token } = leaf;
  if (leaf.kind === "table") {
    const [header, delimiter] = leaf.lines;
    const head = `${header?.text}\n${delimiter?.text}\n`;
    return { at, primer: head, seam: { head } };
  }
  if (leaf.kind !== "code")
    return leaf.kind === "rule" || leaf.kind === "empty"
      ? undefined
      : resumeInText(window, leaf, at);
  const inline = midLine ? { open: "", close: "" } : undefined;
  if (token?.type !== "fence")
    return {
      at,
      primer: midLine ? "#\n    x" : "#\n",
      seam: { inline: inline && { open: "    ", close: "" } },
    };
  const column = window.text.indexOf(token.markup, leaf.from) - leaf.from;
  const indent = " ".repeat(
    leaf.parent ? Math.max(0, Math.min(3, column - marginWidth(leaf))) : column,
  );
  const head = `${indent}${token.markup}${languageOf(token.info)}\n`;
  const depth = leaf.lines.reduce(
    (open, { from, text }) =>
      from < at ? fenceDepth(open, text.trimStart(), token.markup, token.info) : open,
    0,
  );
  const primer = head + `${indent}${token.markup}x\n`.repeat(Math.max(0, depth));
  return {
    at,
    primer: midLine ? `${primer}x` : primer,
    seam: { head, fence: indent + token.markup, inline },
  };
}

function resumeInText(window: Window, leaf: Leaf, position: number): Resumption {
  const inline = window.inlineOf(leaf);
  const piece = position < leaf.end ? inline.pieces.find(({ end }) => end > position) : undefined;
  let at = position;
  let style: Pick<Style, "open" | "close"> = PLAIN;
  if (piece) {
    const within = piece.verbatim && position > piece.at;
    at = within ? position : piece.lead;
    style = within ? piece.style : piece.leadStyle;
  } else if (window.edge === "live")
    style =
      inline.pieces.findLast((each) => each.at <= leaf.end && each.end > leaf.end)?.style ?? PLAIN;
  const { open, close } = style;
  const heading = leaf.token?.markup.startsWith("#") ? `${leaf.token.markup} ` : "";
  const maths = leaf.token?.info && at < leaf.end ? `${leaf.token.info}\n` : "";
  const before = window.text.charAt(at - 1);
  const atLineStart = !piece && before === "\n";
  // A marker's meaning depends on the kind of character before it.
  const neighbour = atLineStart
    ? "\n"
    : /\s/.test(before)
      ? " "
      : /[\p{P}\p{S}]/u.test(before)
        ? ","
        : before.toWellFormed();
  return {
    at,
    primer: `${maths}${heading}x ${open}x${neighbour}`,
    seam: { inline: atLineStart ? undefined : { open: heading + open, close } },
  };
}

const marginWidth = ({ parent }: Leaf): number =>
  chainOf(parent).reduce(
    (width, each) => width + (each.item ? each.indent - (each.parent?.indent ?? 0) : 2),
    0,
  );

export const languageOf = (info: string): string =>
  /^\s*([\w+#.-]{1,32})(?!\S)/.exec(info)?.[1] ?? "";

/** What lies past the window could change how the text before `position` reads. */
export function isUndecided(window: Window, position: number): boolean {
  const leaf = window.leaves.at(-1);
  if (!leaf || leaf.from >= position || !window.isOpen(leaf)) return false;
  if (leaf.kind !== "paragraph" && leaf.kind !== "heading") return false;
  const { text } = window;
  const line = text.slice(text.lastIndexOf("\n", position - 2) + 1);
  // It is a table's header if a delimiter row comes next.
  if (line.length <= LONGEST_HEADER && /^[^\n|]*\|[^\n]*(?:\n[^\n]*)?$/.test(line)) return true;
  const openers = openersOf(window.inlineOf(leaf));
  return openers.length <= MOST_OPENERS && openers.some(({ at }) => at < position);
}
