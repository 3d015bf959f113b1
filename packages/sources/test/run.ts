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
  const segments = new Map();
  for (const e of events) {
    if (e.type === "text_delta")
      segments.set(e.id, { text: (segments.get(e.id)?.text ?? "") + e.text, phase: e.phase });
    if (e.type === "text_end") Object.assign(segments.get(e.id), e);
    if (e.type === "tool_start" && preamble) for (const s of segments.values()) s.pre = true;
  }
  return [...segments.values()]
    .filter((s) => s.text && s.phase !== "commentary" && !s.pre)
    .map((s) => s.text)
    .join("\n\n");
}

/** Reads up to the first event, then leaves while the next read is pending. */
export async function leaveMidRead(stream) {
  await stream.next();
  const pending = stream.next();
  await new Promise((resolve) => setImmediate(resolve));
  await stream.return();
  return pending;
}
