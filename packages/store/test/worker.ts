import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { createDraftwire } from "@draftwire/core";
import { redisStore } from "@draftwire/store/redis";
import { play } from "@draftwire/testing";

// One process of a fleet. It says when it is ready, and starts its turns when told to.
const { url, leaseMs, channel, config, turns } = JSON.parse(process.argv[2]);
const { default: plugin } = await import(`@draftwire/${channel}`);
const store = url && redisStore(url, { leaseMs });
const wire = createDraftwire({
  plugins: [plugin()],
  config: { channels: { [channel]: config } },
  store,
});
await wire.recover();
process.send("ready");
await once(process, "message");
await Promise.all(
  turns.map(({ target, beats }) =>
    wire.deliver(target, play({ sleep }, beats), { streaming: { mode: "partial" } }),
  ),
);
await store?.close();
process.disconnect();
