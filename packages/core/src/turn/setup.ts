import type { Hooks, Limits, Logger, Narrator, TurnInfo, TurnOptions } from "../api.ts";
import type { Clock } from "../clock.ts";
import type { Budgets } from "../delivery/budgets.ts";
import { DraftwireError } from "../errors.ts";
import { createRedactor, type Redactor } from "../filter/index.ts";
import type { Channel, TurnContext } from "../plugin/channel.ts";
import { ChannelError, type Failure, networkFailure } from "../plugin/failure.ts";
import type { ToolFormatters } from "../progress/index.ts";
import type { JournalEntry, SharedBudget } from "../store.ts";

/** What all turns of one instance share. */
export interface Services {
  readonly clock: Clock;
  readonly budgets: Budgets;
  readonly shared: SharedBudget | undefined;
  readonly narrator: Narrator | undefined;
  readonly formatters: ToolFormatters | undefined;
  readonly hooks: Hooks;
  readonly limits: Limits;
  readonly logger: Logger;
  random(): number;
  /** Logs a problem that may recur, at most once a minute for each `topic`. */
  warn(topic: string, message: string): void;
}

/** All that is fixed when a turn opens. */
export interface Setup {
  readonly services: Services;
  readonly info: TurnInfo;
  readonly channel: Channel;
  readonly context: TurnContext;
  readonly options: TurnOptions;
  readonly secrets: readonly string[];
  readonly startedAt: number;
  /** When the turn that this one recovers began. */
  readonly firstStartedAt?: number;
  readonly openJournal: (() => Promise<JournalEntry>) | undefined;
}

export interface Connection {
  readonly client: unknown;
  readonly redactor: Redactor;
  /** There is no client, so nothing can be sent. */
  readonly failure?: Failure;
}

const CONNECT_TIMEOUT_MS = 30_000;

/** Gets the turn's client. Only a wrong config rejects. */
export async function connect({
  services,
  channel,
  context,
  secrets,
  options,
}: Setup): Promise<Connection> {
  const { redactPatterns: patterns, strings } = context.settings;
  const redactorFor = (more: readonly (string | null | undefined)[] = []): Redactor =>
    createRedactor({
      secrets: [...secrets, ...more.flatMap((each) => each || [])],
      patterns,
      replacement: strings.redacted,
    });
  let cancelTimer = (): void => {};
  try {
    const client = await new Promise((resolve, reject) => {
      const timeoutMs = Math.min(CONNECT_TIMEOUT_MS, options.deadlineMs ?? Infinity);
      cancelTimer = services.clock.setTimeout(
        () => reject(new Error(`no client within ${timeoutMs} ms`)),
        timeoutMs,
      );
      services.clock.during(Promise.resolve(channel.connect?.(context))).then(resolve, reject);
    });
    return { client, redactor: redactorFor(channel.secrets?.(client, context.target)) };
  } catch (error) {
    const redactor = redactorFor();
    if (DraftwireError.isInstance(error))
      throw new DraftwireError(error.code, redactor.mask(error.message));
    const failure = ChannelError.isInstance(error) ? error.failure : networkFailure(error);
    return {
      client: undefined,
      redactor,
      failure: { ...failure, message: redactor.mask(failure.message) },
    };
  } finally {
    cancelTimer();
  }
}
