import type { DateTime } from 'luxon';
import { SentenceForms } from '../../language/sentence-forms.ts';
import { cutTimes } from '../../language/time/find.ts';
import { periodOf } from '../../language/time/periods.ts';
import { saysOnly } from '../../language/time/time-words.ts';
import type { Utterance } from '../../language/utterance.ts';
import type { Days } from './forecast.ts';

const forms = new SentenceForms<'known' | 'about' | 'ahead' | 'present' | 'week'>('weather.yaml');
/** From this hour, "will it rain?" is as much about tomorrow. */
const EVENING = 17;

/** The days whose forecast is asked for. The weather now is a sensor's reading, and not asked for here. */
export function forecastDaysIn({ gist }: Utterance, now: DateTime): Days | undefined {
  const cut = cutTimes(forms.rewritten(gist));
  if (!cut || !forms.fits('about', cut.rest) || !forms.covers('known', cut.rest)) return undefined;
  const { time, rest, places } = cut;
  const looksAhead = forms.fits('ahead', rest);
  if (places === 0) {
    const days = forms.fits('week', rest) ? 6 : now.hour >= EVENING ? 1 : 0;
    return looksAhead ? { first: now, last: now.plus({ days }) } : undefined;
  }
  const isToday = saysOnly(time, 'daysAhead') && time.daysAhead === 0;
  if (time.now || (isToday && !looksAhead && forms.fits('present', rest))) return undefined;
  const period = periodOf(time, { now: +now, zone: now.zoneName ?? 'UTC' }, 'future');
  const { start = 0, end = start + 1 } = period ?? {};
  if (end <= +now) return undefined;
  // "Tonight" runs past midnight, but is today's.
  return { first: now.plus(Math.max(start - +now, 0)), last: now.plus((time.part ? start : end - 1) - +now) };
}
