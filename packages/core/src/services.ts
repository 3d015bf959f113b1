import type { DraftwireOptions, Hooks, Limits, Logger } from "./api.ts";
import { systemClock } from "./clock.ts";
import { Budgets } from "./delivery/budgets.ts";
import { DraftwireError, messageOf } from "./errors.ts";
import { type Services } from "./turn/setup.ts";

const LIMITS: Limits = {
  answerChars: 2_000_000,
  eventChars: 1_000_000,
  attachments: 200,
  openTurns: 50_000,
};
const WARN_EVERY_MS = 60_000;
const CONSOLE: Logger = { warn: (message) => console.warn(`draftwire: ${message}`) };

export function createServices(options: DraftwireOptions): Services {
  const { clock = systemClock, random = Math.random, hooks = {} } = options;
  const logger = harmless(options.logger ?? CONSOLE);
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
      void (async () => hook(info))().catch((error: unknown) =>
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
    limits: limitsFrom(options.limits),
    hooks: {
      onTurnStart: guarded("onTurnStart", hooks.onTurnStart?.bind(hooks)),
      onCall: guarded("onCall", hooks.onCall?.bind(hooks)),
      onTurnEnd: guarded("onTurnEnd", hooks.onTurnEnd?.bind(hooks)),
    },
  };
}

function limitsFrom(given: Partial<Limits> = {}): Limits {
  const set = Object.entries(given).filter(([, value]) => value !== undefined);
  for (const [name, value] of set) {
    const problem = Object.hasOwn(LIMITS, name)
      ? !(typeof value === "number" && value > 0) && "must be a positive number"
      : `is not one of ${Object.keys(LIMITS).join(", ")}`;
    if (problem) throw new DraftwireError("config", `limits.${name} ${problem}`);
  }
  return { ...LIMITS, ...Object.fromEntries(set) };
}

function harmless(logger: Logger): Logger {
  const log = (level: keyof Logger) => (message: string) => {
    try {
      logger[level]?.(message);
    } catch {
      // There is nowhere left to report it, and it must not cost an answer.
    }
  };
  return { warn: log("warn"), debug: logger.debug && log("debug") };
}
