import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { createDraftwire } from "@draftwire/core";
import { redisStore } from "@draftwire/store/redis";
import { createMemoryChannel } from "@draftwire/testing";
import { createClient } from "redis";
import { afterEach, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { journalContract } from "./journal-contract.ts";
import { startRedis } from "./redis-server.ts";

let server, stores;
beforeEach(async () => {
  server = await startRedis();
  stores = [];
});
afterEach(async () => {
  await Promise.allSettled(stores.map((store) => store.close()));
  await server.close();
});

function open(options, redis = server.url) {
  stores.push(redisStore(redis, options));
  return stores.at(-1);
}

async function hostClient() {
  const client = createClient({ url: server.url }).on("error", () => {});
  onTestFinished(() => client.destroy());
  return client.connect();
}

const patiently = { timeout: 15_000, interval: 100 };

describe("the journal", () => {
  journalContract(async () => [open(), open(), open({}, await hostClient())].map((s) => s.journal));

  test("a worker keeps a quiet turn past its lease, and loses it once it is gone", async () => {
    const [owner, other] = [open({ leaseMs: 900 }), open({ leaseMs: 900 })];
    await (await owner.journal.open("t1")).append([{ n: 1 }]);
    await sleep(3000);
    expect(await other.journal.claimOrphans()).toEqual([]);
    await owner.close();
    await expect
      .poll(() => other.journal.claimOrphans(), patiently)
      .toMatchObject([{ records: [{ n: 1 }] }]);
  });

  test("a lease that ran out while the server was down is not taken for a death", async () => {
    const owner = open({ leaseMs: 300 });
    await owner.journal.open("t1");
    await owner.close();
    await server.stop();
    await sleep(400);
    await server.start();
    const other = open({ leaseMs: 2000 });
    expect(await other.journal.claimOrphans()).toEqual([]);
    await expect.poll(() => other.journal.claimOrphans(), patiently).toHaveLength(1);
  });

  test("a wrong URL is refused without being quoted", () => {
    expect(() => redisStore("http://me:hunter2@127.0.0.1")).toThrow(/^redisStore needs[^@]*$/);
  });
});

describe("the budget", () => {
  const call = (rates, more) => ({
    id: randomUUID(),
    account: "a",
    rates: rates.map((rate) => ({ scope: "s", perMs: 60_000, reserve: 0, ...rate })),
    penalties: ["chat:1"],
    preview: false,
    ...more,
  });

  test.each([
    { rate: { limit: 5 }, waitMs: 60_000 },
    { rate: { limit: 6, burst: 5 }, waitMs: 10_000 },
  ])("racing workers get no more than $rate between them", async ({ rate, waitMs }) => {
    const budgets = [open(), open(), open()].map(({ budget }) => budget);
    const waits = await Promise.all(
      Array.from({ length: 12 }, (_, index) => budgets[index % 3].take(call([rate]))),
    );
    expect(waits.filter((wait) => wait === 0)).toHaveLength(5);
    expect(Math.max(...waits) / waitMs).toBeCloseTo(1, 1);
    expect(await budgets[0].take(call([rate], { account: "b" }))).toBe(0);
  });

  test("the window slides, so calls cannot bunch at its edge", async () => {
    const { budget } = open();
    const take = () => budget.take(call([{ limit: 2, perMs: 2000 }]));
    await take();
    await sleep(1500);
    await take();
    await sleep(600);
    expect([await take(), (await take()) > 0]).toEqual([0, true]);
  });

  test("a call that one rate refuses costs the others nothing", async () => {
    const { budget } = open();
    const [wide, narrow] = [{ limit: 2 }, { limit: 1, scope: "chat" }];
    await budget.take(call([wide, narrow]));
    expect(await budget.take(call([wide, narrow]))).toBeGreaterThan(0);
    expect(await budget.take(call([wide]))).toBe(0);
  });

  test("a preview leaves the reserve to finals", async () => {
    const { budget } = open();
    const preview = () => budget.take(call([{ limit: 2, reserve: 1 }], { preview: true }));
    expect([await preview(), (await preview()) > 0]).toEqual([0, true]);
    expect(await budget.take(call([{ limit: 2 }]))).toBe(0);
  });

  test.each([{}, { burst: 1 }])("a slow call counts from its reply (%o)", async (kind) => {
    const { budget } = open();
    const rates = [{ limit: 1, perMs: 1000, ...kind }];
    const slow = call(rates);
    await budget.take(slow);
    await sleep(1100);
    await budget.replied(slow);
    expect(await budget.take(call(rates))).toBeGreaterThan(0);
  });

  test("one worker's 429 holds the others back, and a shorter one does not lift it", async () => {
    const [first, second] = [open().budget, open().budget];
    await first.penalize("a", "chat:1", 30_000);
    await first.penalize("a", "chat:1", 0.5);
    expect(await second.take(call([]))).toBeGreaterThan(25_000);
    expect(await second.take(call([], { penalties: ["chat:2"] }))).toBe(0);
  });
});

describe.each([
  { fate: "dies", leave: () => server.stop(), come: () => server.start() },
  { fate: "freezes", leave: () => server.signal("SIGSTOP"), come: () => server.signal("SIGCONT") },
])("when Redis $fate", ({ leave, come }) => {
  test.each(["URL", "client"])(
    "a turn goes on, and later leaves the journal (%s)",
    async (kind) => {
      const client = await hostClient();
      const chat = createMemoryChannel();
      const warnings = [];
      const wire = createDraftwire({
        plugins: [chat.plugin],
        store: open({ leaseMs: 600, timeoutMs: 500 }, kind === "URL" ? server.url : client),
        logger: { warn: (message) => warnings.push(message) },
      });
      const turn = wire.startTurn(chat.target(), { streaming: { mode: "partial" } });
      turn.push("The first half, ");
      await expect.poll(() => chat.messages(), patiently).toHaveLength(1);
      expect(await client.hLen("draftwire:owners")).toBe(1);
      await leave();
      turn.push("and the second.");
      await turn.finish();
      await wire.deliver(chat.target(), "Another turn.");
      expect(chat.messages().map(({ text }) => text)).toEqual([
        "The first half, and the second.",
        "Another turn.",
      ]);
      expect(warnings.filter((text) => /local budgets apply: .*Redis/.test(text))).toHaveLength(1);
      await come();
      await expect.poll(() => client.keys("draftwire:[ot]*"), patiently).toEqual([]);
    },
  );
});
