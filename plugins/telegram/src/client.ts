import { requireKey } from "@draftwire/core/plugin";
import type { Api, Transformer } from "grammy";
import type { TelegramConfig } from "./facts.ts";

export const TOKEN_VARIABLE = "TELEGRAM_BOT_TOKEN";

export async function createApi({ botToken, apiRoot }: TelegramConfig): Promise<Api> {
  const token = requireKey(botToken, "channels.telegram.botToken", TOKEN_VARIABLE);
  const { Api } = await import("grammy");
  return new Api(token, { apiRoot: apiRoot?.replace(/\/+$/, "") });
}

/**
 * The host's transformers still run, but a failure passes them as an error that they do not know.
 * Otherwise `@grammyjs/auto-retry` would repeat sends and sit out 429s where core cannot see it.
 */
export async function adoptApi(api: Api): Promise<Api> {
  const transformers = api.config.installedTransformers();
  if (transformers.length === 0 && !api.options?.canUseWebhookReply) return api;
  const { Api } = await import("grammy");
  // A copy also has no webhook reply, which would return no message id.
  const copy = new Api(api.token, api.options);
  copy.config.use(failPastRetries, ...transformers);
  return copy;
}

const failPastRetries: Transformer = async (call, method, payload, signal) => {
  const reply = await call(method, payload, signal).catch((error: unknown) => {
    const cause = error instanceof Error && "error" in error ? error.error : error;
    throw new Error(`${method} failed`, { cause });
  });
  if (reply.ok) return reply;
  throw Object.assign(new Error(reply.description), reply);
};
