import { DateTime, type DurationLike, type Zone } from 'luxon';
import { DAY, SECOND } from '../../core/clock.ts';
import { DAY_MINUTES, minutesOfDay, wallTime } from './clock.ts';
import { cutTimes, readTime } from './find.ts';
import { namesDay, namesHour, repeats, secondsOf, type TimeSetting, type TimeWords } from './time-words.ts';

const WEEK_SECONDS = (7 * DAY) / SECOND;

export type Direction = 'future' | 'past';

/**
 * The instants that a time may mean, likeliest first: two for "tomorrow at 7" or "on 3/4", and none for
 * what is not one moment, such as "next week at 10". Where the day is left open, `prefer` picks the nearest
 * on that side of now. A named day is taken at its word, so the result may lie on the other side.
 */
export function instantsOf(time: TimeWords, setting: TimeSetting, prefer: Direction = 'future'): number[] {
  if (time.vague || time.from || time.until || time.recent || repeats(time)) return [];
  const present = DateTime.fromMillis(setting.now, { zone: time.zone ?? setting.zone });
  const moved = time.ago ? present.minus(time.ago) : present.plus(time.delay ?? {});
  const shifted = (at: number): number => shift(at, time.offset ?? 0, present.zone);
  const length = time.ago ?? time.delay;
  const onADay = namesHour(time) || time.part !== undefined;
  if (length && (namesDay(time) || time.stretch || (onADay && length.seconds))) return [];
  if (!onADay && (length || time.now)) return [shifted(moved.toMillis())];
  if (!onADay && !namesDay(time)) return [];

  const fits = (at: number): boolean => (prefer === 'future' ? at > setting.now : at <= setting.now);
  const nearest = (instants: number[]): number[] => {
    const fitting = instants.filter(fits);
    if (fitting.length === 0) return instants.slice(-1);
    return [prefer === 'future' ? Math.min(...fitting) : Math.max(...fitting)];
  };
  const readings = datesOf(time).flatMap((dated) => {
    const days = length ? [moved] : daysOf(dated, present);
    // "A week from Friday" counts from the Friday to come.
    const isFromNext = (time.offset ?? 0) >= WEEK_SECONDS;
    return waysOf(time, setting).flatMap((on) =>
      isFromNext ? nearest(days.flatMap(on)).map(shifted) : nearest(days.flatMap(on).map(shifted)),
    );
  });
  return narrowed(readings, fits, namesDay(time) || length ? undefined : present);
}

/** Whole days keep the hour, across a clock change too. */
function shift(at: number, seconds: number, zone: Zone): number {
  const days = (seconds * SECOND) / DAY;
  return +DateTime.fromMillis(at, { zone }).plus(Number.isInteger(days) ? { days } : { seconds });
}

/** A reading that has passed is dropped. With no day named, so is tomorrow's while today has one left. */
function narrowed(readings: number[], fits: (at: number) => boolean, today: DateTime | undefined): number[] {
  const fitting = readings.filter(fits);
  if (fitting.length === 0) return readings.slice(0, 1);
  if (!today) return fitting;
  const todays = fitting.filter((at) => DateTime.fromMillis(at, { zone: today.zone }).hasSame(today, 'day'));
  const distance = (at: number): number => Math.abs(at - today.toMillis());
  return (todays.length > 0 ? todays : fitting).sort((a, b) => distance(a) - distance(b));
}

/** For each way of taking the hour, its instant on a day. */
function waysOf(time: TimeWords, { sun }: TimeSetting): ((day: DateTime) => number[])[] {
  const event = time.sun;
  if (event) return [(day) => [sun?.(event, day.toISODate() ?? '') ?? []].flat()];
  const second = (time.clock?.second ?? 0) * SECOND;
  return minutesOfDay(time).map((minutes) => (day) => {
    // Said just after midnight, "tonight at 1" is the night that began yesterday.
    const nights =
      time.daysAhead === 0 && minutes >= DAY_MINUTES ? [minutes - DAY_MINUTES, minutes] : [minutes];
    return nights.map((each) => wallTime(day, each) + second);
  });
}

function datesOf(time: TimeWords): TimeWords[] {
  const { date } = time;
  return date?.swappable ? [time, { ...time, date: { ...date, day: date.month, month: date.day } }] : [time];
}

/** The days that the words may name, in order. */
export function daysOf({ daysAhead, weekday, date, stretch }: TimeWords, present: DateTime): DateTime[] {
  const today = present.set({ hour: 12 });
  const around = (step: (by: number) => DurationLike, day: DateTime, reach = 1): DateTime[] =>
    Array.from({ length: 2 * reach + 1 }, (_, at) => day.plus(step(at - reach)));
  const onWeekday = (day: DateTime): boolean => weekday === undefined || day.weekday === weekday;
  if (daysAhead !== undefined)
    return date || stretch ? [] : [today.plus({ days: daysAhead })].filter(onWeekday);
  if (date?.day !== undefined) {
    if (stretch && stretch.of !== (date.month ? 'year' : 'month')) return [];
    const first = today.set({ day: 1, month: date.month, year: date.year });
    const unit = date.month ? 'years' : 'months';
    // Four years reach the next 29 February, and two months the next 31st.
    const months =
      date.year || stretch
        ? [first.plus({ [unit]: stretch?.ahead ?? 0 })]
        : around((by) => ({ [unit]: by }), first, 4);
    const { day } = date;
    const days = months.flatMap((month) =>
      day > (month.daysInMonth ?? 0) ? [] : month.set({ day: day < 0 ? month.daysInMonth : day }),
    );
    // "Friday the 13th" may be far off, but a slip of the weekday must not move a date by years.
    return days.filter(
      (each) => onWeekday(each) && (!weekday || Math.abs(each.diff(today).as('days')) < 366),
    );
  }
  if (weekday && !date) {
    const thisWeek = today.plus({ days: weekday - today.weekday });
    if (!stretch) return around((weeks) => ({ weeks }), thisWeek);
    return stretch.of.startsWith('week') ? [thisWeek.plus({ weeks: stretch.ahead })] : [];
  }
  return date || stretch ? [] : around((days) => ({ days }), today);
}

/** It names a week, month or year, and no day in it. */
export function lacksDay(time: TimeWords): boolean {
  return Boolean(time.stretch || time.date) && !namesDay(time) && !repeats(time);
}

export interface Moment {
  /** Epoch milliseconds. */
  at: number;
  /** The other reading, if the hour or the date has two. */
  orAt?: number;
  /** Whether the text named a day, and an hour. "This morning" has a day and no hour. */
  hasDay: boolean;
  hasHour: boolean;
  hasPartOfDay: boolean;
  /** The text without its time. */
  rest: string;
}

/** The one moment in a sentence, such as "next Wednesday 10am", "下周三上午十点" or "this morning". */
export function momentIn(
  text: string,
  setting: TimeSetting,
  prefer: Direction = 'future',
): Moment | undefined {
  const alone = readTime(text);
  const cut = alone?.now ? { time: alone, rest: '' } : cutTimes(text, ['span']);
  const [at, orAt] = cut ? instantsOf(cut.time, setting, prefer) : [];
  if (!cut || at === undefined) return undefined;
  const { time, rest } = cut;
  const length = time.delay ?? time.ago;
  const exact = Boolean(time.now) || (length !== undefined && secondsOf(length) % 86_400 !== 0);
  return {
    at,
    orAt,
    rest,
    hasDay: exact || length !== undefined || namesDay(time),
    hasHour: exact || namesHour(time),
    hasPartOfDay: time.part !== undefined,
  };
}
