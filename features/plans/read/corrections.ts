// A time that is put right in the same breath: "at 7pm, no wait, 8pm".
import { numberIn } from '../../../language/numbers.ts';
import { findTimes, readTime, without } from '../../../language/time/find.ts';
import {
  namesDay,
  namesHour,
  repeats,
  secondsOf,
  type TimeWords,
} from '../../../language/time/time-words.ts';
import type { Phrasing } from './phrasing.ts';

/** No time takes more. */
const MAX_CHARS = 40;

/** The text without its correction, if one time is then left for it to correct. */
export function correctionIn(
  text: string,
  phrasing: Phrasing,
): { rest: string; correction: string } | undefined {
  for (const { from, to } of phrasing.find('correction', text)) {
    const after = text.slice(to);
    // One that follows its time directly may be followed by more of the sentence.
    const ends = findTimes(text.slice(0, from)).some((each) => each.to === from)
      ? [...phrasing.find('goes_on', after).map((each) => each.from), findTimes(after)[0]?.to ?? 0]
      : [];
    const end = [after.length, ...ends].find((at) => at <= MAX_CHARS && readTime(after.slice(0, at)));
    const rest = end === undefined ? '' : without(text, [{ from, to: to + end }]);
    if (findTimes(rest).length === 1) return { rest, correction: after.slice(0, end).trim() };
  }
  return undefined;
}

/** What the correction leaves open stays as it was: the day, the hour, the half of the day, or the unit. */
export function corrected(time: TimeWords, words: string | undefined): TimeWords | undefined {
  if (!words) return time;
  const said = readTime(words) ?? {};
  const field = (['span', 'delay'] as const).find((each) => time[each]);
  const number = numberIn(words);
  if (field && number)
    return { ...time, [field]: { seconds: inUnitOf(secondsOf(time[field] ?? {}), number) } };
  if (said.span || (said.delay && field)) return field && { ...time, [field]: said.span ?? said.delay };
  if (said.delay || field || time.from || time.until) return said.delay && said;
  const { clock, part, sun, offset, zone, ...days } = time;
  const half = clock?.exact && !part ? (clock.hour < 12 ? 'morning' : 'afternoon') : part;
  const hour = namesHour(said)
    ? { part: said.clock?.exact === false ? half : undefined }
    : said.part
      ? { clock: clock?.exact ? undefined : clock }
      : { clock, part, sun };
  const kept = { ...hour, offset, zone, ...(!namesDay(said) && !repeats(said) && days) };
  return { ...Object.fromEntries(Object.entries(kept).filter(([, value]) => value !== undefined)), ...said };
}

/** The seconds that a bare number stands for, beside a length in whole hours or minutes. */
export function inUnitOf(length: number, number: number): number {
  return Math.round(number * ([3600, 60].find((unit) => length % unit === 0) ?? 1));
}
