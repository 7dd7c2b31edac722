import { DateTime, type DurationLike } from 'luxon';
import { ToolError } from '../../../core/tool-server.ts';

/** Epoch milliseconds. The end is exclusive. */
export interface Span {
  start: number;
  end: number;
}

export const SPAN_HELP =
  'today, yesterday, last_night, this_week, last_week, this_month, last_month, 24h, 7d, or a local date or time';

const NAMED = /^(this|last|next)_(day|week|month|year)$/;
const DAYS: Record<string, string> = { today: 'this_day', yesterday: 'last_day', tomorrow: 'next_day' };
const OFFSETS: Record<string, number> = { last: -1, this: 0, next: 1 };
const LENGTH = /^(\d{1,4})_?(m|h|d|w)(?:in|inute|our|ay|eek)?s?$/;
const UNITS: Record<string, string> = { m: 'minutes', h: 'hours', d: 'days', w: 'weeks' };

interface Stretch {
  from: DateTime;
  to?: DateTime;
  /** The way back to the matching stretch before it. */
  cycle?: DurationLike;
}

function stretchOf(given: string, now: DateTime, direction: 'past' | 'future'): Stretch {
  const text = given.trim().toLowerCase().replace(/\s+/g, '_');
  const [, which, unit] = NAMED.exec(DAYS[text] ?? text) ?? [];
  if (which && unit) {
    const from = now.startOf(unit as 'day').plus({ [unit]: OFFSETS[which] });
    return { from, to: from.plus({ [unit]: 1 }), cycle: { [unit]: 1 } };
  }
  if (text === 'last_night') {
    const midnight = now.startOf('day');
    return {
      from: midnight.minus({ days: 1 }).set({ hour: 22 }),
      to: midnight.set({ hour: 7 }),
      cycle: { days: 1 },
    };
  }
  const [, amount, letter = ''] = LENGTH.exec(text) ?? [];
  if (amount) {
    const length = { [UNITS[letter] as string]: Number(amount) };
    if (direction === 'future') return { from: now, to: now.plus(length) };
    // Whole local days, today included, so that daily rows are not cut.
    const isDays = 'dw'.includes(letter) && text !== '1d';
    return {
      from: (isDays ? now.plus({ days: 1 }).startOf('day') : now).minus(length),
      to: now,
      cycle: length,
    };
  }
  const from = text === 'now' ? now : DateTime.fromISO(given.trim().replace(' ', 'T'), { zone: now.zone });
  if (!from.isValid)
    throw new ToolError('bad_input', `"${given}" is not a time. Use ${SPAN_HELP} such as 2027-03-01 14:00.`);
  return { from, to: /^\d{4}-\d\d-\d\d$/.test(text) ? from.plus({ days: 1 }) : undefined };
}

/** Reads a tool's `start` and `end` in home time. A day, week or month at either end counts whole. */
export function spanOf(
  request: { start: string; end?: string },
  now: number,
  zone: string,
  direction: 'past' | 'future' = 'past',
): Span & { previous: Span } {
  const present = DateTime.fromMillis(now, { zone });
  const { from, to, cycle } = stretchOf(request.start, present, direction);
  const last = request.end ? stretchOf(request.end, present, direction) : undefined;
  const asked = last
    ? (last.to ?? last.from)
    : (to ?? (direction === 'past' ? present : from.plus({ weeks: 1 })));
  const end = direction === 'past' && asked > present ? present : asked;
  if (end < from)
    throw new ToolError(
      'bad_input',
      `start must be before end${direction === 'past' ? ', and in the past' : ''}.`,
    );
  const back = (!last && cycle) || { days: Math.ceil(end.diff(from, 'days').days) };
  return { start: +from, end: +end, previous: { start: +from.minus(back), end: +end.minus(back) } };
}
