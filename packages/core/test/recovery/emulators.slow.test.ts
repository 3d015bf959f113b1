import { createVirtualClock } from "@draftwire/testing";
import fc from "fast-check";
import { onTestFinished, test } from "vitest";
import { killAndRecover, scenario } from "./kill.ts";
import { createWorld } from "./world.ts";

const CHANNELS = "telegram discord slack msteams matrix mattermost signal qqbot".split(" ");

test.each(CHANNELS)(
  "a %s turn killed at any step is recovered through the real plugin",
  async (id) => {
    const { default: create } = await import(`@draftwire/${id}`);
    const { startEmulator } = await import(`@draftwire/${id}/emulator`);
    async function open(config) {
      const clock = createVirtualClock();
      const chat = await startEmulator({ clock });
      onTestFinished(() => chat.close());
      return createWorld({ clock, config, emulated: { ...chat, plugin: create() } });
    }
    await fc.assert(
      fc.asyncProperty(scenario, (value) => killAndRecover(create(), open, value)),
      { seed: 9, numRuns: Number(process.env.RECOVERY_RUNS ?? 20), endOnFailure: true },
    );
  },
);
