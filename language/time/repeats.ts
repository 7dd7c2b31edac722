import { DateTime } from 'luxon';
import { RRuleTemporal } from 'rrule-temporal';
import { DAY, SECOND } from '../../core/clock.ts';
import { DAY_MINUTES, minutesOfDay, wallTime } from './clock.ts';
import { instantsOf } from './moments.ts';
import { periodOf } from './periods.ts';
import {
  EVERY_DAY,
  namesDay,
  namesHour,
  repeats,
  type SunEvent,
  secondsOf,
  type TimeSetting,
  type TimeWords,
  type Unit,
} from './time-words.ts';
import { hoursOf, weekdaysOf } from './windows.ts';

/** Something that happens again and again. It is JSON, to be stored as it is. */
export interface Repeat {
  /** An RFC 5545 recurrence rule, such as `FREQ=MONTHLY;BYDAY=-1FR`. Its times are the wall clock's. */
  rule: string;
  /** YYYY-MM-DDTHH:mm on the wall clock. It gives the time of day, and intervals count from it. */
  start: string;
  /** Only if one was named. Otherwise the home's, whichever that is at the time. */
  zone?: string;
  /** On each of the rule's days, it happens at this instead of at the start's time. */
  sun?: SunEvent;
  /** Seconds after the rule's time, or before it if negative. */
  offset?: number;
  /** The home's dates (YYYY-MM-DD) on which it does not happen. */
  skip?: string[];
}

export const DAY_CODES = ['MO', 'TU', 'WE', 'TH', 'FR', 'SA', 'SU'];
export const FREQUENCIES: Record<Unit, string> = {
  second: 'SECONDLY',
  minute: 'MINUTELY',
  hour: 'HOURLY',
  day: 'DAILY',
  week: 'WEEKLY',
  month: 'MONTHLY',
  year: 'YEARLY',
};
const START = "yyyy-MM-dd'T'HH:mm";
const STAMP = "yyyyMMdd'T'HHmmss";

/** The wall clock, as if it were UTC. The library then neither skips nor doubles a time at a clock change. */
function wall(at: number, zone: string): DateTime {
  return DateTime.fromMillis(at, { zone, locale: 'en' }).setZone('utc', { keepLocalTime: true });
}

/** Throws if the rule is not one. */
export function parseRule({ rule, start }: Pick<Repeat, 'rule' | 'start'>): RRuleTemporal {
  const from = DateTime.fromISO(start, { zone: 'utc', locale: 'en' }).toFormat(STAMP);
  return new RRuleTemporal({ rruleString: `DTSTART:${from}Z\nRRULE:${rule}` });
}

/** The first time after `setting.now` that it happens. Undefined once it has ended, or if the sun is not known. */
export function nextOccurrence(repeat: Repeat, setting: TimeSetting): number | undefined {
  const at = nextByRule(repeat, setting);
  const day = at !== undefined && repeat.skip && DateTime.fromMillis(at, { zone: setting.zone });
  return day && repeat.skip?.includes(day.toISODate() ?? '')
    ? nextOccurrence(repeat, { ...setting, now: +day.endOf('day') })
    : at;
}

function nextByRule(repeat: Repeat, setting: TimeSetting): number | undefined {
  const zone = repeat.zone ?? setting.zone;
  const shift = (repeat.offset ?? 0) * SECOND;
  const rule = parseRule(repeat);
  // The sun's time, or one that a clock change moved, may still be to come though the rule's has passed.
  const slack = /FREQ=(HOUR|MINUTE|SECOND)LY/.test(repeat.rule) ? 0 : DAY;
  let after = wall(setting.now - shift, zone).toMillis() - slack;
  // A year and more of days, since near the poles the sun may not set for months.
  for (let tries = 0; tries < 400; tries++) {
    const next = rule.next(new Date(after))?.epochMilliseconds;
    if (next === undefined) return undefined;
    const shown = DateTime.fromMillis(next, { zone: 'utc' });
    const day = DateTime.fromObject(
      { year: shown.year, month: shown.month, day: shown.day, hour: 12 },
      { zone },
    );
    const at = repeat.sun
      ? setting.sun?.(repeat.sun, day.toISODate() ?? '')
      : wallTime(day, shown.hour * 60 + shown.minute);
    if (at !== undefined && at + shift > setting.now) return at + shift;
    after = next;
  }
  return undefined;
}

/** At `time` (HH:mm) on these weekdays. */
export function weekly(time: string, days: number[] = EVERY_DAY): Repeat {
  const rule = days.length === 7 ? 'FREQ=DAILY' : `FREQ=WEEKLY;BYDAY=${codesOf(days)}`;
  return { rule, start: `2024-01-01T${time}` };
}

