import { DraftwireError } from "@draftwire/core";
import { type Explanation, explainTurn, loadConfig, parseConfig } from "@draftwire/core/node";
import { defineCommand } from "citty";
import { findConfig, loadPlugins } from "../setup.ts";

const VALUE_WIDTH = 28;

function table(rows: readonly Explanation[]): string {
  const width = Math.max(...rows.map(({ setting }) => setting.length));
  return rows
    .map(({ setting, value, from }) => {
      const shown = value === undefined ? "unset" : JSON.stringify(value);
      return `${setting.padEnd(width)}  ${shown.padEnd(VALUE_WIDTH)}  ${from}`;
    })
    .join("\n");
}

export default defineCommand({
  meta: {
    name: "explain",
    description: "Print each setting of a channel, and where it comes from",
  },
  args: {
    channel: {
      type: "string",
      required: true,
      valueHint: "id",
      description: "The channel, such as telegram",
    },
    config: { type: "string", valueHint: "file", description: "The config file" },
    account: { type: "string", description: "An account under the channel" },
    agent: { type: "string", description: "An agent under agents.list" },
    "chat-type": { type: "enum", options: ["direct", "group"], description: "The kind of chat" },
    json: { type: "boolean", description: "Print JSON" },
  },
  async run({ args }) {
    const path = findConfig(args.config);
    const input = path === undefined ? {} : loadConfig(path);
    const plugins = await loadPlugins(input, path, args.channel);
    const channel = plugins.find(({ id }) => id === args.channel);
    if (!channel)
      throw new DraftwireError("config", `no plugin provides the channel "${args.channel}"`);

    const config = parseConfig(input, [channel], { env: process.env, warn: console.error });
    const { account, agent } = args;
    if (account !== undefined && !config.channels.get(channel.id)?.accounts.has(account)) {
      console.error(`The account "${account}" has no entry, so the channel's settings apply.`);
    }
    if (agent !== undefined && !config.agents.has(agent)) {
      console.error(`The agent "${agent}" has no entry, so agents.defaults applies.`);
    }
    const rows = explainTurn(config, channel, { account, chatType: args["chat-type"] }, { agent });
    console.log(
      args.json ? JSON.stringify(rows, (_, value: unknown) => value ?? null, 2) : table(rows),
    );
  },
});
