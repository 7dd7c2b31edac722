import { DateTime } from 'luxon';
import { getTimes } from 'suncalc';
import type { Home } from '../core/home.ts';
import type { SunEvent, TimeSetting } from '../language/time/time-words.ts';

type Place = Pick<Home, 'entities' | 'timeZone'>;

/** What the time reader needs to know of a home. */
export function timeSettingOf(home: Place, now: number): TimeSetting {
  return { now, zone: home.timeZone, sun: (event, date) => sunTime(home, event, date) };
}

/** Home Assistant gives only the next sunrise and sunset, so other days' are worked out from where the home is. */
function sunTime({ entities, timeZone: zone }: Place, event: SunEvent, date: string): number | undefined {
  const given = entities.get('sun.sun')?.attributes[event === 'sunrise' ? 'next_rising' : 'next_setting'];
  const next = DateTime.fromISO(String(given), { zone });
  const { latitude, longitude } = entities.get('zone.home')?.attributes ?? {};
  if (next.toISODate() === date) return next.toMillis();
  if (typeof latitude !== 'number' || typeof longitude !== 'number')
    return next.isValid ? sameTimeOn(date, next.toMillis(), zone) : undefined;
  const noon = DateTime.fromISO(`${date}T12:00`, { zone }).toJSDate();
  return getTimes(noon, latitude, longitude)[event]?.getTime();
}

/** The time of day of `at`, on another date (YYYY-MM-DD). */
export function sameTimeOn(date: string, at: number, zone: string): number {
  const { year, month, day } = DateTime.fromISO(date);
  return DateTime.fromMillis(at, { zone }).set({ year, month, day }).toMillis();
}
