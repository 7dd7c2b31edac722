import { DateTime } from 'luxon';
import { type Weekday, weekdays } from '../../core/clock.ts';
import { readTime } from '../../language/time/find.ts';
import { instantsOf } from '../../language/time/moments.ts';
import { periodOf } from '../../language/time/periods.ts';
import {
  namesDay,
  namesHour,
  onTheClock,
  repeats,
  saysOnly,
  type TimeWords,
} from '../../language/time/time-words.ts';
import { hoursOf, weekdaysOf } from '../../language/time/windows.ts';
import type { Grant } from './rule.ts';
import { fold, HouseholdError, isKeyword, wordsFor } from './vocabulary.ts';

/** The days and hours in "fri 10-12", "weekends" or 周一到周五 21:00~7:00. Undefined if the text is anything else. */
export function windowIn(text: string): Pick<Grant, 'days' | 'hours'> | undefined {
  const time = readTime(text);
  if (!time || !saysOnly(time, 'days', 'weekday', 'except', 'every', 'from', 'until', 'part'))
    return undefined;
  const { from, until, every, part } = time;
  const isHours =
    from && until && saysOnly(from, 'weekday', 'clock', 'part') && saysOnly(until, 'clock', 'part');
  const days = weekdaysOf(time)?.flatMap((day) => weekdays[day - 1] ?? []);
  const hours = isHours || (days && part) ? hoursOf(time) : undefined;
  const isWeekly = !every || (every.count === 1 && (every.unit === 'day' || every.unit === 'week'));
  return isWeekly && (hours || (days && !from && !until)) ? { days, hours } : undefined;
}

/** Reads "10-12", "21:30-07:00" or "9pm-7am". */
export function readHours(text: string): NonNullable<Grant['hours']> {
  const { hours, days } = windowIn(text) ?? {};
  if (!hours || days) throw new HouseholdError('hours', { text });
  return hours;
}

/** Reads texts such as "Fridays", "mon-fri" or "sat and sun". Undefined for every day. */
export function readDays(texts: string[]): Weekday[] | undefined {
  const named = texts.flatMap((text) => {
    const { days, hours } = windowIn(text) ?? {};
    if (text.trim() && (!days || hours)) throw new HouseholdError('days', { text });
    return days ?? [];
  });
  const days = weekdays.filter((day) => named.includes(day));
  return days.length % 7 === 0 ? undefined : days;
}

/** A weekday or an hour is an end only after "until". */
function endIn(text: string): TimeWords | undefined {
  const plain = fold(text);
  const keyword = wordsFor('until').find((word) => plain.startsWith(word));
  const time = readTime(plain) ?? (keyword ? readTime(plain.slice(keyword.length)) : undefined);
  // A month alone is more likely somebody called May.
  if (!time || time.from || repeats(time) || (time.until && time.date && !time.date.day)) return undefined;
  if (time.until)
    return saysOnly(time, 'until', 'daysAhead', 'weekday', 'date', 'zone')
      ? { ...time, ...time.until, until: undefined }
      : undefined;
  const isEnd = keyword ?? time.span ?? time.delay ?? time.date?.day ?? time.daysAhead ?? time.stretch;
  return isEnd === undefined ? undefined : time;
}

export function looksLikeEnd(text: string): boolean {
  return isKeyword('never', text) || endIn(text) !== undefined || /^\d{4}-\d/.test(fold(text));
}

/** Reads "7d", "two hours", "until Friday" (through that day) or "2027-03-01 18:00" in home time. Null for "never". */
export function readEnd(text: string, now: number, zone: string): number | null {
  if (isKeyword('never', text)) return null;
  const time = endIn(text) ?? endIn(`${wordsFor('until')[0]} ${text}`);
  const length = time && saysOnly(time, 'delay') ? { span: time.delay } : time;
  const period = length && periodOf(length, { now, zone }, 'future');
  if (!period) throw new HouseholdError('end', { text });
  const end = period.end ?? period.start;
  if (end <= now) throw new HouseholdError('past', { text });
  return end;
}

/** Reads "now", "11pm" (today), "fri 21:30" (the coming one) or "2030-03-01 21:30" in home time. */
export function readMoment(text: string, now: number, zone: string): number {
  const time = readTime(text);
  const isOnADay = time && !time.delay && !time.ago && (namesHour(time) || namesDay(time) || time.part);
  const from = isOnADay ? DateTime.fromMillis(now, { zone }).startOf('day').toMillis() : now;
  const today = isOnADay && !namesDay(time) && !time.stretch && !time.date ? { daysAhead: 0 } : {};
  const [at] = time ? instantsOf({ ...today, ...onTheClock(time) }, { now: from, zone }) : [];
  if (at === undefined) throw new HouseholdError('moment', { text });
  return at;
}
