import { isDeepStrictEqual } from 'node:util';
import { DateTime } from 'luxon';
import { type Weekday, weekdays } from '../../core/clock.ts';
import { readTime } from '../../language/time/find.ts';
import { momentIn } from '../../language/time/moments.ts';
import type { Grant } from './rule.ts';
import { fold, HouseholdError, isKeyword, meaningOf, patternOf, wordsFor } from './vocabulary.ts';

const TIME = String.raw`(\d{1,2})(?:[:.](\d\d))?\s?(am|pm)?`;
export const HOURS = new RegExp(String.raw`(?<![\d:-])${TIME}-${TIME}(?![\d:-])`);

/** Folded, with every way of writing a range turned into a hyphen. */
export function plainTimes(text: string): string {
  return fold(text)
    .replace(patternOf('clockSuffix'), '')
    .replace(patternOf('range'), '-')
    .replace(/\s?[-–—~]\s?/g, '-');
}

function clockTime(hourText = '', minute = '00', half?: string): string | undefined {
  const given = Number(hourText);
  const hour = half ? (given % 12) + (half === 'pm' ? 12 : 0) : given;
  const time = `${String(hour).padStart(2, '0')}:${minute}`;
  return time <= '24:00' && minute < '60' && (!half || given <= 12) ? time : undefined;
}

/** Reads "10-12", "21:30-07:00" or "9pm-7am". */
export function readHours(text: string): NonNullable<Grant['hours']> {
  const plain = plainTimes(text).trim();
  const [whole, h1, m1, half1, h2, m2, half2] = HOURS.exec(plain) ?? [];
  const to = clockTime(h2, m2, half2);
  // In "2-4pm" both are in the afternoon; in "10-2pm" they are not.
  const sharesHalf = !half1 && Number(h1) <= 12 && Number(h1) % 12 < Number(h2) % 12;
  const from = clockTime(h1, m1, sharesHalf ? half2 : half1);
  if (whole !== plain || !from || !to || from === to || from === '24:00')
    throw new HouseholdError('hours', { text });
  return { from, to: to === '00:00' ? '24:00' : to };
}

function daysOfWord(word: string): Weekday[] | undefined {
  const ends = word
    .split('-')
    .flatMap((end) => meaningOf('days', end)?.split('-') ?? [''])
    .map((day) => weekdays.indexOf(day as Weekday));
  const [first = -1, last = first] = ends;
  if (ends.length > 2 || ends.includes(-1)) return undefined;
  return [...weekdays, ...weekdays].slice(first, first + ((last - first + 7) % 7) + 1);
}

/** Reads "Fridays", "mon-fri" or "sat and sun". Undefined if the text is anything else. */
export function daysIn(text: string): Weekday[] | undefined {
  const words = plainTimes(text)
    .replace(patternOf('filler'), ' ')
    .split(/[\s,、/]+/)
    .filter(Boolean);
  const found = words.map(daysOfWord);
  return found.includes(undefined) ? undefined : weekdays.filter((day) => found.flat().includes(day));
}

export function readDays(text: string): Weekday[] | undefined {
  const days = daysIn(text);
  if (!days) throw new HouseholdError('days', { text });
  return days.length % 7 === 0 ? undefined : days;
}

function withoutUntil(text: string): string {
  const plain = fold(text);
  return plain.slice(wordsFor('until').find((word) => plain.startsWith(word))?.length ?? 0).trim();
}

function durationIn(text: string): Record<string, number> | undefined {
  const [, amount, word = ''] = /^(\d{1,4})\s?(\D+)$/.exec(text) ?? [];
  const unit = meaningOf('units', word);
  return unit ? { [unit]: Number(amount) } : undefined;
}

export function looksLikeEnd(text: string): boolean {
  const plain = withoutUntil(text);
  return isKeyword('never', text) || durationIn(plain) !== undefined || /^\d{4}-\d/.test(plain);
}

/** Reads "7d", "2027-03-01" (through that day) or "2027-03-01 18:00" in home time. Null for "never". */
export function readEnd(text: string, now: number, zone: string): number | null {
  if (isKeyword('never', text)) return null;
  const plain = withoutUntil(text);
  const duration = durationIn(plain);
  const written = DateTime.fromISO(plain.toUpperCase().replace(' ', 'T'), { zone });
  const end = duration
    ? DateTime.fromMillis(now, { zone }).plus(duration)
    : written.plus({ days: /^\d{4}-\d\d-\d\d$/.test(plain) ? 1 : 0 });
  if (!end.isValid || !(duration || /^\d{4}-\d\d-\d\d/.test(plain)))
    throw new HouseholdError('end', { text });
  if (end.toMillis() <= now) throw new HouseholdError('past', { text });
  return end.toMillis();
}

/** Reads "2030-03-01 21:30", "21:30" (today), "fri 21:30" (the coming one), "11pm" or "now" in home time. */
export function readMoment(text: string, now: number, zone: string): number {
  const [, word = '', time = fold(text)] = /^(\p{L}+) ?(\d{1,2}:\d\d)$/u.exec(fold(text)) ?? [];
  const [day] = daysIn(word) ?? [];
  const today = DateTime.fromMillis(now, { zone });
  const date = today.plus({ days: day ? (weekdays.indexOf(day) + 8 - today.weekday) % 7 : 0 }).toISODate();
  const written = /^\d{1,2}:\d\d$/.test(time) ? `${date} ${time.padStart(5, '0')}` : time;
  const moment = DateTime.fromISO(written.toUpperCase().replace(' ', 'T'), { zone });
  if (moment.isValid && /^\d{4}-/.test(written) && (!word || day)) return moment.toMillis();
  if (isDeepStrictEqual(readTime(text), { now: true })) return now;
  const said = momentIn(text, { now, zone });
  if (!said?.hasHour || said.orAt !== undefined || /[\p{L}\p{N}]/u.test(said.rest))
    throw new HouseholdError('moment', { text });
  return said.at;
}
