import Anthropic from "@anthropic-ai/sdk";
import { expect, it } from "vitest";
import { fromAnthropic } from "../src/anthropic.ts";
import { SourceError } from "../src/index.ts";
import { message, start, textBlock, toolBlock } from "./anthropic-events.ts";
import { createChat } from "./run.ts";
import { HANG, sseServer } from "./sse-server.ts";

async function modelOf(...replies) {
  const { url, hungUp } = await sseServer(...replies);
  const client = new Anthropic({ baseURL: url, apiKey: "test", maxRetries: 0 });
  return {
    hungUp,
    call: () => client.messages.stream({ model: "m", max_tokens: 9, messages: [] }),
  };
}

it("makes one answer of a tool loop's model calls", async () => {
  const { call } = await modelOf(
    message("tool_use", textBlock(0, "Adding."), toolBlock(1, "t", "add", "{}")),
    message("end_turn", textBlock(0, "It is 3.")),
  );
  const { clock, wire, target, texts } = createChat();
  const turn = wire.startTurn(target);
  for (let more = true; more; ) {
    const stream = call();
    await turn.pipe(fromAnthropic(stream));
    const calls = (await stream.finalMessage()).content.filter(({ type }) => type === "tool_use");
    for (const { id } of calls) turn.push({ type: "tool_end", id });
    more = calls.length > 0;
  }
  await clock.run(turn.finish());
  expect(texts()).toEqual(["Adding.\n\nIt is 3."]);
});

it("follows a cut-off answer with a note", async () => {
  const { clock, wire, target, texts } = createChat();
  await clock.run(wire.deliver(target, fromAnthropic(message("max_tokens", textBlock(0, "Half")))));
  expect(texts()).toEqual(["Half", "The answer was cut short: the model reached its limit."]);
});

it("keeps the text of a stream that stops short, and rejects", async () => {
  const { clock, wire, target, texts } = createChat();
  const delivery = wire.deliver(target, fromAnthropic([start(), ...textBlock(0, "Half")]));
  await expect(clock.run(delivery)).rejects.toSatisfy((error) => SourceError.isInstance(error));
  expect(texts()[0]).toBe("Half");
});

it("hangs up on a silent model at a person's Stop", async () => {
  const { call, hungUp } = await modelOf([start(), ...textBlock(0, "Half"), HANG]);
  const { clock, wire, target } = createChat();
  const stream = call();
  const delivery = wire.deliver(target, fromAnthropic(stream));
  await stream.emitted("contentBlock");
  wire.observe(target, { type: "stop" });
  expect(await clock.run(delivery)).toMatchObject({ status: "stopped" });
  expect(await hungUp).toBe(true);
});
