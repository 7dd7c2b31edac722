import { DateTime } from 'luxon';
import type { Plan } from '../../db/plan.ts';
import { timeSettingOf } from '../../home/sun.ts';
import { minutesOfDay } from '../../language/time/clock.ts';
import { periodOf } from '../../language/time/periods.ts';
import { nextOccurrence } from '../../language/time/repeats.ts';
import type { TimeWords } from '../../language/time/time-words.ts';
import type { PlanDependencies } from './tools/drafts.ts';

/** The dates, among those that the words name, on which a plan is still to fire. An hour or a part of the day must fit too. */
export function dueDays({ trigger }: Plan, time: TimeWords, { home, clock }: PlanDependencies): string[] {
  const setting = timeSettingOf(home, clock.now());
  const { clock: _hour, part: _part, ...days } = time;
  const { start = 0, end = 0 } = periodOf(days, setting, 'future') ?? {};
  const after = (now: number): number | undefined => {
    if (trigger.kind === 'every') return nextOccurrence(trigger.repeat, { ...setting, now });
    return trigger.kind === 'at' && trigger.at > now ? trigger.at : undefined;
  };
  const dates: string[] = [];
  for (let at = after(Math.max(setting.now, start - 1)); at !== undefined && at < end; ) {
    const due = DateTime.fromMillis(at, { zone: setting.zone });
    if (fits(due, time)) dates.push(due.toISODate() ?? '');
    at = after(+due.endOf('day'));
  }
  return dates;
}

/** Whether it would still fire, were it to leave out these dates. */
export function outlasts({ trigger }: Plan, dates: string[], { home, clock }: PlanDependencies): boolean {
  if (trigger.kind !== 'every') return false;
  const skip = [...(trigger.repeat.skip ?? []), ...dates];
  return nextOccurrence({ ...trigger.repeat, skip }, timeSettingOf(home, clock.now())) !== undefined;
}

function fits({ hour, minute }: DateTime, time: TimeWords): boolean {
  if (time.clock) return minutesOfDay(time).includes(hour * 60 + minute);
  return !time.part || hour < 12 === (time.part === 'morning' || time.part === 'dawn');
}
