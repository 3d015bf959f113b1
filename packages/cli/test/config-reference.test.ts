import { readFileSync } from "node:fs";
import { configJsonSchema, explainTurn, parseConfig } from "@draftwire/core/node";
import { defineChannel } from "@draftwire/core/plugin";
import { expect, it } from "vitest";
import { bundled } from "./config-plugins.ts";

const schema = configJsonSchema([...bundled, defineChannel({ id: "any", traits: {} })]);

function resolved(node) {
  const { $ref, allOf, ...rest } = node;
  const reference = $ref ?? allOf?.[0].$ref;
  return reference
    ? { ...resolved(schema.definitions[reference.split("/").at(-1)]), ...rest }
    : node;
}

const keysAt = (...path) =>
  path.reduce((keys, name) => resolved(keys[name]).properties, schema.properties);
const without = (keys, ...others) =>
  Object.entries(keys).filter(([name]) => !others.some((other) => name in other));
const code = (value) => `\`${value}\``;

function values(node) {
  const { anyOf, enum: choices, const: only, type, items } = resolved(node);
  if (anyOf) return anyOf.map(values).join(", ");
  if (choices || only !== undefined) return (choices ?? [only]).map(code).join(", ");
  return type === "array" ? `${values(items)}[]` : [type ?? "any"].flat().join(", ");
}

const rows = (entries, prefix = "") =>
  entries.flatMap(([name, node]) => {
    const { properties, description, default: preset } = resolved(node);
    if (properties) return rows(Object.entries(properties), `${prefix}${name}.`);
    const says = [
      description,
      preset !== undefined &&
        !description?.includes("Default") &&
        `Default: ${code(JSON.stringify(preset))}.`,
    ];
    return [[code(prefix + name), values(node), says.filter(Boolean).join(" ")]];
  });

const table = (head, body) =>
  [head, head.map(() => "---"), ...body].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
const keyTable = (body) => table(["Key", "Values", "Meaning"], body);

function channelDefaults() {
  const shown = [
    "mode",
    "textChunkLimit",
    "tables",
    "replyToMode",
    "block.coalesce.minChars",
    "progress.afterward",
  ];
  const config = parseConfig({}, bundled);
  const body = bundled.map((channel) => {
    const settings = explainTurn(config, channel, {});
    const modes = resolved(keysAt("channels", channel.id, "streaming").mode).enum;
    return [
      channel.id,
      modes.join(", "),
      ...shown.map((name) => settings.find(({ setting }) => setting === name).value),
    ];
  });
  return table(
    [
      "Channel",
      "Modes",
      "Mode",
      "`textChunkLimit`",
      "Tables",
      "`replyToMode`",
      "Coalescing minimum",
      "`afterward`",
    ],
    body,
  );
}

function reference() {
  const [root, agent, channel] = [
    keysAt(),
    keysAt("agents", "defaults"),
    keysAt("channels", "any"),
  ];
  const { strings, ...shared } = Object.fromEntries(
    Object.entries(root).filter(([name]) => name in agent),
  );
  const phrases = rows([["strings", strings]]).map(([name, , text]) => [
    name,
    text.replace("Default: ", ""),
  ]);
  return [
    "## Channel and account keys",
    "Under `channels.<id>` or `channels.<id>.accounts.<name>`. `defaultAccount` is for the channel only.",
    keyTable(rows(without(channel, root, { accounts: true }))),
    "## Channel defaults",
    channelDefaults(),
    "## Each channel's own keys",
    keyTable(bundled.flatMap(({ id }) => rows(without(keysAt("channels", id), channel), `${id}.`))),
    "## Agent keys",
    "Under `agents.defaults` or an agent's entry. An entry with `default: true` serves the turns that name no agent.\n" +
      "`session` overrides the typing keys, and `surfaces.<id>` overrides `silentReply` on one channel.",
    keyTable(rows(without(agent, root))),
    "## Keys for any level",
    "At the root, or on an agent, a channel or an account.",
    keyTable(rows(Object.entries(shared))),
    "`strings` replaces the phrases that Draftwire writes. `{name}` marks a value.",
    table(["Key", "Default"], phrases),
    "## Command line keys",
    keyTable(rows([["draftwire", root.draftwire]])),
  ].join("\n\n");
}

it("keeps the config page in step with the schema", async () => {
  const [prose] = /^.*?-->\n/s.exec(
    readFileSync(new URL("../../../docs/config.md", import.meta.url), "utf8"),
  );
  await expect(`${prose}\n${reference()}\n`).toMatchFileSnapshot("../../../docs/config.md");
});

it("keeps the JSON Schema for editors in step", async () => {
  await expect(`${JSON.stringify(configJsonSchema(bundled), null, 2)}\n`).toMatchFileSnapshot(
    "../config.schema.json",
  );
});
