import { setTimeout as timeout } from 'node:timers/promises';

/** Ends early, without throwing, when the signal aborts. */
export function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  return timeout(ms, undefined, { signal }).catch(() => undefined);
}

/** Doubles from a quarter of a second to five, with jitter so that a fleet does not retry in step. */
export function backoffMs(failures: number): number {
  return Math.min(250 * 2 ** (failures - 1), 5000) * (0.75 + Math.random() / 4);
}

/** Waits for the work, but no longer than `ms`. */
export async function atMost(ms: number, work: Promise<unknown>): Promise<void> {
  const done = new AbortController();
  await Promise.race([work, sleep(ms, done.signal)]).finally(() => done.abort());
}
