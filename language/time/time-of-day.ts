import { clockText, minutesOfDay } from './clock.ts';
import { readTime } from './find.ts';
import { namesHour, type Part, saysOnly } from './time-words.ts';

/** "10pm" or 晚上十点 as `HH:mm`. Undefined if the text holds more, or if it could be morning or evening and no `half` says which. */
export function timeOfDayIn(text: string, half?: Part): string | undefined {
  const time = readTime(text);
  const [minutes, other] =
    time && namesHour(time) && saysOnly(time, 'clock', 'part') ? minutesOfDay(time) : [];
  if (time && half && other !== undefined) return clockText(minutesOfDay({ ...time, part: half })[0] ?? 0);
  return minutes !== undefined && other === undefined ? clockText(minutes) : undefined;
}
