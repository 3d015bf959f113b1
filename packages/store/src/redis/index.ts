import type { Store } from "@draftwire/core";
import { redisBudget } from "./budget.ts";
import { connect, type RedisClient } from "./connection.ts";
import { redisJournal } from "./journal.ts";

export type { RedisClient };

export interface RedisStoreOptions {
  /** Starts every key. Workers with the same prefix share budgets and turns. Default: `"draftwire:"`. */
  prefix?: string;
  /** How long a worker keeps its turns after its last sign of life. Default: 30,000. */
  leaseMs?: number;
  /** How long to wait for a reply before going on without Redis. Default: 2,000. */
  timeoutMs?: number;
}

export interface RedisStore extends Required<Store> {
  /** Call it after `wire.close()`. A client that the host passed in stays open. */
  close(): Promise<void>;
}

/** A journal and budgets that several workers share. `redis` is a connected client or a URL. */
export function redisStore(
  redis: RedisClient | string,
  { prefix = "draftwire:", leaseMs = 30_000, timeoutMs = 2000 }: RedisStoreOptions = {},
): RedisStore {
  const connection = connect(redis, timeoutMs);
  const turns = redisJournal(connection, prefix, leaseMs);
  return {
    journal: turns.journal,
    budget: redisBudget(connection, prefix),
    close: () => turns.close().finally(() => connection.close()),
  };
}
