import { fold } from '../words.ts';
import { hasHour, minutesOfDay } from './moments.ts';
import { phrasings } from './patterns.ts';
import { cutTimes } from './time-words.ts';

/** "10pm" or 晚上十点 as `HH:mm`. Undefined if the text holds more, or could be morning or evening. */
export function timeOfDayIn(text: string): string | undefined {
  for (const phrasing of phrasings) {
    const cut = cutTimes(fold(text), phrasing);
    const [minutes, other] = cut?.rest === '' && hasHour(cut.time) ? minutesOfDay(cut.time) : [];
    if (minutes !== undefined && other === undefined)
      return new Date(minutes * 60_000).toISOString().slice(11, 16);
  }
  return undefined;
}
