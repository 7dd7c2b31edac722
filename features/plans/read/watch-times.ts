// When a watch listens, and how long it waits afterwards.
import { weekdays } from '../../../core/clock.ts';
import type { ConditionArgs } from '../../../home/condition-args.ts';
import { clockText } from '../../../language/time/clock.ts';
import type { TimeMention } from '../../../language/time/find.ts';
import {
  namesDay,
  namesHour,
  saysOnly,
  secondsOf,
  type TimeWords,
} from '../../../language/time/time-words.ts';
import { hoursOf, weekdaysOf } from '../../../language/time/windows.ts';
import type { Reader } from './reader.ts';

/** "Ten minutes after the washer finishes", "when it finishes, tell me in ten minutes". */
export function withoutWait(text: string, mentions: TimeMention[], { phrasing }: Reader): [string, number?] {
  const wait = mentions.find(({ time, from }) =>
    (time.offset ?? 0) > 0 ? saysOnly(time, 'offset') : from > 0 && time.delay && saysOnly(time, 'delay'),
  );
  if (!wait) return [text];
  const { offset, delay = {} } = wait.time;
  const [before, after] = [text.slice(0, wait.from), text.slice(wait.to)];
  // An order can read as a state, so only what plainly happens is waited after.
  if (!offset && !phrasing.has('happens', before)) return [text];
  // Chinese has no gap before the "after" that went with the length.
  const joint = offset || !before.endsWith(' ') ? phrasing.file.once : ' ';
  return [`${before}${joint}${after}`.replace(/ +/g, ' ').trim(), offset ?? secondsOf(delay)];
}

/** "After 11" and "between 10 and 6" may begin in the morning or the evening, so the person chooses. */
export function inHalves(time: TimeWords, reader: Reader): TimeWords {
  const { from } = time;
  if (
    !from?.clock ||
    from.clock.exact ||
    from.part ||
    time.part ||
    time.until?.clock?.exact ||
    time.until?.part
  )
    return time;
  const { hour, minute } = from.clock;
  const whens = [0, 12].map((half) => ({
    at: `2024-01-01 ${clockText(((hour % 12) + half) * 60 + minute)}`,
  }));
  const isMorning = reader.choose(whens)?.at === whens[0]?.at;
  return { ...time, from: { ...from, part: isMorning ? (hour === 12 ? 'dawn' : 'morning') : 'afternoon' } };
}

/** When a watch listens: on certain days and hours, or for one period. Undefined for any other time. */
export function limitsOf(
  time: TimeWords | undefined,
  mentions: TimeMention[],
  text: string,
): { onlyIf: ConditionArgs[]; during?: string } | undefined {
  if (!time || namesHour(time)) return undefined;
  if (mentions.length === 0) return { onlyIf: [] };
  const isPeriod = (each?: TimeWords): boolean =>
    each !== undefined && (namesDay(each) || each.stretch !== undefined);
  if (isPeriod(time) || isPeriod(time.until))
    return { onlyIf: [], during: mentions.map(({ from, to }) => text.slice(from, to)).join(' ') };
  if (!saysOnly(time, 'from', 'until', 'part', 'days', 'except', 'every') || (time.every?.count ?? 1) > 1)
    return undefined;
  if (time.every && time.every.unit !== 'day') return undefined;
  const days = weekdaysOf(time)?.flatMap((day) => weekdays[day - 1] ?? []);
  const { from, until } = time;
  if ((from?.sun || until?.sun) && [from, until].every((edge) => !edge || edge.sun)) {
    const isDark = from ? from.sun === 'sunset' : until?.sun === 'sunrise';
    return { onlyIf: [{ sun: isDark ? 'down' : 'up' }, ...(days ? [{ days }] : [])] };
  }
  const hours = hoursOf(time);
  if (!hours && (from || until)) return undefined;
  return { onlyIf: [{ after: hours?.from, before: hours?.to === '24:00' ? undefined : hours?.to, days }] };
}
