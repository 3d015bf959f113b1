export { mayEndBlock, nextBlock } from "./chunks.ts";
export { cursorAt } from "./cursor.ts";
export { fillOf } from "./fit.ts";
export { nextPage, previewPage, settledPage } from "./pages.ts";
export { markdownOf } from "./standalone.ts";
