import type { DraftwireOptions, Hooks, Limits } from "./api.ts";
import { systemClock } from "./clock.ts";
import { Budgets } from "./delivery/budgets.ts";
import { messageOf, type Services } from "./turn/setup.ts";

const LIMITS: Limits = {
  answerChars: 2_000_000,
  eventChars: 1_000_000,
  attachments: 200,
  openTurns: 50_000,
};
const WARN_EVERY_MS = 60_000;

export function createServices(options: DraftwireOptions): Services {
  const { clock = systemClock, random = Math.random, hooks = {} } = options;
  const logger = options.logger ?? {
    warn: (message: string) => console.warn(`draftwire: ${message}`),
  };
  const warnedAt = new Map<string, number>();
  const warn = (topic: string, message: string): void => {
    if (clock.now() - (warnedAt.get(topic) ?? -Infinity) < WARN_EVERY_MS) return;
    warnedAt.set(topic, clock.now());
    logger.warn(message);
  };
  const guarded = <Info>(
    name: keyof Hooks,
    hook: ((info: Info) => unknown) | undefined,
  ): ((info: Info) => void) | undefined =>
    hook &&
    ((info) =>
      void (async () => hook.call(hooks, info))().catch((error: unknown) =>
        warn(name, `hooks.${name} threw: ${messageOf(error)}`),
      ));
  return {
    clock,
    random,
    logger,
    warn,
    budgets: new Budgets(),
    shared: options.store?.budget,
    narrator: options.narrator,
    formatters: options.toolFormatters,
    limits: { ...LIMITS, ...options.limits },
    hooks: {
      onTurnStart: guarded("onTurnStart", hooks.onTurnStart),
      onCall: guarded("onCall", hooks.onCall),
      onTurnEnd: guarded("onTurnEnd", hooks.onTurnEnd),
    },
  };
}
