import type { Body, Dialect, Mentions, SizedCall } from "./dialect.ts";
import type { Block } from "./document.ts";
import type { Window } from "./window.ts";

/** Markdown source. A string will do; a growing answer uses a buffer that slices cheaply. */
export interface Source {
  readonly length: number;
  slice(start: number, end: number): string;
}

/** What the Markdown on either side of a cut needs in order to stand alone. */
export interface Seam {
  /** The quote marks and indentation of the containers that are open. */
  readonly margin: string;
  /** Whole lines to repeat: a fence's opening line, or a table's header. */
  readonly head?: string;
  readonly fence?: string;
  /** The cut is inside a line, after which `open` restores the emphasis that `close` ends. */
  readonly inline?: { readonly open: string; readonly close: string };
  /** The number of the outermost list's next item. */
  readonly nextNumber?: number;
}

export type Definitions = Record<string, { href: string; title: string; used?: boolean }>;

/** A place where parsing can resume. With only an `offset`, nothing is open there. */
export interface Cursor {
  readonly offset: number;
  readonly seam?: Seam;
  /** Markdown that leaves the parser in the state that it had here. It is never shown. */
  readonly primer?: string;
  /** The number of each open list item, outermost first. */
  readonly numbers?: readonly number[];
  readonly definitions?: Definitions;
  /** The source is shown as written up to there, since no message can hold it formatted. */
  readonly literalUntil?: Cursor;
  /** How much of the source was read to place this cut. */
  readonly reach?: number;
  /** It was placed in text that was still growing. */
  readonly live?: boolean;
}

/** A part of the source. Without `to` it reaches the source's end and may still grow. */
export interface Span {
  readonly source: Source;
  readonly from: Cursor;
  readonly to?: Cursor;
  /** Kept between the frames of a preview under one layout, so that only its end is parsed again. */
  readonly earlier?: Map<number, Window>;
}

export type TableMode = "code" | "bullets" | "block" | "off";

/** How a span becomes messages. */
export interface Layout {
  readonly dialect: Dialect;
  readonly mentions: Mentions;
  /** A page must fit each of these calls. */
  readonly calls: readonly SizedCall[];
  /** 1, or less once the platform has refused a page as too long. */
  readonly maxFill: number;
  /** Bounds on the rendered `text`. */
  readonly maxChars: number;
  readonly maxLines: number;
  readonly tables: TableMode;
  /** `newline` also breaks between top-level blocks that a blank line separates. */
  readonly chunkMode: "length" | "newline";
}

/** One message's worth of a span. */
export interface Page {
  readonly blocks: readonly Block[];
  readonly body: Body;
  readonly from: Cursor;
  /** Where the next page starts. */
  readonly to: Cursor;
  /** The page is the same whatever the source holds from this offset on. */
  readonly reach: number;
  /** It ends because no more would fit. */
  readonly full: boolean;
}

export type BreakPreference = "paragraph" | "newline" | "sentence";

/** Bounds on a block, in characters of Markdown. */
export interface ChunkBounds {
  readonly minChars: number;
  readonly maxChars: number;
  readonly breakPreference: BreakPreference;
}
