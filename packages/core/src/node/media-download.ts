import fetch, { FetchError } from "node-fetch";
import { useAgent } from "request-filtering-agent";
import type { MediaSettings } from "../config/settings.ts";
import { messageOf } from "../errors.ts";
import type { Content } from "../delivery/media.ts";

const MAX_REDIRECTS = 5;

/** The agent checks the address that each connection really goes to, so redirects are covered too. */
export async function download(url: string, settings: MediaSettings): Promise<Content> {
  const { maxBytes, timeoutMs, allowAddresses } = settings;
  const timeout = AbortSignal.timeout(Math.ceil(timeoutMs));
  const done = new AbortController();
  try {
    const response = await fetch(url, {
      agent: (next) => useAgent(next.href, { allowIPAddressList: [...allowAddresses] }),
      follow: MAX_REDIRECTS,
      size: maxBytes,
      signal: AbortSignal.any([timeout, done.signal]),
    });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const bytes = new Uint8Array(await response.arrayBuffer());
    return { bytes, contentType: response.headers.get("content-type") ?? undefined };
  } catch (error) {
    if (timeout.aborted) throw new Error(`the download took longer than ${timeoutMs} ms`);
    if (error instanceof FetchError && error.type === "max-size")
      throw new Error(`it is larger than ${maxBytes} bytes`);
    const message = messageOf(error);
    if (message.includes("is not allowed. Because"))
      throw new Error("it is at a private or reserved address that media.allowAddresses lacks");
    // The library's messages quote the URL, whose query may be a credential.
    throw new Error(message.replace(/\w+:\/\/\S+/g, "the URL"));
  } finally {
    // A body that was not read to its end would keep the connection open.
    done.abort();
  }
}
