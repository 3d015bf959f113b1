import { z } from "zod";
import type { Channel } from "../plugin/channel.ts";
import {
  agentKeys,
  channelKeys,
  sharedKeys,
  silenceKeys,
  streamingKeys,
  typingKeys,
} from "./keys.ts";
import type { Mode } from "./settings.ts";

// `z.object` marks a section that we share with OpenClaw, and `z.strictObject` one that is all ours.
function build() {
  const shared = sharedKeys();
  const agent = z.object({ ...agentKeys(), ...shared });
  const isDefault = z.boolean().optional().describe("Used by turns that name no agent.");
  const root = z.object({
    agents: z
      .object({
        defaults: agent.optional(),
        list: z.array(agent.extend({ id: z.string(), default: isDefault })).optional(),
        entries: z.record(z.string(), agent.extend({ default: isDefault })).optional(),
      })
      .optional(),
    channels: z.record(z.string(), z.unknown()).optional(),
    session: z.object(typingKeys()).optional(),
    surfaces: z.record(z.string(), z.object(silenceKeys())).optional(),
    draftwire: z
      .strictObject({
        plugins: z
          .array(z.string().min(1))
          .optional()
          .describe(
            "Channel plugins for the command line to load: package names, or paths from this file.",
          ),
      })
      .optional(),
    ...shared,
  });
  const accounts = {
    accounts: z.record(z.string(), z.unknown()).optional(),
    defaultAccount: z
      .string()
      .optional()
      .describe("The account for targets that name none. Default: `default`."),
  };
  return {
    shared: z.object(shared),
    agent,
    root,
    accounts,
    scope: z.object({ ...channelKeys(), ...shared }),
  };
}

type Schemas = ReturnType<typeof build>;
let built: Schemas | undefined;

/** Built on first use, so that importing core stays cheap. */
export const schemas = (): Schemas => (built ??= build());

export type RootKeys = z.output<Schemas["root"]>;
export type AgentKeys = z.output<Schemas["agent"]>;
export type SharedKeys = z.output<Schemas["shared"]>;
/** Core's keys on a channel or on one of its accounts. */
export type ScopeKeys = z.output<Schemas["scope"]>;

type DeepReadonly<T> = T extends object ? { readonly [K in keyof T]: DeepReadonly<T[K]> } : T;
type Open<T> = DeepReadonly<T> & Readonly<Record<string, unknown>>;

export type StreamingInput = DeepReadonly<z.input<ReturnType<typeof streamingKeys>>>;

/** The config as it is written. Keys that are not Draftwire's may stand beside its own. */
export type ConfigInput = Open<Omit<RootKeys, "agents" | "channels" | "session" | "media">> & {
  readonly media?: Open<NonNullable<SharedKeys["media"]>>;
  readonly session?: Open<NonNullable<RootKeys["session"]>>;
  readonly agents?: Readonly<Record<string, unknown>> & {
    readonly defaults?: Open<AgentKeys>;
    readonly list?: readonly Open<AgentKeys & { id: string }>[];
    readonly entries?: Readonly<Record<string, Open<AgentKeys>>>;
  };
  readonly channels?: Readonly<
    Record<
      string,
      Open<ScopeKeys> & { readonly accounts?: Readonly<Record<string, Open<ScopeKeys>>> }
    >
  >;
};

const USUAL_MODES: readonly Mode[] = ["off", "partial", "block", "progress"];

/** The keys that a plugin's `config` reads, or `undefined` if it is not an object schema. */
export function pluginShape(channel: Channel): Record<string, z.ZodType> | undefined {
  const schema = channel.config instanceof z.ZodPipe ? channel.config.in : channel.config;
  if (schema === undefined) return {};
  return schema instanceof z.ZodObject ? schema.shape : undefined;
}

function buildForChannel(channel: Channel) {
  const { scope, accounts } = schemas();
  const { modes = USUAL_MODES, blockReplies } = channel.traits ?? {};
  const { mode, block, ...rest } = scope.shape.streaming.unwrap().shape;
  const noBlockKeys = z.never(
    `this channel sends block replies unless streaming.mode is "off"; remove this key`,
  );
  const streaming = z.strictObject({
    mode: z
      .enum(modes)
      .optional()
      .describe(mode.description ?? ""),
    block: blockReplies === "by-mode" ? noBlockKeys.optional() : block,
    ...rest,
  });
  const account = scope.extend({ streaming: streaming.optional() });
  const connection = Object.keys(channel.connection ?? {}).map(
    (name) => [name, z.string().optional()] as const,
  );
  const own: Record<string, z.ZodType> = {
    ...Object.fromEntries(connection),
    ...pluginShape(channel),
  };
  return { streaming, account, top: account.extend(accounts), own };
}

const byChannel = new WeakMap<Channel, ReturnType<typeof buildForChannel>>();

/** Core's keys narrowed by the channel's traits, and the channel's `own` keys. */
export function channelSchemas(channel: Channel): ReturnType<typeof buildForChannel> {
  const found = byChannel.get(channel) ?? buildForChannel(channel);
  byChannel.set(channel, found);
  return found;
}
