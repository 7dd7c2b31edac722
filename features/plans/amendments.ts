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

/** "An hour later", "a day earlier". Days keep the hour, whatever the clocks do meanwhile. */
export function shiftOf(plan: Plan, words: string, sign: 1 | -1, deps: PlanDependencies): Change | undefined {
  const { span = {} } = readTime(words) ?? {};
  const was = momentOf(plan);
  if (!was) return undefined;
  if (plan.trigger.kind === 'at' && !span.days && !span.months)
    return { add_seconds: sign * secondsOf(span) };
  const next = sign > 0 ? was.plus(span) : was.minus(span);
  if (plan.trigger.kind === 'at') return { at: next.toFormat('yyyy-MM-dd HH:mm') };
  const clock = { hour: next.hour, minute: next.minute, exact: true };
  return next.hasSame(was, 'day') ? movedTo(plan, { clock }, deps) : undefined;
}

/**
 * "Make it 9am at weekends" gives some of a repeat's days another hour: a change to the plan, and then a new one for
 * the other days. Empty if that is asked for and cannot be done.
 */
export function splitOf(plan: Plan, words: string, deps: PlanDependencies): object[] | undefined {
  const { trigger, calls, message, forSeconds: for_seconds } = plan;
  const time = readTime(words) ?? {};
  const [days, some = []] = [weekdaysOfPlan(plan), time.days];
  const isPart = some.length > 0 && some.length < days.length && some.every((day) => days.includes(day));
  if (!isPart || !time.clock || trigger.kind !== 'every') return undefined;
  const [rest, part] = [movedTo(plan, { except: some }, deps), movedTo(plan, time, deps)];
  // Only the plan that is changed keeps its skipped dates.
  const inPart = (trigger.repeat.skip ?? [])
    .map((date) => DateTime.fromISO(date, { zone: plan.zone }).endOf('day'))
    .filter((day) => +day > deps.clock.now())
    .map(({ weekday }) => some.includes(weekday));
  if (!rest || !part || plan.condition || plan.event || new Set(inPart).size > 1) return [];
  const [kept, added] = inPart[0] ? [part, rest] : [rest, part];
  return [kept, { ...added, calls, message, for_seconds }];
}

export function amendmentOf(plan: Plan, words: string, deps: PlanDependencies): Change | undefined {
  const number = numberIn(words);
  const length = plan.countdownSeconds ?? plan.delaySeconds;
  // After "AC to 20 in an hour", a bare number may as well be the temperature.
  if (number !== undefined && plan.calls.some(({ data }) => Object.keys(data ?? {}).length > 0))
    return undefined;
  if (number && length) return { total_seconds: inUnitOf(length, number) };
  const time = readTime(words);
  if (!time?.span) return time && movedTo(plan, time, deps);
  // "In 10 minutes, for an hour" has two lengths, and either may be meant.
  if (!saysOnly(time, 'span') || (length && plan.forSeconds)) return undefined;
  if (plan.forSeconds) return { for_seconds: secondsOf(time.span) };
  return length || plan.ending ? { total_seconds: secondsOf(time.span) } : undefined;
}

function momentOf({ trigger, zone }: Plan): DateTime | undefined {
  if (trigger.kind === 'at') return DateTime.fromMillis(trigger.at, { zone, locale: 'en' });
  return trigger.kind === 'every' ? DateTime.fromISO(trigger.repeat.start, { zone: 'utc' }) : undefined;
}

/** None unless it is a plain daily or weekly repeat. */
function weekdaysOfPlan({ trigger }: Plan): number[] {
  const isPlain = trigger.kind === 'every' && !trigger.repeat.sun && !trigger.repeat.zone;
  const found = isPlain && /^FREQ=(?:DAILY|WEEKLY;BYDAY=([A-Z,]+))$/.exec(trigger.repeat.rule);
  return found ? EVERY_DAY.filter((each) => found[1]?.includes(DAY_CODES[each - 1] ?? '') ?? true) : [];
}

/** What the new time leaves open stays as it was: the day, the hour, or the half of the day. */
function movedTo(plan: Plan, time: TimeWords, { home, clock }: PlanDependencies): Change | undefined {
  const setting = timeSettingOf(home, clock.now());
  const { trigger } = plan;
  const was = momentOf(plan);
  if (!was) return undefined;
  const { year, month, day, hour, minute } = was;
  // "Not at weekends" takes days from a daily or weekly repeat.
  if (time.except && !repeats(time))
    return whensOf({ clock: { hour, minute, exact: true }, ...time, days: weekdaysOfPlan(plan) }, setting)[0];
  const keepsDay = !namesDay(time) && !time.delay && !time.stretch && !repeats(time);
  const keepsHour = !namesHour(time) && !time.part && !time.delay;
  const isOpen = time.clock && !time.clock.exact && !time.part;
  const moved: TimeWords = {
    ...(keepsDay && { date: { year, month, day } }),
    ...(keepsHour && { clock: { hour, minute, exact: true } }),
    ...(isOpen && { part: hour < 12 ? 'morning' : 'afternoon' }),
    ...time,
  };
  if (trigger.kind !== 'every' || repeats(time)) return whensOf(moved, setting)[0];
  const { rule, zone: named, sun } = trigger.repeat;
  if (sun) return undefined;
  const on = (date: DateTime): string => `${date.toISODate()} ${clockText(minutesOfDay(moved)[0] ?? 0)}`;
  // What comes on one day of the week moves to another of the same week.
  const oneDay = /(?<=^FREQ=WEEKLY.*BYDAY=)\w\w(?=;|$)/;
  if (time.weekday && saysOnly(time, 'weekday', 'clock', 'part') && oneDay.test(rule)) {
    const repeat = rule.replace(oneDay, DAY_CODES[time.weekday - 1] ?? '');
    return { at: on(was.plus({ days: time.weekday - was.weekday })), repeat, zone: named };
  }
  return keepsDay && time.clock ? { at: on(was), repeat: rule, zone: named } : undefined;
}
