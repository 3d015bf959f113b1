import type { Env, Token } from "markdown-it";
import type { Run } from "./document.ts";
import type { Definitions } from "./page.ts";
import { parseInline } from "./parser.ts";

/** The styles in force, and the Markdown that opens and closes all of them. */
export interface Style {
  readonly bold?: boolean;
  readonly italic?: boolean;
  readonly strike?: boolean;
  readonly code?: boolean;
  readonly href?: string;
  readonly open: string;
  readonly close: string;
  readonly outer?: Style;
}

/** Text in one style, and where the source has it. */
export interface Piece {
  text: string;
  readonly at: number;
  end: number;
  /** `text` is the source between `at` and `end`, so it can be cut anywhere. */
  readonly verbatim: boolean;
  readonly style: Style;
  /** Where the markers that open just before it start, and the style outside them. */
  readonly lead: number;
  readonly leadStyle: Style;
}

/** A marker that nothing has closed so far. */
export interface Opener {
  readonly at: number;
  readonly marker: string;
}

export interface Inline {
  readonly pieces: readonly Piece[];
  /** Links and code spans. They are cut only if they cannot fit. */
  readonly wholes: readonly (readonly [number, number])[];
  readonly openers: readonly Opener[];
}

type Kind = "bold" | "italic" | "strike" | "code" | "link";

/** More unclosed markers than this are not markup. */
export const MOST_OPENERS = 16;

export const PLAIN: Style = {
  bold: false,
  italic: false,
  strike: false,
  code: false,
  href: undefined,
  open: "",
  close: "",
  outer: undefined,
};

