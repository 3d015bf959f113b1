import type { TurnEvent } from "@draftwire/core";
import { asShown } from "./terminal.ts";

/** Fits one message on every channel, with its fence. */
const TAIL_CHARS = 1500;
const TAIL_LINES = 30;
/** Under the smallest upload limit of any channel. A longer log keeps its end. */
const FILE_BYTES = 4 * 1024 * 1024;
/** A line that is still being written is previewed only while that is cheap. */
const OPEN_LINE_CHARS = 4096;

/** Shows a command's output as a terminal would: the tail while it runs, and a file if it is long. */
export async function* readLog(text: AsyncIterable<string>): AsyncGenerator<TurnEvent, void> {
  const log = new Log();
  let shown = "";
  function* show(tail: string): Generator<TurnEvent> {
    if (tail && tail !== shown) yield { type: "text_end", id: "log", text: fenced((shown = tail)) };
  }
  for await (const chunk of text) {
    log.push(chunk);
    yield* show(tailOf(log.recent + log.openLine()));
  }
  log.end();
  const tail = tailOf(log.recent);
  yield* show(tail);
  const whole = log.whole();
  if (whole.trim() === tail.trim()) return;
  yield { type: "media", mediaUrl: textUrl(whole), fileName: "output.txt" };
}

class Log {
  /** The last finished lines: a little more than the tail needs. */
  recent = "";
  #open = "";
  #inKey = false;
  #dropped = false;
  #kept = "";

  push(chunk: string): void {
    const lines = chunk.split("\n");
    lines[0] = this.#open + lines[0];
    this.#open = lines.pop() ?? "";
    if (lines.length > 0) this.#add(lines);
    if (this.#open.length > 2 * FILE_BYTES) this.#shortenOpenLine();
    // A progress bar redraws one line for as long as it runs.
    const short = this.#open.length - chunk.length <= OPEN_LINE_CHARS;
    const redraw = short ? this.#open.lastIndexOf("\r") : 0;
    if (redraw > 0) this.#open = asShown(this.#open.slice(0, redraw)) + this.#open.slice(redraw);
  }

  end(): void {
    if (this.#open) this.#add([this.#open]);
    this.#open = "";
  }

  /** Without a last word that may be the first half of a secret, which the filter would miss. */
  openLine(): string {
    if (this.#inKey || this.#open.length > OPEN_LINE_CHARS) return "";
    if (/(?:\r|(?:^|\s)[\d.]+%)$/.test(this.#open)) return asShown(this.#open);
    const words = this.#open.split(/(?<=\s)/).slice(0, -1);
    return asShown(/\s$/.test(this.#open) ? this.#open : words.join(""));
  }

  whole(): string {
    const bytes = new TextEncoder().encode(this.#kept);
    if (bytes.length <= FILE_BYTES && !this.#dropped) return this.#kept;
    const end = new TextDecoder().decode(bytes.subarray(-FILE_BYTES));
    return `[The start is left out: only the last 4 MB are kept.]\n${fromBoundary(end)}`;
  }

  #add(lines: string[]): void {
    const text = lines.map((line) => this.#withoutKey(asShown(line))).join("");
    this.recent = (this.recent + text).slice(-2 * TAIL_CHARS);
    this.#kept += text;
    if (this.#kept.length <= 2 * FILE_BYTES) return;
    this.#kept = this.#kept.slice(-FILE_BYTES);
    this.#dropped = true;
  }

  #shortenOpenLine(): void {
    this.#open = this.#open.slice(-FILE_BYTES);
    this.#kept = "";
    this.#dropped = true;
  }

  /** The secret filter knows a private key by its first line, which scrolls out of a tail. */
  #withoutKey(line: string): string {
    if (this.#inKey && KEY_BODY.test(line)) return "";
    const wasInKey = this.#inKey;
    this.#inKey = KEY_START.test(line);
    if (this.#inKey) return "[private key left out]\n";
    return wasInKey && line.includes("-----END") ? "" : `${line}\n`;
  }
}

const KEY_START = /-----BEGIN [A-Z ]*PRIVATE KEY(?: BLOCK)?-----\s*$/;
/** Base64 (after any prefix that a CI adds), a header or a blank line. */
const KEY_BODY =
  /(?:^ {0,16}[A-Za-z\d+/=]*|\s[A-Za-z\d+/=]{16,}|=)\s?$|^(?:Proc-Type|DEK-Info|Version|Comment):/;

function tailOf(text: string): string {
  const lines = text.trimEnd().split("\n").slice(-TAIL_LINES).join("\n");
  // Counted before trimming, since `text` itself may have been cut in the middle of a word.
  const cut =
    lines.length > TAIL_CHARS || (text.length >= 2 * TAIL_CHARS && text.startsWith(lines));
  return cut && lines ? fromBoundary(lines.slice(-TAIL_CHARS)) || "…" : lines;
}

/** Drops a first line or word that was cut, since the end of a secret is not recognised alone. */
function fromBoundary(text: string): string {
  const start = text.indexOf("\n") + 1 || text.search(/\s/) + 1;
  return start ? text.slice(start) : "";
}

function fenced(text: string): string {
  const longest = Math.max(2, ...(text.match(/`+/g) ?? []).map((run) => run.length));
  const fence = "`".repeat(longest + 1);
  return `${fence}\n${text}\n${fence}`;
}

function textUrl(text: string): string {
  const bytes = new TextEncoder().encode(text);
  let base64 = "";
  // A multiple of three, so that no piece but the last is padded.
  for (let start = 0; start < bytes.length; start += 3 * 4096) {
    const piece = bytes.subarray(start, start + 3 * 4096);
    base64 += btoa(Reflect.apply(String.fromCharCode, undefined, piece) as string);
  }
  return `data:text/plain;charset=utf-8;base64,${base64}`;
}
