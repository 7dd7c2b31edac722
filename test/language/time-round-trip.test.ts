import fc from 'fast-check';
import { DateTime } from 'luxon';
import { expect, it } from 'vitest';
import { cutTimes } from '../../language/time/find.ts';
import { instantsOf } from '../../language/time/moments.ts';
import { secondsOf } from '../../language/time/time-words.ts';

const zone = 'America/Chicago';
const now = DateTime.fromISO('2026-06-09T14:00', { zone, locale: 'en' });
const seeded = { seed: 14, numRuns: 500 };

const UNITS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
const TEENS = 'thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(' ');
const TENS = 'twenty thirty forty fifty'.split(' ');
const english = (n: number): string =>
  [...UNITS, ...TEENS][n] ?? `${TENS[Math.floor(n / 10) - 2]}${n % 10 ? `-${UNITS[n % 10]}` : ''}`;
const digit = (n: number): string => '零一二三四五六七八九'[n] ?? '';
const chinese = (n: number): string =>
  n < 10 ? digit(n) : `${n < 20 ? '' : digit(Math.floor(n / 10))}十${n % 10 ? digit(n % 10) : ''}`;

function wordings(at: DateTime): string[] {
  const { hour, minute, month, day } = at;
  const twelve = hour % 12 || 12;
  const half = hour < 12 ? 'am' : 'pm';
  const spoken = minute === 0 ? '' : minute < 10 ? ` oh ${english(minute)}` : ` ${english(minute)}`;
  const next = at.plus({ hours: 1 }).toFormat('ha').toLowerCase();
  const clocks = [
    at.toFormat('h:mm a'),
    at.toFormat('h.mma').toLowerCase(),
    `${english(twelve)}${spoken} ${half}`,
    ...(hour < 10 || hour > 12 ? [at.toFormat('HH:mm')] : []),
    ...(minute > 0 ? [`${english(minute)} minutes past ${twelve}${half}`] : []),
    ...(minute > 0 && hour < 23 ? [`${60 - minute} minutes to ${next}`] : []),
  ];
  const days = ['d LLLL', 'LLLL d', 'cccc d LLL yyyy', 'yyyy-MM-dd'].map((format) => at.toFormat(format));
  const part = hour < 6 ? '凌晨' : hour < 12 ? '上午' : hour < 13 ? '中午' : hour < 18 ? '下午' : '晚上';
  const minutes = minute === 0 ? '' : minute === 30 ? '半' : `${minute < 10 ? '零' : ''}${chinese(minute)}分`;
  return [
    ...clocks.flatMap((clock) =>
      days.flatMap((date) => [`on ${date} at ${clock}`, `at ${clock} on ${date}`]),
    ),
    `${month}月${day}号${part}${twelve}:${at.toFormat('mm')}`,
    `${month}月${day}日${part}${twelve}点${minute || ''}`,
    `${chinese(month)}月${chinese(day)}号${part}${chinese(twelve)}点${minutes}`,
  ];
}

it('reads a moment back as itself, however it is worded', () =>
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 250 }),
      fc.nat(24 * 60 - 1),
      fc.nat(),
      fc.boolean(),
      (days, minutes, pick, isChinese) => {
        const at = now.plus({ days }).set({ hour: Math.floor(minutes / 60), minute: minutes % 60 });
        // The hour that a clock change repeats has its own test.
        fc.pre(at.getPossibleOffsets().length === 1);
        const all = isChinese ? wordings(at).slice(-3) : wordings(at);
        const text = all[pick % all.length] ?? '';
        const { time = {}, rest } = cutTimes(text) ?? {};
        expect([text, rest, instantsOf(time, { now: +now, zone })]).toEqual([text, '', [+at]]);
      },
    ),
    seeded,
  ));

it('reads a length back as itself, however it is worded', () =>
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 47 }), fc.integer({ min: 2, max: 59 }), (hours, minutes) => {
      for (const text of [
        `in ${hours} hours and ${minutes} minutes`,
        `in ${hours}h ${minutes}m`,
        `${english(hours)} hours ${english(minutes)} minutes from now`,
        `after ${hours * 60 + minutes} mins`,
        `${hours}小时${minutes}分钟后`,
        `过${chinese(hours)}个小时${chinese(minutes)}分钟`,
      ])
        expect([text, secondsOf(cutTimes(text)?.time.delay ?? {})]).toEqual([
          text,
          hours * 3600 + minutes * 60,
        ]);
    }),
    { ...seeded, numRuns: 100 },
  ));
