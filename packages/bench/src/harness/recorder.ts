import { type Channel, createDraftwire, type DraftwireOptions, type Target } from "@draftwire/core";
import { createVirtualClock } from "@draftwire/testing";

/** The slowest that previews get, so that every pause of this length gives a frame. */
const FRAME_PAUSE_MS = 5000;
export const DELTAS_PER_FRAME = 50;

export interface Recorded {
  messages: string[];
  writes: number;
}

/** A real plugin's renderer and limits on size, with calls that only keep the text. */
export function createRecorder(like: Channel, options: Partial<DraftwireOptions> = {}) {
  const texts = new Map<string, string>();
  let writes = 0;
  const keep = (id: string, text: string): { id: string } => {
    writes++;
    texts.set(id, text);
    return { id };
  };
  const plugin: Channel = {
    ...like,
    connection: undefined,
    connect: undefined,
    secrets: undefined,
    typing: undefined,
    stream: undefined,
    exists: undefined,
    placeholder: undefined,
    facts: (turn) => ({ ...like.facts(turn), rates: [], stream: undefined, window: undefined }),
    send: async ({ body }) => keep(String(writes), body.text),
    edit: like.edit && (async ({ id, body }) => void keep(id, body.text)),
    delete: like.delete && (async ({ id }) => void texts.delete(id)),
  };
  const clock = createVirtualClock();
  const wire = createDraftwire({ plugins: [plugin], env: {}, clock, ...options });
  const target: Target = { channel: like.id, to: "1", chatType: "direct" };

  async function record(turn: Promise<unknown>): Promise<Recorded> {
    await clock.run(turn);
    const recorded = { messages: [...texts.values()], writes };
    texts.clear();
    writes = 0;
    return recorded;
  }

  return {
    deliver: (events: Parameters<typeof wire.deliver>[1]) => record(wire.deliver(target, events)),
    /** Pushes the deltas, with a frame after every `DELTAS_PER_FRAME`. */
    async stream(deltas: readonly string[], mode: "partial" | "block" = "partial") {
      const turn = wire.startTurn(target, mode === "partial" ? {} : { streaming: { mode } });
      let pushed = 0;
      for (const delta of deltas) {
        turn.push(delta);
        if (++pushed % DELTAS_PER_FRAME === 0) await clock.advance(FRAME_PAUSE_MS);
      }
      return record(turn.finish());
    },
  };
}
