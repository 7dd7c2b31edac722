import { DateTime } from 'luxon';
import type { ClockTime, Part, TimeWords } from './time-words.ts';

export const DAY_MINUTES = 24 * 60;

const USUAL_HOUR: Record<Part, number> = {
  dawn: 5,
  morning: 8,
  noon: 12,
  afternoon: 15,
  evening: 19,
  night: 21,
  midnight: 24,
};
const WITHOUT_A_TIME = 9;

/** Minutes after midnight that the words may mean, likeliest first. Past 24 hours is the night that follows. */
export function minutesOfDay({ clock, part }: TimeWords): number[] {
  if (!clock) return [(part ? USUAL_HOUR[part] : WITHOUT_A_TIME) * 60];
  return hoursOf(clock, part).map((hour) => hour * 60 + clock.minute);
}

function hoursOf({ hour, exact }: ClockTime, part: Part | undefined): number[] {
  const [early, late] = [hour % 12, (hour % 12) + 12];
  const nightEnds = { evening: 1, night: 5, midnight: 7 }[part as string] ?? 0;
  if (hour <= 12 && early < nightEnds) return [early + 24];
  if (hour > 12 || (exact && !part)) return [hour];
  if (part === 'dawn') return early === 11 ? [late, early] : [early];
  if (part === 'morning') return hour === 12 ? [12] : [early];
  if (part === 'noon') return [early < 6 ? late : early];
  if (part) return [late];
  // Nobody means three in the night by "at 3".
  if (early < 5) return [late];
  return early >= 7 ? [early, late] : [late, early];
}

/**
 * The instant at which a home's clocks show this many minutes after a day's midnight. A time that a
 * clock change skips falls an hour later, and one that it repeats counts the first time.
 */
export function wallTime(day: DateTime, minutes: number): number {
  const shown = DateTime.utc(day.year, day.month, day.day).plus({ minutes });
  const time = DateTime.fromObject(shown.toObject(), { zone: day.zone });
  return Math.min(...time.getPossibleOffsets().map((each) => each.toMillis()));
}

/** "07:30". Whole days are dropped. */
export function clockText(minutes: number): string {
  return DateTime.utc(2000, 1, 1, { locale: 'en' }).plus({ minutes }).toFormat('HH:mm');
}
