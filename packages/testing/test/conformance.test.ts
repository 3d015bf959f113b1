import { createMemoryChannel } from "@draftwire/testing";
import { conformance } from "@draftwire/testing/conformance";
import { describe, expect, test } from "vitest";

const shapes = {
  edits: {},
  "no edits or deletes": { without: ["edit", "delete", "upload"] },
  "idempotent sends under a tight rate": {
    idempotentForMs: 600_000,
    rates: [{ scope: "all", calls: ["send", "edit"], limit: 5, perMs: 5000 }],
  },
  "a stream of deltas": { stream: { lifetimeMs: 60_000, status: "beside-text" } },
  "a cumulative stream without edits": {
    stream: { lifetimeMs: 20_000, cumulative: true, status: "before-text" },
    without: ["edit"],
  },
  "an ephemeral stream": { stream: { lifetimeMs: 30_000, ephemeral: true } },
};

describe.each(Object.entries(shapes))("a channel with %s", (_, facts) => {
  conformance({
    test,
    open(clock) {
      const chat = createMemoryChannel({ clock, facts, latencyMs: 80 });
      return { plugin: chat.plugin, chat };
    },
  });
});

test("the suite fails a channel that truncates", async () => {
  const cases = new Map();
  conformance({
    test: (name, run) => cases.set(name, run),
    open(clock) {
      const chat = createMemoryChannel({ clock });
      const send = (write, call) =>
        chat.plugin.send({ ...write, body: { text: write.body.text.slice(0, 1000) } }, call);
      return { plugin: { ...chat.plugin, send }, chat };
    },
  });
  await expect(
    cases.get("a long answer arrives whole in every mode, direct and in a group")(),
  ).rejects.toThrow(/once and in order/);
});

test("a skip needs a known name and a reason", () => {
  const options = { test() {}, open() {} };
  expect(() => conformance({ ...options, skip: { nonsense: "why" } })).toThrow(
    /no conformance case/,
  );
  expect(() => conformance({ ...options, skip: { "model text pings nobody": "" } })).toThrow(
    /needs a reason/,
  );
});
