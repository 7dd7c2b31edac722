import { DateTime } from 'luxon';
import { DAY } from '../../core/clock.ts';
import { ToolError } from '../../core/tool-server.ts';
import type { Span } from './home-assistant/span.ts';

export const calendarPeriods = ['hour', 'day', 'week', 'month'] as const;
export type CalendarPeriod = (typeof calendarPeriods)[number];

/** The whole hours, days, weeks or months of the home's calendar that a span touches. */
export function periodsIn(span: Span, period: CalendarPeriod, zone: string, most: number): Span[] {
  const periods: Span[] = [];
  for (let from = DateTime.fromMillis(span.start, { zone }).startOf(period); +from < span.end; ) {
    const to = from.plus({ [period]: 1 });
    if (periods.push({ start: +from, end: +to }) > most)
      throw new ToolError(
        'bad_input',
        `That is over ${most} ${period}s. Use a longer period or a shorter time.`,
      );
    from = to;
  }
  return periods;
}

/** Home Assistant widens a span to whole periods, so a period's figure is put together from these finer ones. */
export function grainFor({ start, end }: Span, period: CalendarPeriod): 'hour' | 'day' {
  return period === 'hour' || end - start <= 32 * DAY ? 'hour' : 'day';
}
