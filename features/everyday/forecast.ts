import { DateTime } from 'luxon';
import type { Scope } from '../../agent/feature.ts';
import { bullets } from '../../agent/resolver/wording.ts';
import type { Reply } from '../../core/reply.ts';
import { hasMessage, label, t } from '../../core/translate.ts';
import { forecastDays } from '../../home/forecast.ts';
import { amount } from '../../home/state-text.ts';
import { daysBetween, wordDay } from '../../language/time/local.ts';

/** Whole days, both included. */
export interface Days {
  first: DateTime;
  last: DateTime;
}

/** Undefined when the home has no daily forecast for those days. */
export async function forecast(
  { first, last }: Days,
  now: DateTime,
  scope: Scope,
): Promise<Reply | undefined> {
  const { language } = scope.turn;
  const [outcome] = await scope.act([{ name: 'get_forecast', args: {} }]);
  const lines = forecastDays(outcome?.data).flatMap(({ date, unit: degrees, values }) => {
    const day = DateTime.fromISO(date, { zone: now.zone });
    if (daysBetween(first, day) < 0 || daysBetween(last, day) > 0) return [];
    const figure = (column: string, unit?: string): string | undefined => {
      const value = values[column];
      if (typeof value !== 'number') return undefined;
      return t(language, `everyday:forecast.${column}`, { reading: amount(language, value, unit) });
    };
    const sky = `resolver:states.${values.condition}`;
    const parts = [
      hasMessage(language, sky) && t(language, sky),
      figure('temperature', degrees),
      figure('templow', degrees),
      figure('precipitation_probability', '%'),
    ];
    const state = parts.filter(Boolean).join(label(language, 'everyday:comma'));
    return t(language, 'resolver:line', { name: wordDay(day, now, language), state });
  });
  const [only, another] = lines;
  return only ? { text: another ? bullets(language, lines) : only } : undefined;
}
