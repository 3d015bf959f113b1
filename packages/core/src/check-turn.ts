import type { TurnOptions } from "./api.ts";
import { DraftwireError } from "./errors.ts";
import { CONTRACT_VERSION, type Channel } from "./plugin/channel.ts";
import type { Target } from "./target.ts";

const refuse = (message: string): never => {
  throw new DraftwireError("config", message);
};

export function indexPlugins(plugins: readonly Channel[]): Map<string, Channel> {
  const byId = new Map<string, Channel>();
  for (const plugin of plugins ?? refuse("createDraftwire needs a list of plugins")) {
    if (typeof plugin === "function")
      refuse("a plugin in the list is a factory: call it, as in telegram()");
    if (plugin.contractVersion !== CONTRACT_VERSION) {
      refuse(
        `plugin "${plugin.id}" was written for contract version ${plugin.contractVersion}, and this core has version ${CONTRACT_VERSION}: update whichever is older`,
      );
    }
    if (byId.has(plugin.id)) refuse(`two plugins have the id "${plugin.id}"`);
    byId.set(plugin.id, plugin);
  }
  return byId;
}

/** Returns the target's channel, or names what is wrong with the call. */
export function checkTurn(
  channels: ReadonlyMap<string, Channel>,
  target: Target,
  options: TurnOptions,
): Channel {
  for (const key of ["channel", "to"] as const) {
    if (typeof target?.[key] !== "string" || !target[key])
      refuse(`target.${key} must be a string that is not empty`);
  }
  for (const key of ["account", "thread", "replyTo", "quote"] as const) {
    if (target[key] !== undefined && typeof target[key] !== "string")
      refuse(`target.${key} must be a string`);
  }
  if (![undefined, "direct", "group"].includes(target.chatType))
    refuse('target.chatType must be "direct" or "group"');
  for (const key of ["deadlineMs", "maxCalls"] as const) {
    const value = options[key];
    if (value !== undefined && !(value > 0)) refuse(`${key} must be a positive number`);
  }
  const installed = [...channels.keys()].join(", ") || "none";
  return (
    channels.get(target.channel) ??
    refuse(
      `no plugin for channel "${target.channel}": install @draftwire/${target.channel} and add it to plugins (installed: ${installed})`,
    )
  );
}
