import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE, SECOND } from '../core/clock.ts';
import { DatabaseUnavailableError } from '../core/unavailable.ts';
import type { Bus } from '../db/bus.ts';
import { ApiError, sentence } from './errors.ts';

/** Longer than a research job. */
const LONGEST_WAIT_MS = 15 * MINUTE;

type Subscribe = (wake: () => void) => (() => void)[];

/**
 * Calls `look` at each hint, and every second besides since hints can be lost, until it finds
 * something. Gives undefined if the signal aborts first.
 */
export async function watch<T>(
  subscribe: Subscribe,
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
      const found = await look().catch((error) => {
        if (!(error instanceof DatabaseUnavailableError)) throw error;
      });
      if (found !== undefined || signal.aborted) return found ?? undefined;
      await sleep(SECOND, undefined, { signal: news.signal }).catch(() => {});
    }
  } finally {
    signal.removeEventListener('abort', wake);
    for (const unsubscribe of subscriptions) unsubscribe();
  }
}

/** Waits for `look` to find the end of a turn in the chat `chatId`. */
export async function awaitTurn<T>(
  bus: Bus,
  chatId: string,
  signal: AbortSignal,
  look: () => Promise<T | undefined>,
): Promise<T> {
  const deadline = performance.now() + LONGEST_WAIT_MS;
  const subscribe: Subscribe = (wake) => [
    bus.subscribe('turn', ({ conversationId }) => conversationId.includes(`/${chatId}/`) && wake()),
  ];
  const found = await watch(subscribe, signal, () => {
    if (performance.now() < deadline) return look();
    throw new ApiError(504, 'still_running', sentence('still_running'));
  });
  if (found === undefined) throw new ApiError(503, 'stopping', sentence('stopping'));
  return found;
}
