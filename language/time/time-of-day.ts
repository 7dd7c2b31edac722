import { clockText, minutesOfDay } from './clock.ts';
import { readTime } from './find.ts';
import { namesHour, saysOnly } from './time-words.ts';

/** "10pm" or 晚上十点 as `HH:mm`. Undefined if the text holds more, or could be morning or evening. */
export function timeOfDayIn(text: string): string | undefined {
  const time = readTime(text);
  const [minutes, other] =
    time && namesHour(time) && saysOnly(time, 'clock', 'part') ? minutesOfDay(time) : [];
  return minutes !== undefined && other === undefined ? clockText(minutes) : undefined;
}
