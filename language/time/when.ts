import { DateTime } from 'luxon';
import { minutesOfDay } from './clock.ts';
import { cutTimes, partSettledBy } from './find.ts';
import { instantsOf } from './moments.ts';
import { repeatsOf } from './repeats.ts';
import {
  namesDay,
  type Part,
  repeats,
  saysOnly,
  secondsOf,
  type TimeSetting,
  type TimeWords,
} from './time-words.ts';

/** A time or a repeat as the `schedule` tool takes it. */
export interface When {
  in_seconds?: number;
  /** "2027-03-01 18:30", or with a repeat "2027-03-01 sunset". */
  at?: string;
  repeat?: string;
  zone?: string;
  offset_seconds?: number;
}

/**
 * What a time may mean for something that is to happen, likeliest first: several if it leaves the
 * half of the day or the order of a date open, and none if it is no moment or repeat. `half` settles
 * an open hour.
 */
export function whensOf(time: TimeWords, setting: TimeSetting, half?: Part): When[] {
  const open = readingsOf(time, setting);
  if (!half || time.part || minutesOfDay(time).length < 2) return open;
  const settled = readingsOf({ ...time, part: half }, setting);
  if (open.length > 1) return settled;
  // At two in the afternoon, "wake me at 7" may be this evening or tomorrow morning.
  return namesDay(time) || settled[0]?.at === open[0]?.at ? open : [...settled, ...open];
}

function readingsOf(time: TimeWords, setting: TimeSetting): When[] {
  if (repeats(time))
    return repeatsOf(time, setting).map(({ rule, start, sun, zone, offset }) => ({
      at: sun ? `${start.slice(0, 10)} ${sun}` : start.replace('T', ' '),
      repeat: rule,
      zone,
      offset_seconds: offset,
    }));
  if (time.times || time.except || time.ago) return [];
  if (time.delay?.seconds && saysOnly(time, 'delay', 'offset')) {
    const seconds = secondsOf(time.delay) + (time.offset ?? 0);
    return seconds > 0 ? [{ in_seconds: seconds }] : [];
  }
  return instantsOf(time, setting).map((at) => ({
    at: DateTime.fromMillis(at, { zone: setting.zone, locale: 'en' }).toFormat(
      time.clock?.second ? 'yyyy-MM-dd HH:mm:ss' : 'yyyy-MM-dd HH:mm',
    ),
  }));
}

/** When a sentence says that something is to happen, and the rest of it. Undefined if it does not, or not clearly. */
export function whenIn(
  text: string,
  setting: TimeSetting,
  half: Part | undefined = partSettledBy(text),
): { whens: When[]; time: TimeWords; rest: string } | undefined {
  const cut = cutTimes(text, ['span', 'now']);
  const whens = cut ? whensOf(cut.time, setting, half) : [];
  return cut && whens.length > 0 ? { whens, time: cut.time, rest: cut.rest } : undefined;
}
