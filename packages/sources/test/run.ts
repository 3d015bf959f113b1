import { createDraftwire } from "@draftwire/core";
import { createMemoryChannel, createVirtualClock } from "@draftwire/testing";

export function createChat() {
  const clock = createVirtualClock();
  const chat = createMemoryChannel({ clock });
  const wire = createDraftwire({ plugins: [chat.plugin], clock });
  return {
    clock,
    wire,
    target: chat.target(),
    texts: () => chat.messages().map(({ raw }) => raw.text),
  };
}

/** Reads an adapter to its end: the events that it gave, what it threw, and the answer they make. */
export async function run(stream) {
  const events = [];
  let error;
  try {
    for await (const event of stream) events.push(event);
  } catch (thrown) {
    error = thrown;
  }
  const ofType = (type) => events.filter((event) => event.type === type);
  return {
    events,
    error,
    ofType,
    answer: await answerOf(events, stream.preamble),
    reasoning: ofType("reasoning_delta")
      .map(({ text }) => text)
      .join(""),
  };
}

async function answerOf(events, preamble) {
  const { clock, wire, target } = createChat();
  const receipt = await clock.run(wire.deliver(target, Object.assign([...events], { preamble })));
  return receipt.text;
}

/** Reads up to the first event, then leaves while the next read is pending. */
export async function leaveMidRead(stream) {
  await stream.next();
  const pending = stream.next();
  await new Promise((resolve) => setImmediate(resolve));
  await stream.return();
  return pending;
}
