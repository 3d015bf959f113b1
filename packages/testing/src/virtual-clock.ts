import type { Clock } from "@draftwire/core";

export interface VirtualClock extends Clock {
  /** Resolves once `ms` of virtual time have passed. Something else must move the clock. */
  sleep(ms: number): Promise<void>;
  /** Like `sleep`, from inside real input or output that `during` is waiting for. */
  sleepDuring(ms: number): Promise<void>;
  /** Moves time forward, running every timer that falls due and the work that it starts. */
  advance(ms: number): Promise<void>;
  /** Moves time forward until `work` settles. Throws if nothing is left that could settle it. */
  run<T>(work: Promise<T>): Promise<T>;
  /** Timers that have neither fired nor been cancelled. */
  readonly pendingTimers: number;
}

interface Timer {
  at: number;
  callback(): void;
}

const START = Date.UTC(2030, 0, 1);
/** Real time that `run` grants to work which the clock was not told about. */
const STALL_MS = 20_000;

const nextMacrotask = (): Promise<void> =>
  new Promise((resolve) => (globalThis.setImmediate ?? setTimeout)(resolve));

/** A clock that jumps from timer to timer, and stands still while real input or output is under way. */
export function createVirtualClock(start = START): VirtualClock {
  let now = start;
  let busy = 0;
  let onChange = (): void => {};
  // Latest first, so that the next timer is popped from the end.
  const timers: Timer[] = [];

  const setBusy = (change: number): void => {
    busy += change;
    onChange();
  };
  const changed = (): Promise<void> => new Promise((resolve) => (onChange = resolve));

  async function quiet(): Promise<void> {
    await nextMacrotask();
    while (busy > 0) {
      await changed();
      await nextMacrotask();
    }
  }

  function fireNext(until: number): boolean {
    const timer = timers.at(-1);
    if (!timer || timer.at > until) return false;
    timers.pop();
    now = timer.at;
    timer.callback();
    return true;
  }

  const clock: VirtualClock = {
    now: () => now,
    get pendingTimers() {
      return timers.length;
    },
    setTimeout(callback, ms) {
      const timer = { at: now + Math.max(0, ms), callback };
      timers.splice(timers.findLastIndex((other) => other.at > timer.at) + 1, 0, timer);
      onChange();
      return () => {
        const index = timers.indexOf(timer);
        if (index >= 0) timers.splice(index, 1);
      };
    },
    during(io) {
      setBusy(1);
      return io.finally(() => setBusy(-1));
    },
    sleep: (ms) => new Promise((resolve) => clock.setTimeout(resolve, ms)),
    sleepDuring(ms) {
      setBusy(-1);
      return new Promise((resolve) => clock.setTimeout(() => resolve(setBusy(1)), ms));
    },
    async advance(ms) {
      const until = now + ms;
      do await quiet();
      while (fireNext(until));
      now = until;
    },
    async run(work) {
      let settled = false;
      const settle = (): void => {
        settled = true;
        onChange();
      };
      work.then(settle, settle);
      for (await quiet(); !settled; await quiet()) {
        if (fireNext(Infinity)) continue;
        let stalled = false;
        const watchdog = setTimeout(() => {
          stalled = true;
          onChange();
        }, STALL_MS);
        await changed();
        clearTimeout(watchdog);
        if (stalled) throw new Error("the work is still pending, but no timer or call is left");
      }
      return work;
    },
  };
  return clock;
}