const EMPHASIS: Record<string, Kind | undefined> = {
  strong_open: "bold",
  em_open: "italic",
  s_open: "strike",
};
const LINE_BREAK = /\\?[ \t]*\n([ \t]*)/y;
const CITATION = /\d+(?=\](?!\(|\[\D))/y;
const MAY_HOLD_SYNTAX = /[\\`*_~[<&\n]/;
const MAX_MARKERS = 24;

function within(outer: Style, open: string, close: string, kind: Kind, href = outer.href): Style {
  // Emphasis nested this deep adds nothing that a reader could see.
  const deep = outer.open.length > MAX_MARKERS && kind !== "code";
  return {
    bold: outer.bold || kind === "bold",
    italic: outer.italic || kind === "italic",
    strike: outer.strike || kind === "strike",
    code: kind === "code",
    href,
    open: deep ? outer.open : outer.open + open,
    close: deep ? outer.close : close + outer.close,
    outer,
  };
}

export function literalInline(text: string, at: number): Inline {
  const piece = {
    text,
    at,
    end: at + text.length,
    verbatim: true,
    style: PLAIN,
    lead: at,
    leadStyle: PLAIN,
  };
  return { pieces: [piece], wholes: [], openers: [] };
}

/** Parses inline Markdown that stands at `base`. Lines keep their indentation past `column`. */
export function readInline(source: string, base: number, env: Env, column = Infinity): Inline {
  if (!MAY_HOLD_SYNTAX.test(source)) return literalInline(source, base);
  const { tokens, delimiters } = parseInline(source, env);
  const pieces: Piece[] = [];
  const wholes: [number, number][] = [];
  const unmatched = delimiters.filter(({ open, end }) => open && end < 0).map(({ token }) => token);
  const openers: Opener[] = [];
  let at = base;
  let style = PLAIN;
  let lead: { at: number; style: Style } | undefined;
  let link = { at, pieces: 0 };

  const add = (text: string, end: number, verbatim: boolean, own = style): void => {
    const last = pieces.at(-1);
    if (verbatim && last?.verbatim && last.end === at && last.style === own) {
      last.text += text;
      last.end = end;
    } else
      pieces.push({
        text,
        at,
        end,
        verbatim,
        style: own,
        lead: lead?.at ?? at,
        leadStyle: lead?.style ?? style,
      });
    lead = undefined;
    at = end;
  };
  const open = (marker: string, close: string, kind: Kind, href?: string): void => {
    lead ??= { at, style };
    style = within(style, marker, close, kind, href);
    at += marker.length;
  };
  const close = (end: number): void => {
    style = style.outer ?? PLAIN;
    at = end;
  };
  const endOf = ({ meta }: Token): number => base + Number(meta?.end);

  for (let index = 0, token; (token = tokens[index]); index++) {
    const { type, content, markup } = token;
    const start = at;
    if (type === "text") {
      if (index === unmatched[openers.length]) openers.push({ at, marker: content });
      if (content) add(content, at + content.length, true);
    } else if (type === "text_special") add(content, at + markup.length, false);
    else if (type === "softbreak" || type === "hardbreak") {
      LINE_BREAK.lastIndex = at - base;
      const [found = "\n", space = ""] = LINE_BREAK.exec(source) ?? [];
      const indent = space.replaceAll("\t", "    ").length - column;
      add(indent > 1 ? "\n".padEnd(indent + 1) : "\n", at + found.length, false);
    } else if (type === "code_inline") {
      const inside = at - base + markup.length;
      // One space at each end is not content.
      const padded =
        source.slice(inside, inside + content.length).replaceAll("\n", " ") !== content ? " " : "";
      open(markup + padded, padded + markup, "code");
      add(source.slice(at - base, at - base + content.length), at + content.length, true);
      close(at + padded.length + markup.length);
      if (style.href === undefined) wholes.push([start, at]);
    } else if (type === "image") {
      const src = targetOf(token, "src", env);
      const alt = altOf(token);
      // A linked image has two targets, and a reader gets both.
      if (style.href !== undefined) add(`${alt || style.href} `, at, false);
      add(style.href === undefined ? alt || src : "🖼", endOf(token), false, {
        ...style,
        href: src,
      });
      if (style.href === undefined) wholes.push([start, at]);
    } else if (markup === "autolink") {
      const url = tokens[index + 1]?.content ?? "";
      const end = at + url.length + 2;
      // In `Name <name@host>` and `vector<std::string>` the brackets are part of what was said.
      if (/:\/\/|^mailto:/i.test(url))
        add(url, end, false, { ...style, href: targetOf(token, "href", env) });
      else add(`<${url}>`, end, false, style);
      index += 2;
    } else if (type === "link_open") {
      const href = targetOf(token, "href", env);
      link = { at, pieces: pieces.length };
      open("[", `](${/[\s()]/.test(href) ? `<${href}>` : href})`, "link", href);
      // Without its brackets, the `[1]` of a citation would run into the sentence.
      CITATION.lastIndex = at - base;
      if (CITATION.test(source)) {
        add(`[${tokens[++index]?.content}]`, base + CITATION.lastIndex, false);
      }
    } else if (type === "link_close") {
      if (!pieces.slice(link.pieces).some(({ text }) => text.trim()))
        add(style.href ?? "", at + 1, false);
      close(endOf(token));
      wholes.push([link.at, at]);
    } else if (token.nesting > 0) open(markup, markup, EMPHASIS[type] ?? "bold");
    else close(at + markup.length);
  }
  return { pieces, wholes, openers };
}

/** Every marker that later text could still close, in order. Nothing opens inside a code span. */
export function openersOf({ pieces, openers }: Inline): Opener[] {
  const brackets: Opener[] = [];
  const inOrder = (all: Opener[]): Opener[] => all.sort((a, b) => a.at - b.at);
  for (const { text, at, verbatim, style } of pieces) {
    if (!verbatim || style.code || !/[`[\]]/.test(text)) continue;
    for (const { 0: marker, index } of text.matchAll(/`+|!?\[|\](?:\([^)]*$)?/g)) {
      // A "(" may yet follow the last character.
      if (marker === "]" && at + index + 1 < (pieces.at(-1)?.end ?? 0)) brackets.pop();
      else if (marker.startsWith("]")) continue;
      else if (marker.endsWith("[")) brackets.push({ at: at + index, marker: "[" });
      else
        return inOrder([
          ...openers.filter((each) => each.at < at + index),
          ...brackets,
          { at: at + index, marker },
        ]);
    }
  }
  return inOrder([...openers, ...brackets]);
}

/** The runs between two positions, without whitespace at either end. */
export function runsOf({ pieces }: Inline, from = -Infinity, to = Infinity): Run[] {
  const runs: { -readonly [Key in keyof Run]: Run[Key] }[] = [];
  let previous: Style | undefined;
  for (const piece of pieces) {
    const { at, end, verbatim, style } = piece;
    if (at >= to || (!verbatim && end > to)) break;
    if (end <= from && at < from) continue;
    let text =
      verbatim && (at < from || end > to)
        ? piece.text.slice(Math.max(0, from - at), to - at)
        : piece.text;
    if (style.code) text = text.replace(/\n[ \t]*/g, " ");
    else if (runs.length === 0) text = text.replace(/^[ \t\n]+/, "");
    const last = runs.at(-1);
    if (last && style === previous) last.text += text;
    else if (text) {
      const { bold, italic, strike, code, href } = style;
      runs.push({ text, bold, italic, strike, code, href: href || undefined });
      previous = style;
    }
  }
  for (let last; (last = runs.at(-1)) && !last.code; runs.pop()) {
    if ((last.text = last.text.trimEnd())) break;
  }
  return runs;
}

function targetOf(token: Token, attribute: string, env: Env): string {
  const label = token.meta?.label;
  const definitions: Definitions | undefined = env.references;
  const definition = typeof label === "string" ? definitions?.[label] : undefined;
  if (definition) definition.used = true;
  return String(token.attrGet(attribute) ?? "");
}

const altOf = ({ children }: Token): string =>
  (children ?? [])
    .map((child) =>
      child.type === "image" ? altOf(child) : child.type.endsWith("break") ? " " : child.content,
    )
    .join("");
