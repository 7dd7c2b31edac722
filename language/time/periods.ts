import { DateTime, type DurationLike } from 'luxon';
import { wallTime } from './clock.ts';
import { cutTimes, findTimes } from './find.ts';
import { type Direction, daysOf, instantsOf } from './moments.ts';
import { namesDay, namesHour, repeats, type TimeSetting, type TimeWords } from './time-words.ts';
import { PART_HOURS, sharingHalves } from './windows.ts';

/** Epoch milliseconds. The end is exclusive, and absent for a moment or for "since Monday". */
export interface Period {
  start: number;
  end?: number;
  /** The way back to the matching period before it. */
  cycle?: DurationLike;
}

/**
 * The stretch of time that the words name: "yesterday", "last night", "this week", "in March", "the last 3 days",
 * "since Monday", "from 2 to 4pm". A bare length runs back from now, or on from it.
 */
export function periodOf(
  time: TimeWords,
  setting: TimeSetting,
  prefer: Direction = 'past',
): Period | undefined {
  if (time.vague || repeats(time)) return undefined;
  const now = DateTime.fromMillis(setting.now, { zone: time.zone ?? setting.zone });
  if (time.from || time.until) return between(time, setting, prefer);
  const length = time.recent ?? time.span;
  if (length && (namesDay(time) || namesHour(time) || time.stretch)) return undefined;
  if (length && !time.recent && prefer === 'future') return { start: +now, end: +now.plus(length) };
  if (length) {
    // Whole local days, today included, so that daily figures are not cut.
    const isDays = !length.seconds && (length.days !== 1 || length.months);
    return {
      start: +(isDays ? now.plus({ days: 1 }).startOf('day') : now).minus(length),
      end: +now,
      cycle: length,
    };
  }
  if (namesHour(time) || time.now || (time.ago ?? time.delay)?.seconds) {
    const [start] = instantsOf(time, setting, prefer);
    return start === undefined ? undefined : { start };
  }
  if (!namesDay(time) && (time.stretch || time.date)) return wholeStretch(time, now, prefer);
  const day = dayOf(time, now, prefer);
  if (!day) return undefined;
  const [from, to] = time.part ? PART_HOURS[time.part] : [0, 24];
  // A night ends when the house is up, which is later than a rule's night does.
  const end = wallTime(day, (to > 24 ? to + 1 : to) * 60);
  return { start: wallTime(day, from * 60), end, cycle: { days: 1 } };
}

/** The one period in a sentence, ended at now if it has no end, and the sentence without it. */
export function periodIn(
  text: string,
  setting: TimeSetting,
  prefer: Direction = 'past',
): { start: number; end: number; rest: string } | undefined {
  const cut = cutTimes(text);
  const period = cut && cut.places > 0 ? periodOf(cut.time, setting, prefer) : undefined;
  return (
    cut &&
    period && { start: period.start, end: period.end ?? Math.max(period.start, setting.now), rest: cut.rest }
  );
}

/** The first whole day, week or month that a text names, whatever else it says of times. */
export function namedDaysIn(text: string, setting: TimeSetting): Required<Omit<Period, 'cycle'>> | undefined {
  for (const mention of findTimes(text, ['span'])) {
    const { clock: _clock, part: _part, ...time } = mention.time.from ?? mention.time.until ?? mention.time;
    const period = namesDay(time) || time.date || time.stretch ? periodOf(time, setting) : undefined;
    if (period?.end) return { start: period.start, end: period.end };
  }
  return undefined;
}

function dayOf(time: TimeWords, now: DateTime, prefer: Direction): DateTime | undefined {
  if (time.ago || time.delay) return now.minus(time.ago ?? {}).plus(time.delay ?? {});
  if (!namesDay(time) && !time.part) return undefined;
  const begins = (day: DateTime): number => wallTime(day, time.part ? PART_HOURS[time.part][0] * 60 : 0);
  const days = daysOf(time, now);
  const nearest =
    prefer === 'past'
      ? days.findLast((day) => begins(day) <= +now)
      : days.find((day) => day.endOf('day') > now);
  return nearest ?? days[0];
}

function wholeStretch({ stretch, date }: TimeWords, now: DateTime, prefer: Direction): Period {
  if (date) {
    const named = now.set({ day: 1, month: date.month, year: date.year }).startOf('month');
    const wrongSide = prefer === 'past' ? (named > now ? -1 : 0) : named.endOf('month') < now ? 1 : 0;
    const start = named.plus({ years: date.year ? 0 : (stretch?.ahead ?? wrongSide) });
    return { start: +start, end: +start.plus({ months: 1 }), cycle: { months: 1 } };
  }
  const { of = 'week', ahead = 0 } = stretch ?? {};
  if (of === 'weekend') {
    const saturday = now.startOf('week').plus({ weeks: ahead, days: 5 });
    const start =
      prefer === 'past' && ahead === 0 && saturday > now ? saturday.minus({ weeks: 1 }) : saturday;
    return { start: +start, end: +start.plus({ days: 2 }), cycle: { weeks: 1 } };
  }
  const start = now.startOf(of).plus({ [of]: ahead });
  return { start: +start, end: +start.plus({ [of]: 1 }), cycle: { [of]: 1 } };
}

function between(time: TimeWords, setting: TimeSetting, prefer: Direction): Period | undefined {
  const { from: _from, until: _until, ...shared } = time;
  const { from, until } = sharingHalves(time);
  const first = from ? periodOf({ ...shared, ...from }, setting, prefer) : { start: setting.now };
  if (!first || !until) return first && { start: first.start };
  // The end is the first such time after the start, unless it names its own day from today.
  const isFromToday = until.daysAhead !== undefined || until.stretch || until.now || until.ago;
  const last = periodOf(
    { zone: time.zone, ...until },
    isFromToday ? setting : { ...setting, now: first.start },
    'future',
  );
  return last && { start: first.start, end: last.end ?? last.start };
}
