import { expect, it } from 'vitest';
import { calls, startReading } from './reading.ts';

const read = await startReading();
const fanOn = calls('turn_on', 'fan.bathroom_fan');
const kitchenOff = calls('turn_off', 'light.kitchen_light');
const schedules = (...all: object[]) => all.map((args) => ({ name: 'schedule', args }));

it.each([
  ['leave the bathroom fan on until 8 then turn it off', 21_600],
  ['turn on the bathroom fan for 10 minutes and turn it off', 600],
  ['bathroom fan on for 10 minutes, then off', 600],
  ['浴室风扇开十分钟然后关掉', 600],
  ['浴室风扇开十分钟再关掉', 600],
  ['浴室风扇开到晚上八点再关', 21_600],
])('"%s" only spells out its own end', (text, seconds) =>
  expect(read(text)).toMatchObject({ now: [{ calls: fanOn, seconds }], later: [] }),
);

it.each<[string, object[], object[]]>([
  [
    'turn on the bathroom fan for 10 minutes, then turn off the kitchen light and lock the back door',
    [{ calls: fanOn, seconds: 600 }],
    [
      { in_seconds: 600, calls: kitchenOff },
      { in_seconds: 600, calls: calls('lock', 'lock.back_door') },
    ],
  ],
  [
    'set the kitchen light to 30% for an hour then turn it off',
    [{ seconds: undefined }],
    [{ in_seconds: 3600, calls: kitchenOff }],
  ],
  [
    'every day at 7pm turn on the bathroom fan for 2 hours then turn off the kitchen light',
    [],
    [
      { at: '2026-03-10 19:00', for_seconds: 7200 },
      { at: '2026-03-10 21:00', repeat: 'FREQ=DAILY', calls: kitchenOff },
    ],
  ],
  [
    '浴室风扇开十分钟，然后关掉厨房灯',
    [{ calls: fanOn, seconds: 600 }],
    [{ in_seconds: 600, calls: kitchenOff }],
  ],
  [
    'turn on the bathroom fan for 10 minutes and turn off the kitchen light',
    [
      { calls: fanOn, seconds: 600 },
      { calls: kitchenOff, seconds: undefined },
    ],
    [],
  ],
])('the second order of "%s"', (text, now, later) =>
  expect(read(text)).toMatchObject({ now, later: schedules(...later) }),
);

it.each([
  'when the garage opens turn on the hall light for 5 minutes then turn it off',
  'if the garage is closed turn on the study light for 5 minutes then turn it off',
  'when I say air, turn on the bathroom fan for 5 minutes then turn it off',
  'set a timer for 10 minutes then turn off the kitchen light',
  'set a timer for 2 minutes for closing the curtains',
  '定个十分钟的计时，到时候关灯',
  '浴室风扇开十分钟，之后关掉',
])('"%s" is passed on', (text) => expect(read(text)).toBeUndefined());

it.each([
  ['set a timer for 2 minutes for brushing my teeth', 120, 'brushing my teeth'],
  ['3 minute timer for boiling an egg', 180, 'boiling an egg'],
  ['帮我定个八分钟的计时，煮鸡蛋', 480, '煮鸡蛋'],
  ['煮面条，定个五分钟的计时', 300, '煮面条'],
])('"%s" says what the timer is for', (text, seconds, name) =>
  expect(read(text)).toMatchObject({ now: [], later: [{ name: 'start_timer', args: { seconds, name } }] }),
);

it.each(['周六10点半提醒我交钱', '星期六十点半提醒我交钱'])(
  'reads the hour that touches a weekday in %s',
  (text) =>
    expect(read(text)).toMatchObject({ whens: [{ at: '2026-03-14 10:30' }, { at: '2026-03-14 22:30' }] }),
);
