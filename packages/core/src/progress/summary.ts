import type { CommandText } from "../config/settings.ts";
import type { Strings } from "../config/strings.ts";
import type { ToolStartEvent } from "../events.ts";
import type { Redactor } from "../filter/index.ts";
import { explainCommand } from "./shell/explain.ts";
import { withoutPasswords } from "./shell/literal.ts";
import { safeLine } from "./text.ts";
import { type Fields, isFields, knownTool } from "./tools.ts";

/** What a formatter leaves out comes from the built-in line. A string is the detail alone. */
export type ToolFormatter = (
  args: unknown,
) => string | { icon?: string; label?: string; detail?: string } | undefined;

/** A host's own lines, by tool name. What they return is masked and shortened like any other. */
export type ToolFormatters = Readonly<Record<string, ToolFormatter>>;

export interface SummaryOptions {
  detail: "explain" | "raw";
  commandText: CommandText;
  strings: Strings;
  redactor: Redactor;
  formatters?: ToolFormatters;
}

/** A tool call in words, masked but not yet shortened. */
export interface Summary {
  readonly icon: string;
  readonly label: string;
  readonly detail: string;
  readonly kind?: "command" | "path";
  readonly terse?: boolean;
}

export function summarize({ name, args }: ToolStartEvent, options: SummaryOptions): Summary {
  const { strings, redactor, formatters } = options;
  const tool = knownTool(name);
  const hidden = tool?.kind === "command" && options.commandText === "status";
  const own = formatters && Object.hasOwn(formatters, name) ? format(formatters[name], args) : {};
  const builtIn = () =>
    tool?.kind === "command"
      ? commandText(fieldsOf(args), options)
      : tool?.detail?.(fieldsOf(args), strings);
  return {
    icon: safeLine(own.icon ?? tool?.icon ?? "🧩", redactor),
    label: safeLine(
      own.label ?? (tool ? strings[tool.label] : titleOf(redactor.mask(name))),
      redactor,
    ),
    detail: hidden ? "" : safeLine(own.detail ?? builtIn() ?? "", redactor),
    kind: tool?.kind,
    terse: tool?.terse && own.label === undefined,
  };
}

function format(formatter: ToolFormatter | undefined, args: unknown): Partial<Summary> {
  try {
    const result = formatter?.(args);
    return typeof result === "string" ? { detail: result } : (result ?? {});
  } catch {
    // A tool's name often comes before its arguments, and a status line must not fail the turn.
    return {};
  }
}

function commandText(args: Fields, { detail, strings, redactor }: SummaryOptions): string {
  const { command, cmd, commands, input } = isFields(args.action) ? args.action : args;
  const given = command ?? cmd ?? (Array.isArray(commands) ? commands.join("\n") : input);
  const words =
    Array.isArray(given) && given.every((word) => typeof word === "string") ? given : undefined;
  const source = typeof given === "string" ? given : words?.join(" ");
  if (!source) return "";
  const explained = explainCommand(words ?? source, strings);
  const literal = detail === "raw" ? withoutPasswords(redactor.mask(source), strings.redacted) : "";
  return [explained, literal].filter(Boolean).join(" · ");
}

/** Some SDKs give the arguments as JSON text, and a free-form tool takes any text. */
function fieldsOf(args: unknown): Fields {
  if (typeof args !== "string") return isFields(args) ? args : {};
  if (!/^\s*\{\s*"/.test(args)) return { input: args };
  try {
    return fieldsOf(JSON.parse(args));
  } catch {
    return {};
  }
}

/** `get_weather` is "Get Weather", and `mcp__github__list_issues` is "List Issues (github)". */
function titleOf(name: string): string {
  const [, server, tool = name] = /^mcp__(.+?)__(.+)/.exec(name) ?? [];
  const title = tool
    .replace(/(?<=\p{Ll})(?=\p{Lu})|[_.-]+/gu, " ")
    .replace(/(?<!\S)\p{Ll}/gu, (letter) => letter.toUpperCase());
  return server ? `${title} (${server})` : title;
}
