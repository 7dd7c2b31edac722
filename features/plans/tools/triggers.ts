import { DateTime } from 'luxon';
import { z } from 'zod';
import { SECOND, weekdays } from '../../../core/clock.ts';
import { ToolError } from '../../../core/tool-server.ts';
import { t } from '../../../core/translate.ts';
import type { Trigger } from '../../../db/plan.ts';
import { wallTime } from '../../../language/time/clock.ts';
import { nextOccurrence, weekly } from '../../../language/time/repeats.ts';
import { MAX_SECONDS } from './drafts.ts';

export const timeFields = {
  in_seconds: z.number().int().min(0).max(MAX_SECONDS).optional(),
  at: z.string().optional().describe('Home time: HH:mm or YYYY-MM-DD HH:mm'),
  days: z.array(z.enum(weekdays)).optional().describe('Repeat on these days, at HH:mm'),
};

type TimeArgs = z.infer<z.ZodObject<typeof timeFields>>;

/** With no time at all, a timed action starts now. */
export function timeTrigger(
  args: TimeArgs & { for_seconds?: number },
  now: number,
  zone: string,
  language: string,
): Trigger & { kind: 'at' | 'every' } {
  const { at, days = [], in_seconds = at === undefined && args.for_seconds ? 0 : undefined } = args;
  if (at === undefined && days.length === 0 && in_seconds !== undefined)
    return { kind: 'at', at: now + in_seconds * SECOND };
  if (at === undefined || in_seconds)
    throw new ToolError('bad_input', 'Give either in_seconds, or at (with days to repeat).');

  const [, date, hour, minute] =
    /^(?:(\d{4}-\d\d-\d\d)[T ])?([01]?\d|2[0-3]):([0-5]\d)(?::\d\d)?$/.exec(at.trim()) ?? [];
  const day = date === undefined ? undefined : DateTime.fromISO(date, { zone });
  if (!hour || day?.isValid === false) {
    throw new ToolError('bad_input', 'at must be HH:mm or YYYY-MM-DD HH:mm, in home time, with no offset.');
  }
  const time = `${hour.padStart(2, '0')}:${minute}`;
  if (days.length > 0)
    return {
      kind: 'every',
      time,
      days: weekdays.flatMap((day, at) => (days.includes(day) ? at + 1 : [])),
    };
  if (!day) return { kind: 'at', at: nextOccurrence(weekly(time), { now, zone }) ?? now };
  const instant = wallTime(day, Number(hour) * 60 + Number(minute));
  if (instant <= now) throw new ToolError('bad_input', `${at} has passed.`, t(language, 'plans:past'));
  return { kind: 'at', at: instant };
}
