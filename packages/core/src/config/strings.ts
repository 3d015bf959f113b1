import { PROGRESS_STRINGS } from "./progress-strings.ts";

/** Every phrase that Draftwire itself writes into a chat. `{name}` marks a value. */
export const DEFAULT_STRINGS = {
  working: "Working",
  stopped: "Stopped",
  interrupted: "Interrupted",
  cutShort: "Cut short: time ran out",
  failed: "Something went wrong, so this reply is incomplete.",
  correction: "Correction:",
  removed: "(removed)",
  approved: "✅ Approved",
  denied: "🚫 Denied",
  reasoning: "🧠 Thinking",
  continuedInFile: "The rest is in the attached file.",
  mediaFailed: "Could not attach {name}",
  redacted: "‹redacted›",
  ...PROGRESS_STRINGS,
};

export type Strings = Readonly<Record<keyof typeof DEFAULT_STRINGS, string>>;

export const fillIn = (phrase: string, values: Record<string, string | number>): string =>
  phrase.replace(/\{(\w+)\}/g, (mark, name: string) => String(values[name] ?? mark));
