/** The part of a node-redis client that the store uses. */
export interface RedisClient {
  readonly isReady: boolean;
  sendCommand(args: string[]): Promise<unknown>;
}

export interface Connection {
  /** Runs a Lua script, in which `now` is the server's time in milliseconds. */
  run(
    script: string,
    keys: readonly string[],
    args: readonly (string | number)[],
  ): Promise<unknown>;
  close(): Promise<void>;
}

const PRELUDE = `local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)`;

/** A server that is away or frozen costs one time-out. Later commands fail at once until it is back. */
export function connect(source: RedisClient | string, timeoutMs: number): Connection {
  const own = typeof source === "string" ? ownClient(source) : undefined;
  const client = own?.then(({ client }) => client) ?? Promise.resolve(source as RedisClient);
  const started = own?.then(({ firstTry }) => firstTry);
  // Each command reports it.
  for (const promise of [client, started]) promise?.catch(() => {});
  let overdue = 0;

  async function send(redis: RedisClient, args: string[]): Promise<unknown> {
    await started;
    if (redis.isReady) return redis.sendCommand(args);
    throw new Error((await own)?.problem() ?? "Redis is not connected");
  }

  return {
    async run(script, keys, args) {
      const redis = await client;
      const late = (): Error => new Error(`Redis gave no reply within ${timeoutMs} ms`);
      if (overdue > 0) throw late();
      const command = ["EVAL", PRELUDE + script, keys.length, ...keys, ...args].map(String);
      const reply = send(redis, command);
      return new Promise((resolve, reject) => {
        const timer = setTimeout(() => {
          overdue++;
          reply.finally(() => overdue--).catch(() => {});
          reject(late());
        }, timeoutMs);
        reply.finally(() => clearTimeout(timer)).then(resolve, reject);
      });
    },
    async close() {
      const redis = await own?.then(({ client }) => client).catch(() => undefined);
      if (redis?.isOpen) redis.destroy();
    },
  };
}

function ownClient(url: string) {
  if (!/^rediss?:\/\//.test(url) || !URL.canParse(url))
    throw new TypeError("redisStore needs a node-redis client, or a redis:// or rediss:// URL");
  return import("redis").then(({ createClient }) => {
    const client = createClient({ url, disableOfflineQueue: true });
    let problem: string | undefined;
    const firstTry = new Promise<void>((resolve) => {
      client.on("error", (error: NodeJS.ErrnoException) => {
        problem = `Redis is not connected: ${error.message || error.code}`;
        resolve();
      });
      void client.connect().then(
        () => resolve(),
        () => resolve(),
      );
    });
    return { client, firstTry, problem: () => problem };
  });
}
