import { type Channel, createDraftwire, type DraftwireOptions, type Target } from "@draftwire/core";
import { createVirtualClock } from "@draftwire/testing";

/** The slowest that previews get, so that every pause of this length gives a frame. */
const FRAME_PAUSE_MS = 5000;
export const DELTAS_PER_FRAME = 50;

export interface Recorded {
  messages: string[];
  writes: number;
}

/** A real plugin's renderer and sizes, with no rate limit. Its calls only report a message's text. */
export function withoutPlatform(
  like: Channel,
  onWrite: (id: string, text: string | undefined) => void,
): Channel {
  let sent = 0;
  return {
    ...like,
    connection: undefined,
    connect: undefined,
    secrets: undefined,
    typing: undefined,
    stream: undefined,
    exists: undefined,
    placeholder: undefined,
    upload: undefined,
    facts: (turn) =>
      Object.assign(like.facts(turn), { rates: [], stream: undefined, window: undefined }),
    async send({ body }) {
      const id = String(++sent);
      onWrite(id, body.text);
      return { id };
    },
    edit: like.edit && (async ({ id, body }) => onWrite(id, body.text)),
    delete: like.delete && (async ({ id }) => onWrite(id, undefined)),
  };
}

/** Runs one turn at a time on the virtual clock, and returns what the chat then holds. */
export function createRecorder(like: Channel, options: Partial<DraftwireOptions> = {}) {
  const texts = new Map<string, string>();
  let writes = 0;
  const plugin = withoutPlatform(like, (id, text) => {
    writes++;
    if (text === undefined) texts.delete(id);
    else texts.set(id, text);
  });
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
    async stream(deltas: readonly string[]) {
      const turn = wire.startTurn(target);
      let pushed = 0;
      for (const delta of deltas) {
        turn.push(delta);
        if (++pushed % DELTAS_PER_FRAME === 0) await clock.advance(FRAME_PAUSE_MS);
      }
      return record(turn.finish());
    },
  };
}
