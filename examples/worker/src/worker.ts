import { createOpenAI } from "@ai-sdk/openai";
import { createDraftwire, type Draftwire } from "@draftwire/core";
import { fromAiSdk } from "@draftwire/sources/ai-sdk";
import { telegram, telegramTarget } from "@draftwire/telegram";
import { streamText } from "ai";
import { Bot, webhookCallback } from "grammy";
import type { UserFromGetMe } from "grammy/types";

interface Env {
  TELEGRAM_BOT_TOKEN: string;
  TELEGRAM_WEBHOOK_SECRET: string;
  TELEGRAM_API_ROOT?: string;
  OPENAI_API_KEY: string;
  OPENAI_BASE_URL?: string;
  OPENAI_MODEL?: string;
}

// A Worker lives for 30 seconds past its response, and the free plan allows it 50 requests.
const LIMITS = { deadlineMs: 28_000, maxCalls: 40 };

// Kept between requests, so that the turns of one isolate share their rate budget.
let sharedWire: Draftwire | undefined;
let botInfo: UserFromGetMe | undefined;

export default {
  async fetch(
    request: Request,
    env: Env,
    worker: { waitUntil(work: Promise<unknown>): void },
  ): Promise<Response> {
    const secretToken = env.TELEGRAM_WEBHOOK_SECRET;
    if (!secretToken) throw new Error("set TELEGRAM_WEBHOOK_SECRET, or anyone could post updates");
    const bot = new Bot(env.TELEGRAM_BOT_TOKEN, {
      botInfo,
      client: { apiRoot: env.TELEGRAM_API_ROOT },
    });
    const wire = (sharedWire ??= createDraftwire({ plugins: [telegram({ api: bot.api })] }));
    const openai = createOpenAI({ apiKey: env.OPENAI_API_KEY, baseURL: env.OPENAI_BASE_URL });
    const model = openai.chat(env.OPENAI_MODEL ?? "gpt-5-mini");

    bot.on("message:text", (ctx) => {
      botInfo = ctx.me;
      const turn = wire.deliver(
        telegramTarget(ctx),
        ({ signal }) => fromAiSdk(streamText({ model, prompt: ctx.msg.text, abortSignal: signal })),
        LIMITS,
      );
      // Telegram gets its response now. Kept waiting, it would send the update again.
      worker.waitUntil(turn.catch(console.error));
    });

    return webhookCallback(bot, "cloudflare-mod", { secretToken })(request);
  },
};
