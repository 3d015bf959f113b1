import type { SharedBudget, SharedCall } from "@draftwire/core";
import type { Connection } from "./connection.ts";

/**
 * Platforms count calls in sliding windows or token buckets, and a call needs room in all of its
 * rates at once, so the check and the charge are one script. Each rate has two keys: its count, and
 * a mark that keeps previews back while a final waits. The penalties' keys follow.
 */
const NAMES = `
local id, preview, rates = ARGV[1], ARGV[2] == 'true', cjson.decode(ARGV[3])
local MARGIN, HEAD_START = 15, 50
local function keepUntil(key, at) redis.call('PEXPIRE', key, math.ceil(at - now) + 60000) end
local function fullAt(key) return math.max(now, tonumber(redis.call('HGET', key, 'fullAt')) or 0) end
local function countFromNow(key, rate)
  redis.call('ZADD', key, now + rate.perMs + MARGIN, id)
  keepUntil(key, now + rate.perMs)
end`;

const TAKE = `${NAMES}
local wait = 0
for i = 2 * #rates + 1, #KEYS do wait = math.max(wait, redis.call('PTTL', KEYS[i])) end
for i, rate in ipairs(rates) do
  local key, finals, short = KEYS[2 * i - 1], KEYS[2 * i], 0
  local room = (rate.burst or rate.limit) - rate.reserve
  if rate.burst then
    short = math.ceil(fullAt(key) - (room - 1) * rate.perMs / rate.limit - now)
  else
    redis.call('ZREMRANGEBYSCORE', key, '-inf', now)
    local blocker = redis.call('ZRANGE', key, -room, -room, 'WITHSCORES')[2]
    if blocker then short = math.ceil(blocker - now) end
  end
  if preview then short = math.max(short, redis.call('PTTL', finals))
  elseif short > 0 then redis.call('SET', finals, 1, 'PX', short + HEAD_START) end
  wait = math.max(wait, short)
end
if wait > 0 then return wait end
for i, rate in ipairs(rates) do
  local key = KEYS[2 * i - 1]
  if rate.burst then
    local from = fullAt(key)
    if from == now then redis.call('HSET', key, 'opener', id, 'openedAt', now) end
    redis.call('HSET', key, 'fullAt', from + rate.perMs / rate.limit)
    keepUntil(key, from + rate.perMs)
  else countFromNow(key, rate) end
end
return 0`;

const REPLIED = `${NAMES}
for i, rate in ipairs(rates) do
  local key = KEYS[2 * i - 1]
  if not rate.burst then countFromNow(key, rate)
  elseif redis.call('HGET', key, 'opener') == id then
    redis.call('HINCRBYFLOAT', key, 'fullAt', now - redis.call('HGET', key, 'openedAt') + MARGIN)
  end
end`;

const PENALIZE = `
if redis.call('PTTL', KEYS[1]) < tonumber(ARGV[1]) then redis.call('SET', KEYS[1], 1, 'PX', ARGV[1]) end`;

export function redisBudget(redis: Connection, prefix: string): SharedBudget {
  const keyOf = (kind: string, account: string, ...parts: (string | number)[]): string =>
    `${prefix}${kind}:${JSON.stringify([account, ...parts])}`;
  const run = (script: string, { id, account, rates, penalties, preview }: SharedCall) =>
    redis.run(
      script,
      [
        ...rates.flatMap(({ scope, limit, perMs, burst }) =>
          [burst === undefined ? "window" : "bucket", "finals"].map((kind) =>
            keyOf(kind, account, scope, limit, perMs),
          ),
        ),
        ...penalties.map((penalty) => keyOf("penalty", account, penalty)),
      ],
      [id, String(preview), JSON.stringify(rates)],
    );
  return {
    take: async (call) => Number(await run(TAKE, call)),
    async replied(call) {
      if (call.rates.length > 0) await run(REPLIED, call);
    },
    async penalize(account, penalty, ms) {
      await redis.run(PENALIZE, [keyOf("penalty", account, penalty)], [Math.max(1, Math.ceil(ms))]);
    },
  };
}
