import type {
  Draftwire,
  DraftwireOptions,
  EventSource,
  Recovered,
  Turn,
  TurnOptions,
} from "./api.ts";
import { checkTurn, indexPlugins } from "./check-turn.ts";
import {
  type Config,
  type ConfigInput,
  configuredSecrets,
  parseConfig,
  resolveTurn,
} from "./config/index.ts";
import { DraftwireError } from "./errors.ts";
import { withStringIds } from "./ids.ts";
import { DEFAULT_ACCOUNT } from "./plugin/client-source.ts";
import { createServices } from "./services.ts";
import type { Target } from "./target.ts";
import { recoverTurn } from "./turn/recovery.ts";
import { Session } from "./turn/session.ts";
import type { Setup } from "./turn/setup.ts";

const chatOf = ({ channel, account = DEFAULT_ACCOUNT, to }: Target): string =>
  `${channel}\n${account}\n${to}`;

export function createDraftwire(options: DraftwireOptions): Draftwire {
  const channels = indexPlugins(options.plugins);
  const services = createServices(options);
  const { env = globalThis.process?.env ?? {}, store } = options;
  const warned = new Set<string>();
  const chats = new Map<string, Map<Session, Target>>();
  const unsettled = new Set<Promise<unknown>>();
  let config: Config;
  let secrets: readonly string[];
  let closed = false;

  function configure(input: ConfigInput | undefined): void {
    const warn = (message: string): void => {
      if (!warned.has(message)) services.logger.warn(message);
      warned.add(message);
    };
    config = parseConfig(input ?? {}, options.plugins, { env, warn });
    secrets = configuredSecrets(config);
  }

  function setUp(given: Target, turn: TurnOptions): Setup {
    const target = withStringIds(given);
    const channel = checkTurn(channels, target, turn);
    const turnId = crypto.randomUUID().replaceAll("-", "").slice(-16);
    const startedAt = services.clock.now();
    const journal = store?.journal;
    services.budgets.sweep(startedAt);
    return {
      services,
      info: {
        turnId,
        channel: channel.id,
        account: target.account ?? DEFAULT_ACCOUNT,
        to: target.to,
      },
      channel,
      context: { target, ...resolveTurn(config, channel, target, turn) },
      options: turn,
      secrets,
      startedAt,
      openJournal: journal && (() => journal.open(turnId)),
    };
  }

  function track<T>(work: Promise<T>, then?: () => void): Promise<T> {
    const done = (): void => {
      unsettled.delete(work);
      then?.();
    };
    unsettled.add(work);
    work.then(done, done);
    return work;
  }

  function open(target: Target, turn: TurnOptions = {}): Session {
    const { openTurns } = services.limits;
    if (closed) throw new DraftwireError("config", "this instance is closed");
    if (unsettled.size >= openTurns)
      throw new DraftwireError("limit", `more than ${openTurns} open turns (limits.openTurns)`);
    const setup = setUp(target, turn);
    const session = new Session(setup);
    const chat = chatOf(target);
    const sessions = chats.get(chat) ?? new Map<Session, Target>();
    chats.set(chat, sessions.set(session, setup.context.target));
    void track(
      session.result,
      () => sessions.delete(session) && sessions.size === 0 && chats.delete(chat),
    );
    return session;
  }

  async function feed(session: Session, source: EventSource): Promise<void> {
    const events = typeof source === "function" ? await source(session.turn) : source;
    if (events !== undefined || typeof source !== "function") await session.pipe(events as string);
  }

  async function recover(): Promise<Recovered[]> {
    const { clock } = services;
    const orphans = await clock.during(Promise.resolve(store?.journal?.claimOrphans() ?? []));
    const turns = orphans.map((orphan) => recoverTurn(orphan, setUp, services));
    return (await Promise.all(turns)).flat();
  }

  configure(options.config);
  return {
    configure,
    startTurn: <Extra>(target: Target<Extra>, turn?: TurnOptions<Extra>) =>
      open(target, turn).turn as Turn<Extra>,
    async deliver(target, events, turn) {
      const session = open(target, turn);
      feed(session, events as EventSource).then(
        () => session.end({ kind: "answer" }),
        (error: unknown) => session.fail(error),
      );
      return session.result;
    },
    observe(given, { type }) {
      const target = withStringIds(given);
      for (const [session, { thread, replyTo }] of chats.get(chatOf(target)) ?? []) {
        // A reply can open the thread that a later message is in.
        if (target.thread !== thread && !(thread === undefined && target.thread === replyTo))
          continue;
        if (type === "stop") session.end({ kind: "person" });
        else session.overtaken();
      }
    },
    recover: () => track(recover()),
    async close() {
      closed = true;
      await Promise.allSettled(unsettled);
    },
  };
}
