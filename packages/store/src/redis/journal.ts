import { randomUUID } from "node:crypto";
import type { Journal, JournalEntry, JournalRecord } from "@draftwire/core";
import { heartbeat } from "../heartbeat.ts";
import type { Connection } from "./connection.ts";

const NAMES = `
local owners, leases, records = KEYS[1], KEYS[2], KEYS[3]
local me, leaseMs, turn = ARGV[1], tonumber(ARGV[2]), ARGV[3]
local function isMine() return redis.call('HGET', owners, turn) == me end
redis.call('ZADD', leases, now + leaseMs, me)
redis.call('ZREMRANGEBYSCORE', leases, '-inf', now)`;

/** Each of them also renews this worker's lease. */
const SCRIPTS = {
  renew: "",
  open: "redis.call('HSET', owners, turn, me)",
  append: `
    if not isMine() then return redis.error_reply('ERR this worker no longer holds the turn') end
    redis.call('RPUSH', records, unpack(ARGV, 4))`,
  read: "return redis.call('LRANGE', records, 0, -1)",
  remove: "if isMine() then redis.call('HDEL', owners, turn) redis.call('DEL', records) end",
  release: "if isMine() then redis.call('HSET', owners, turn, '') end",
  // Nobody could renew while the server was down, so after a restart all leases count for one term.
  claim: `
    local info = redis.pcall('INFO', 'server')
    local uptime = type(info) == 'string' and string.match(info, 'uptime_in_seconds:(%d+)')
    local restarted = uptime and (uptime - 1) * 1000 < leaseMs
    local all, claimed = redis.call('HGETALL', owners), {}
    for i = 1, #all, 2 do
      local owner = all[i + 1]
      if owner == '' or not (restarted or redis.call('ZSCORE', leases, owner)) then
        redis.call('HSET', owners, all[i], me)
        table.insert(claimed, all[i])
      end
    end
    return claimed`,
};

type Parting = "remove" | "release";

/** A hash names each turn's worker, a sorted set holds the workers' leases, and a list each turn's records. */
export function redisJournal(
  redis: Connection,
  prefix: string,
  leaseMs: number,
): { journal: Journal; close(): Promise<void> } {
  const worker = randomUUID();
  const held = new Set<string>();
  /** Left in Redis, a finished turn would later be taken for a crashed one. */
  const owed = new Map<string, Parting>();
  const run = (name: keyof typeof SCRIPTS, turnId = "", ...rest: string[]): Promise<unknown> =>
    redis.run(
      `${NAMES}\n${SCRIPTS[name]}`,
      [`${prefix}owners`, `${prefix}leases`, `${prefix}turn:${turnId}`],
      [worker, leaseMs, turnId, ...rest],
    );
  const payOwed = (): Promise<unknown> =>
    Promise.all([...owed].map(([turnId, how]) => part(turnId, how)));
  const lease = heartbeat(
    leaseMs,
    () => held.size + owed.size > 0,
    () => Promise.all([run("renew"), payOwed()]),
  );

  async function part(turnId: string, how: Parting): Promise<void> {
    held.delete(turnId);
    owed.set(turnId, how);
    await run(how, turnId);
    owed.delete(turnId);
  }

  function hold(turnId: string): JournalEntry {
    held.add(turnId);
    lease.start();
    return {
      async append(records) {
        await run("append", turnId, ...records.map((record) => JSON.stringify(record)));
      },
      remove: () => part(turnId, "remove"),
      release: () => part(turnId, "release"),
    };
  }

  return {
    journal: {
      open: (turnId) => run("open", turnId).then(() => hold(turnId)),
      async claimOrphans() {
        const turnIds = ((await run("claim")) as unknown[]).map(String);
        try {
          return await Promise.all(
            turnIds.map(async (turnId) => ({
              ...hold(turnId),
              turnId,
              records: ((await run("read", turnId)) as unknown[]).map(
                (record) => JSON.parse(String(record)) as JournalRecord,
              ),
            })),
          );
        } catch (error) {
          await Promise.allSettled(turnIds.map((turnId) => part(turnId, "release")));
          throw error;
        }
      },
    },
    async close() {
      lease.stop();
      await payOwed();
    },
  };
}
