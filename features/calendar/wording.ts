import { DateTime } from 'luxon';
import { label, t } from '../../core/translate.ts';

/** `start` is "2030-03-13" for a whole day, or "2030-03-13 16:00", on the home's clock. */
export function wordEvent(
  { summary, start }: { summary: string; start: string },
  now: DateTime,
  language: string,
): string {
  const at = DateTime.fromSQL(start, { zone: now.zone, locale: language });
  const near = ['today', 'tomorrow'][Math.round(at.startOf('day').diff(now.startOf('day'), 'days').days)];
  const format = label(language, at.year === now.year ? 'time:format.day' : 'time:format.day_with_year');
  const day = near ? label(language, `everyday:${near}`) : at.toFormat(format);
  return t(language, start.includes(' ') ? 'calendar:event' : 'calendar:all_day', {
    day,
    time: at.toFormat('HH:mm'),
    summary,
  });
}
