import { DateTime } from 'luxon';
import { t } from '../../core/translate.ts';
import { wordDay } from '../../language/time/local.ts';

/** `start` is "2030-03-13" for a whole day, or "2030-03-13 16:00", on the home's clock. */
export function wordEvent(
  { summary, start }: { summary: string; start: string },
  now: DateTime,
  language: string,
): string {
  const at = DateTime.fromSQL(start, { zone: now.zone, locale: language });
  return t(language, start.includes(' ') ? 'calendar:event' : 'calendar:all_day', {
    day: wordDay(at, now, language),
    time: at.toFormat('HH:mm'),
    summary,
  });
}
