import type { Path } from "@draftwire/core/node";
import {
  type MemberNode,
  type ObjectNode,
  parse,
  type Token,
  type ValueNode,
} from "@humanwhocodes/momoa";

export interface Span {
  start: number;
  end: number;
}

export const spanOf = ({ loc }: Pick<Token, "loc">): Span => ({
  start: loc.start.offset,
  end: loc.end.offset,
});
export const nameOf = ({ name }: MemberNode): string =>
  name.type === "String" ? name.value : name.name;

const isComment = ({ type }: Token): boolean => type === "LineComment" || type === "BlockComment";

/** A JSON5 text, with the places of its keys, commas and comments. */
export class Json5Text {
  readonly text: string;
  readonly #root: ValueNode;
  readonly #tokens: readonly Token[];

  constructor(text: string) {
    const { body, tokens = [] } = parse(text, { mode: "json5", tokens: true });
    this.text = text;
    this.#root = body;
    this.#tokens = tokens;
  }

  object(path: Path): ObjectNode | undefined {
    const node = path.length === 0 ? this.#root : this.member(path)?.value;
    return node?.type === "Object" ? node : undefined;
  }

  /** Of a repeated key, the last one counts. */
  member(path: Path): MemberNode | undefined {
    return this.object(path.slice(0, -1))?.members.findLast(
      (member) => nameOf(member) === path.at(-1),
    );
  }

  slice({ start, end }: Span): string {
    return this.text.slice(start, end);
  }

  commaAfter(member: MemberNode): Span | undefined {
    const next = this.#tokensFrom(spanOf(member).end).find((token) => !isComment(token));
    return next?.type === "Comma" ? spanOf(next) : undefined;
  }

  commentsIn({ start, end }: Span): Span[] {
    return this.#tokensFrom(start)
      .filter((token) => isComment(token) && spanOf(token).end <= end)
      .map(spanOf);
  }

  /** The comments between `offset` and the end of its line, if nothing else is there. */
  commentsAfter(offset: number): Span[] {
    const found: Span[] = [];
    for (const token of this.#tokensFrom(offset)) {
      if (this.spansLines({ start: found.at(-1)?.end ?? offset, end: spanOf(token).start })) break;
      if (!isComment(token)) return [];
      found.push(spanOf(token));
    }
    return found;
  }

  /** The comments on the lines just above a key. */
  commentsAbove(member: MemberNode): Span[] {
    const found: Span[] = [];
    let { start } = spanOf(member);
    for (const token of this.#tokens.filter((earlier) => spanOf(earlier).end <= start).reverse()) {
      const span = spanOf(token);
      const detached = /\n\s*\n/.test(this.text.slice(span.end, start));
      if (!isComment(token) || detached || !this.startsLine(span.start)) break;
      found.unshift(span);
      start = span.start;
    }
    return found;
  }

  spansLines(span: Span): boolean {
    return this.slice(span).includes("\n");
  }

  startsLine(offset: number): boolean {
    return this.#lineBefore(offset).trim() === "";
  }

  indentAt(offset: number): string {
    return /^[ \t]*/.exec(this.#lineBefore(offset))?.[0] ?? "";
  }

  #lineBefore(offset: number): string {
    return this.text.slice(this.text.lastIndexOf("\n", offset - 1) + 1, offset);
  }

  #tokensFrom(offset: number): Token[] {
    return this.#tokens.filter((token) => spanOf(token).start >= offset);
  }
}
