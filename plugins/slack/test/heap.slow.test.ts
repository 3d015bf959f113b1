import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { createDraftwire } from "@draftwire/core";
import { createVirtualClock } from "@draftwire/testing";
import { expect, test } from "vitest";
import { slack } from "../src/index.ts";

setFlagsFromString("--expose-gc");
const collect = runInNewContext("gc");

async function heapUsed() {
  await new Promise((resolve) => setImmediate(resolve));
  collect();
  return process.memoryUsage().heapUsed;
}

test("10,000 workspaces in turn leave the heap flat", async () => {
  const clock = createVirtualClock();
  let posts = 0;
  // An emulator would keep every message, in this same heap.
  const fetch = async () => Response.json({ ok: true, channel: "D1", ts: `1.${++posts}` });
  const client = (account) => ({
    token: `xoxb-${account}-token`,
    slackApiUrl: "http://127.0.0.1/api/",
  });
  const wire = createDraftwire({
    plugins: [slack({ client, clientOptions: { fetch } })],
    clock,
    env: {},
  });
  async function serve(from, count) {
    for (let index = from; index < from + count; index++) {
      await clock.run(wire.deliver({ channel: "slack", to: "D1", account: `T${index}` }, "Hello."));
      await clock.advance(1000);
    }
  }
  await serve(0, 2000);
  const before = await heapUsed();
  await serve(2000, 10_000);
  expect(posts).toBe(12_000);
  // 100 bytes for each workspace is less than one budget.
  expect((await heapUsed()) - before).toBeLessThan(1_000_000);
});
