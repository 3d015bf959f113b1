import type { MediaInsert } from "../turn/inserts.ts";

export const isWebUrl = (location: string): boolean => /^https?:\/\//i.test(location);
export const isDataUrl = (location: string): boolean => /^data:/i.test(location);

/** The file's name alone: no folder, no query and no credentials. */
export function nameOf({ location, fileName }: Pick<MediaInsert, "location" | "fileName">): string {
  const path = /^(?:https?|file):\/\//i.test(location)
    ? decoded(location.replace(/[?#].*/s, "").replace(/^\w+:\/\/[^/]*/, ""))
    : location;
  const name = (fileName ?? (isDataUrl(location) ? "" : path)).split(/[\\/]/).at(-1) ?? "";
  return (
    name
      .replace(/\p{Cc}/gu, "")
      .slice(-120)
      .toWellFormed() || "file"
  );
}

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}
