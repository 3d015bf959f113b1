import { DraftwireError } from "@draftwire/core";
import {
  type Channel,
  type ClientOption,
  clientSource,
  defineChannel,
  requireKey,
} from "@draftwire/core/plugin";
import { edit, remove, send, stream, typing, upload } from "./calls.ts";
import { config, connection, type SlackConfig } from "./config.ts";
import type { SlackBody } from "./dialects.ts";
import { defaults, facts, traits } from "./facts.ts";
import { classify } from "./failures.ts";
import type { SlackExtra, SlackTarget } from "./target.ts";
import type { Connection, SlackClient, SlackClientOptions } from "./web-api.ts";

export * from "./target.ts";
export type { SlackClient, SlackClientOptions, SlackConfig };

export interface SlackOptions {
  /** A `WebClient`, or a function from an installation's id to one or to `{ token }`. */
  client?: ClientOption<SlackClient>;
  /** For a proxy. */
  clientOptions?: SlackClientOptions;
}

/** The Slack channel. Without a `client` it connects from `channels.slack` in the config. */
export function slack({ client, clientOptions }: SlackOptions = {}): Channel {
  return defineChannel<SlackTarget, SlackBody, SlackConfig, Connection, SlackExtra>({
    id: "slack",
    label: "Slack",
    config,
    connection,
    rejectsFlatKeys: true,
    defaults,
    traits,
    facts,
    connect: clientSource(client, {
      adopt({ token, slackApiUrl }) {
        if (token) return { ...clientOptions, token, slackApiUrl };
        throw new DraftwireError(
          "config",
          "the Slack client has no token: with several workspaces, pass a function from the account to its client",
        );
      },
      create: ({ botToken, apiRoot }: SlackConfig) => ({
        ...clientOptions,
        token: requireKey(botToken, "channels.slack.botToken", connection.botToken.env),
        slackApiUrl: apiRoot,
      }),
    }),
    secrets: ({ token }) => [token],
    classify,
    send,
    edit,
    delete: remove,
    upload,
    typing,
    stream,
  });
}

export default slack;
