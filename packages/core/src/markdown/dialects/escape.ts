/** Bare addresses are matched only to be left alone, since a backslash would become part of the link. */
const MARKERS =
  /(?:https?:\/\/|\bwww\.)[\w\-.~:/?#@!$&'()+,;=%]+|\\(?![\p{L}\p{N}])|[`*]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|(?<=\S)~|~(?=~)|\](?=[(:])|<(?=[A-Za-z/!?])|&(?=#?\w+;)/gu;
const MAY_HOLD_MARKERS = /[\\`*_~\]<&]/;

/** Escapes only what CommonMark or its common extensions could read as inline markup. */
export function escapeMarkdown(text: string): string {
  return MAY_HOLD_MARKERS.test(text)
    ? text.replace(MARKERS, (found) => (found.length > 1 ? found : `\\${found}`))
    : text;
}

/** Keeps the start of a text from reading as a heading, quote, list, rule or table. */
export function escapeLineStart(text: string): string {
  return text
    .replace(
      /^(?:#{1,6}(?!\S)|>|[*+-](?!\S)|-#|~~~|```(?=[^`\n]*$)|([-=_*])(?:\1| )*$|\|?[ :]*-[-|: ]*$)/my,
      "\\$&",
    )
    .replace(/^(\d{1,9})([.)])(?!\S)/, "$1\\$2");
}
