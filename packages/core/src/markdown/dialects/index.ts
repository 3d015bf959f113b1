export { isWebLink, linkAddresses, spellOutLinks } from "../links.ts";
export { escapeMarkdown } from "./escape.ts";
export { COMMONMARK, type Flavor } from "./flavor.ts";
export { escapeHtml, type HtmlOptions, htmlDialect, renderHtml } from "./html.ts";
export { fillByLength, type MaxChars } from "./limits.ts";
export { mapRuns } from "./map-runs.ts";
export { markdownDialect } from "./markdown.ts";
export * from "./ranges.ts";
export { withCheckbox } from "./tasks.ts";
