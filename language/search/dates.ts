import type { DateTime } from 'luxon';
import { namedDaysIn } from '../time/periods.ts';

/** Epoch milliseconds, both ends included. */
export interface Span {
  from: number;
  to: number;
}

/** The day, week or month that a question names. Without a year, it is the latest that has begun. */
export function spanIn(question: string, now: DateTime): Span | undefined {
  const period = namedDaysIn(question, { now: now.toMillis(), zone: now.zone.name });
  return period && { from: period.start, to: period.end - 1 };
}
