import type { Path } from "@draftwire/core/node";
import type { MemberNode, ObjectNode } from "@humanwhocodes/momoa";
import { Json5Text, type Span, spanOf } from "./json5-text.ts";

export interface Splice extends Span {
  text: string;
}

export function splice(text: string, splices: readonly Splice[]): string {
  let result = "";
  let done = 0;
  for (const { start, end, text: added } of splices.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(done, start) + added;
    done = Math.max(done, end);
  }
  return result + text.slice(done);
}

const at = (offset: number, text: string): Splice => ({ start: offset, end: offset, text });
const eolOf = ({ text }: Json5Text): string => (text.includes("\r\n") ? "\r\n" : "\n");

/** How new keys look, so that they match their neighbours and strict JSON stays strict. */
interface Style {
  quote: string;
  trailingComma: boolean;
  /** Missing in an object that is written on one line. */
  lines?: { eol: string; indent: string; step: string };
}

function styleOf(doc: Json5Text, object: ObjectNode): Style {
  const model = object.members.length > 0 ? object : doc.object([]);
  const [first, last] = [model?.members[0], model?.members.at(-1)];
  const quote = first?.name.type === "Identifier" ? "" : '"';
  if (model !== object || !first || !last || !doc.startsLine(spanOf(first).start)) {
    return { quote, trailingComma: false };
  }
  const indent = doc.indentAt(spanOf(first).start);
  const step = indent.slice(doc.indentAt(spanOf(object).end - 1).length) || "  ";
  return {
    quote,
    trailingComma: doc.commaAfter(last) !== undefined,
    lines: { eol: eolOf(doc), indent, step },
  };
}

interface Entry {
  /** JSON5 source, and the indentation that its later lines were written for. */
  value: string;
  indent: string;
  above: string[];
  after: string[];
}

/** Writes `path: value` as nested objects, with the comments beside the innermost key. */
function render([name, ...rest]: Path, entry: Entry, style: Style, comma: boolean): string {
  const { quote, lines } = style;
  const key = `${quote}${name}${quote}: `;
  const end = comma ? "," : "";
  if (!lines)
    return key + (rest.length > 0 ? `{ ${render(rest, entry, style, false)} }` : entry.value) + end;
  const newline = lines.eol + lines.indent;
  if (rest.length > 0) {
    const deeper = { ...style, lines: { ...lines, indent: lines.indent + lines.step } };
    return `${key}{${newline}${lines.step}${render(rest, entry, deeper, style.trailingComma)}${newline}}${end}`;
  }
  const value = entry.value.replaceAll(`\n${entry.indent}`, `\n${lines.indent}`);
  return [...entry.above, [key + value + end, ...entry.after].join(" ")].join(newline);
}

function deepestObject(
  doc: Json5Text,
  path: Path,
): { object: ObjectNode; missing: Path } | undefined {
  const depth = path.findLastIndex((_, index) => doc.object(path.slice(0, index)));
  const object = doc.object(path.slice(0, depth));
  return object && { object, missing: path.slice(depth) };
}

/** Adds a key after `beside` if that is in the same object, and otherwise last. */
function insert(doc: Json5Text, path: Path, entry: Entry, beside?: MemberNode): string {
  const place = deepestObject(doc, path);
  if (!place) return doc.text;
  const { object, missing } = place;
  const style = styleOf(doc, object);
  const previous = object.members.find((member) => member === beside) ?? object.members.at(-1);
  if (!previous)
    return splice(doc.text, [
      at(spanOf(object).start + 1, ` ${render(missing, entry, style, false)} `),
    ]);

  const comma = doc.commaAfter(previous);
  const anchor = comma?.end ?? spanOf(previous).end;
  const added = render(missing, entry, style, comma !== undefined);
  const separator = at(anchor, comma ? "" : ",");
  if (!style.lines) return splice(doc.text, [separator, at(anchor, ` ${added}`)]);
  const newline = style.lines.eol + style.lines.indent;
  const offset = doc.commentsAfter(anchor).at(-1)?.end ?? anchor;
  const endsLine = /^[ \t]*\r?\n/.test(doc.text.slice(offset));
  return splice(doc.text, [separator, at(offset, newline + added + (endsLine ? "" : newline))]);
}

