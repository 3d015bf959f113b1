import { z } from "zod";
import type { Channel } from "../plugin/channel.ts";
import { channelSchemas, schemas } from "./schema.ts";

/** The channel's own keys. A connection key may also be a secret reference, and names its variable. */
function ownKeys(channel: Channel): Record<string, z.ZodType> {
  const reference = z.object({ source: z.string(), id: z.string() });
  const keys = Object.entries(channelSchemas(channel).own).map(([name, schema]) => {
    const { env, secret, required } = channel.connection?.[name] ?? {};
    const notes = [
      schema.description,
      required && "Needed to connect.",
      env && `Also read from \`${env}\`.`,
    ];
    const accepted = secret ? z.union([schema, reference]).optional() : schema;
    return [name, accepted.describe(notes.filter(Boolean).join(" "))] as const;
  });
  return Object.fromEntries(keys);
}

/** The JSON Schema of a config for these plugins, for editors. */
export function configJsonSchema(plugins: readonly Channel[]): z.core.JSONSchema.BaseSchema {
  const sections = plugins.map((channel) => {
    const own = ownKeys(channel);
    const { account, top } = channelSchemas(channel);
    const accounts = z.record(z.string(), account.extend(own)).optional();
    return [channel.id, top.extend({ ...own, accounts }).optional()] as const;
  });
  const config = schemas().root.extend({
    channels: z.object(Object.fromEntries(sections)).optional(),
  });
  return z.toJSONSchema(config.meta({ title: "Draftwire config" }), {
    io: "input",
    target: "draft-7",
    reused: "ref",
    unrepresentable: "any",
    override: ({ jsonSchema }) => {
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      // Any object may take its keys from another file.
      if (jsonSchema.additionalProperties === false)
        jsonSchema.patternProperties = { "^\\$include$": {} };
    },
  });
}
