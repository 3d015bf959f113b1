import type { Turn } from "@draftwire/core";
import type { TelegramExtra } from "@draftwire/telegram";
import { type Bot, InlineKeyboard } from "grammy";

const PATIENCE_MS = 10 * 60_000;

/** Returns a function that asks one person in the chat, and resolves to whether they approved. */
export function addApprovals(bot: Bot) {
  const waiting = new Map<string, { userId: number; decide(approved: boolean): void }>();

  bot.callbackQuery(/^(approve|deny):(.+)/, async (ctx) => {
    const [, choice, id = ""] = ctx.match;
    const approval = waiting.get(id);
    if (!approval) return ctx.answerCallbackQuery("This question is closed.");
    if (approval.userId !== ctx.from.id)
      return ctx.answerCallbackQuery("This question is for someone else.");
    approval.decide(choice === "approve");
    return ctx.answerCallbackQuery();
  });

  return (turn: Turn<TelegramExtra>, userId: number, text: string): Promise<boolean> =>
    new Promise((resolve) => {
      const id = crypto.randomUUID();
      const decide = (approved: boolean): void => {
        if (!waiting.delete(id)) return;
        clearTimeout(timer);
        turn.push({ type: "approval", id, text, status: approved ? "approved" : "denied" });
        resolve(approved);
      };
      const timer = setTimeout(() => decide(false), PATIENCE_MS);
      turn.signal.addEventListener("abort", () => decide(false));
      waiting.set(id, { userId, decide });
      const reply_markup = new InlineKeyboard()
        .text("Approve", `approve:${id}`)
        .text("Deny", `deny:${id}`);
      turn.push({ type: "approval", id, text, extra: { reply_markup } });
    });
}
