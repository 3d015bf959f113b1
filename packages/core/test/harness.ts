import { createDraftwire } from "@draftwire/core";
import { createMemoryChannel, createVirtualClock, play } from "@draftwire/testing";

/** A wire on the virtual clock with one in-memory channel. `config` goes under `channels.<id>`. */
export function setUp({ config = {}, agents, wire: options = {}, ...channel } = {}) {
  const clock = createVirtualClock();
  const chat = createMemoryChannel({ clock, ...channel });
  const wire = createDraftwire({
    plugins: [chat.plugin],
    config: { agents, channels: { [chat.plugin.id]: config } },
    clock,
    env: {},
    ...options,
  });
  return {
    clock,
    chat,
    wire,
    run: (beats, { target, ...turn } = {}) =>
      clock.run(wire.deliver({ ...chat.target(), ...target }, play(clock, beats), turn)),
    texts: () => chat.messages().map(({ text }) => text),
    sources: () => chat.messages().map(({ raw }) => raw.text),
    frames: () => chat.history.flatMap(({ versions }) => versions),
  };
}
