/** A lease survives two missed renewals. */
const BEATS_PER_LEASE = 3;

/** Renews a lease while there is something to hold. It never keeps the process alive. */
export function heartbeat(leaseMs: number, isNeeded: () => boolean, renew: () => Promise<unknown>) {
  if (!(leaseMs > 0 && leaseMs < 2 ** 31))
    throw new RangeError(`leaseMs must be a positive number of milliseconds, not ${leaseMs}`);
  let timer: NodeJS.Timeout | undefined;
  const stop = (): void => {
    clearInterval(timer);
    timer = undefined;
  };
  // A renewal that fails is tried again at the next beat.
  const beat = (): void => (isNeeded() ? void renew().catch(() => {}) : stop());
  return {
    start: (): void => void (timer ??= setInterval(beat, leaseMs / BEATS_PER_LEASE).unref()),
    stop,
  };
}
