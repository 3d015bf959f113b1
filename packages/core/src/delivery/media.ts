import type { MediaSettings } from "../config/settings.ts";
import type { Redactor } from "../filter/index.ts";
import type { MediaFile } from "../plugin/calls.ts";
import type { MediaInsert } from "../turn/inserts.ts";
import type { Capabilities } from "../views/capabilities.ts";
import { isDataUrl, isWebUrl, nameOf } from "./media-location.ts";

export interface Content {
  bytes: Uint8Array;
  contentType?: string;
}

/** Reads a file or a web URL within the settings' limits. Each runtime has its own, as `#media`. */
export type ReadMedia = (location: string, settings: MediaSettings) => Promise<Content>;

const UNKNOWN_TYPE = "application/octet-stream";

/** The file as a plugin takes it. Throws, with the reason, if it may not or cannot be read. */
export async function loadFile(
  media: MediaInsert,
  can: Capabilities,
  redactor: Redactor,
  mostMs: number,
): Promise<MediaFile> {
  const { location } = media;
  const { default: mime } = await import("mime/lite");
  const limits = can.settings.media;
  const maxBytes = Math.min(limits.maxBytes, can.facts.media?.maxBytes ?? Infinity);
  const describe = (
    declared: string | undefined,
  ): Pick<MediaFile, "name" | "contentType" | "kind"> => {
    const name = redactor.mask(nameOf(media));
    const contentType =
      (declared !== UNKNOWN_TYPE && declared) || (mime.getType(name) ?? UNKNOWN_TYPE);
    const extension = name.includes(".") ? null : mime.getExtension(contentType);
    return {
      name: extension ? `${name}.${extension}` : name,
      contentType,
      kind: kindOf(contentType, media),
    };
  };
  if (isWebUrl(location) && redactor.mask(location) !== location)
    throw new Error("its URL holds a secret");
  // The platform could not reach a private address.
  if (isWebUrl(location) && can.facts.media?.byUrl && limits.allowAddresses.length === 0)
    return { ...describe(undefined), url: location };
  const settings = { ...limits, maxBytes, timeoutMs: Math.min(limits.timeoutMs, mostMs) };
  const read: ReadMedia = isDataUrl(location) ? readDataUrl : (await import("#media")).readMedia;
  const { bytes, contentType } = await read(location, settings);
  if (bytes.length > maxBytes) throw new Error(`it is larger than ${maxBytes} bytes`);
  const file = describe(contentType?.split(";")[0]?.trim().toLowerCase());
  const masked = isDataUrl(location) ? maskedText(bytes, redactor) : undefined;
  return { ...file, bytes: masked === undefined ? bytes : new TextEncoder().encode(masked) };
}

/** The location as a journal may hold it. */
export async function storableLocation(
  { location }: MediaInsert,
  redactor: Redactor,
): Promise<string> {
  const content = isDataUrl(location) && (await readDataUrl(location).catch(() => undefined));
  if (!content) return redactor.mask(location);
  const masked = maskedText(content.bytes, redactor);
  return masked === undefined
    ? location
    : `data:${content.contentType},${encodeURIComponent(masked.toWellFormed())}`;
}

/** Set only for text that holds a secret, so that every other file keeps its bytes. */
function maskedText(bytes: Uint8Array, redactor: Redactor): string | undefined {
  if (bytes.includes(0)) return undefined;
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  const masked = redactor.mask(text);
  return masked === text ? undefined : masked;
}

async function readDataUrl(location: string): Promise<Content> {
  const response = await fetch(location).catch(() => {
    throw new Error("it is not a valid data: URL");
  });
  return {
    bytes: new Uint8Array(await response.arrayBuffer()),
    contentType: response.headers.get("content-type") ?? undefined,
  };
}

function kindOf(contentType: string, { voice }: MediaInsert): MediaFile["kind"] {
  if (voice) return "voice";
  if (/^image\/(?:png|jpeg|gif|webp)$/.test(contentType)) return "image";
  if (contentType.startsWith("video/")) return "video";
  return contentType.startsWith("audio/") ? "audio" : "file";
}
