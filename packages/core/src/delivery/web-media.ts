import type { ReadMedia } from "./media.ts";

/** Outside Node there is no way to check where an address leads, so nothing is fetched or read. */
export const readMedia: ReadMedia = () =>
  Promise.reject(new Error("this runtime reads no files and makes no downloads; pass a data: URL"));
