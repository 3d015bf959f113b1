import { DeliveryError, type Receipt } from "@draftwire/core";
import type { Trace } from "./platform.ts";
import { type Script, SECRET } from "./script.ts";

export interface Result {
  receipt?: Receipt;
  error?: unknown;
  /** The source was ended on purpose. */
  cut: boolean;
}

const wordsIn = (text: string, kind = "a"): string[] =>
  text.match(new RegExp(`\\b${kind}\\d+z`, "g")) ?? [];

function isSubsequence(part: readonly string[], whole: readonly string[]): boolean {
  let at = 0;
  return part.every((word) => (at = whole.indexOf(word, at) + 1) > 0);
}

/** The ways in which one settled turn broke the promise. `rewrites`: the channel can edit what it sent. */
export function check(
  script: Script,
  trace: Trace,
  { receipt, error, cut }: Result,
  rewrites: boolean,
): string[] {
  if (!receipt) return [`the turn gave no receipt: ${String(error)}`];
  const problems = [...trace.problems];
  const failure = DeliveryError.isInstance(error) ? error : undefined;
  const reported = new Set(receipt.leftovers.map(({ id }) => id));
  const listed = new Set(receipt.messages.map(({ id }) => id));
  const remaining = trace.messages.filter(({ deleted }) => !deleted);
  const kept = remaining.filter(({ id }) => listed.has(id) || !reported.has(id));
  const keptText = kept.map(({ text }) => text).join("\n");
  const shown = wordsIn(keptText);

  const accepted = wordsIn(receipt.text);
  const expected = cut || failure ? script.answer.slice(0, accepted.length) : script.answer;
  if (accepted.join() !== expected.join()) problems.push("the receipt's text is not the answer");
  const handedBack = wordsIn(failure?.undelivered ?? receipt.unsent ?? "");
  const due = expected.slice(0, expected.length - handedBack.length);
  if (expected.slice(due.length).join() !== handedBack.join())
    problems.push("what was handed back is not the answer's end");
  if (!isSubsequence(due, shown)) problems.push("text is lost or out of order");
  else if (
    !receipt.maybeDuplicated &&
    (new Set(shown).size < shown.length || !isSubsequence(shown, script.answer))
  ) {
    problems.push("text is repeated without maybeDuplicated");
  }
  if (
    failure &&
    trace.faults === 0 &&
    receipt.stats.rateLimited === 0 &&
    !/too-long/.test(failure.message)
  )
    problems.push("the turn failed without a fault");

  for (const message of receipt.maybeDuplicated ? [] : kept) {
    if (!listed.has(message.id))
      problems.push(`message ${message.id} is in the chat but not in the receipt`);
    else if (message.streaming && !reported.has(message.id))
      problems.push(`message ${message.id} is still streaming`);
    else if (/Working/.test(message.text))
      problems.push(`message ${message.id} still claims to be at work`);
  }
  if (!receipt.maybeDuplicated && !failure) {
    const role = (id: string): string | undefined =>
      receipt.messages.find((message) => message.id === id)?.role;
    if (
      kept.some(
        ({ id, text }) =>
          role(id) === "answer" && trace.faults === 0 && wordsIn(text, "n").length > 0,
      )
    )
      problems.push("commentary or reasoning is in the answer");
    if (rewrites && !cut && trace.faults === 0 && wordsIn(keptText, "x").length > 0)
      problems.push("replaced text remains");
  }
  const everything = [
    ...trace.messages.flatMap(({ versions }) => versions),
    receipt.text,
    failure?.message,
    failure?.undelivered,
  ].join("\n");
  if (everything.includes(SECRET.slice(0, 8)) || everything.includes(SECRET.slice(-6)))
    problems.push("a secret was shown");
  return problems;
}
