import { createDraftwire } from "@draftwire/core";
import { createMemoryChannel, createVirtualClock, play } from "@draftwire/testing";

const CALLS = ["send", "edit", "delete", "upload", "stream", "exists"];
const never = () => new Promise(() => {});

export const words = (count, prefix = "w") =>
  Array.from({ length: count }, (_, index) => `${prefix}${index}z`);
export const wordsIn = (text) => text.match(/[a-z]\d+z/g) ?? [];

/** A chat and a journal that outlive the processes which use them. */
export function createWorld({
  config = {},
  clock = createVirtualClock(),
  emulated,
  ...channel
} = {}) {
  const chat = emulated ?? createMemoryChannel({ clock, latencyMs: 60, ...channel });
  const turns = new Map();
  const warnings = [];
  /** Every line that any process has written. */
  const written = [];

  /** A process that dies at its `fuse`th step: just before or after a platform call or a record. */
  function boot({ fuse = Infinity, plugins } = {}) {
    const self = { dead: false, steps: 0, diskIsFull: false };
    const died = new Promise((resolve) => {
      self.kill = () => resolve(void (self.dead = true));
    });
    const step = () => {
      if (self.steps++ === fuse) self.kill();
      return self.dead ? never() : undefined;
    };
    const mortal =
      (act) =>
      async (...args) => {
        await step();
        const result = await act(...args);
        await step();
        return result;
      };
    const entryOf = (turnId) => ({
      append: mortal((records) => {
        if (self.diskIsFull) throw new Error("no space left");
        const lines = records.map((record) => JSON.stringify(record));
        written.push(...lines);
        turns.get(turnId).lines.push(...lines);
      }),
      remove: mortal(() => turns.delete(turnId)),
      release: mortal(() => (turns.get(turnId).owner = undefined)),
    });
    const journal = {
      async open(turnId) {
        turns.set(turnId, { owner: self, lines: [] });
        return entryOf(turnId);
      },
      claimOrphans: async () =>
        [...turns]
          .filter(([, { owner }]) => !owner || owner.dead)
          .map(([turnId, turn]) => {
            turn.owner = self;
            return {
              turnId,
              records: turn.lines.map((line) => JSON.parse(line)),
              ...entryOf(turnId),
            };
          }),
    };
    const calls = CALLS.filter((name) => chat.plugin[name]).map((name) => [
      name,
      mortal(chat.plugin[name]),
    ]);
    const wire = createDraftwire({
      plugins: plugins ?? [{ ...chat.plugin, ...Object.fromEntries(calls) }],
      config: { channels: { [chat.plugin.id]: { ...chat.config, ...config } } },
      env: {},
      store: { journal },
      random: () => 0.5,
      logger: { warn: (message) => warnings.push(message) },
      clock: {
        now: () => clock.now(),
        setTimeout: (callback, ms) => clock.setTimeout(() => self.dead || callback(), ms),
        async during(io) {
          const result = await clock.during(Promise.race([io, died]));
          return self.dead ? never() : result;
        },
      },
    });
    /** Resolves to `undefined` if the process dies first. */
    const run = (work) => clock.run(Promise.race([work, died]));
    return Object.assign(self, {
      wire,
      deliver: (beats, options, target = chat.target()) =>
        run(wire.deliver(target, play(clock, beats), options)),
      recover: () => run(wire.recover()),
    });
  }

  /** Plays `beats`, waits for the chat to catch up, and dies. */
  async function crashAfter(beats, options, target) {
    const process = boot();
    await process.deliver([...beats, 12_000, process.kill, never], options, target);
  }

  /** Dies with the answer complete and recorded, and none of what is left of it sent. */
  async function crashAtEnd(beats, options, target) {
    const process = boot();
    const wall = { fault: { type: "rate-limit", retryAfterMs: 5000 } };
    const last = () => {
      chat.inject(wall);
      clock.setTimeout(process.kill, 1000);
    };
    const index = beats.findLastIndex((beat) => typeof beat === "number") + 1;
    await process.deliver(beats.toSpliced(index, 0, last), options, target);
  }

  const texts = () => chat.messages().map(({ text }) => text);
  return { clock, chat, turns, written, warnings, boot, crashAfter, crashAtEnd, texts };
}
