import { DraftwireError } from "@draftwire/core";
import {
  type Channel,
  type ClientOption,
  clientSource,
  defineChannel,
} from "@draftwire/core/plugin";
import type { Api } from "grammy";
import { draft, edit, remove, send, typing, upload } from "./calls.ts";
import { adoptApi, createApi, TOKEN_VARIABLE } from "./client.ts";
import type { TelegramBody } from "./dialects.ts";
import { classify } from "./errors.ts";
import { config, defaults, facts, type TelegramConfig, traits } from "./facts.ts";
import type { TelegramExtra, TelegramTarget } from "./target.ts";

export type { TelegramConfig } from "./facts.ts";
export { telegramObserver } from "./observer.ts";
export { type TelegramExtra, type TelegramTarget, telegramTarget } from "./target.ts";

export interface TelegramOptions {
  /** grammy's `bot.api`, or a function from an account to one. Default: connect from the config. */
  api?: ClientOption<Api>;
}

export function telegram({ api }: TelegramOptions = {}): Channel {
  const apiFor = clientSource(api, { adopt: adoptApi, create: createApi });
  return defineChannel<TelegramTarget, TelegramBody, TelegramConfig, Api, TelegramExtra>({
    id: "telegram",
    label: "Telegram",
    config,
    connection: { botToken: { env: TOKEN_VARIABLE, secret: true, required: true }, apiRoot: {} },
    rejectsFlatKeys: true,
    defaults,
    traits,
    facts,
    async connect(turn) {
      // Telegram would ignore it, and post outside the topic.
      if (/\D/.test(turn.target.thread ?? ""))
        throw new DraftwireError("config", "target.thread must be the number of a Telegram topic");
      return await apiFor(turn);
    },
    secrets: (client) => [client.token],
    classify,
    send,
    edit,
    delete: remove,
    upload,
    typing,
    stream: draft,
  });
}

export default telegram;
