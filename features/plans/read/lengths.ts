import { SECOND } from '../../../core/clock.ts';
import { instantsOf } from '../../../language/time/moments.ts';
import {
  namesDay,
  namesHour,
  saysOnly,
  secondsOf,
  type TimeWords,
} from '../../../language/time/time-words.ts';
import { sharingHalves } from '../../../language/time/windows.ts';
import type { Reader } from './reader.ts';

export const isLater = ({ span: _span, ...time }: TimeWords): boolean => Object.keys(time).length > 0;

/** "For an hour", "until 9pm" and "from 7 to 9pm" all give a length. Days are how long a repeat goes on. */
export function startAndLength(time: TimeWords, reader: Reader): [TimeWords, number?] | undefined {
  const { span, ...unspanned } = time;
  const { from: _from, until: _until, ...rest } = unspanned;
  const isRepeat = time.every ?? time.days;
  if (span)
    return isRepeat && !span.seconds
      ? [time]
      : time.until && !(isRepeat && namesDay(time.until))
        ? undefined
        : [unspanned, secondsOf(span)];
  const { from, until } = sharingHalves(time);
  const isOften = time.every?.unit === 'minute' || time.every?.unit === 'hour';
  if (!until || isOften || !namesHour(until) || (isRepeat && namesDay(until))) return [time];
  // "From 10 to 6" may be a setting.
  if (until.clock?.bare && !from?.part && (from || !saysOnly(rest))) return undefined;
  const start = { ...rest, ...from };
  const { setting } = reader;
  const { every: _every, days: _days, except: _except, ...once } = start;
  const [begins, other] = isLater(start) ? instantsOf(once, setting) : [setting.now];
  const ends =
    begins === undefined ? [] : instantsOf(until, { ...setting, now: begins }).filter((at) => at > begins);
  if (
    begins === undefined ||
    other !== undefined ||
    ends.length === 0 ||
    (isLater(start) && !namesHour(start))
  )
    return undefined;
  return [start, Math.ceil((Math.min(...ends) - begins) / SECOND)];
}
