import { Duration } from 'luxon';

export type Part = 'dawn' | 'morning' | 'noon' | 'afternoon' | 'evening' | 'night' | 'midnight';
export type SunEvent = 'sunrise' | 'sunset';
export type Unit = 'second' | 'minute' | 'hour' | 'day' | 'week' | 'month' | 'year';

/** Months and days follow the calendar, so a day may have 23 hours. Luxon's `plus` takes it as it is. */
export interface Length {
  months?: number;
  days?: number;
  seconds?: number;
}

export interface ClockTime {
  hour: number;
  /** Negative in "ten to six". */
  minute: number;
  second?: number;
  /** It had "am" or "pm". */
  half?: boolean;
  /** The hour is on a 24-hour clock. */
  exact: boolean;
  /** Only a number, as in "at 22", which may as well be a setting. */
  bare?: boolean;
}

/** What a text says about time, before any of it is compared with the clock. Monday is weekday 1. */
export interface TimeWords {
  now?: true;
  /** "in two minutes", "two minutes ago", "in the last two minutes" and "for two minutes" or just "two minutes". */
  delay?: Length;
  ago?: Length;
  recent?: Length;
  span?: Length;
  /** Seconds: -600 in "ten minutes before". */
  offset?: number;

  daysAhead?: number;
  weekday?: number;
  /** Day -1 is a month's last. `swappable` in "3/4", which people read both ways. */
  date?: { year?: number; month?: number; day?: number; swappable?: boolean };
  /** "next week" is one week ahead. */
  stretch?: { of: 'week' | 'weekend' | 'month' | 'year'; ahead: number };
  clock?: ClockTime;
  part?: Part;
  sun?: SunEvent;
  /** As Luxon names it. */
  zone?: string;

  every?: { unit: Unit; count: number };
  /** The weekdays of a repeat. */
  days?: number[];
  except?: number[];
  /** Which of a month's such weekdays. The last is -1. */
  nth?: number;
  /** How often a repeat happens before it ends. */
  times?: number;

  from?: TimeWords;
  until?: TimeWords;
  /** It speaks of a time that cannot be worked out: "after dinner", "at 25:00". */
  vague?: true;
}

/** What turns words into instants. */
export interface TimeSetting {
  /** Epoch milliseconds. */
  now: number;
  zone: string;
  /** When the sun rises or sets on a date (YYYY-MM-DD) at the home. Undefined if that is not known. */
  sun?(event: SunEvent, date: string): number | undefined;
}

export const EVERY_DAY = [1, 2, 3, 4, 5, 6, 7];

/** A month counts as 30 days. */
export function secondsOf(length: Length): number {
  return Duration.fromObject(length).as('seconds');
}

export function namesHour({ clock, part, sun }: TimeWords): boolean {
  return clock !== undefined || sun !== undefined || part === 'noon' || part === 'midnight';
}

export function namesDay({ daysAhead, weekday, date }: TimeWords): boolean {
  return daysAhead !== undefined || weekday !== undefined || date?.day !== undefined;
}

export function repeats({ every, days }: TimeWords): boolean {
  return every !== undefined || days !== undefined;
}

/** It says nothing but these. */
export function saysOnly(time: TimeWords, ...fields: (keyof TimeWords)[]): boolean {
  return Object.keys(time).every((field) => fields.includes(field as keyof TimeWords));
}

/** "Today", with nothing to say when. */
export function isJustToday(time: TimeWords): boolean {
  return time.daysAhead === 0 && saysOnly(time, 'daysAhead');
}

/** The same time, with an hour that has no half of the day taken as on a 24-hour clock. */
export function onTheClock(time: TimeWords): TimeWords {
  return time.clock && !time.part ? { ...time, clock: { ...time.clock, exact: true } } : time;
}

const AT_NIGHT: Part[] = ['evening', 'night', 'midnight', 'dawn'];

/** All that the two say. Undefined if they speak of the same thing twice. */
export function joinTimes(first: TimeWords, second: TimeWords): TimeWords | undefined {
  const joined = { ...first, ...second };
  const shared = (Object.keys(second) as (keyof TimeWords)[]).filter((field) => field in first);
  for (const field of shared) {
    if (JSON.stringify(first[field]) === JSON.stringify(second[field]) && field !== 'span') continue;
    if (field !== 'part' || ![first, second].every(({ part }) => part && AT_NIGHT.includes(part)))
      return undefined;
    // "Tonight, in the small hours" is the night that follows today.
    if (joined.part === 'dawn') joined.part = 'midnight';
  }
  return joined.clock && joined.sun ? undefined : joined;
}
