import { DateTime } from 'luxon';

/**
 * The instant at which a home's clocks show this time on that day. A time that a clock change skips
 * falls an hour later, and one that it repeats counts the first time.
 */
export function wallTime(day: DateTime, hour: number, minute: number): number {
  const time = DateTime.fromObject(
    { year: day.year, month: day.month, day: day.day, hour, minute },
    { zone: day.zone },
  );
  return Math.min(...time.getPossibleOffsets().map((each) => each.toMillis()));
}

export const EVERY_DAY = [1, 2, 3, 4, 5, 6, 7];

/** The first time after `now` that it is `time` (HH:mm) on one of `days`. */
export function nextOccurrence(time: string, days: number[], now: number, zone: string): number {
  const [hour = 0, minute = 0] = time.split(':').map(Number);
  const noon = DateTime.fromMillis(now, { zone }).set({ hour: 12 });
  const coming = Array.from({ length: 8 }, (_, ahead) => noon.plus({ days: ahead }));
  const times = coming
    .filter(({ weekday }) => days.includes(weekday))
    .map((day) => wallTime(day, hour, minute));
  return Math.min(...times.filter((at) => at > now));
}
