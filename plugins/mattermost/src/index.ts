import {
  type Body,
  type Channel,
  type ClientOption,
  clientSource,
  defineChannel,
  requireKey,
} from "@draftwire/core/plugin";
import { Api, classify, type MattermostClient } from "./api.ts";
import { config, connection, defaults, facts, type MattermostConfig, traits } from "./facts.ts";
import { edit, remove, send, upload } from "./posts.ts";
import type { MattermostExtra, MattermostTarget } from "./target.ts";

export type { MattermostClient } from "./api.ts";
export * from "./target.ts";

export interface MattermostOptions {
  /** A `Client4` that has its URL and token. Default: connect from the config. */
  client?: ClientOption<MattermostClient>;
}

function fromConfig({ baseUrl, botToken }: MattermostConfig): Api {
  const url = requireKey(baseUrl, "channels.mattermost.baseUrl", connection.baseUrl.env);
  const token = requireKey(botToken, "channels.mattermost.botToken", connection.botToken.env);
  return new Api({ getUrl: () => url, getToken: () => token });
}

export function mattermost(options: MattermostOptions = {}): Channel {
  return defineChannel<MattermostTarget, Body, MattermostConfig, Api, MattermostExtra>({
    id: "mattermost",
    label: "Mattermost",
    config,
    connection,
    rejectsFlatKeys: true,
    defaults,
    traits,
    facts,
    classify,
    connect: clientSource(options.client, {
      adopt: (client) => new Api(client),
      create: fromConfig,
    }),
    secrets: ({ client }) => [client.getToken()],
    send,
    edit,
    delete: remove,
    upload,
    async typing({ active }, { client, target, signal }) {
      if (active)
        await client.request("POST", "/users/me/typing", signal, {
          channel_id: target.to,
          parent_id: target.thread,
        });
    },
  });
}

export default mattermost;
