import { createRedactor, createTextFilter } from "../../src/filter/index.ts";

export const MASK = "‹redacted›";

export function filtered(deltas, options = {}) {
  const filter = createTextFilter(createRedactor(options));
  const outputs = [...deltas.map((delta) => filter.push(delta)), filter.end()];
  return {
    text: outputs.map(({ text }) => text).join(""),
    reasoning: outputs.map(({ reasoning }) => reasoning).join(""),
    silent: filter.silent,
    replyTo: filter.replyTo,
  };
}

/** Deltas of the given sizes, in turn, cut by code unit. */
export function cut(text, sizes) {
  const deltas = [];
  for (let at = 0; at < text.length; at += deltas.at(-1).length) {
    deltas.push(text.slice(at, at + sizes[deltas.length % sizes.length]));
  }
  return deltas;
}

/** The text whole, in small deltas, and cut once at each place. */
export const everyCut = (text) => [
  [text],
  ...[1, 2, 3, 7].map((size) => cut(text, [size])),
  ...Array.from({ length: Math.min(text.length, 200) }, (_, at) => [
    text.slice(0, at),
    text.slice(at),
  ]),
];
