import { DateTime } from 'luxon';

/** Epoch milliseconds. */
export interface Period {
  start: number;
  end: number;
}

/** As the history tools take it: on the home's clock, and ending no later than now. */
export function spanArgs({ start, end }: Period, now: number, zone: string): Record<keyof Period, string> {
  const local = (at: number): string =>
    DateTime.fromMillis(at, { zone, locale: 'en' }).toFormat("yyyy-MM-dd'T'HH:mm:ss");
  return { start: local(start), end: local(Math.min(end, now)) };
}
