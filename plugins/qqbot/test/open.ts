import { createDraftwire } from "@draftwire/core";
import { createVirtualClock, play } from "@draftwire/testing";
import { onTestFinished } from "vitest";
import { startEmulator } from "../src/emulator/index.ts";
import { qqbot } from "../src/index.ts";

/** A wire connected to a fresh emulator, on a virtual clock. */
export async function open(settings = {}, permissions = {}) {
  const clock = createVirtualClock();
  const chat = await startEmulator({ clock, ...permissions });
  onTestFinished(() => chat.close());
  const config = { channels: { qqbot: { ...chat.config, ...settings } } };
  const wire = createDraftwire({ plugins: [qqbot()], config, clock, env: {} });
  return {
    clock,
    chat,
    run: (beats, { to = chat.target(), ...options } = {}) =>
      clock.run(wire.deliver(to, play(clock, beats), options)),
    texts: () => chat.messages().map(({ text }) => text),
    refusals: () =>
      chat.calls.filter(({ outcome }) => outcome === "refused" || outcome === "rate-limited"),
  };
}

export const sentences = (count) =>
  Array.from({ length: count }, (_, index) => `Crate ${index} is on board.`).join(" ");
