import fetch, { FetchError } from "node-fetch";
import { useAgent } from "request-filtering-agent";
import type { MediaSettings } from "../config/settings.ts";
import type { Content } from "../delivery/media.ts";

const MAX_REDIRECTS = 5;

/** The agent checks the address that each connection really goes to, so redirects are covered too. */
export async function download(url: string, settings: MediaSettings): Promise<Content> {
  const { maxBytes, timeoutMs, allowAddresses } = settings;
  const signal = AbortSignal.timeout(Math.ceil(timeoutMs));
  try {
    const response = await fetch(url, {
      agent: (next) => useAgent(next.href, { allowIPAddressList: [...allowAddresses] }),
      follow: MAX_REDIRECTS,
      size: maxBytes,
      signal,
    });
    const bytes = new Uint8Array(await response.arrayBuffer());
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return { bytes, contentType: response.headers.get("content-type") ?? undefined };
  } catch (error) {
    if (signal.aborted) throw new Error(`the download took longer than ${timeoutMs} ms`);
    if (error instanceof FetchError && error.type === "max-size")
      throw new Error(`it is larger than ${maxBytes} bytes`);
    // The library's messages quote the URL, whose query may be a credential.
    throw new Error(
      (error instanceof Error ? error.message : String(error)).replace(
        /https?:\/\/\S+/g,
        "the URL",
      ),
    );
  }
}
