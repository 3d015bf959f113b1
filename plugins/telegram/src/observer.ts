import type { Draftwire } from "@draftwire/core";
import type { MiddlewareFn } from "grammy";
import { telegramTarget } from "./target.ts";

/** grammy middleware that reports each new message and each press of a draft's Stop button. */
export function telegramObserver(
  wire: Pick<Draftwire, "observe">,
  options?: { account?: string },
): MiddlewareFn {
  return (ctx, next) => {
    const isMessage = ctx.message ?? ctx.channelPost ?? ctx.businessMessage;
    const type = ctx.stoppedMessageGeneration ? "stop" : isMessage && "message";
    if (type) wire.observe(telegramTarget(ctx, options), { type });
    return next();
  };
}
