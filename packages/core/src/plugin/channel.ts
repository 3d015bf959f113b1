import type { z } from "zod";
import type { Settings } from "../config/settings.ts";
import type { Body } from "../markdown/dialect.ts";
import type { Target } from "../target.ts";
import type { Ack, Edit, Frame, MessageRef, Sent, Typing, Upload, Write } from "./calls.ts";
import type { CallKind, Facts } from "./facts.ts";
import type { Failure } from "./failure.ts";
import type { ChannelDefaults, Traits } from "./traits.ts";

export const CONTRACT_VERSION = 1;

/** One turn's fixed surroundings. `config` holds the channel's own keys for the target's account. */
export interface TurnContext<T extends Target = Target, Config = unknown> {
  target: T;
  config: Config;
  settings: Settings;
}

export interface CallContext<T extends Target = Target, Config = unknown, Client = unknown>
  extends TurnContext<T, Config> {
  client: Client;
  /** Fires when core has given up waiting for this call. */
  signal: AbortSignal;
}

export interface ConnectionKey {
  /** The variable that supplies it when the config does not. */
  env?: string;
  /** Masked in chat, errors, logs and `explain`. */
  secret?: boolean;
  /** Needed to connect from the config. */
  required?: boolean;
}

/**
 * A channel declares facts and makes single calls. It holds no timer, retry or turn state. Only
 * `send` is required: core supplies the fallback for each call that is missing.
 */
export interface ChannelDefinition<
  T extends Target = Target,
  B extends Body = Body,
  Config = unknown,
  Client = unknown,
  Extra = unknown,
> {
  /** The name under `channels` in the config, and in a target. */
  id: string;
  /** The platform's name, as people write it. */
  label?: string;
  /** The channel's own keys under `channels.<id>` and its accounts. Each is optional or has a default. */
  config?: z.ZodType<Config>;
  connection?: Readonly<Record<string, ConnectionKey>>;
  /** Refuses the flat keys that are otherwise read as a deprecated fallback. */
  rejectsFlatKeys?: boolean;
  defaults?: ChannelDefaults;
  traits?: Traits;

  /** Pure, and needs no client. */
  facts(turn: TurnContext<T, Config>): Facts<B>;
  /** Called once per turn, and on recovery. See `clientSource`. */
  connect?(turn: TurnContext<T, Config>): Client | Promise<Client>;
  /** The credentials that a client or a target holds, so that they are masked too. */
  secrets?(client: Client, target: T): readonly (string | null | undefined)[];
  /** The target as the journal may store it: JSON, without credentials. `undefined` stores no turn. */
  storedTarget?(target: T): T | undefined;
  /** Default: a `ChannelError` speaks for itself, and anything else is a `networkFailure`. */
  classify?(error: unknown, call: CallKind): Failure;

  send(write: Write<B, Extra>, call: CallContext<T, Config, Client>): Promise<Sent>;
  /** An edit that changes nothing is a success. */
  edit?(write: Edit<B, Extra>, call: CallContext<T, Config, Client>): Promise<Ack | void>;
  delete?(message: MessageRef, call: CallContext<T, Config, Client>): Promise<Ack | void>;
  upload?(write: Upload<B, Extra>, call: CallContext<T, Config, Client>): Promise<Sent>;
  typing?(typing: Typing, call: CallContext<T, Config, Client>): Promise<Ack | void>;
  /** The `start` frame returns the message's id. */
  stream?(frame: Frame<B, Extra>, call: CallContext<T, Config, Client>): Promise<Sent | void>;
  /** For a platform that accepts edits to a deleted message: asked once a preview is final. */
  exists?(message: MessageRef, call: CallContext<T, Config, Client>): Promise<boolean>;
  /** The turn's first call. The message that it returns is edited into the first write, or deleted. */
  placeholder?(call: CallContext<T, Config, Client>): Promise<Sent | undefined>;
}

export interface Channel extends ChannelDefinition {
  readonly contractVersion: number;
}

export function defineChannel<
  T extends Target = Target,
  B extends Body = Body,
  Config = unknown,
  Client = undefined,
  Extra = unknown,
>(definition: ChannelDefinition<T, B, Config, Client, Extra>): Channel {
  return { ...definition, contractVersion: CONTRACT_VERSION };
}
