import { DraftwireError } from "@draftwire/core";
import { typed } from "@draftwire/testing";
import { expect, test } from "vitest";
import { setUp } from "./harness.ts";

const TOKEN = "opaque-value-of-the-client";

function observed(options = {}) {
  const seen = [];
  const note = (name) => (info) => void seen.push([name, info]);
  const hooks = { onTurnStart: note("start"), onCall: note("call"), onTurnEnd: note("end") };
  const logger = { debug: note("debug"), warn: note("warn") };
  const of = (name) => seen.filter(([each]) => each === name).map(([, info]) => info);
  return { ...setUp({ ...options, wire: { hooks, logger } }), seen, of };
}

test("hooks see the turn's start, each call with its cost, and its end", async () => {
  const rates = [{ scope: "all", calls: ["send", "edit"], limit: 50, perMs: 60_000 }];
  const { run, chat, seen, of } = observed({ latencyMs: 80, facts: { rates } });
  chat.inject({ on: "send", fault: { type: "rate-limit", retryAfterMs: 700 } });
  const receipt = await run(typed("Some words. ".repeat(40)), { streaming: { mode: "partial" } });
  const [turn] = of("start");
  expect(turn).toMatchObject({ channel: "memory", account: "default", to: "1" });
  expect([seen[0][0], seen.at(-1)]).toEqual(["start", ["end", { ...turn, receipt }]]);
  expect(of("call").map(({ call }) => call)).toEqual(chat.calls.map(({ kind }) => kind));
  expect(of("debug")).toHaveLength(receipt.stats.calls);
  expect(of("call").filter(({ call }) => call === "send")).toMatchObject([
    { ...turn, failure: { kind: "rate-limited", retryAfterMs: 700 } },
    { live: true, role: "answer", durationMs: 80, budget: [{ scope: "all", remaining: 48 }] },
  ]);
});

test("no token reaches a hook, the logger or the error", async () => {
  const { run, chat, seen, of } = observed();
  chat.plugin.secrets = () => [TOKEN];
  chat.plugin.send = () => Promise.reject(new Error(`POST /bot${TOKEN}/send failed`));
  const error = await run([`It is ${TOKEN}.`]).catch((thrown) => thrown);
  expect(of("end")[0].error).toContain("POST /bot‹redacted›/send failed");
  expect(JSON.stringify([seen, error, error.stack])).not.toContain(TOKEN);
});

test("every turn that starts also ends, even if its config is wrong", async () => {
  const { run, chat, of } = observed();
  await expect(run([() => Promise.reject(new Error("no model"))])).rejects.toThrow("no model");
  chat.plugin.connect = () => Promise.reject(new DraftwireError("config", "no token"));
  await expect(run(["Hello."])).rejects.toThrow("no token");
  expect(of("end")).toMatchObject(of("start"));
  expect(of("end")[0].error).toBe("no model");
});

test("a hook that throws or rejects is logged once, and changes nothing", async () => {
  const warnings = [];
  const hooks = {
    onTurnStart: () => JSON.parse("{"),
    onTurnEnd: () => Promise.reject(new Error("collector down")),
  };
  const { run, texts } = setUp({
    wire: { hooks, logger: { warn: (text) => warnings.push(text) } },
  });
  await run(["One."]);
  await run(["Two."]);
  expect(texts()).toEqual(["One.", "Two."]);
  expect(warnings).toEqual([
    expect.stringContaining("hooks.onTurnStart threw"),
    "hooks.onTurnEnd threw: collector down",
  ]);
});

test("a logger that throws changes nothing", async () => {
  const broken = () => JSON.parse("{");
  const logger = { debug: broken, warn: broken };
  const { run, texts } = setUp({ wire: { logger, hooks: { onCall: broken } } });
  await run(["Hello."]);
  expect(texts()).toEqual(["Hello."]);
});
