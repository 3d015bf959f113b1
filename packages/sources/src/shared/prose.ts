import type { Phase, TurnEvent } from "@draftwire/core";

/** A run of text as a source counts them. Neighbouring blocks may share one segment of the answer. */
export interface Block {
  text: string;
  phase: Phase | undefined;
  closed: boolean;
  segment?: Segment;
}

interface Segment {
  readonly id: string;
  readonly blocks: Block[];
  ended: boolean;
}

// Sources reuse ids ("0") in every model call, and one turn may pipe in several streams.
let segmentCount = 0;

/** Writes each block's text once, whether it comes as deltas, as a whole copy, or as both. */
export class Prose {
  readonly #emit: (event: TurnEvent) => void;
  #last: Block | undefined;
  #lastDelta = "";

  constructor(emit: (event: TurnEvent) => void) {
    this.#emit = emit;
  }

  begin(phase?: Phase): Block {
    return { text: "", phase, closed: false };
  }

  write(block: Block, text: string): void {
    if (!text) return;
    const { id } = block.segment ?? this.#place(block, text);
    block.text += text;
    this.#last = block;
    this.#lastDelta = text;
    this.#emit({ type: "text_delta", id, text, ...(block.phase && { phase: block.phase }) });
  }

  /** Closes a block. Its whole copy adds what the deltas lacked, or replaces them if it differs. */
  close(block: Block, whole = block.text, phase = block.phase): void {
    const relabelled = block.segment !== undefined && phase !== block.phase;
    block.phase = phase;
    block.closed = true;
    if (!relabelled && whole.startsWith(block.text)) {
      return this.write(block, whole.slice(block.text.length));
    }
    block.text = whole;
    this.#rewrite(block);
  }

  withdraw(block: Block): void {
    this.close(block, "");
  }

  /** Ends the latest segment, so that the next block starts a paragraph. */
  end(): void {
    const segment = this.#last?.segment;
    if (!segment || segment.ended) return;
    segment.ended = true;
    this.#emit({ type: "text_end", id: segment.id });
  }

  // Providers cut a sentence into blocks at each citation, so a new block usually just goes on.
  #place(block: Block, text: string): Segment {
    const last = this.#last;
    const follows = last?.closed && !last.segment?.ended && last.phase === block.phase;
    const wouldRunOn = /[.!?:]/.test(this.#lastDelta.slice(-1)) && /^[\p{Lu}#]/u.test(text);
    const shared = follows && !wouldRunOn ? last.segment : undefined;
    if (!shared && last?.closed) this.end();
    const segment = shared ?? { id: `text-${segmentCount++}`, blocks: [], ended: false };
    segment.blocks.push(block);
    return (block.segment = segment);
  }

  #rewrite({ segment, phase }: Block): void {
    if (!segment) return;
    segment.ended = true;
    const text = segment.blocks.map((block) => block.text).join("");
    this.#emit({ type: "text_end", id: segment.id, text, ...(phase && { phase }) });
  }
}
