import { DateTime, type DurationLike } from 'luxon';
import { ToolError } from '../../../core/tool-server.ts';
import { readTime } from '../../../language/time/find.ts';
import { periodOf } from '../../../language/time/periods.ts';
import { onTheClock } from '../../../language/time/time-words.ts';

/** Epoch milliseconds. The end is exclusive. */
export interface Span {
  start: number;
  end: number;
}

export const SPAN_HELP =
  'today, yesterday, last_night, this_week, last_week, this_month, last_month, 24h, 7d, or a local date or time';

interface Stretch {
  from: DateTime;
  to?: DateTime;
  /** The way back to the matching stretch before it. */
  cycle?: DurationLike;
}

function stretchOf(given: string, now: DateTime, direction: 'past' | 'future'): Stretch {
  const time = readTime(given.replaceAll('_', ' '));
  const period = time && periodOf(onTheClock(time), { now: +now, zone: now.zone.name }, direction);
  if (!period)
    throw new ToolError('bad_input', `"${given}" is not a time. Use ${SPAN_HELP} such as 2027-03-01 14:00.`);
  const local = (at: number): DateTime => DateTime.fromMillis(at, { zone: now.zone });
  return {
    from: local(period.start),
    to: period.end === undefined ? undefined : local(period.end),
    cycle: period.cycle,
  };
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
