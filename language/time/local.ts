// Instants, as the home's clocks and calendars show them.
import { DateTime } from 'luxon';
import { ToolError } from '../../core/tool-server.ts';
import { label } from '../../core/translate.ts';

/** Reads a tool's argument: an ISO time, with or without its `T`. */
export function instantOf(text: string, zone: string): number {
  const time = DateTime.fromISO(text.replace(' ', 'T'), { zone });
  if (!time.isValid) throw new ToolError('bad_input', `"${text}" is not a time such as 2026-03-10T21:00.`);
  return +time;
}

/** "07:30" */
export function clockTimeOf(at: number, zone: string): string {
  return DateTime.fromMillis(at, { zone, locale: 'en' }).toFormat('HH:mm');
}

/** In calendar days. Negative if `to` is the earlier. */
export function daysBetween(from: DateTime, to: DateTime): number {
  return Math.round(to.startOf('day').diff(from.startOf('day'), 'days').days);
}

/** "Today", "Tomorrow" or the date, as plain text. */
export function wordDay(day: DateTime, now: DateTime, language: string): string {
  const near = ['today', 'tomorrow'][daysBetween(now, day)];
  if (near) return label(language, `everyday:${near}`);
  const format = label(language, day.year === now.year ? 'time:format.day' : 'time:format.day_with_year');
  return day.toFormat(format, { locale: language });
}
