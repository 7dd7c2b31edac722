import { setTimeout as sleep } from 'node:timers/promises';

/** Has `wake` called at each hint, and gives the ways to stop that. */
export type Subscribe = (wake: () => void) => (() => void)[];

/**
 * Calls `look` at each hint, and every `pollMs` besides since hints can be lost, until it finds
 * something. When the signal aborts, it gives what the last look found.
 */
export async function lookUntilFound<T>(
  subscribe: Subscribe,
  pollMs: number,
  signal: AbortSignal,
  look: () => Promise<T | undefined>,
): Promise<T | undefined> {
  let news = new AbortController();
  const wake = (): void => news.abort();
  const subscriptions = subscribe(wake);
  signal.addEventListener('abort', wake);
  try {
    for (;;) {
      news = new AbortController();
      const found = await look();
      if (found !== undefined || signal.aborted) return found;
      await sleep(pollMs, undefined, { signal: news.signal }).catch(() => {});
    }
  } finally {
    signal.removeEventListener('abort', wake);
    for (const unsubscribe of subscriptions) unsubscribe();
  }
}
