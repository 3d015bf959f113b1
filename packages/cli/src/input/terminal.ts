import stripAnsi from "strip-ansi";

const ERASE_LINE = "\u001b[2K";
/* oxlint-disable no-control-regex -- control characters are what this file reads */
const CONTROL = /[\u0000-\u0008\u000b-\u001f\u007f-\u009f]/g;
const MOVES = /(\r|\u0008|\u001b\[[02]?K|\u001b\[[01]?G)/;

const UNFINISHED_ESCAPE = /\u001b(?:\[[\d;?]{0,40})?$/;

/** Many programs colour their output even in a pipe. */
export async function* withoutColours(pieces: AsyncIterable<string>): AsyncGenerator<string, void> {
  let held = "";
  for await (const piece of pieces) {
    const text = held + piece;
    held = UNFINISHED_ESCAPE.exec(text)?.[0] ?? "";
    const shown = stripAnsi(text.slice(0, text.length - held.length));
    if (shown) yield shown;
  }
}

/** Applies carriage returns, backspaces and erasures to one line, and drops colours. */
export function asShown(raw: string): string {
  if (raw.search(CONTROL) < 0) return raw;
  const pieces = raw.replace(/\r$/, "").split(MOVES);
  if (pieces.length === 1) return plain(raw);
  const cells: string[] = [];
  let column = 0;
  for (const [index, piece] of pieces.entries()) {
    if (index % 2 === 0) {
      for (const character of plain(piece)) cells[column++] = character;
    } else if (piece === "\b") column = Math.max(0, column - 1);
    else if (piece === ERASE_LINE) cells.length = 0;
    else if (piece.endsWith("K")) cells.length = Math.min(cells.length, column);
    else column = 0;
  }
  return Array.from(cells, (cell: string | undefined) => cell ?? " ").join("");
}

const plain = (text: string): string => stripAnsi(text).replaceAll(CONTROL, "");
