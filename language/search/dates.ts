import { DateTime } from 'luxon';
import { fold } from './tokens.ts';
import { vocabularies } from './vocabulary.ts';

/** Epoch milliseconds, both ends included. */
export interface Span {
  from: number;
  to: number;
}

const patterns = vocabularies.flatMap(({ dates, months }) =>
  dates.map((date) => ({
    months,
    pattern: new RegExp(date.replace('{month}', `(?<name>${months.join('|')})`)),
  })),
);
const namedSpans = vocabularies.flatMap(({ spans }) => Object.entries(spans));

/** The day, week or month that a question names. Without a year, it is the latest that has begun. */
export function spanIn(question: string, now: DateTime): Span | undefined {
  const text = fold(question);
  for (const { months, pattern } of patterns) {
    const { year, month, name = '', day } = pattern.exec(text)?.groups ?? {};
    if (!month && !name) continue;
    const date = DateTime.fromObject(
      {
        year: Number(year ?? now.year),
        month: Number(month ?? months.indexOf(name) + 1),
        day: Number(day ?? 1),
      },
      { zone: now.zone },
    );
    if (date.isValid)
      return whole(!year && date > now ? date.minus({ years: 1 }) : date, day ? 'day' : 'month');
  }
  const [unit, back] = namedSpans.find(([words]) => text.includes(words))?.[1] ?? [];
  return unit && whole(now.minus({ [unit]: back }), unit);
}

function whole(date: DateTime, unit: 'day' | 'week' | 'month'): Span {
  return { from: date.startOf(unit).toMillis(), to: date.endOf(unit).toMillis() };
}
