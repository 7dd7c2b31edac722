// What "make that 8" comes to, for one plan.
import { DateTime } from 'luxon';
import type { Plan } from '../../db/plan.ts';
import { timeSettingOf } from '../../home/sun.ts';
import { numberIn } from '../../language/numbers.ts';
import { clockText, minutesOfDay } from '../../language/time/clock.ts';
import { readTime } from '../../language/time/find.ts';
import { DAY_CODES } from '../../language/time/repeats.ts';
import {
  EVERY_DAY,
  namesDay,
  namesHour,
  repeats,
  saysOnly,
  secondsOf,
  type TimeWords,
} from '../../language/time/time-words.ts';
import { whensOf } from '../../language/time/when.ts';
import { inUnitOf } from './read/corrections.ts';
import type { Change } from './tools/changing.ts';
import type { PlanDependencies } from './tools/drafts.ts';

export function amendmentOf(plan: Plan, words: string, deps: PlanDependencies): Change | undefined {
  const number = numberIn(words);
  const length = plan.countdownSeconds ?? plan.delaySeconds;
  // After "AC to 20 in an hour", a bare number may as well be the temperature.
  if (number !== undefined && plan.calls.some(({ data }) => Object.keys(data ?? {}).length > 0))
    return undefined;
  if (number && length) return { total_seconds: inUnitOf(length, number) };
  const time = readTime(words);
  if (time?.span)
    return length && saysOnly(time, 'span') ? { total_seconds: secondsOf(time.span) } : undefined;
  return time && movedTo(plan, time, deps);
}

/** What the new time leaves open stays as it was: the day, the hour, or the half of the day. */
function movedTo(
  { trigger, zone }: Plan,
  time: TimeWords,
  { home, clock }: PlanDependencies,
): Change | undefined {
  const setting = timeSettingOf(home, clock.now());
  if (trigger.kind !== 'at' && trigger.kind !== 'every') return undefined;
  const was =
    trigger.kind === 'at'
      ? DateTime.fromMillis(trigger.at, { zone })
      : DateTime.fromISO(trigger.repeat.start);
  const { year, month, day, hour, minute } = was;
  if (time.except && !repeats(time)) {
    // "Not at weekends" takes days from a daily or weekly repeat.
    const [, codes] = (trigger.kind === 'every' &&
      !trigger.repeat.sun &&
      !trigger.repeat.zone &&
      /^FREQ=(?:DAILY|WEEKLY;BYDAY=([A-Z,]+))$/.exec(trigger.repeat.rule)) || [undefined, ''];
    const days = EVERY_DAY.filter((each) => codes?.includes(DAY_CODES[each - 1] ?? '') ?? true);
    return whensOf({ clock: { hour, minute, exact: true }, ...time, days }, setting)[0];
  }
  const keepsDay = !namesDay(time) && !time.delay && !time.stretch && !repeats(time);
  const keepsHour = !namesHour(time) && !time.part && !time.delay;
  const isOpen = time.clock && !time.clock.exact && !time.part;
  const moved: TimeWords = {
    ...(keepsDay && { date: { year, month, day } }),
    ...(keepsHour && { clock: { hour, minute, exact: true } }),
    ...(isOpen && { part: hour < 12 ? 'morning' : 'afternoon' }),
    ...time,
  };
  if (trigger.kind === 'at' || repeats(time)) return whensOf(moved, setting)[0];
  const { rule, zone: named, sun } = trigger.repeat;
  const at = `${was.toISODate()} ${clockText(minutesOfDay(moved)[0] ?? 0)}`;
  return keepsDay && time.clock && !sun ? { at, repeat: rule, zone: named } : undefined;
}
