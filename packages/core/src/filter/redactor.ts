import { DEFAULT_STRINGS } from "../config/strings.ts";
import { compileRules } from "./rules.ts";
import { SecretScanner } from "./secret-scanner.ts";

export interface RedactorOptions {
  /** Exact values, such as the configured tokens. */
  secrets?: readonly string[];
  /** Sources of regular expressions. */
  patterns?: readonly string[];
  /** What stands in for a secret. */
  replacement?: string;
}

export interface Redactor {
  mask(text: string): string;
  /** Masks a text that arrives in pieces. */
  scanner(): SecretScanner;
}

const CACHED = 256;

const cache = new Map<string, Redactor>();

export function createRedactor(options: RedactorOptions = {}): Redactor {
  const { secrets = [], patterns = [], replacement = DEFAULT_STRINGS.redacted } = options;
  const key = JSON.stringify([secrets, patterns, replacement]);
  let redactor = cache.get(key);
  if (!redactor) {
    const rules = compileRules(secrets, patterns, replacement);
    const scanner = () => new SecretScanner(rules);
    redactor = { scanner, mask: (text) => scanner().end(text) };
    if (cache.size >= CACHED) cache.clear();
    cache.set(key, redactor);
  }
  return redactor;
}
