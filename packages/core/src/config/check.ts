import { z } from "zod";
import { DraftwireError } from "../errors.ts";
import { schemas } from "./schema.ts";
import { nearest, nearMiss } from "./spelling.ts";
import { formatPath, isTree, type Path, unsetVariableName, valueAt } from "./tree.ts";

export interface Problem {
  path: Path;
  message: string;
}

export const formatProblem = ({ path, message }: Problem): string =>
  `${formatPath(path) || "config"}: ${message}`;

export function throwProblems(problems: readonly Problem[]): void {
  if (problems.length > 0)
    throw new DraftwireError("config", [...new Set(problems.map(formatProblem))].join("\n"));
}

/** OpenClaw's own keys that are spelt almost like ours. */
const LOOKALIKES = new Set(["models"]);

/** Where one of our keys belongs, when it stands in a section that does not read it. */
function homeOf(name: string, path: Path): string | undefined {
  const { agent, scope, shared } = schemas();
  if (path.length === 1 && path[0] === "draftwire" && name in shared.shape)
    return `${name}, at the root`;
  if (name.startsWith("blockStreaming") || name === "humanDelay" || name === "toolProgressDetail") {
    return `agents.defaults.${name in agent.shape ? name : "blockStreamingDefault"}`;
  }
  if (name === "streaming" || name === "textChunkLimit") return `channels.<id>.${name}`;
  const onChannel = path[0] === "channels" && path.length === (path[2] === "accounts" ? 4 : 2);
  const inStreaming = name !== "mode" && name in scope.shape.streaming.unwrap().shape;
  return onChannel && inStreaming ? formatPath([...path, "streaming", name]) : undefined;
}

function strayKey(name: string, known: string[], path: Path, strict: boolean): string | undefined {
  const home = homeOf(name, path);
  const slip = LOOKALIKES.has(name) ? undefined : nearMiss(name, known);
  if (home && !slip) return `not read here; it belongs at ${home}`;
  const meant = strict ? (slip ?? nearest(name, known)) : slip;
  if (meant) return `unknown key; did you mean "${meant}"?`;
  return strict ? `unknown key; the keys here are ${known.join(", ")}` : undefined;
}

/** Finds typos and misplaced keys, and leaves other people's keys alone. */
function strayKeys(
  schema: unknown,
  value: unknown,
  path: Path,
  also: readonly string[] = [],
): Problem[] {
  if (typeof value !== "object" || value === null) return [];
  const variable = unsetVariableName(value);
  if (variable) return schema instanceof z.ZodUnknown ? [] : [{ path, message: notSet(variable) }];
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault)
    return strayKeys(schema.unwrap(), value, path);
  if (schema instanceof z.ZodArray && Array.isArray(value)) {
    return value.flatMap((item, index) => strayKeys(schema.element, item, [...path, index]));
  }
  if (!isTree(value)) return [];
  return Object.entries(value).flatMap(([name, item]) => {
    if (schema instanceof z.ZodRecord) return strayKeys(schema.valueType, item, [...path, name]);
    if (!(schema instanceof z.ZodObject) || also.includes(name)) return [];
    if (Object.hasOwn(schema.shape, name))
      return strayKeys(schema.shape[name], item, [...path, name]);
    const strict = schema.def.catchall instanceof z.ZodNever;
    const message = strayKey(name, [...Object.keys(schema.shape), ...also], path, strict);
    return message ? [{ path: [...path, name], message }] : [];
  });
}

export const notSet = (variable: string): string =>
  `the environment variable ${variable} is not set`;

/** Only a choice is quoted back: any other wrong value may be a credential. */
export function describeIssue(issue: z.core.$ZodIssue, value: unknown): string {
  const variable = unsetVariableName(value);
  if (variable) return notSet(variable);
  if (issue.code !== "invalid_value")
    return issue.message.replace(/^(Invalid input|Too small|Too big): /, "");
  const allowed = issue.values.map((choice) => JSON.stringify(choice)).join(", ");
  const quotable = typeof value === "string" ? value.length < 20 : typeof value !== "object";
  return `expected one of ${allowed}${quotable ? `, but got ${JSON.stringify(value)}` : ""}`;
}

export const issuePath = (issue: z.core.$ZodIssue): Path =>
  issue.path.filter((step) => typeof step !== "symbol");

/** Validates one section. `also` names the keys in it that another schema reads. */
export function check<T>(
  schema: z.ZodType<T>,
  value: unknown,
  path: Path,
  problems: Problem[],
  also?: readonly string[],
): T | undefined {
  // Compiling a parser costs more than it saves on a config, and some runtimes forbid it.
  const { data, error } = schema.safeParse(value, { jitless: true });
  problems.push(...strayKeys(schema, value, path, also));
  for (const issue of error?.issues ?? []) {
    if (issue.code === "unrecognized_keys") continue;
    const at = issuePath(issue);
    problems.push({ path: [...path, ...at], message: describeIssue(issue, valueAt(value, at)) });
  }
  return data;
}
