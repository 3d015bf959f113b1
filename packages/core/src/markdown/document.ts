/** A stretch of inline text in one style. A line break is a `"\n"` in `text`. */
export interface Run {
  readonly text: string;
  readonly bold?: boolean;
  readonly italic?: boolean;
  readonly strike?: boolean;
  readonly code?: boolean;
  /** The link's target. An image is a link to its URL. */
  readonly href?: string;
}

export interface ListItem {
  readonly blocks: readonly Block[];
  /** The item began in an earlier message, so its marker is not shown again. */
  readonly continued?: boolean;
  /** A blank line comes before it. */
  readonly spaced?: boolean;
}

export type Cell = readonly Run[];

/** The parsed form of one message. All text in it is literal: a dialect escapes what it must. */
export type Block = BlockContent & {
  /** No blank line came before it. */
  readonly tight?: boolean;
};

type BlockContent =
  | { readonly type: "paragraph"; readonly runs: readonly Run[] }
  | { readonly type: "heading"; readonly level: number; readonly runs: readonly Run[] }
  /** Small print that Draftwire adds, such as the activity receipt. */
  | { readonly type: "subtext"; readonly runs: readonly Run[] }
  /** `text` has no final newline. */
  | { readonly type: "code"; readonly language: string; readonly text: string }
  | { readonly type: "quote"; readonly blocks: readonly Block[] }
  | {
      readonly type: "list";
      /** The first number of an ordered list. */
      readonly start?: number;
      readonly items: readonly ListItem[];
    }
  /** Reaches only a dialect that declares `nativeTables`. */
  | {
      readonly type: "table";
      readonly align: readonly ("left" | "center" | "right" | undefined)[];
      readonly head: readonly Cell[];
      readonly rows: readonly (readonly Cell[])[];
    }
  | { readonly type: "rule" };
