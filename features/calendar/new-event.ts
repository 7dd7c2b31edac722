import { DateTime } from 'luxon';
import { HOUR, SECOND } from '../../core/clock.ts';
import { instantsOf } from '../../language/time/moments.ts';
import { periodOf } from '../../language/time/periods.ts';
import {
  namesDay,
  namesHour,
  repeats,
  secondsOf,
  type TimeSetting,
  type TimeWords,
} from '../../language/time/time-words.ts';
import { localText } from './agenda.ts';

/** An appointment "at 3" is in the afternoon, and one "at 10" in the morning. */
const WAKING = { from: 7, until: 22 };

/** The times of `create_event` that the words may mean. An event lasts an hour unless they say otherwise. */
export function timesOfEvent(words: TimeWords, setting: TimeSetting): Record<string, string>[] {
  const at = (ms: number): DateTime => DateTime.fromMillis(ms, { zone: setting.zone });
  const timed = (start: number, end: number): Record<string, string> => ({
    start_date_time: localText(at(start)),
    end_date_time: localText(at(end)),
  });
  if (repeats(words)) return [];
  const { span, ...time } = words;
  if (namesHour(time)) {
    const starts = instantsOf(time, setting);
    const awake = starts.filter((start) => at(start).hour >= WAKING.from && at(start).hour < WAKING.until);
    return (awake.length > 0 ? awake : starts).map((start) =>
      timed(start, start + (span ? secondsOf(span) * SECOND : HOUR)),
    );
  }
  const halves = span ? [] : wakingHalves(time, setting);
  if (halves.length > 1) return halves.map(({ start, end }) => timed(start, end));
  const period = !span && (namesDay(time) || time.until) ? periodOf(time, setting, 'future') : undefined;
  if (!period?.end) return [];
  const isWholeDays = [period.start, period.end].every((edge) => +at(edge).startOf('day') === edge);
  if (!isWholeDays) return [timed(period.start, period.end)];
  return [
    {
      start_date: localText(at(period.start)).slice(0, 10),
      end_date: localText(at(period.end)).slice(0, 10),
    },
  ];
}

/** "From 7 to 9" may be in the morning or the evening, where "from 9 to 11" would end after bedtime. */
function wakingHalves(time: TimeWords, setting: TimeSetting): { start: number; end: number }[] {
  const { from, until } = time;
  if ([from, until].some((edge) => !edge?.clock || edge.clock.exact || edge.part) || time.part) return [];
  return (['morning', 'evening'] as const).flatMap((part) => {
    const { start, end } = periodOf({ ...time, from: { ...from, part } }, setting, 'future') ?? {};
    if (!start || !end) return [];
    const begins = DateTime.fromMillis(start, { zone: setting.zone });
    const isAwake = begins.hour >= WAKING.from && end <= +begins.startOf('day').set({ hour: WAKING.until });
    return isAwake ? { start, end } : [];
  });
}
