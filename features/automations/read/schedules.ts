// The times at which an automation is to run.
import type { Situation } from '../../../agent/resolver/situation.ts';
import { type Repeat, repeatsOf, weekly } from '../../../language/time/repeats.ts';
import { namesHour, repeats, saysOnly, type TimeWords } from '../../../language/time/time-words.ts';
import { weekdaysOf } from '../../../language/time/windows.ts';

const DAY_MINUTES = 24 * 60;
/** Near enough to tell which eleven o'clock follows it. */
const SUN_TIMES = { sunrise: '06:00', sunset: '18:00' };

/** Likeliest first: two for "at 7". It is every day, since an automation is for good. */
export function repeatsMeant(time: TimeWords, { now, ontology }: Situation): Repeat[] {
  const { weekday, ...rest } = time;
  if (!saysOnly(rest, 'clock', 'part', 'sun', 'offset', 'every', 'days', 'except')) return [];
  if (!namesHour(time) && !['minute', 'hour'].includes(time.every?.unit ?? '')) return [];
  const days = weekdaysOf(time);
  if (time.sun && (!time.every || days))
    return [{ ...weekly('12:00', days), sun: time.sun, offset: time.offset }];
  const repeating = repeats(time)
    ? time
    : weekday
      ? { ...rest, days: [weekday] }
      : { ...rest, every: { unit: 'day', count: 1 } as const };
  return repeatsOf(repeating, { now, zone: ontology.home.timeZone });
}

function minutesIn(time: string): number {
  const [hours = 0, minutes = 0] = time.split(':').map(Number);
  return hours * 60 + minutes;
}

function minutesOf({ sun, start }: Repeat): number {
  return minutesIn(sun ? SUN_TIMES[sun] : start.slice(-'00:00'.length));
}

function gap(from: number, to: number): number {
  return (to - from + DAY_MINUTES) % DAY_MINUTES;
}

/** "To 8", said of what runs at 19:30, is 20:00. `time` is a time of day or an event of the sun. */
export function nearest(options: Repeat[], time: string): Repeat | undefined {
  const old = minutesIn(time === 'sunrise' || time === 'sunset' ? SUN_TIMES[time] : time);
  const distance = (one: Repeat): number => Math.min(gap(old, minutesOf(one)), gap(minutesOf(one), old));
  return options.toSorted((a, b) => distance(a) - distance(b))[0];
}

/**
 * The two times of "on at 7, off at 11pm on weekdays": those that follow each other soonest, with days
 * that are said once given to both. Undefined where the second may then fall on a day that was not said.
 */
export function inTurn(firsts: Repeat[], seconds: Repeat[]): [Repeat, Repeat] | undefined {
  const wait = ([a, b]: [Repeat, Repeat]): number => gap(minutesOf(a), minutesOf(b)) || DAY_MINUTES;
  const [pair] = firsts
    .flatMap((one) => seconds.map((other): [Repeat, Repeat] => [one, other]))
    .sort((a, b) => wait(a) - wait(b));
  const [limited, another] = pair?.filter(({ rule }) => rule.includes('BYDAY')) ?? [];
  if (!pair || !limited || another) return pair;
  const [first, second] = pair;
  if (minutesOf(first) >= minutesOf(second)) return undefined;
  return [
    { ...first, rule: limited.rule },
    { ...second, rule: limited.rule },
  ];
}
