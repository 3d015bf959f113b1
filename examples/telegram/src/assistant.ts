import { createDraftwire, type Draftwire } from "@draftwire/core";
import { fromAiSdk } from "@draftwire/sources/ai-sdk";
import { telegram, telegramObserver, telegramTarget } from "@draftwire/telegram";
import { type LanguageModel, stepCountIs, streamText } from "ai";
import type { Bot } from "grammy";
import { addApprovals } from "./approvals.ts";
import { noteTools } from "./notes.ts";

export function addAssistant(bot: Bot, model: LanguageModel): Draftwire {
  const wire = createDraftwire({
    plugins: [telegram({ api: bot.api })],
    // In a private chat the answer grows in a draft that has a Stop button.
    config: { channels: { telegram: { streaming: { nativeTransport: true } } } },
  });
  bot.use(telegramObserver(wire));
  const ask = addApprovals(bot);

  bot.command("stop", (ctx) => wire.observe(telegramTarget(ctx), { type: "stop" }));

  bot.on("message:text", (ctx) => {
    // Not awaited: grammy handles one update at a time, and a click or a Stop has to get through.
    wire
      .deliver(telegramTarget(ctx), (turn) =>
        fromAiSdk(
          streamText({
            model,
            prompt: ctx.msg.text,
            tools: noteTools(ctx.chat.id, (question) => ask(turn, ctx.from.id, question)),
            stopWhen: stepCountIs(8),
            abortSignal: turn.signal,
          }),
        ),
      )
      .catch(console.error);
  });

  bot.catch(({ message }) => console.error(message));
  return wire;
}
