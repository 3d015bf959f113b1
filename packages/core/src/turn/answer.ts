import { joinerBetween } from "../blocks/joiner.ts";
import type { Insert } from "./inserts.ts";
import { TextBuffer } from "./text-buffer.ts";

/** A segment's place in the answer. `start` is before the separator and `textStart` after it. */
export interface Part {
  start: number;
  textStart: number;
  end: number;
  /** What has ended at `end`. */
  closes?: "segment" | "message";
  /** Takes the blank line's place between two runs of prose that have no whitespace of their own. */
  readonly joiner?: string;
}

export interface Mark extends Part {
  readonly insert: Insert;
}

/** Text that had been in the answer has changed. Offsets are from before the change. */
export interface Revision {
  /** Everything before this is as it was. */
  readonly offset: number;
  /** Where the revised segment starts. */
  readonly start: number;
  /** Where it ended, if it was withdrawn whole. */
  readonly withdrawnEnd?: number;
}

const SEGMENT_BREAK = "\n\n";
const LAST_PARAGRAPH_CHARS = 2000;

/** The answer as one Markdown text, and where each segment and insert sits in it. */
export class Answer {
  readonly text = new TextBuffer();
  readonly marks: Mark[] = [];
  readonly #parts: Part[] = [];
  readonly #listeners: ((revision: Revision) => void)[] = [];

  onRevision(listener: (revision: Revision) => void): void {
    this.#listeners.push(listener);
  }

  addPart(joiner?: string): Part {
    return this.#add({ joiner });
  }

  addMark(insert: Insert): void {
    this.marks.push(this.#add({ insert }));
  }

  /** Drops an empty part that nothing will refer to again. */
  forget(part: Part): void {
    this.#parts.splice(this.#parts.lastIndexOf(part), 1);
  }

  textOf(part: Part): string {
    return this.text.slice(part.textStart, part.end);
  }

  append(part: Part, text: string): void {
    if (part === this.#parts.at(-1)) this.#write(part, text);
    else this.rewrite(part, this.textOf(part) + text);
  }

  rewrite(part: Part, text: string): void {
    if (text === this.textOf(part)) return;
    const { start, end } = part;
    const moved = this.#parts.slice(this.#parts.lastIndexOf(part));
    const texts = moved.map((each) => (each === part ? text : this.textOf(each)));
    const before = this.text.slice(start, this.text.length);
    this.text.truncate(start);
    moved.forEach((each, index) => {
      each.start = each.textStart = each.end = this.text.length;
      this.#write(each, texts[index] ?? "");
    });
    const after = this.text.slice(start, this.text.length);
    if (text !== "" && after.startsWith(before)) return;
    const revision =
      text === ""
        ? { offset: start, start, withdrawnEnd: end }
        : { offset: start + commonPrefixLength(before, after), start };
    for (const listener of this.#listeners) listener(revision);
  }

  /** The first offset past `offset` at which a segment, or a whole message, has ended. */
  nextEnd(offset: number, of: "segment" | "message"): number | undefined {
    let low = 0;
    for (let high = this.#parts.length; low < high; ) {
      const middle = (low + high) >> 1;
      if ((this.#parts[middle]?.end ?? 0) > offset) high = middle;
      else low = middle + 1;
    }
    for (let part = this.#parts[low]; part; part = this.#parts[++low]) {
      if (part.closes === "message" || part.closes === of) return part.end;
    }
    return undefined;
  }

  #add<Fields extends object>(fields: Fields): Fields & Part {
    const at = this.text.length;
    const part = { start: at, textStart: at, end: at, ...fields };
    this.#parts.push(part);
    return part;
  }

  #write(part: Part, text: string): void {
    if (text === "") return;
    if (part.start === part.end && part.start > 0) {
      this.text.append(this.#separator(part, text));
      part.textStart = this.text.length;
    }
    this.text.append(text);
    part.end = this.text.length;
  }

  #separator({ joiner, start }: Part, text: string): string {
    if (joiner === undefined || !/^\p{L}/u.test(text)) return SEGMENT_BREAK;
    const before = this.text.slice(Math.max(0, start - LAST_PARAGRAPH_CHARS), start);
    // Only its first letter is used, since how much more has come depends on the deltas.
    return /\s$/.test(before) ? SEGMENT_BREAK : joinerBetween(before, text.charAt(0), joiner);
  }
}

function commonPrefixLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}
