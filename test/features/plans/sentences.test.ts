import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { wishIn } from '../../../features/plans/read/sentences.ts';
import { noAdditions } from '../../../home/ontology/additions.ts';
import { currentOntology } from '../../../home/ontology/ontology.ts';
import { testHome } from '../../support/demo-home.ts';

// A Tuesday.
const now = Date.parse('2026-03-10T14:00:00Z');
let home: Awaited<ReturnType<typeof testHome>>;
let ontology: ReturnType<typeof currentOntology>;
beforeAll(async () => {
  home = await testHome({ timeZone: 'UTC' });
  const known = { taught: [], additions: noAdditions };
  ontology = currentOntology(home.home, () => known);
});
afterAll(() => home.close());

const wish = (text: string) =>
  wishIn(text, { ontology: ontology(), sight: () => true, room: 'parents_bedroom', now });
const calls = (service: string, entity_id: string) => [{ service, entity_id }];
const acOff = calls('turn_off', 'climate.air_conditioner');
const kitchenOff = calls('turn_off', 'light.kitchen_light');
const garageOpen = { entity_id: 'cover.garage_door', state: 'open' };
const washerDone = { entity_id: 'binary_sensor.washer', state: 'finished' };
const weekdays = ['mon', 'tue', 'wed', 'thu', 'fri'];

describe('timed actions', () => {
  it.each([
    ['bathroom fan for 20 min', 1200],
    ['bathroom fan on for 20 seconds', 20],
    ['turn on the bathroom fan for half an hour', 1800],
    ['Can you run the bathroom fan for an hour and a half?', 5400],
    ['for twenty-five minutes, turn on the bathroom fan', 1500],
    ['bathroom fan on for 1h 30m', 5400],
    ['浴室风扇开20分钟', 1200],
    ['打开浴室风扇一个半小时', 5400],
    ['开半小时浴室风扇', 1800],
  ])('%s', (text, seconds) => {
    expect(wish(text)).toMatchObject({ kind: 'timed', seconds, calls: calls('turn_on', 'fan.bathroom_fan') });
  });
});

describe('schedules and reminders', () => {
  it.each<[string, object]>([
    ['AC off in two minutes', { in_seconds: 120, calls: acOff }],
    ['两分钟后关空调', { in_seconds: 120, calls: acOff }],
    ['過十五分鐘把空調關了', { in_seconds: 900, calls: acOff }],
    ['turn off the kitchen light at 10', { at: '2026-03-10 22:00', calls: kitchenOff }],
    ['turn off the kitchen light tomorrow at 7:30', { at: '2026-03-11 07:30' }],
    ['turn off the kitchen light at midnight', { at: '2026-03-11 00:00' }],
    ['turn off the kitchen light at quarter to 9 tonight', { at: '2026-03-10 20:45' }],
    ['今晚十点半关厨房的灯', { at: '2026-03-10 22:30', calls: kitchenOff }],
    ['明天早上7点打开浴室风扇20分钟', { at: '2026-03-11 07:00', for_seconds: 1200 }],
    ['every weekday at 11pm turn off the kitchen light', { at: '23:00', days: weekdays, calls: kitchenOff }],
    ['turn off the kitchen light every Monday and Friday at 18:15', { at: '18:15', days: ['mon', 'fri'] }],
    ['每天晚上11点关厨房灯', { at: '23:00', days: [...weekdays, 'sat', 'sun'] }],
    ['每周一三五早上八点提醒我倒垃圾', { at: '08:00', days: ['mon', 'wed', 'fri'], message: '倒垃圾' }],
    [
      'on school nights tell me if the garage is open at 10',
      { at: '22:00', days: ['mon', 'tue', 'wed', 'thu', 'sun'], only_if: garageOpen },
    ],
    [
      'every night at 10, if the garage is open, close it',
      { only_if: garageOpen, calls: calls('close_cover', 'cover.garage_door') },
    ],
    ['每晚十点如果车库门还开着就告诉我', { at: '22:00', only_if: garageOpen }],
    ['remind me in 10 minutes to call Grandma', { in_seconds: 600, message: 'call Grandma' }],
    [
      'Remind me to soak the beans for 2 hours tomorrow morning',
      { at: '2026-03-11 08:00', message: 'soak the beans for 2 hours' },
    ],
    ['remind me on Friday at 3 about the dentist', { at: '2026-03-13 15:00', message: 'the dentist' }],
    ['下午五点提醒我接孩子', { at: '2026-03-10 17:00', message: '接孩子' }],
    ['提醒我半小时后关火', { in_seconds: 1800, message: '关火' }],
  ])('%s', (text, args) => expect(wish(text)).toMatchObject({ name: 'schedule', args }));
});

describe('watches', () => {
  it.each<[string, object]>([
    ['tell me when the washer finishes', { ...washerDone, repeat: false }],
    ['let me know when the washing machine is done', washerDone],
    ['洗衣机洗完了告诉我', washerDone],
    ['tell me if the garage is open for 10 minutes', { ...garageOpen, held_seconds: 600, repeat: true }],
    ['车库门开着超过十分钟就通知我', { ...garageOpen, held_seconds: 600 }],
    [
      'alert me whenever the front door is unlocked',
      { entity_id: 'lock.front_door', state: 'unlocked', repeat: true },
    ],
    ['tell me if the study temperature drops below 16', { entity_id: 'sensor.study_temperature', below: 16 }],
    ['书房温度高于28度时提醒我', { entity_id: 'sensor.study_temperature', above: 28 }],
    ['when the washer finishes, turn off the kitchen light', { ...washerDone, calls: kitchenOff }],
  ])('%s', (text, args) => expect(wish(text)).toMatchObject({ name: 'watch', args }));
});

describe('other sentences about plans', () => {
  it.each<[string, object]>([
    [
      'when I say good night, turn off the kitchen light',
      { name: 'save_routine', args: { phrase: 'good night', calls: kitchenOff } },
    ],
    [
      '以后我说晚安的时候，关掉厨房的灯',
      { name: 'save_routine', args: { phrase: '晚安', calls: kitchenOff } },
    ],
    [
      'let me know if the study drops below 17',
      { kind: 'ambiguous', candidates: [{ id: 'sensor.study_temperature' }] },
    ],
    ['set a timer for 5 minutes', { kind: 'timer', seconds: 300 }],
    ['what timers do I have?', { kind: 'list' }],
    ['取消定时', { kind: 'cancel', which: 'timer' }],
    ['turn on the lamp in 5 minutes', { kind: 'ambiguous' }],
  ])('%s', (text, expected) => expect(wish(text)).toMatchObject(expected));

  it.each([
    'turn off the kitchen light',
    "don't turn off the kitchen light in 5 minutes",
    'I turned off the kitchen light at 5',
    'was the garage open at 10?',
    'has the bathroom fan been on for 20 minutes?',
    'is the bathroom fan on for 20 minutes',
    'turn off the kitchen light tomorrow',
    'turn off the heating at 10 if nobody is home',
    'tell me if the garage is open',
    'tell me when the garage was opened',
    'set the kitchen light at 20%',
    'set the air conditioner at 22',
    'set the kitchen light brightness at 20',
    'remind me at 5 to book a table for tomorrow',
    '把厨房灯调亮一点',
    '空调调到二十二点五度',
    '打开一点窗帘',
    '窗帘关一点',
    '空调开了两个小时了',
    '别在十点关空调',
  ])('takes no plan from "%s"', (text) => expect(wish(text)).toBeUndefined());
});
