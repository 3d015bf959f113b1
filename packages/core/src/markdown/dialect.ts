import type { Block } from "./document.ts";

/** What one message carries. A dialect adds its own fields, which must survive JSON. */
export interface Body {
  /** What `textChunkLimit` and `maxLinesPerMessage` measure, and what a native stream appends to. */
  readonly text: string;
  /** It holds a mention that `mentions` allows, so it has to arrive as a new message. */
  readonly pings?: boolean;
}

/** Who the model's text may ping. `true` allows every user or role, a list allows those ids. */
export interface Mentions {
  readonly users: boolean | readonly string[];
  readonly roles: boolean | readonly string[];
  readonly everyone: boolean;
}

export const NO_MENTIONS: Mentions = { users: false, roles: false, everyone: false };

export interface RenderContext {
  readonly mentions: Mentions;
  /** The last block goes on in a native stream, so nothing may close it. */
  readonly open?: boolean;
}

/** The calls whose size limits can differ. */
export type SizedCall = "send" | "edit" | "stream" | "caption";

/** Turns parsed blocks into what one platform takes. Both functions are pure. */
export interface Dialect<B extends Body = Body> {
  /** The platform draws tables itself. Otherwise they arrive as code or bullets. */
  readonly nativeTables?: boolean;
  render(blocks: readonly Block[], context: RenderContext): B;
  /** The share that `body` takes of the tightest limit on that call. Above 1 it does not fit. */
  fill(body: B, call: SizedCall): number;
}