/** The repeats that the words may mean, likeliest first: two for "every day at 7", and none if they are not one. */
export function repeatsOf(words: TimeWords, setting: TimeSetting): Repeat[] {
  const time = withOwnHour(words);
  if (!repeats(time) || time.vague || time.ago || time.recent || time.every?.unit === 'second') return [];
  const local = { ...setting, zone: time.zone ?? setting.zone };
  if (time.every?.unit === 'minute' || time.every?.unit === 'hour') return withinDays(time, local);
  return (time.sun ? [12 * 60] : minutesOfDay(time)).flatMap((minutes) => onDays(time, minutes, local) ?? []);
}

/** In "every day until Friday at 8", eight is the repeat's hour. */
function withOwnHour(time: TimeWords): TimeWords {
  const edge = (['until', 'from'] as const).find((each) => time[each]?.clock && namesDay(time[each]));
  const isDaily = time.every?.unit !== 'minute' && time.every?.unit !== 'hour';
  if (!edge || namesHour(time) || !isDaily) return time;
  const { clock, part = time.part, ...day } = time[edge] ?? {};
  return { ...time, clock, part, [edge]: day };
}

function codesOf(days: number[], nth: number | '' = ''): string {
  return days.map((day) => `${nth}${DAY_CODES[day - 1]}`).join(',');
}

function ruleOf(parts: Record<string, string | number | false | undefined>): string {
  return Object.entries(parts)
    .flatMap(([name, value]) => (value && !(name === 'INTERVAL' && value === 1) ? `${name}=${value}` : []))
    .join(';');
}

/** The rule's COUNT and UNTIL. Undefined if the end cannot be worked out. */
function endOf(
  { times, until, span, stretch }: TimeWords,
  start: DateTime,
  setting: TimeSetting,
): object | undefined {
  const last = until ?? (stretch && { stretch });
  const period = last && periodOf(last, setting, 'future');
  if (last && !period) return undefined;
  const end = period
    ? wall(period.end ? period.end - SECOND : period.start, setting.zone)
    : span && start.plus(span).minus(SECOND);
  return times && end ? undefined : { COUNT: times, UNTIL: end && `${end.toFormat(STAMP)}Z` };
}

function onDays(time: TimeWords, minutes: number, setting: TimeSetting): Repeat | undefined {
  const { unit, count } = time.every ?? { unit: 'week', count: 1 };
  const begins = beginningOf(time, setting);
  if (begins === undefined || time.from?.clock || time.until?.clock) return undefined;
  const today = wall(begins, setting.zone).startOf('day');
  // A lead time, or midnight, may move a weekly repeat to the day beside it.
  const isByWeekday = !time.sun && (unit === 'day' || unit === 'week');
  const moved = minutes + (time.sun ? 0 : (time.offset ?? 0) / 60);
  const daysOn = Math.floor(moved / DAY_MINUTES);
  const pattern = patternOf(time, today, isByWeekday ? daysOn : 0);
  if (!pattern) return undefined;
  const offset = time.sun ? time.offset : isByWeekday ? 0 : (daysOn * DAY) / SECOND;
  const start = today.plus({ minutes: moved - daysOn * DAY_MINUTES });
  const anchor: Repeat = {
    rule: ruleOf(pattern),
    start: start.toFormat(START),
    ...(time.zone && { zone: time.zone }),
    ...(time.sun && { sun: time.sun }),
    ...(offset ? { offset } : {}),
  };
  // Intervals and counts run from the first time that it happens.
  // "Every 3 months" names no day, so it counts from today even if the hour has passed.
  const isFromToday =
    count > 1 && unit !== 'day' && !time.days && !time.times && !time.from && !namesDay(time);
  const after = isFromToday
    ? wallTime(DateTime.fromMillis(begins, { zone: setting.zone }), 0) - 1
    : Math.max(setting.now, begins - 1);
  const first = nextOccurrence(anchor, { ...setting, now: after });
  if (first === undefined) return undefined;
  const day = wall(first - (offset ?? 0) * SECOND, setting.zone).set({
    hour: start.hour,
    minute: start.minute,
    second: 0,
  });
  // "For 5 days" ends with the fifth, so that the end which is read back is not the sixth.
  const isWholeDays = time.span && secondsOf(time.span) % (DAY / SECOND) === 0;
  const end = endOf(time, isWholeDays ? day.startOf('day') : day, setting);
  const { FREQ, ...by } = pattern;
  return (
    end && { ...anchor, rule: ruleOf({ FREQ, INTERVAL: count, ...by, ...end }), start: day.toFormat(START) }
  );
}