/** Widens a cut to its whole lines if it has them to itself, and otherwise to the spaces before it. */
function cut(doc: Json5Text, { start, end }: Span): Splice {
  const restOfLine = /^[ \t]*(\r?\n)?/.exec(doc.text.slice(end)) ?? [""];
  if (!doc.startsLine(start))
    return { start: doc.text.slice(0, start).trimEnd().length, end, text: "" };
  const indent = restOfLine[1] ? doc.indentAt(start).length : 0;
  return { start: start - indent, end: end + restOfLine[0].length, text: "" };
}

function attachedComments(doc: Json5Text, member: MemberNode) {
  const end = doc.commaAfter(member)?.end ?? spanOf(member).end;
  return { above: doc.commentsAbove(member), after: doc.commentsAfter(end) };
}

/** `carried` tells which of the key's comments already stand in its new place. The others stay. */
function removeOnce(
  doc: Json5Text,
  path: Path,
  member: MemberNode,
  carried: { value: boolean; around: boolean },
) {
  const comma = doc.commaAfter(member);
  const own = { start: spanOf(member).start, end: comma?.end ?? spanOf(member).end };
  const { above, after } = carried.around
    ? attachedComments(doc, member)
    : { above: [], after: [] };
  const whole = { start: above[0]?.start ?? own.start, end: after.at(-1)?.end ?? own.end };

  const value = spanOf(member.value);
  const newline = eolOf(doc) + doc.indentAt(own.start);
  const kept = doc
    .commentsIn(own)
    .filter(({ start }) => !carried.value || start < value.start || start >= value.end)
    .map((comment) => doc.slice(comment) + newline);
  const splices = [kept.length > 0 ? { ...whole, text: kept.join("") } : cut(doc, whole)];

  const before = comma ? undefined : doc.object(path.slice(0, -1))?.members.at(-2);
  const dangling = before && doc.commaAfter(before);
  return splice(doc.text, dangling ? [{ ...dangling, text: "" }, ...splices] : splices);
}

export function removeKey(
  text: string,
  path: Path,
  carried = { value: false, around: false },
): string {
  const doc = new Json5Text(text);
  const member = doc.member(path);
  return member ? removeKey(removeOnce(doc, path, member, carried), path) : text;
}

export function addKey(text: string, path: Path, value: unknown): string {
  return insert(new Json5Text(text), path, {
    value: JSON.stringify(value),
    indent: "",
    above: [],
    after: [],
  });
}

/** Moves a key with its comments. Its value stays as it was written, unless a `replacement` is given. */
export function moveKey(text: string, from: Path, to: Path, replacement?: unknown): string {
  const doc = new Json5Text(text);
  const member = doc.member(from);
  const place = deepestObject(doc, to);
  if (!member || !place) return text;
  const style = styleOf(doc, place.object);
  const value =
    replacement === undefined ? doc.slice(spanOf(member.value)) : JSON.stringify(replacement);
  const entry = { value, indent: doc.indentAt(spanOf(member).start), above: [], after: [] };

  const growsInPlace = from.every((step, index) => step === to[index]);
  if (growsInPlace) {
    if (member.value.type === "Object") return text;
    const grown = render(place.missing, entry, style, false);
    return splice(text, [{ ...spanOf(member.value), text: grown.slice(grown.indexOf("{")) }]);
  }
  const { above, after } = attachedComments(doc, member);
  const comments = {
    above: above.map((span) => doc.slice(span)),
    after: after.map((span) => doc.slice(span)),
  };
  const inserted = insert(doc, to, { ...entry, ...comments }, member);
  return removeKey(inserted, from, { value: true, around: style.lines !== undefined });
}
