import type { InternalRequest, REST, RESTOptions } from "@discordjs/rest";
import { ChannelError, requireKey } from "@draftwire/core/plugin";
import type { Client } from "discord.js";
import { type DiscordConfig, TOKEN_VARIABLE } from "./config.ts";

export interface Connection {
  /** The bot's token, where it can be read. */
  token(): string | null | undefined;
  /** Carries the bot's token. */
  bot(): REST;
  /** For an interaction's routes, where no nonce makes a hidden retry harmless. */
  webhook(): REST;
}

export interface Call extends Omit<InternalRequest, "method"> {
  method: `${InternalRequest["method"]}`;
}

/** Waiting and retrying are core's. Used for one call, such a client keeps no queue or timer. */
const SINGLE_CALL: Partial<RESTOptions> = {
  retries: 0,
  rejectOnRateLimit: () => true,
  offset: 0,
  // Core aborts a call sooner.
  timeout: 600_000,
  hashSweepInterval: 0,
  handlerSweepInterval: 0,
};

/** Bot calls join the host's own queues. Its retries are harmless, since each send has a nonce. */
export function adopt(host: Client | REST): Connection {
  const rest = "rest" in host ? host.rest : host;
  const Rest = rest.constructor as typeof REST;
  return {
    token: () => ("rest" in host ? host.token : undefined),
    bot: () => rest,
    webhook: () => new Rest({ ...rest.options, agent: rest.agent, ...SINGLE_CALL }),
  };
}

/** Loads only the REST part of discord.js. */
export async function create(config: DiscordConfig): Promise<Connection> {
  const given = requireKey(config.token, "channels.discord.token", TOKEN_VARIABLE);
  const token = given.trim().replace(/^Bot\s+/i, "");
  if (!/^[!-~]+$/.test(token)) {
    throw new ChannelError({
      kind: "fatal",
      message: "the Discord token holds a space or a character that no token has",
    });
  }
  const { REST } = await import("@discordjs/rest");
  const api = config.apiRoot?.replace(/\/+$/, "");
  const webhook = (): REST => new REST({ ...SINGLE_CALL, ...(api && { api }) });
  return { token: () => token, bot: () => webhook().setToken(token), webhook };
}

/** `pauseMs` is set when the call has emptied its bucket. */
export async function request<Data>(
  rest: REST,
  call: Call,
): Promise<{ data: Data; pauseMs?: number }> {
  const response = await rest.queueRequest(call as InternalRequest);
  const text = await response.text();
  const header = (name: string): string | null => response.headers.get(`X-RateLimit-${name}`);
  const pauseMs =
    header("Remaining") === "0" ? Math.ceil(Number(header("Reset-After")) * 1000) : undefined;
  return { data: (text ? JSON.parse(text) : undefined) as Data, pauseMs };
}
