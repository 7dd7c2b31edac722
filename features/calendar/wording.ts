import { DateTime } from 'luxon';
import { t } from '../../core/translate.ts';
import { wordDay } from '../../language/time/local.ts';

/** `start` is "2030-03-13" for a whole day, or "2030-03-13 16:00", on the home's clock. So is `last`, its end or last day. */
export function wordEvent(
  { summary, start, last = start }: { summary: string; start: string; last?: string },
  now: DateTime,
  language: string,
): string {
  const timeOf = (text: string): DateTime => DateTime.fromSQL(text, { zone: now.zone, locale: language });
  const [from, to] = [timeOf(start), timeOf(last)];
  const [day, lastDay] = [wordDay(from, now, language), wordDay(to, now, language)];
  if (!start.includes(' '))
    return t(language, 'calendar:all_day', { day: day === lastDay ? day : `${day} – ${lastDay}`, summary });
  const end = day === lastDay ? `–${to.toFormat('HH:mm')}` : ` – ${lastDay} ${to.toFormat('HH:mm')}`;
  const time = from.toFormat('HH:mm') + (last === start ? '' : end);
  return t(language, 'calendar:event', { day, time, summary });
}
