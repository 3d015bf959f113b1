import {
  type Channel,
  type Clock,
  createDraftwire,
  DeliveryError,
  type Receipt,
} from "@draftwire/core";
import { explainTurn, parseConfig, resolveTurn, type Tree, withValue } from "@draftwire/core/node";
import { createVirtualClock, play } from "@draftwire/testing";
import type { ChannelRun, ChatType, FaultName, Field } from "../protocol.ts";
import { Faults } from "./faults.ts";
import type { EmulatedChannel } from "./options.ts";
import { Recorder } from "./recorder.ts";
import { messageOf } from "./refusal.ts";
import type { Script } from "./script.ts";
import { effectiveValues } from "./settings.ts";

export interface Rehearsal {
  script: Script;
  config: Tree;
  fields: readonly Field[];
  chatType: ChatType;
  faults: readonly FaultName[];
  signal: AbortSignal;
}

/** Without it, a send and the delete that follows would happen in the same instant. */
const ROUND_TRIP_MS = 80;

/** Runs one turn through the engine, the plugin and its emulator, on a virtual clock. */
export async function rehearse(
  { plugin, startEmulator }: EmulatedChannel,
  rehearsal: Rehearsal,
): Promise<ChannelRun> {
  const { script, chatType, signal } = rehearsal;
  const time = createVirtualClock();
  const start = time.now();
  const now = (): number => time.now() - start;
  const clock: Clock = {
    now: () => time.now(),
    setTimeout: (callback, ms) => time.setTimeout(callback, ms),
    during: (io) => time.during(io).finally(() => time.sleep(ROUND_TRIP_MS)),
  };
  const chat = await startEmulator({ clock: time });
  try {
    const config = Object.entries(chat.config).reduce(
      (tree, [key, value]) => withValue(tree, ["channels", plugin.id, key], value),
      rehearsal.config,
    );
    const target = chat.target({
      chatType: chatType === "direct" ? "direct" : "group",
      thread: chatType === "thread",
    });
    const parsed = parseConfig(config, [plugin]);
    const facts = plugin.facts({ target, ...resolveTurn(parsed, plugin, target) });
    const recorder = new Recorder(chat, now, facts.typing);
    const faults = new Faults(chat, rehearsal.faults);
    const notes: string[] = [];
    let receipt: Receipt | undefined;

    const asModerator = (act: () => void, ms: number): void =>
      void time.setTimeout(() => {
        act();
        recorder.look("moderator");
      }, ms);
    const wire = createDraftwire({
      plugins: [withTypingSeen(plugin, recorder)],
      config,
      env: {},
      clock,
      // The same settings then always give the same turn.
      random: () => 0.5,
      logger: { warn() {} },
      hooks: {
        onCall(call) {
          recorder.call(call);
          faults.afterCall(call, asModerator);
        },
        onTurnEnd: (turn) => void (receipt = turn.receipt),
      },
    });
    const events = Object.assign(play(time, script.beats), { preamble: script.preamble });
    const status = await time
      .run(wire.deliver(target, events, { request: script.request, signal }))
      .then(
        ({ status }) => status,
        (error: unknown) => {
          notes.push(
            `${DeliveryError.isInstance(error) ? "Not delivered" : "The turn failed"}: ${messageOf(error)}`,
          );
          return "failed" as const;
        },
      );
    const { revisions, calls, typing } = recorder;
    return {
      id: plugin.id,
      revisions,
      calls,
      typing,
      endsAt: now(),
      status,
      notes: [...notes, ...(receipt ? caveats(receipt) : [])],
      missedFaults: faults.missed(),
      effective: effectiveValues(explainTurn(parsed, plugin, target), rehearsal.fields),
    };
  } finally {
    await chat.close();
  }
}

/** An emulator logs a typing call, but not whether it starts or stops the indicator. */
function withTypingSeen(plugin: Channel, recorder: Recorder): Channel {
  if (!plugin.typing) return plugin;
  return {
    ...plugin,
    async typing(typing, call) {
      const ack = await plugin.typing?.(typing, call);
      recorder.typed(typing.active, typing.text);
      return ack;
    },
  };
}

const caveats = ({ maybeDuplicated, leftovers, failedMedia }: Receipt): string[] => [
  ...(maybeDuplicated
    ? ["A write got no reply and was repeated, so the chat may show it twice."]
    : []),
  ...leftovers.map(({ reason }) => `A draft could not be removed: ${reason}`),
  ...failedMedia.map(({ name, reason }) => `Could not attach ${name}: ${reason}`),
];
