import { blocksToSend } from "../blocks/coalescer.ts";
import type { CoalesceBounds } from "../config/settings.ts";
import { cursorAt, nextBlock } from "../markdown/index.ts";
import type { ChunkBounds, Cursor } from "../markdown/page.ts";
import type { Answer } from "../turn/answer.ts";

export interface BlockRules {
  chunk: ChunkBounds;
  chunkMode: "length" | "newline";
  /** With `message`, nothing is cut until its message has ended. */
  flushAt: "segment" | "message";
}

/**
 * The finished blocks of the answer that are not yet in a message. A block is only the place where
 * it ends, so blocks that are merged again have their own whitespace and fences back.
 */
export class BlockQueue {
  readonly #answer: Answer;
  readonly #rules: BlockRules;
  #ends: Cursor[] = [];
  #lastBlockAt = 0;
  /** When an idle timer would release what is waiting. */
  wakeAt = Infinity;

  constructor(answer: Answer, rules: BlockRules) {
    this.#answer = answer;
    this.#rules = rules;
    answer.onRevision(() => this.clear());
  }

  clear(): void {
    this.#ends = [];
  }

  /** Where the last finished block after `from` ends. */
  lastEnd(from: Cursor, now: number): Cursor | undefined {
    this.#cut(from, undefined, Infinity, now);
    return this.#ends.at(-1);
  }

  /** Where the next message ends, if one is due. Everything before `limit` is. */
  nextBatch(
    from: Cursor,
    limit: Cursor | undefined,
    bounds: CoalesceBounds,
    now: number,
  ): Cursor | undefined {
    this.#cut(from, limit, from.offset + bounds.maxChars, now);
    const sizes = this.#ends.map((end) => end.offset - from.offset);
    const count = blocksToSend(sizes, limit ? Infinity : now - this.#lastBlockAt, bounds);
    const idleAt = this.#lastBlockAt + bounds.idleMs;
    this.wakeAt = count === 0 && sizes.length > 0 && idleAt > now ? idleAt : Infinity;
    return this.#ends[count - 1] ?? limit;
  }

  #cut(from: Cursor, limit: Cursor | undefined, enough: number, now: number): void {
    const { chunk, chunkMode, flushAt } = this.#rules;
    this.#ends = this.#ends.filter((end) => end.offset > from.offset);
    let start = this.#ends.at(-1) ?? from;
    while (start.offset <= enough && start.offset < (limit?.offset ?? Infinity)) {
      const ended = this.#answer.nextEnd(start.offset, flushAt) ?? Infinity;
      const to = ended < (limit?.offset ?? Infinity) ? cursorAt(ended) : limit;
      if (!to && flushAt === "message") return;
      const end =
        nextBlock({ source: this.#answer.text, from: start, to }, chunk, { chunkMode }) ?? to;
      if (!end) return;
      this.#ends.push((start = end));
      this.#lastBlockAt = now;
    }
  }
}
