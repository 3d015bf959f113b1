import assert from "node:assert/strict";
import { DeliveryError } from "@draftwire/core";
import { typed } from "../script.ts";
import { prose, type Trial, words } from "./trial.ts";

const ANSWER = words(120);
const halves = (): [(string | number)[], (string | number)[]] => [
  typed(`${prose(ANSWER.slice(0, 60))}\n\n`, { size: 40, everyMs: 500 }),
  typed(prose(ANSWER.slice(60)), { size: 40, everyMs: 500 }),
];

export const FAULT_CASES = {
  async "a preview that someone deletes is replaced"(trial: Trial) {
    const target = trial.target({ chatType: "group" });
    const [first, second] = halves();
    const remove = (): void => trial.messages(target).forEach(({ id }) => trial.chat.remove(id));
    await trial.run(target, [...first, remove, ...second], { streaming: trial.preview });
    trial.holds(target, ANSWER);
  },

  async "nothing is written during a retry_after"(trial: Trial) {
    const target = trial.target();
    const [first, second] = halves();
    const limit = (): void =>
      trial.chat.inject({ fault: { type: "rate-limit", retryAfterMs: 10_000 } });
    await trial.run(target, [...first, limit, ...second], { streaming: trial.preview });
    trial.holds(target, ANSWER);
    const index = trial.chat.calls.findIndex(({ outcome }) => outcome === "injected");
    const [limited, ...later] = trial.chat.calls.slice(index);
    assert.ok(limited && index >= 0);
    assert.deepEqual(
      later.filter(({ kind, at }) => kind === limited.kind && at < limited.at + 10_000),
      [],
    );
  },

  async "a server error on any call costs no text"(trial: Trial) {
    for (let skip = 0; skip < 4; skip++) {
      const target = trial.target();
      trial.chat.inject({ fault: { type: "server-error" }, skip: skip * 2 });
      await trial.run(target, halves().flat(), { streaming: trial.preview });
      trial.holds(target, ANSWER, `after an error on call ${skip * 2}`);
    }
  },

  async "a lost reply gives the answer once, or says that it may be there twice"(trial: Trial) {
    for (const streaming of [{ mode: "off" } as const, trial.preview]) {
      const target = trial.target();
      const [first, second] = halves();
      const lose = (): void => trial.chat.inject({ fault: { type: "lost-reply" } });
      const receipt = await trial.run(target, [...first, lose, ...second], { streaming });
      if (receipt.maybeDuplicated)
        assert.deepEqual([...new Set(trial.text(target).match(/w\d+z/g))], ANSWER);
      else trial.holds(target, ANSWER);
    }
  },

  async "text that cannot be sent is handed back"(trial: Trial) {
    trial.chat.inject({ fault: { type: "server-error" }, times: Infinity });
    await assert.rejects(trial.run(trial.target(), ["The **whole** answer."]), (error) => {
      assert.ok(DeliveryError.isInstance(error));
      assert.equal(error.undelivered, "The **whole** answer.");
      return true;
    });
    assert.equal(trial.clock.pendingTimers, 0);
  },

  async "an abort leaves nothing at work and writes no later text"(trial: Trial) {
    for (const streaming of trial.ways) {
      const target = trial.target();
      const controller = new AbortController();
      const tool = {
        type: "tool_start",
        id: "t",
        name: "web_search",
        args: { query: "tides" },
      } as const;
      const receipt = await trial.run(
        target,
        [...halves()[0], tool, 8000, () => controller.abort(), "too late"],
        { streaming, signal: controller.signal },
      );
      assert.equal(receipt.status, "stopped");
      assert.doesNotMatch(trial.text(target), /Working|too late/);
    }
  },

  async "a source that throws leaves its text and a neutral note"(trial: Trial) {
    const target = trial.target();
    const crash = (): never => {
      throw new Error("database password rejected");
    };
    await assert.rejects(
      trial.run(target, [...halves()[0], crash], { streaming: trial.preview }),
      /database password/,
    );
    trial.holds(target, ANSWER.slice(0, 60));
    assert.match(trial.text(target), /went wrong/);
    for (const frame of trial.frames) assert.doesNotMatch(frame, /database/);
  },
};