function beginningOf({ from, daysAhead, delay }: TimeWords, setting: TimeSetting): number | undefined {
  const first = from ?? (delay ? { delay } : daysAhead === undefined ? undefined : { daysAhead });
  return first ? periodOf(first, setting, 'future')?.start : setting.now;
}

/** Which days, at an interval of one. What the words leave open is as today. */
function patternOf(
  time: TimeWords,
  today: DateTime,
  daysOn: number,
): Record<string, string | number | undefined> | undefined {
  const { date, nth, every } = time;
  const unit = every?.unit ?? 'week';
  const named = weekdaysOf({ ...time, from: undefined });
  if (unit === 'day' || unit === 'week') {
    const days = (named ?? [today.weekday]).map((day) => ((day + daysOn + 6) % 7) + 1).sort();
    const isDaily = days.length === 7;
    if (date || days.length === 0 || (unit === 'day' && !isDaily && every?.count !== 1)) return undefined;
    return isDaily && (unit === 'day' || !every)
      ? { FREQ: 'DAILY' }
      : { FREQ: 'WEEKLY', BYDAY: codesOf(days) };
  }
  if (named) return nth && unit === 'month' ? { FREQ: 'MONTHLY', BYDAY: codesOf(named, nth) } : undefined;
  if (date?.swappable || (date && unit === 'year' ? !date.month || !date.day : date?.month)) return undefined;
  const day = date?.day ?? today.day;
  const month = unit === 'year' ? (date?.month ?? today.month) : undefined;
  // In a month that is too short, it falls on the last day.
  const mayLack = day > 28 && (month === undefined || month === 2);
  const upTo = [28, 29, 30, 31].filter((each) => each <= day).join(',');
  return {
    FREQ: FREQUENCIES[unit],
    BYMONTH: month,
    BYMONTHDAY: mayLack ? upTo : day,
    BYSETPOS: mayLack ? -1 : undefined,
  };
}

/** "Every 20 minutes", "every 2 hours from 9am to 5pm on weekdays". */
function withinDays(time: TimeWords, setting: TimeSetting): Repeat[] {
  const { every = { unit: 'hour', count: 1 }, from, until } = time;
  const isWindow = (from && until) || (time.part && !time.clock);
  const hours = isWindow ? hoursOf(inDaytime(time)) : undefined;
  if (time.sun || time.offset || namesDay(time) || (isWindow && !hours)) return [];
  const step = every.count * (every.unit === 'hour' ? 60 : 1);
  const present = wall(setting.now, setting.zone).startOf('minute');
  const first = from ?? (time.clock && { clock: time.clock, ...(time.part && { part: time.part }) });
  const starts = hours
    ? [DateTime.fromISO(`${present.toISODate()}T${hours.from}`, { zone: 'utc', locale: 'en' })]
    : first
      ? instantsOf(first, setting).map((at) => wall(at, setting.zone))
      : [present.plus({ minutes: step })];
  const byHour = hours && hoursAmong(hours.from, hours.to, every.unit === 'hour' ? every.count : 0);
  const days = weekdaysOf({ days: time.days, except: time.except });
  return starts.flatMap((start) => {
    const end = endOf({ ...time, until: hours ? undefined : until }, start, setting);
    const INTERVAL = byHour && every.unit === 'hour' ? 1 : every.count;
    const rule = ruleOf({
      FREQ: FREQUENCIES[every.unit],
      INTERVAL,
      BYDAY: days && codesOf(days),
      BYHOUR: byHour,
      ...end,
    });
    return end ? { rule, start: start.toFormat(START), ...(time.zone && { zone: time.zone }) } : [];
  });
}

/** Nobody is reminded "between 9 and 5" all through the night. */
function inDaytime(time: TimeWords): TimeWords {
  const { from, until } = time;
  if (!from?.clock || !until?.clock || until.clock.exact || until.part || from.part || time.part) return time;
  const wraps = until.clock.hour <= from.clock.hour && from.clock.hour <= 12;
  return wraps ? { ...time, until: { ...until, part: 'afternoon' } } : time;
}

/** Every `step`th hour with both ends, or with a step of 0, each hour that begins within them. */
function hoursAmong(from: string, to: string, step: number): string {
  const [first, last] = [from, to].map((time) => Number.parseInt(time, 10)) as [number, number];
  const length = (last - first + 24) % 24;
  const count = step ? Math.floor(length / step) + 1 : length + (to.endsWith(':00') ? 0 : 1);
  return Array.from({ length: count }, (_, at) => (first + at * (step || 1)) % 24).join(',');
}
