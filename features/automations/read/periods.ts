// The period that a question is about, and the end of a pause.
import { DateTime } from 'luxon';
import type { Situation } from '../../../agent/resolver/situation.ts';
import { HOUR } from '../../../core/clock.ts';
import { instantsOf } from '../../../language/time/moments.ts';
import { periodOf } from '../../../language/time/periods.ts';
import { namesHour, type TimeWords } from '../../../language/time/time-words.ts';
import type { Context } from './request.ts';

function isoOf(at: number): string {
  return new Date(at).toISOString();
}

/** A moment stands for the hours around it, and "last night" takes in its evening. */
export function periodMeant(time: TimeWords | undefined, { now, ontology }: Context): object | undefined {
  if (!time || time.now) return {};
  const period = periodOf(time, { now, zone: ontology.home.timeZone });
  if (!period) return undefined;
  const isMoment = period.end === undefined && !time.from;
  const earlier = isMoment ? HOUR : time.part === 'night' ? 6 * HOUR : 0;
  return {
    start: isoOf(period.start - earlier),
    end: isoOf(isMoment ? period.start + HOUR : (period.end ?? now)),
  };
}

/** "Until tomorrow" ends as tomorrow begins, and "for tonight" as tonight ends. */
export function endMeant(time: TimeWords, { now, ontology }: Situation): string | undefined {
  const setting = { now, zone: ontology.home.timeZone };
  const { until, span, ...rest } = time;
  if ((until ?? span) && Object.keys(rest).length > 0) return undefined;
  if (span) return isoOf(+DateTime.fromMillis(now, setting).plus(span));
  if (!until) {
    const period = namesHour(time) || time.delay || time.from ? undefined : periodOf(time, setting, 'future');
    // A stretch that has yet to begin would need a start as well.
    const isUnderWay = period && (period.start <= now || time.daysAhead === 0);
    return isUnderWay && period.end ? isoOf(period.end) : undefined;
  }
  const at = namesHour(until) ? instantsOf(until, setting)[0] : periodOf(until, setting, 'future')?.start;
  return at === undefined ? undefined : isoOf(at);
}
