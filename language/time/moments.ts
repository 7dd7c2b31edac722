import { DateTime } from 'luxon';
import { SECOND } from '../../core/clock.ts';
import { fold } from '../words.ts';
import { wallTime } from './occurrences.ts';
import { phrasings } from './patterns.ts';
import { cutTimes, type Part, type TimeWords } from './time-words.ts';

const USUAL_HOUR: Record<Part, number> = {
  morning: 8,
  noon: 12,
  afternoon: 15,
  evening: 19,
  night: 21,
  midnight: 24,
};
const WITHOUT_A_TIME = 9;

export interface Moment {
  /** Epoch milliseconds. */
  at: number;
  /** Whether the text named a day, and an hour. "This morning" has a day and no hour. */
  hasDay: boolean;
  hasHour: boolean;
  hasPartOfDay: boolean;
  /** The text without its time. */
  rest: string;
}

/**
 * Reads a time such as "next Wednesday 10am", "下周三上午十点" or "this morning", in the home's zone.
 * Where the words leave the day or the half of the day open, `prefer` picks the nearest fit on that
 * side of now. A named day is taken at its word, so the result may lie on the other side.
 */
export function momentIn(
  text: string,
  now: number,
  zone: string,
  prefer: 'future' | 'past' = 'future',
): Moment | undefined {
  const readings = phrasings.flatMap(
    (phrasing) => cutTimes(fold(text), phrasing, ['span', 'recurring']) ?? [],
  );
  const [best] = readings.filter(({ places }) => places > 0).sort((a, b) => a.rest.length - b.rest.length);
  const at = best && instantOf(best.time, now, zone, prefer);
  if (!best || at === undefined) return undefined;
  const { time, rest } = best;
  const exact = Boolean(time.now || time.delay);
  return {
    at,
    rest,
    hasDay: exact || namesDay(time),
    hasHour: exact || hasHour(time),
    hasPartOfDay: time.part !== undefined,
  };
}

export function hasHour({ clock, part }: TimeWords): boolean {
  return clock !== undefined || part === 'noon' || part === 'midnight';
}

export function namesDay({ daysAhead, weekday, date }: TimeWords): boolean {
  return daysAhead !== undefined || weekday !== undefined || date !== undefined;
}

/** Minutes after midnight that the words may mean, likeliest first. Past 24 hours is the night that follows. */
export function minutesOfDay({ clock, part }: TimeWords): number[] {
  if (!clock) return [(part ? USUAL_HOUR[part] : WITHOUT_A_TIME) * 60];
  return hoursOf(clock.hour, clock.exact, part).map((hour) => hour * 60 + clock.minute);
}

function hoursOf(hour: number, exact: boolean, part: Part | undefined): number[] {
  const [early, late] = [hour % 12, (hour % 12) + 12];
  const atNight = part === 'night' || part === 'midnight' || part === 'evening';
  if (atNight && early < (part === 'evening' ? 1 : 5) && hour <= 12) return [early + 24];
  if (exact && (hour > 12 || !part)) return [hour];
  if (part === 'morning') return [early];
  if (part === 'noon') return [hour === 11 ? early : late];
  if (part) return [late];
  // Nobody means three in the night by "at 3".
  return early >= 7 ? [early, late] : [late, early];
}

export function instantOf(
  time: TimeWords,
  now: number,
  zone: string,
  prefer: 'future' | 'past' = 'future',
): number | undefined {
  if (time.now && !time.delay) return now;
  const today = DateTime.fromMillis(now, { zone }).set({ hour: 12 });
  const wholeDays = time.delay !== undefined && time.delay % 86_400 === 0 && (time.clock || time.part);
  if (time.delay !== undefined && !wholeDays)
    return time.clock || namesDay(time) ? undefined : now + time.delay * SECOND;

  const days = wholeDays ? [today.plus({ days: (time.delay ?? 0) / 86_400 })] : daysOf(time, today);
  const minutes = minutesOfDay(time);
  const instants = days.flatMap((day) =>
    // Only today can the clock tell which half of the day is meant.
    (day.hasSame(today, 'day') ? minutes : minutes.slice(0, 1)).map((minute) =>
      wallTime(
        day.plus({ days: Math.floor(minute / 1440) }),
        Math.floor(minute / 60) % 24,
        ((minute % 60) + 60) % 60,
      ),
    ),
  );
  const fitting = instants.filter((at) => (prefer === 'future' ? at > now : at <= now));
  if (fitting.length === 0) return instants[0];
  return prefer === 'future' ? Math.min(...fitting) : Math.max(...fitting);
}

function daysOf({ daysAhead, weekday, date }: TimeWords, today: DateTime): DateTime[] {
  const around = (unit: 'days' | 'weeks' | 'months' | 'years', day: DateTime): DateTime[] =>
    [-1, 0, 1].map((step) => day.plus({ [unit]: step }));
  if (date) {
    const bases = date.year ? [today] : around(date.month ? 'years' : 'months', today.set({ day: 1 }));
    const dates = bases.map((base) =>
      DateTime.fromObject(
        { year: date.year ?? base.year, month: date.month ?? base.month, day: date.day, hour: 12 },
        { zone: today.zone },
      ),
    );
    return dates.filter(({ isValid }) => isValid);
  }
  if (weekday) {
    const thisWeek = today.plus({ days: weekday.day - today.weekday });
    return weekday.week
      ? [thisWeek.plus({ weeks: { last: -1, this: 0, next: 1 }[weekday.week] })]
      : around('weeks', thisWeek);
  }
  return daysAhead === undefined ? around('days', today) : [today.plus({ days: daysAhead })];
}
