import { DateTime } from 'luxon';
import type { Scope } from '../../agent/feature.ts';
import { paragraphs } from '../../agent/reply/lists.ts';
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

/** Figures that are given only when they are asked about. */
export const EXTRAS = ['wind_speed', 'humidity'] as const;
export type Extra = (typeof EXTRAS)[number];

export interface Asked {
  days: Days[];
  extras: Extra[];
}

/** Undefined when the home has no daily forecast. */
export async function forecast(
  { days, extras }: Asked,
  now: DateTime,
  scope: Scope,
): Promise<Reply | undefined> {
  const { language } = scope.turn;
  const [outcome] = await scope.act([{ name: 'get_forecast', args: {} }]);
  const known = forecastDays(outcome?.data).map((each) => ({
    ...each,
    day: DateTime.fromISO(each.date, { zone: now.zone }),
  }));
  const end = known.at(-1)?.day;
  if (!end) return undefined;
  const lines = known.flatMap(({ day, unit: degrees, windUnit, values }) => {
    if (days.every(({ first, last }) => daysBetween(first, day) < 0 || daysBetween(last, day) > 0)) return [];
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
      ...extras.map(
        (extra) =>
          figure(extra, extra === 'humidity' ? '%' : windUnit) ??
          t(language, `everyday:forecast.no_${extra}`),
      ),
    ];
    const state = parts.filter(Boolean).join(label(language, 'everyday:comma'));
    return t(language, 'resolver:line', { name: wordDay(day, now, language), state });
  });
  const beyond =
    days.some(({ first }) => daysBetween(end, first) > 0) &&
    t(language, 'everyday:forecast.ends', { day: wordDay(end, now, language) });
  const text = paragraphs(lines.length > 1 ? bullets(language, lines) : (lines[0] ?? false), beyond);
  return text ? { text } : undefined;
}
