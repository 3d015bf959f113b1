// oxlint-disable-next-line no-control-regex -- NUL is one of the characters to remove
const UNCLEAN = /[\0\r\ud800-\udfff\ufeff]/;

/** Gives a stream LF line ends and whole characters, with no NUL and no leading byte order mark. */
export class Cleaner {
  #started = false;
  #afterReturn = false;
  #highSurrogate = "";

  get idle(): boolean {
    return this.#started && !this.#afterReturn && !this.#highSurrogate;
  }

  push(delta: string): string {
    if (this.idle && !UNCLEAN.test(delta)) return delta;
    let text = this.#highSurrogate + delta.replaceAll("\0", "");
    if (!text) return "";
    if (!this.#started) text = text.replace(/^\ufeff/, "");
    if (this.#afterReturn) text = text.replace(/^\n/, "");
    this.#started = true;
    this.#afterReturn = text.endsWith("\r");
    this.#highSurrogate =
      (text.charCodeAt(text.length - 1) & 0xfc00) === 0xd800 ? text.slice(-1) : "";
    if (this.#highSurrogate) text = text.slice(0, -1);
    return text.replace(/\r\n?/g, "\n").toWellFormed();
  }

  end(): string {
    const rest = this.#highSurrogate.toWellFormed();
    this.#highSurrogate = "";
    return rest;
  }
}
