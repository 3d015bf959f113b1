import type { Channel } from "@draftwire/core";
import { configJsonSchema, isTree, type Tree, valueAt } from "@draftwire/core/node";
import type { Control, Field } from "../protocol.ts";

/** Keys that change nothing in one emulated turn, or that reach files, hosts or credentials. */
const LEFT_OUT =
  /^(?:accounts|defaultAccount|media\w*|redact|retry|strings|model|utilityModel|replyToModeByChatType|streaming\.progress\.(?:narration|style))$/;

/** The form's fields, from the JSON Schema of the config. */
export function formFields(plugins: readonly Channel[]) {
  const schema: Tree = configJsonSchema(plugins);

  function resolve(node: unknown): Tree {
    if (!isTree(node)) return {};
    const { $ref, allOf, ...own } = node;
    const parts: unknown[] = Array.isArray(allOf) ? allOf : [];
    const linked = typeof $ref === "string" ? [valueAt(schema, $ref.split("/").slice(1))] : parts;
    return linked.reduce<Tree>((merged, part) => ({ ...resolve(part), ...merged }), own);
  }

  function controlOf(node: Tree): Control | undefined {
    const { type, anyOf } = node;
    if (Array.isArray(node.enum)) return { type: "choice", choices: node.enum as string[] };
    if (type === "boolean") return { type: "choice", choices: [true, false] };
    if (type === "string") return { type: "text", orFalse: false };
    if (type === "array") return { type: "list" };
    if (type === "integer" || type === "number") return { type: "number" };
    if (!Array.isArray(anyOf)) return undefined;
    const [first = {}, second] = anyOf.map(resolve);
    return second?.const === false ? { type: "text", orFalse: true } : controlOf(first);
  }

  function fieldsAt(scope: string[], skipped: object = {}): Field[] {
    const walk = ({ properties }: Tree, prefix: string): Field[] =>
      Object.entries(isTree(properties) ? properties : {}).flatMap(([name, child]) => {
        const key = prefix + name;
        if (LEFT_OUT.test(key) || key in skipped) return [];
        const node = resolve(child);
        const control = controlOf(node);
        if (!control) return walk(node, `${key}.`);
        const description = typeof node.description === "string" ? node.description : "";
        return { path: [...scope, key].join("."), key, description, control };
      });
    const section = scope.reduce(
      (node, name) => resolve(valueAt(node, ["properties", name])),
      schema,
    );
    return walk(section, "");
  }

  return {
    agentFields: fieldsAt(["agents", "defaults"]),
    channels: plugins.map(({ id, label = id, connection }) => ({
      id,
      label,
      fields: fieldsAt(["channels", id], connection),
    })),
  };
}
