const URL_IN_TEXT = /(?<![a-z\d+.-])([a-z][a-z\d+.-]{0,30}:\/\/)(\S*[^\s"'),.;>])/gi;
/** A long run of mixed letters and digits in a path is often a key, as in a webhook's address. */
const KEY_LIKE = /(?<=\/)(?=[^/]*[A-Za-z]\d+[A-Za-z]+\d)[^/]*[A-Za-z\d]{20}[^/]*/g;

/** What follows `://`, as a host and a path, with no credentials, query or fragment. */
function split(address: string): { host: string; path: string } {
  const [authority = ""] = address.split(/[/?#\\]/, 1);
  const host = authority.slice(authority.lastIndexOf("@") + 1);
  // A password may hold a slash, so a later @ can be where the credentials end.
  const doubtful = authority.includes(":") || !authority.includes(".") || host !== authority;
  if (authority && doubtful && address.includes("@", authority.length))
    return { host: "…", path: "" };
  const [path = ""] = address.slice(authority.length).split(/[?#;&]/, 1);
  return { host, path };
}

/** Takes the credentials, the query and anything like a key out of each URL in a text. */
export const withBareUrls = (text: string): string =>
  text.replace(URL_IN_TEXT, (_, scheme: string, address: string) => {
    const { host, path } = split(address);
    return scheme + host + path.slice(0, 2000).replace(KEY_LIKE, "…");
  });

/** The host alone: on a command line, even a URL's path may be a token. */
export function hostOf(url: string): string | undefined {
  const address = /^(?:https?|ssh|git|ftp):\/\/(.+)/is.exec(url)?.[1];
  const host = address && split(address).host;
  return host && /^(?:localhost|[\w-]+(?:\.[\w-]+)+)(?::\d{1,5})?$/.test(host) ? host : undefined;
}
