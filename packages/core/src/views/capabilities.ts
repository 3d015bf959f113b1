import type { Settings } from "../config/settings.ts";
import { type Body, type Dialect, NO_MENTIONS, type SizedCall } from "../markdown/dialect.ts";
import type { Layout } from "../markdown/page.ts";
import type { Channel } from "../plugin/channel.ts";
import type { Facts, StreamFacts } from "../plugin/facts.ts";
import type { Traits } from "../plugin/traits.ts";

/** The five views. `final` is mode `off`, and `replies` is block replies. */
export type Presentation = "final" | "partial" | "block" | "progress" | "replies";

const SHRINK = 0.75;
/** A refusal of less text than this is not about its length. */
const SHORTEST_SPLIT = 24;

/** What one turn can do on its channel. It starts from the declared facts, and refusals narrow it. */
export class Capabilities {
  readonly facts: Facts;
  readonly traits: Traits;
  readonly settings: Settings;
  readonly deletes: boolean;
  readonly uploads: boolean;
  edits: boolean;
  previews: boolean;
  typing: boolean;
  captions: boolean;
  stream: StreamFacts | undefined;
  /** Rises whenever pages that are not yet sent have to be cut again. */
  version = 0;

  #dialects: readonly Dialect[];
  #maxFill = 1;

  constructor(channel: Channel, facts: Facts, settings: Settings) {
    const has = (call: "edit" | "delete" | "upload" | "typing"): boolean =>
      channel[call] !== undefined && !facts.without?.includes(call);
    this.facts = facts;
    this.traits = channel.traits ?? {};
    this.settings = settings;
    this.edits = has("edit");
    this.deletes = has("delete");
    this.uploads = has("upload");
    this.typing = has("typing");
    this.captions = facts.media?.captions === true;
    this.previews = facts.previews !== false;
    this.stream = channel.stream && this.previews ? facts.stream : undefined;
    this.#dialects = facts.dialects;
  }

  get drafts(): boolean {
    return this.previews && (this.edits || this.stream !== undefined);
  }

  get presentation(): Presentation {
    const { mode, block } = this.settings;
    const { blockMode, blockReplies = "win" } = this.traits;
    const preview = this.drafts && mode !== "off" && !(mode === "block" && blockMode === "replies");
    if (block.enabled && (!preview || blockReplies === "win")) return "replies";
    if (!preview) return "final";
    return mode === "quiet" ? "partial" : mode;
  }

  /** A live message that can be rewritten pings nobody: its last write does. */
  layout(live = false): Layout {
    const { settings } = this;
    const rotates = this.presentation === "block" && this.traits.blockMode === "rotate";
    const calls: SizedCall[] = ["send"];
    if (this.edits) calls.push("edit");
    if (this.facts.stream) calls.push("stream");
    return {
      dialect: this.#dialects[0] ?? this.facts.dialects[0],
      mentions: live && this.edits ? NO_MENTIONS : settings.mentions,
      calls,
      maxFill: this.#maxFill,
      maxChars: Math.min(
        settings.textChunkLimit,
        rotates ? settings.preview.chunk.maxChars : Infinity,
      ),
      maxLines: settings.maxLinesPerMessage ?? Infinity,
      tables: settings.tables,
      chunkMode: settings.chunkMode,
    };
  }

  /** Lowers the size limit below a refused body. False when there is nothing left to try. */
  shrinkBelow(body: Body): boolean {
    if (body.text.length < SHORTEST_SPLIT) return false;
    const { dialect, calls } = this.layout();
    const fill = Math.max(...calls.map((call) => dialect.fill(body, call)));
    this.#maxFill = Math.min(this.#maxFill, fill) * SHRINK;
    this.version++;
    return true;
  }

  /** False when the last dialect is already in use. */
  nextDialect(): boolean {
    if (this.#dialects.length < 2) return false;
    this.#dialects = this.#dialects.slice(1);
    this.stream = undefined;
    this.version++;
    return true;
  }
}
