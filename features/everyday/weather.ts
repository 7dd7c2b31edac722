import type { DateTime } from 'luxon';
import { SentenceForms } from '../../language/sentence-forms.ts';
import { findTimes, joinAll, without } from '../../language/time/find.ts';
import { periodOf } from '../../language/time/periods.ts';
import { saysOnly, type TimeWords } from '../../language/time/time-words.ts';
import type { Utterance } from '../../language/utterance.ts';
import { type Asked, type Days, EXTRAS, type Extra } from './forecast.ts';

const forms = new SentenceForms<'known' | 'about' | 'ahead' | 'present' | 'week' | Extra>('weather.yaml');
/** From this hour, "will it rain?" is as much about tomorrow. */
const EVENING = 17;

/** The forecast that is asked for. The weather now is a sensor's reading, and not asked for here. */
export function forecastAskedIn({ gist }: Utterance, now: DateTime): Asked | undefined {
  const text = forms.rewritten(gist);
  const mentions = findTimes(text);
  const rest = without(text, mentions);
  if (!forms.fits('about', rest) || !forms.covers('known', rest)) return undefined;
  const extras = EXTRAS.filter((extra) => forms.fits(extra, rest));
  const looksAhead = forms.fits('ahead', rest);
  if (mentions.length === 0) {
    const days = forms.fits('week', rest) ? 6 : now.hour >= EVENING ? 1 : 0;
    return looksAhead ? { days: [{ first: now, last: now.plus({ days }) }], extras } : undefined;
  }
  const joined = joinAll(mentions);
  const isToday = joined && saysOnly(joined, 'daysAhead') && joined.daysAhead === 0;
  if (joined?.now || (isToday && !looksAhead && forms.fits('present', rest))) return undefined;
  // "Today or tomorrow" and "Friday and Saturday" are each two times.
  const days = (joined ? [joined] : mentions.map(({ time }) => time))
    .flatMap(({ days, ...time }) => days?.map((weekday) => ({ ...time, weekday })) ?? [time])
    .map((time) => daysOf(time, now));
  return days.every((each) => each !== undefined) ? { days, extras } : undefined;
}

function daysOf(time: TimeWords, now: DateTime): Days | undefined {
  const period = periodOf(time, { now: +now, zone: now.zoneName ?? 'UTC' }, 'future');
  const { start = 0, end = start + 1 } = period ?? {};
  if (end <= +now) return undefined;
  // "Tonight" runs past midnight, but is today's.
  return { first: now.plus(Math.max(start - +now, 0)), last: now.plus((time.part ? start : end - 1) - +now) };
}
