import { MINUTE, SECOND } from '../core/clock.ts';
import { DatabaseUnavailableError } from '../core/unavailable.ts';
import { lookUntilFound, type Subscribe } from '../core/watch.ts';
import type { Bus } from '../db/bus.ts';
import { ApiError, sentence } from './errors.ts';

/** Longer than a research job. */
const LONGEST_WAIT_MS = 15 * MINUTE;

/** Waits for `look` to find something, through any outage of the database. Undefined if the signal aborts first. */
export function watch<T>(
  subscribe: Subscribe,
  signal: AbortSignal,
  look: () => Promise<T | undefined>,
): Promise<T | undefined> {
  return lookUntilFound(subscribe, SECOND, signal, () =>
    look().catch((error) => {
      if (error instanceof DatabaseUnavailableError) return undefined;
      throw error;
    }),
  );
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
