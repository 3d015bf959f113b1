import {
  type Channel,
  type ClientOption,
  clientSource,
  defineChannel,
  requireKey,
} from "@draftwire/core/plugin";
import { QQApi, type QQBotClient } from "./api.ts";
import { remove, send, stream, typing, upload } from "./calls.ts";
import type { QQBotBody } from "./dialects.ts";
import { config, defaults, facts, type QQBotConfig, traits } from "./facts.ts";
import type { QQBotExtra, QQBotTarget } from "./target.ts";

export type { QQBotClient } from "./api.ts";
export type { QQBotConfig } from "./facts.ts";
export { type QQBotExtra, type QQBotMessage, type QQBotTarget, qqbotTarget } from "./target.ts";

export interface QQBotOptions {
  /** One bot, or a function from an account to one. Default: connect from the config. */
  client?: ClientOption<QQBotClient>;
}

const connection = {
  appId: { env: "QQBOT_APP_ID", required: true },
  clientSecret: { env: "QQBOT_CLIENT_SECRET", secret: true, required: true },
  apiRoot: {},
  tokenUrl: {},
};

const fromConfig = ({ appId, clientSecret, apiRoot, tokenUrl }: QQBotConfig): QQApi =>
  new QQApi({
    appId: String(requireKey(appId, "channels.qqbot.appId", connection.appId.env)),
    clientSecret: requireKey(
      clientSecret,
      "channels.qqbot.clientSecret",
      connection.clientSecret.env,
    ),
    apiRoot,
    tokenUrl,
  });

export function qqbot({ client }: QQBotOptions = {}): Channel {
  return defineChannel<QQBotTarget, QQBotBody, QQBotConfig, QQApi, QQBotExtra>({
    id: "qqbot",
    label: "QQ Bot",
    config,
    connection,
    rejectsFlatKeys: true,
    defaults,
    traits,
    facts,
    connect: clientSource(client, { adopt: (given) => new QQApi(given), create: fromConfig }),
    secrets: (api) => api.secrets,
    send,
    delete: remove,
    upload,
    typing,
    stream,
  });
}

export default qqbot;
