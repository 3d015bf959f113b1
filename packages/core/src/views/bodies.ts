import type { Body } from "../markdown/dialect.ts";
import type { Block } from "../markdown/document.ts";
import { cursorAt, fillOf, nextPage } from "../markdown/index.ts";
import type { Layout } from "../markdown/page.ts";
import type { ProgressLine } from "../progress/line.ts";

/** The blocks as one message, if they fit in one. */
export function bodyOf(blocks: readonly Block[], layout: Layout): Body | undefined {
  const body = layout.dialect.render(blocks, { mentions: layout.mentions });
  return fillOf(body, layout) <= 1 ? body : undefined;
}

/** A whole Markdown text as messages. */
export function bodiesOf(source: string, layout: Layout): Body[] {
  const bodies: Body[] = [];
  const whole = { ...layout, chunkMode: "length" as const };
  const to = cursorAt(source.length);
  for (
    let from = cursorAt(0), page;
    (page = nextPage({ source, from, to }, whole));
    from = page.to
  ) {
    bodies.push(page.body);
  }
  return bodies;
}

/** `above`, then as many of the newest lines as fit. `undefined` if none does. */
export function bodyWithLines(
  above: readonly Block[],
  lines: readonly ProgressLine[],
  layout: Layout,
): Body | undefined {
  if (lines.length === 0) return above.length > 0 ? bodyOf(above, layout) : undefined;
  for (let first = 0; first < lines.length; first++) {
    const runs = lines
      .slice(first)
      .flatMap((line, index) => (index ? [{ text: "\n" }, ...line.runs] : line.runs));
    const body = bodyOf([...above, { type: "paragraph", runs }], layout);
    if (body) return body;
  }
  return undefined;
}

export const subtext = (text: string): Block => ({ type: "subtext", runs: [{ text }] });
