import { DraftwireError } from "../errors.ts";
import type { Target } from "../target.ts";
import type { TurnContext } from "./channel.ts";
import { ChannelError } from "./failure.ts";

export const DEFAULT_ACCOUNT = "default";

/** The host's SDK client, or a function from an account's name to one. */
export type ClientOption<Given> = Given | ((account: string) => Given | Promise<Given>);

/**
 * Builds a channel's `connect`. The host's client, when there is one, goes through `adopt`.
 * Otherwise `create` makes a client from the config. Each result is kept as long as its input lives.
 */
export function clientSource<Given extends object, Config extends object, Client>(
  given: ClientOption<Given> | undefined,
  make: { adopt(client: Given): Client; create(config: Config): Client },
): (turn: TurnContext<Target, Config>) => Promise<Client> {
  const clients = new WeakMap<object, Client>();
  const keep = (input: object, build: () => Client): Client => {
    const client = clients.get(input) ?? build();
    clients.set(input, client);
    return client;
  };
  return async ({ target, config }) => {
    if (given === undefined) return keep(config, () => make.create(config));
    const account = target.account ?? DEFAULT_ACCOUNT;
    const client = typeof given === "function" ? await given(account) : given;
    if (!client) throw new ChannelError({ kind: "fatal", message: `no client for "${account}"` });
    return keep(client, () => make.adopt(client));
  };
}

/** Returns a connection key's value, or fails the turn with the ways to supply it. */
export function requireKey<V>(value: V | undefined, path: string, variable?: string): V {
  if (value !== undefined && value !== "") return value;
  const ways = variable ? `${path} in the config, or ${variable}` : `${path} in the config`;
  throw new DraftwireError("config", `cannot connect: set ${ways}`);
}
