import { DateTime } from 'luxon';
import { DAY, HOUR, MINUTE } from '../../core/clock.ts';
import { label } from '../../core/translate.ts';
import type { Span } from '../../mcp/servers/home-assistant/span.ts';

export interface Locale {
  language: string;
  zone: string;
}

const STEP_MINUTES = [5, 15, 30, 60, 120, 240, 360, 720];
const MOST_TICKS = 7;

export function timeText(at: number, format: string, { language, zone }: Locale): string {
  return DateTime.fromMillis(at, { zone, locale: language }).toFormat(
    label(language, `charts:format.${format}`),
  );
}

export function spanText({ start, end }: Span, locale: Locale): string {
  const format = end - start > 180 * DAY ? 'dated' : end - start > 2 * DAY + HOUR ? 'date' : 'moment';
  const [from, to] = [start, format === 'moment' ? end : end - 1].map((at) => timeText(at, format, locale));
  return label(locale.language, 'charts:span', { from: from ?? '', to: to ?? '' });
}

/** Round times on the home's clocks, by their instant. Midnight is marked with its day. */
export function ticksOf({ start, end }: Span, locale: Locale): Map<number, string> {
  const least = (end - start) / MOST_TICKS;
  const minutes = STEP_MINUTES.find((step) => step * MINUTE >= least) ?? Math.ceil(least / DAY) * 1440;
  const first = DateTime.fromMillis(start, { zone: locale.zone }).startOf('day');
  const ticks = new Map<number, string>();
  for (let passed = 0; ; passed += minutes) {
    const [days, minute] = [Math.floor(passed / 1440), passed % 1440];
    const at = +first.plus({ days }).set({ hour: Math.floor(minute / 60), minute: minute % 60 });
    if (at > end) return ticks;
    if (at >= start) ticks.set(at, timeText(at, minute === 0 ? 'day' : 'hour', locale));
  }
}
