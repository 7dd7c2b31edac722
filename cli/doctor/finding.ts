import { SECOND } from '../../core/clock.ts';
import { messageOf, SetupError } from '../../core/errors.ts';

/** Only `fail` is a fault. With `warn`, Hearth works but does less than it could. */
export interface Finding {
  part: string;
  state: 'ok' | 'off' | 'warn' | 'fail';
  detail: string;
  fix?: string;
}

export const CONNECTION_MS = 20 * SECOND;

export class TooSlowError extends Error {}

/** Gives up after `ms`, whether or not the work heeds its signal. */
export async function bounded<T>(ms: number, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const deadline = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => {
      reject(new TooSlowError(`No answer within ${ms / SECOND} s`));
      deadline.abort();
    }, ms);
  });
  return Promise.race([work(deadline.signal), late]).finally(() => clearTimeout(timer));
}

/** A `SetupError` already says what to do, so it gets no second fix. */
export function failed(part: string, error: unknown, fix: string): Finding {
  // `fetch` says only "fetch failed", and keeps the reason in `cause`.
  const detail = messageOf(error instanceof TypeError && error.cause ? error.cause : error);
  return { part, state: 'fail', detail, fix: error instanceof SetupError ? undefined : fix };
}
