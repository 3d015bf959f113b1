import { constants, open, realpath } from "node:fs/promises";
import { isAbsolute, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { MediaSettings } from "../config/settings.ts";
import { isWebUrl } from "../delivery/media-location.ts";
import type { Content, ReadMedia } from "../delivery/media.ts";

/** An agent chooses these locations, so they reach only `mediaRoots` and public addresses. */
export const readMedia: ReadMedia = async (location, settings) => {
  if (isWebUrl(location)) return (await import("./media-download.ts")).download(location, settings);
  return readLocal(location.startsWith("file:") ? fileURLToPath(location) : location, settings);
};

async function readLocal(path: string, { roots, maxBytes }: MediaSettings): Promise<Content> {
  const real = (each: string): Promise<string | undefined> => realpath(each).catch(() => undefined);
  const folders = await Promise.all(roots.map(real));
  const candidates = await Promise.all([".", ...roots].map((base) => real(resolve(base, path))));
  const allowed = candidates.find(
    (file) => file && folders.some((root) => root && isInside(root, file)),
  );
  // One message for both cases, so that it does not tell which files exist elsewhere.
  if (!allowed) throw new Error("no such file under mediaRoots");
  // Without O_NONBLOCK, opening a named pipe would wait for ever.
  const file = await open(
    allowed,
    constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOFOLLOW,
  );
  try {
    const stats = await file.stat();
    if (!stats.isFile()) throw new Error("it is not a regular file");
    if (stats.size > maxBytes) throw new Error(`it is larger than ${maxBytes} bytes`);
    return { bytes: await file.readFile() };
  } finally {
    await file.close();
  }
}

function isInside(root: string, file: string): boolean {
  const path = relative(root, file);
  return path.split(sep)[0] !== ".." && !isAbsolute(path);
}
