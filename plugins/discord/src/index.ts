import type { REST } from "@discordjs/rest";
import {
  type Channel,
  type ClientOption,
  clientSource,
  defineChannel,
} from "@draftwire/core/plugin";
import type { Client } from "discord.js";
import { edit, placeholder, remove, send, typing, upload } from "./calls.ts";
import { config, type DiscordConfig, TOKEN_VARIABLE } from "./config.ts";
import { adopt, type Connection, create } from "./connection.ts";
import type { DiscordBody } from "./dialect.ts";
import { defaults, facts, traits } from "./facts.ts";
import { classify } from "./failures.ts";
import { type DiscordExtra, type DiscordTarget, storedTarget } from "./target.ts";

export type { DiscordConfig } from "./config.ts";
export {
  type DiscordExtra,
  type DiscordTarget,
  type DiscordTargetOptions,
  discordTarget,
} from "./target.ts";

/** Give one of the two, or neither to connect from the config. */
export interface DiscordOptions {
  /** A discord.js `Client`, or a function from an account's name to one. */
  client?: ClientOption<Client>;
  /** A `REST` with its token set, or a function from an account's name to one. */
  rest?: ClientOption<REST>;
}

/** The Discord channel. */
export function discord(options: DiscordOptions = {}): Channel {
  const connect = clientSource<Client | REST, DiscordConfig, Connection | Promise<Connection>>(
    options.client ?? options.rest,
    { adopt, create },
  );
  return defineChannel<DiscordTarget, DiscordBody, DiscordConfig, Connection, DiscordExtra>({
    id: "discord",
    label: "Discord",
    config,
    connection: { token: { env: TOKEN_VARIABLE, secret: true, required: true }, apiRoot: {} },
    rejectsFlatKeys: true,
    defaults,
    traits,
    facts,
    connect: async (turn) => await connect(turn),
    secrets: (client, target) => [client.token(), target.interaction?.token],
    storedTarget,
    classify,
    send,
    edit,
    delete: remove,
    upload,
    typing,
    placeholder,
  });
}

export default discord;
