import type { Dialect } from "../dialect.ts";
import type { Block, Cell, Run } from "../document.ts";
import { isWebLink, spellOutLinks } from "../links.ts";
import { fillByLength, type MaxChars } from "./limits.ts";
import { withCheckbox } from "./tasks.ts";

export interface HtmlOptions {
  /** Whether the platform can link to this target. Any other is written after its label. Default: `http(s)`. */
  keepsLink?: (href: string) => boolean;
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
const TAGS = [
  ["code", "code"],
  ["strike", "del"],
  ["italic", "em"],
  ["bold", "strong"],
] as const;

export const escapeHtml = (text: string): string =>
  text.replace(/[&<>"]/g, (mark) => ENTITIES[mark] ?? mark);

const lineBreak = ({ length }: string): string => `<br>${"&nbsp;".repeat(length - 1)}`;

export function renderHtml(
  blocks: readonly Block[],
  { keepsLink = isWebLink }: HtmlOptions = {},
): string {
  const run = (each: Run): string => {
    let html = escapeHtml(each.text).replace(/\n */g, lineBreak);
    for (const [style, tag] of TAGS) if (each[style]) html = `<${tag}>${html}</${tag}>`;
    return each.href === undefined ? html : `<a href="${escapeHtml(each.href)}">${html}</a>`;
  };
  const inline = (runs: readonly Run[]): string => spellOutLinks(runs, keepsLink).map(run).join("");
  const row = (cells: readonly Cell[], tag: string): string =>
    `<tr>${cells.map((cell) => `<${tag}>${inline(cell)}</${tag}>`).join("")}</tr>`;
  const all = (each: readonly Block[], bare = false): string => {
    let html = "";
    let open: string | undefined;
    each.forEach((block, index) => {
      if (block.type !== "paragraph") {
        html += (open ?? "") + one(block);
        open = undefined;
      } else if (open !== undefined && block.tight) html += `<br>${inline(block.runs)}`;
      else {
        const tagged = !bare || index > 0;
        html += (open ?? "") + (tagged ? "<p>" : "") + inline(block.runs);
        open = tagged ? "</p>" : "";
      }
    });
    return html + (open ?? "");
  };
  const one = (block: Exclude<Block, { type: "paragraph" }>): string => {
    switch (block.type) {
      case "heading":
        return `<h${block.level}>${inline(block.runs)}</h${block.level}>`;
      case "subtext":
        return `<p><sub>${inline(block.runs)}</sub></p>`;
      case "code":
        return `<pre><code${block.language && ` class="language-${escapeHtml(block.language)}"`}>${escapeHtml(block.text)}\n</code></pre>`;
      case "quote":
        return `<blockquote>${all(block.blocks)}</blockquote>`;
      case "rule":
        return "<hr>";
      case "table":
        return `<table><thead>${row(block.head, "th")}</thead><tbody>${block.rows.map((cells) => row(cells, "td")).join("")}</tbody></table>`;
      case "list": {
        // HTML has no item without a marker, so the end of a cut item stands before the list.
        const rest = block.items[0]?.continued ? block.items[0] : undefined;
        const items = block.items
          .slice(rest ? 1 : 0)
          .map((item) => `<li>${all(withCheckbox(item) ?? item.blocks, true)}</li>`)
          .join("");
        const start = block.start === undefined ? undefined : block.start + (rest ? 1 : 0);
        const list =
          start === undefined
            ? `<ul>${items}</ul>`
            : `<ol${start === 1 ? "" : ` start="${start}"`}>${items}</ol>`;
        return all(rest?.blocks ?? []) + (items && list);
      }
    }
  };
  return all(blocks);
}

/** `text` is HTML with the usual block and inline tags. The model's own HTML is text. */
export function htmlDialect(options: HtmlOptions & { maxChars: MaxChars }): Dialect {
  return {
    nativeTables: true,
    render: (blocks) => ({ text: renderHtml(blocks, options) }),
    fill: fillByLength(options.maxChars),
  };
}
