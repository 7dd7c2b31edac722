import { DateTime } from 'luxon';
import { z } from 'zod';
import type { Scope } from '../../agent/feature.ts';
import { amount, bullets } from '../../agent/resolver/wording.ts';
import type { Reply } from '../../core/reply.ts';
import { hasMessage, label, t } from '../../core/translate.ts';

/** Whole days, both included. */
export interface Days {
  first: DateTime;
  last: DateTime;
}

const dailyForecast = z.object({
  now: z.object({ unit: z.string().optional() }),
  type: z.literal('daily'),
  columns: z.array(z.string()),
  rows: z.array(z.array(z.unknown())),
});

/** The tools write "Wed 2030-03-13", with or without a time, on the home's clock. */
function timeOf(written: string, now: DateTime): DateTime {
  return DateTime.fromSQL(written.slice(written.indexOf(' ') + 1), {
    zone: now.zone,
    locale: now.locale ?? '',
  });
}

function daysAhead(day: DateTime, now: DateTime): number {
  return Math.round(day.startOf('day').diff(now.startOf('day'), 'days').days);
}

function wordDay(day: DateTime, now: DateTime, language: string): string {
  const near = ['today', 'tomorrow'][daysAhead(day, now)];
  return near ? label(language, `everyday:${near}`) : day.toFormat(label(language, 'time:format.day'));
}

/** Undefined when the home has no daily forecast for those days. */
export async function forecast(
  { first, last }: Days,
  now: DateTime,
  scope: Scope,
): Promise<Reply | undefined> {
  const { language } = scope.turn;
  const [outcome] = await scope.act([{ name: 'get_forecast', args: {} }]);
  const data = dailyForecast.safeParse(outcome?.data).data;
  if (!data) return undefined;
  const lines = data.rows.flatMap((row) => {
    const cell = (column: string): unknown => row[data.columns.indexOf(column)];
    const day = timeOf(String(cell('time')), now);
    if (daysAhead(day, first) < 0 || daysAhead(day, last) > 0) return [];
    const figure = (column: string, unit?: string): string | undefined => {
      const value = cell(column);
      if (typeof value !== 'number') return undefined;
      return t(language, `everyday:forecast.${column}`, { reading: amount(language, value, unit) });
    };
    const sky = `resolver:states.${cell('condition')}`;
    const parts = [
      hasMessage(language, sky) && t(language, sky),
      figure('temperature', data.now.unit),
      figure('templow', data.now.unit),
      figure('precipitation_probability', '%'),
    ];
    const state = parts.filter(Boolean).join(label(language, 'everyday:comma'));
    return t(language, 'resolver:line', { name: wordDay(day, now, language), state });
  });
  const [only, another] = lines;
  return only ? { text: another ? bullets(language, lines) : only } : undefined;
}
