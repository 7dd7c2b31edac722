import { DateTime, Info } from 'luxon';
import { z } from 'zod';
import { SECOND, weekdays } from '../../../core/clock.ts';
import { messageOf } from '../../../core/errors.ts';
import { ToolError } from '../../../core/tool-server.ts';
import { t } from '../../../core/translate.ts';
import type { Trigger } from '../../../db/plan.ts';
import { clockText, minutesOfDay } from '../../../language/time/clock.ts';
import { readTime } from '../../../language/time/find.ts';
import { daysOf, instantsOf } from '../../../language/time/moments.ts';
import { nextOccurrence, type Repeat, repeatsOf } from '../../../language/time/repeats.ts';
import {
  namesDay,
  namesHour,
  onTheClock,
  repeats,
  type TimeSetting,
  type TimeWords,
} from '../../../language/time/time-words.ts';
import { MAX_SECONDS } from './drafts.ts';

export const timeFields = {
  in_seconds: z.number().int().min(0).max(MAX_SECONDS).optional(),
  at: z.string().max(100).optional().describe('Home time: HH:mm, YYYY-MM-DD HH:mm, sunrise or sunset'),
  days: z.array(z.enum(weekdays)).optional().describe('Repeat weekly on these days'),
  repeat: z.string().max(300).optional().describe('Any other repeat, as an RRULE: FREQ=MONTHLY;BYDAY=-1FR'),
  zone: z.string().optional().describe("IANA name, if not the home's"),
  offset_seconds: z.number().int().min(-MAX_SECONDS).max(MAX_SECONDS).optional().describe('From at'),
};

export type TimeArgs = z.infer<z.ZodObject<typeof timeFields>>;

/** The rules that can be said back in words, so that what the person is told is what happens. */
const DAY = '(?:MO|TU|WE|TH|FR|SA|SU)';
const ENDS = String.raw`INTERVAL=[1-9]\d{0,3}|COUNT=[1-9]\d{0,3}|UNTIL=\d{8}(?:T\d{6}Z)?|WKST=MO`;
const DAYS = `BYDAY=${DAY}(?:,${DAY})*`;
const IN_MONTH = String.raw`BYDAY=(?:[+]?[1-5]|-1)${DAY}|BYMONTHDAY=(?:-1|\d\d?(?:,\d\d?)*)`;
const LAST_OF = String.raw`BYMONTHDAY=28(?:,\d\d)+;BYSETPOS=-1|BYDAY=${DAY};BYSETPOS=(?:[1-5]|-1)`;
const PARTS: Record<string, string> = {
  MINUTELY: `${DAYS}|BYHOUR=[\\d,]+`,
  HOURLY: `${DAYS}|BYHOUR=[\\d,]+`,
  DAILY: DAYS,
  WEEKLY: DAYS,
  MONTHLY: `${LAST_OF}|${IN_MONTH}`,
  YEARLY: `BYMONTH=\\d\\d?(?:;(?:${LAST_OF}|${IN_MONTH}))?`,
};
const RULE = new RegExp(
  `^(?:${Object.entries(PARTS)
    .map(([freq, parts]) => `FREQ=${freq}(?:;(?:${parts}|${ENDS}))*`)
    .join('|')})$`,
);

const refuse = (message: string, reply?: string): never => {
  throw new ToolError('bad_input', message, reply);
};

/** With no time at all, a timed action starts now. */
export function timeTrigger(
  args: TimeArgs & { for_seconds?: number },
  setting: TimeSetting,
  language: string,
): Trigger & { kind: 'at' | 'every' } {
  const { at, days = [], repeat, zone, offset_seconds: offset, in_seconds } = args;
  const isRepeat = days.length > 0 || repeat !== undefined;
  if (at === undefined && !isRepeat && !offset && (in_seconds !== undefined || args.for_seconds))
    return { kind: 'at', at: setting.now + (in_seconds ?? 0) * SECOND };
  if (in_seconds || (at === undefined && !repeat) || (repeat && days.length > 0))
    refuse('Give either in_seconds, or at (with days or repeat, to repeat).');
  if (zone && !Info.normalizeZone(zone).isValid) refuse(`${zone} is not a time zone.`);

  const written = at === undefined ? {} : (readTime(at) ?? refuse('at must be HH:mm or YYYY-MM-DD HH:mm.'));
  const time: TimeWords = { ...onTheClock(written), ...(zone && { zone }), ...(offset && { offset }) };
  if (days.length > 0) time.days = weekdays.flatMap((day, place) => (days.includes(day) ? place + 1 : []));
  if (time.sun && !knowsSun(time, setting)) refuse('The sun is not known here.', t(language, 'plans:no_sun'));
  const passed = (): never =>
    refuse(`${at ?? repeat} has passed, or never comes.`, t(language, 'plans:past'));

  if (repeat || repeats(time)) {
    const rule = repeat ? repeatOf(repeat, time, setting) : repeatsOf(time, setting)[0];
    return rule && comes(rule, setting) ? { kind: 'every', repeat: rule } : passed();
  }
  const [instant = 0] = instantsOf(time, setting);
  return instant > setting.now ? { kind: 'at', at: instant } : passed();
}

function knowsSun({ sun = 'sunset' }: TimeWords, setting: TimeSetting): boolean {
  return nextOccurrence({ rule: 'FREQ=DAILY', start: '2024-01-01T12:00', sun }, setting) !== undefined;
}

/** A model may put the repeat in words. */
function repeatOf(given: string, time: TimeWords, setting: TimeSetting): Repeat | undefined {
  const rule = given
    .trim()
    .toUpperCase()
    .replace(/^RRULE:|;$/g, '');
  const words = readTime(given);
  if (words && repeats(words)) return repeatsOf({ ...onTheClock(words), ...time }, setting)[0];
  if (!RULE.test(rule))
    refuse(
      'repeat takes FREQ, INTERVAL, BYDAY, BYMONTH then BYMONTHDAY, COUNT and UNTIL. Give the hour in at.',
    );
  if (!namesHour(time) && !/^FREQ=(MINUTE|HOUR)/.test(rule)) refuse('Give the time of day in at.');
  const present = DateTime.fromMillis(setting.now, { zone: time.zone ?? setting.zone });
  const day = namesDay(time)
    ? daysOf(time, present).find((each) => time.date?.year || each.endOf('day') > present)
    : present;
  const minutes = time.sun
    ? 12 * 60
    : time.clock
      ? minutesOfDay(time)[0]
      : present.hour * 60 + present.minute;
  const { zone, sun, offset } = time;
  return day && { rule, start: `${day.toISODate()}T${clockText(minutes ?? 0)}`, zone, sun, offset };
}

function comes(repeat: Repeat, setting: TimeSetting): boolean {
  try {
    return nextOccurrence(repeat, setting) !== undefined;
  } catch (error) {
    return refuse(`repeat cannot be followed: ${messageOf(error)}`);
  }
}
