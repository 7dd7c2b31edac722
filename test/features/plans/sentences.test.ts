import { describe, expect, it } from 'vitest';
import { calls, startReading } from './reading.ts';

const read = await startReading();
const stores = (name: string, ...all: object[]) => ({ now: [], later: all.map((args) => ({ name, args })) });
const acOff = calls('turn_off', 'climate.air_conditioner');
const kitchenOff = calls('turn_off', 'light.kitchen_light');
const [fanOn, fanOff] = [calls('turn_on', 'fan.bathroom_fan'), calls('turn_off', 'fan.bathroom_fan')];
const garage = { entity_id: 'cover.garage_door' };
const washer = { when: { entity_id: 'binary_sensor.washer' } };
const WEEKDAYS = 'FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR';

it.each([
  ['bathroom fan for 20 min', 1200],
  ['Can you run the bathroom fan for an hour and a half?', 5400],
  ['for twenty-five minutes, turn on the bathroom fan', 1500],
  ['keep the bathroom fan on until 4pm', 7200],
  ['bathroom fan on for 10', 600],
  ['浴室风扇开20分钟', 1200],
  ['浴室风扇开到下午四点', 7200],
  ['打开浴室风扇一个半小时', 5400],
  ['开半小时浴室风扇', 1800],
])('the timed action "%s"', (text, seconds) =>
  expect(read(text)).toMatchObject({ now: [{ seconds, calls: fanOn }], later: [] }),
);

describe('schedules and reminders', () => {
  it.each<[string, object]>([
    ['AC off in two minutes', { in_seconds: 120, calls: acOff }],
    ['過十五分鐘把空調關了', { in_seconds: 900, calls: acOff }],
    ['turn off the kitchen light at 10', { at: '2026-03-10 22:00', calls: kitchenOff }],
    ['今晚十点半关厨房的灯', { at: '2026-03-10 22:30', calls: kitchenOff }],
    ['明天早上7点打开浴室风扇20分钟', { at: '2026-03-11 07:00', for_seconds: 1200 }],
    [
      'bathroom fan on from 7pm to 9pm every day',
      { at: '2026-03-10 19:00', repeat: 'FREQ=DAILY', for_seconds: 7200 },
    ],
    [
      'every weekday at 11pm turn off the kitchen light',
      { at: '2026-03-10 23:00', repeat: WEEKDAYS, calls: kitchenOff },
    ],
    ['每周一三五早上八点提醒我倒垃圾', { repeat: 'FREQ=WEEKLY;BYDAY=MO,WE,FR', message: '倒垃圾' }],
    ['on school nights tell me if the garage is open at 10', { at: '2026-03-10 22:00', only_if: garage }],
    [
      'every night at 10, if the garage is open, close it',
      { only_if: garage, calls: calls('close_cover', 'cover.garage_door') },
    ],
    ['每晚十点如果车库门还开着就告诉我', { at: '2026-03-10 22:00', only_if: garage }],
    ['turn off the kitchen light at 10pm if nobody is home', { calls: kitchenOff, only_if: { not: {} } }],
    ['remind me in 10 minutes to call Grandma', { in_seconds: 600, message: 'call Grandma' }],
    [
      'Remind me to soak the beans for 2 hours tomorrow morning',
      { at: '2026-03-11 08:00', message: 'soak the beans for 2 hours' },
    ],
    [
      'remind me on the 1st of every month to pay the rent',
      { repeat: 'FREQ=MONTHLY;BYMONTHDAY=1', message: 'pay the rent' },
    ],
    [
      'remind me every day at 8am to take pills for 5 days',
      { repeat: expect.stringContaining('UNTIL=20260315T235959'), message: 'take pills' },
    ],
    [
      'remind me an hour before the flight tomorrow at 11am',
      { at: '2026-03-11 10:00', message: 'the flight (11:00)' },
    ],
    ['明天上午11点的飞机，提前半小时提醒我', { at: '2026-03-11 10:30', message: '飞机（11:00）' }],
    ['remind me at 16:45 EST to call Bob', { at: '2026-03-10 20:45', message: 'call Bob' }],
    [
      'remind me at 5 to book a table for tomorrow',
      { at: '2026-03-10 17:00', message: 'book a table for tomorrow' },
    ],
    ['明天早上8点提醒我下午3点开会', { at: '2026-03-11 08:00', message: '下午3点开会' }],
    [
      'remind me at 9pm to check if the garage is open',
      { only_if: undefined, message: 'check if the garage is open' },
    ],
    ['remind me at 9pm to go out if the garage is open', { only_if: garage, message: 'go out' }],
    ['蒸鱼，八分钟后叫我', { in_seconds: 480, message: '蒸鱼' }],
    ['提醒我半小時後關火', { in_seconds: 1800, message: '關火' }],
    ['remind me at quarter past 5pm to leave', { at: '2026-03-10 17:15' }],
    ['remind me a week on Friday to call Bob', { at: '2026-03-20 09:00', message: 'call Bob' }],
    ['remind me two days before 30 March at 9am to pay', { at: '2026-03-28 09:00' }],
    ['remind me to call Bob tomorrow lunchtime', { at: '2026-03-11 12:00', message: 'call Bob' }],
    ['remind me to pay at the end of the month', { at: '2026-03-31 09:00', message: 'pay' }],
    [
      'remind me every 3 months to descale',
      { at: '2026-03-10 09:00', repeat: expect.stringContaining('=3') },
    ],
    ['remind me every hour between 9 and 5 to drink', { repeat: expect.stringMatching(/=9,.*,17$/) }],
    ['remind me at 6pm to practise except weekends', { repeat: WEEKDAYS, message: 'practise' }],
    ['ping me at 4pm about the parcel', { at: '2026-03-10 16:00', message: 'the parcel' }],
    ['晚上九点记得叫我吃药，别喝茶', { at: '2026-03-10 21:00', message: '吃药，别喝茶' }],
    ['下午五点提醒我买明天的菜', { at: '2026-03-10 17:00', message: '买明天的菜' }],
    ['空调定时两小时关', { in_seconds: 7200, calls: acOff }],
    ['turn off the AC in 15', { in_seconds: 900, calls: acOff }],
    ['turn off the AC when its 5 oclock', { at: '2026-03-10 17:00', calls: acOff }],
    ['以后每天早上八点自动关空调', { repeat: 'FREQ=DAILY', calls: acOff }],
    ['wake me at 7 tomorrow', { at: '2026-03-11 07:00' }],
    ['remind me at 8am to move the car tomorrow', { at: '2026-03-11 08:00', message: 'move the car' }],
    ['remind me at 8pm to take that pill every day', { repeat: 'FREQ=DAILY' }],
    ['remind me at 9pm to check that the door is locked every night', { repeat: 'FREQ=DAILY' }],
    ['remind me at 9pm to lock up and turn off the AC', { message: 'lock up and turn off the AC' }],
    ['turn off the AC at 5pm, remind me', { message: 'turn off the AC' }],
    ['remind me at 7pm to ring Bob, no wait, 8pm', { at: '2026-03-10 20:00', message: 'ring Bob' }],
    ['remind me tomorrow at 7pm, sorry, 8 to ring Bob', { at: '2026-03-11 20:00', message: 'ring Bob' }],
    ['remind me at 7pm tomorrow to ring Bob, actually Friday', { at: '2026-03-13 19:00' }],
    ['remind me in 10 minutes to stir, no wait 15', { in_seconds: 900, message: 'stir' }],
    ['晚上七点关空调，不对，八点', { at: '2026-03-10 20:00', calls: acOff }],
    ['半小时后开浴室风扇，开一个小时', { in_seconds: 1800, for_seconds: 3600, calls: fanOn }],
    ['bathroom fan on at 3pm, leave it on for an hour', { at: '2026-03-10 15:00', for_seconds: 3600 }],
    [
      'run the bathroom fan for 10 minutes every morning at 6 until Friday',
      { repeat: 'FREQ=DAILY;UNTIL=20260313T235959Z', for_seconds: 600 },
    ],
  ])('%s', (text, args) => expect(read(text)).toMatchObject(stores('schedule', args)));

  it.each([
    ['remind me at 3pm to ', 'reschedule the dentist to Monday'],
    ['remind me at 3pm to ', 'move the dentist from Monday to Thursday'],
    ['remind me at 3pm to ', 'postpone the delivery until Monday'],
    ['remind me today at 3pm to ', 'keep the parcel until Monday'],
    ['remind me at 3pm to ', 'tell Sam that swimming is every Wednesday'],
    ['remind me at 3pm to ', "say we're away next week"],
    ['下午三点提醒我', '把会议改到周四'],
    ['下午三点提醒我', '把会议从周三改到周五'],
  ])('keeps a time that belongs to the text: %s%s', (opening, message) =>
    expect(read(opening + message)).toEqual(
      expect.objectContaining(stores('schedule', { at: '2026-03-10 15:00', message })),
    ),
  );

  it.each<[string, object]>([
    ['remind me at 5pm to pay Sam and cancel the cat reminder', { kind: 'several' }],
    ['remind me to move the dentist to Monday', { kind: 'lacks', what: 'reminder' }],
    ['remind me at 6pm to tell Sam that he must practise every day', { kind: 'which_time' }],
    ['remind me at 6pm to say the shop is shut until Friday', { kind: 'which_time' }],
    ['remind me to book the table for 7pm, no wait, 8pm', { kind: 'unread' }],
    ['coffee machine on at 6:45 on weekdays', { kind: 'which_time' }],
    ['每天六点半开客厅窗帘', { kind: 'which_time' }],
    ['remind me on 4/5 at 13:00 to pay', { kind: 'which_time' }],
    ['remind me next week at 10am to renew', { kind: 'lacks', what: 'day' }],
    [
      'remind me to book the table for 7 pm tomorrow',
      { kind: 'lacks', what: 'reminder', unless_model: false },
    ],
    ['remind me tomorrow to call Sam after lunch', { kind: 'lacks', what: 'reminder' }],
    ['remind me at 8pm to take pills twice a day', { kind: 'lacks', what: 'reminder' }],
    ['turn off the kitchen light tomorrow', { kind: 'lacks', what: 'hour' }],
    ['turn on the lamp in 5 minutes', { kind: 'ambiguous' }],
    ["remind me at 5pm to water the plants if it's a nice day", { kind: 'unread' }],
    ['remind me at 9am to call Sam on Boxing Day', { kind: 'unread' }],
    ['八点提醒我如果天气好就去跑步', { kind: 'unread' }],
    ['明早八点提醒我带伞，天不好的话', { kind: 'unread' }],
    ['remind me at 5pm to buy milk provided the shop is open', { kind: 'unread' }],
    ['remind me in 2 or 3 hours to eat', { kind: 'lacks' }],
    ['remind me at 8pm to take pills all week', { kind: 'stray', words: 'all week' }],
    ['remind me tmrw 8 dentist', { kind: 'stray', words: '8' }],
    ['晚上八点提醒我吃药，连续五天', { kind: 'stray' }],
    ['下午五点提醒我告诉爸爸明天开家长会', { kind: 'which_time' }],
    ['wake me at 7', { kind: 'which_time' }],
  ])('"%s" leaves something open', (text, doubt) => expect(read(text)).toMatchObject(doubt));

  it('keeps what may be a time in the text only on being told to', () => {
    const text = 'remind me at 5pm to call Bob wensday';
    expect(read(text, { isText: true })).toMatchObject(
      stores('schedule', { at: '2026-03-10 17:00', message: 'call Bob wensday' }),
    );
    expect(read(text, { retold: 'wensday', told: { weekday: 3 } })).toMatchObject(
      stores('schedule', { at: '2026-03-11 17:00', message: 'call Bob' }),
    );
  });

  it('keeps a repeat whose hour had to be asked for', () => {
    const told = { clock: { hour: 19, minute: 0, exact: true } };
    expect(read('remind me every day after dinner to take pills', { told })).toMatchObject(
      stores('schedule', { repeat: 'FREQ=DAILY', message: 'take pills' }),
    );
  });
});

it.each<[string, object[], object[]]>([
  [
    'turn on the bathroom fan and turn it off in 10 minutes',
    [{ calls: fanOn }],
    [{ in_seconds: 600, calls: fanOff }],
  ],
  ['打开浴室风扇，十分钟后关掉', [{ calls: fanOn }], [{ in_seconds: 600, calls: fanOff }]],
  [
    'kitchen light off now and the hall in 10 minutes',
    [{ calls: kitchenOff }],
    [{ calls: calls('turn_off', 'light.hall_light') }],
  ],
  [
    'bathroom fan on till 11pm and kitchen light off',
    [
      { calls: fanOn, seconds: expect.any(Number) },
      { calls: kitchenOff, seconds: undefined },
    ],
    [],
  ],
  ['现在关厨房灯，十分钟后关浴室风扇', [{ calls: kitchenOff }], [{ in_seconds: 600, calls: fanOff }]],
  ['turn off the kitchen light and the hall light in 10 minutes', [], [{ in_seconds: 600 }]],
  ['in 10 minutes turn off the AC and lock the front door', [], [{ in_seconds: 600 }, { in_seconds: 600 }]],
  [
    'bathroom fan on in 5 minutes and turn it off 10 minutes later',
    [],
    [{ in_seconds: 300 }, { in_seconds: 900 }],
  ],
  [
    'turn on the bathroom fan at 10pm on Friday and off at 6am',
    [],
    [{ at: '2026-03-13 22:00' }, { at: '2026-03-14 06:00' }],
  ],
  [
    'turn on the bathroom fan at 7am and off at 9am on weekdays',
    [],
    [
      { repeat: WEEKDAYS, calls: fanOn },
      { repeat: WEEKDAYS, calls: fanOff },
    ],
  ],
  [
    'remind me every day at 8am and 8pm to take my pills',
    [],
    [{ at: '2026-03-11 08:00' }, { at: '2026-03-10 20:00' }],
  ],
  [
    'turn off the kitchen light and remind me in 10 minutes to stir',
    [{ calls: kitchenOff }],
    [{ message: 'stir' }],
  ],
  ['set a timer for 5 minutes and turn off the kitchen light', [{ calls: kitchenOff }], [{ seconds: 300 }]],
  ['下午五点提醒我接孩子，六点提醒我做饭', [], [{ message: '接孩子' }, { message: '做饭' }]],
  [
    'remind me at 9am tomorrow and Friday to call',
    [],
    [{ at: '2026-03-11 09:00' }, { at: '2026-03-13 09:00' }],
  ],
  [
    'remind me tomorrow at 9am to ring the vet and at 5pm to fetch the cat',
    [],
    [
      { at: '2026-03-11 09:00', message: 'ring the vet' },
      { at: '2026-03-11 17:00', message: 'fetch the cat' },
    ],
  ],
  [
    '提醒我明天交电费，后天交水费',
    [],
    [{ message: '交电费' }, { at: '2026-03-12 09:00', message: '交水费' }],
  ],
  [
    'remind me at 5 to call Bob and turn on the bathroom fan now',
    [{ calls: fanOn }],
    [{ message: 'call Bob' }],
  ],
  [
    '下午五点提醒我买菜，把鸡蛋加到购物清单',
    [{ calls: calls('add_item', 'todo.shopping_list') }],
    [{ message: '买菜' }],
  ],
  [
    'turn off the AC at 5pm and remind me 10 minutes before',
    [],
    [{ calls: acOff }, { at: '2026-03-10 16:50' }],
  ],
  [
    'bathroom fan on in 5 minutes and off again 10 minutes after that',
    [],
    [{ in_seconds: 300 }, { in_seconds: 900 }],
  ],
  [
    'turn on the bathroom fan for 20 minutes and the hall light for 5',
    [{ seconds: 1200 }, { seconds: 300 }],
    [],
  ],
  [
    'set the AC to 23 for 15 minutes then 18',
    [{}],
    [{ in_seconds: 900, calls: [{ data: { temperature: 18 } }] }],
  ],
  ['if the study temperature goes above 30 turn on the bathroom fan', [], [{ calls: fanOn }]],
  ['if the study temperature goes above 10 turn on the bathroom fan', [{ calls: fanOn }], [{ calls: fanOn }]],
])('each clause of "%s" has its own time', (text, atOnce, later) =>
  expect(read(text)).toMatchObject({ now: atOnce, later: later.map((args) => ({ args })) }),
);

it.each<[string, object]>([
  ['tell me when the washer finishes', { ...washer, repeat: false }],
  ['洗衣机洗完了提醒我晾衣服', { ...washer, message: '晾衣服' }],
  ['tell me if the garage is open for 10 minutes', { when: garage, held_seconds: 600, repeat: true }],
  ['车库门开着超过十分钟就通知我', { when: garage, held_seconds: 600 }],
  ['tell me if the garage is left open', { when: garage }],
  ["let me know if there's a leak", { when: { entity_id: 'binary_sensor.utility_room_leak' } }],
  [
    'tell me if the study temperature drops below 16',
    { when: { entity_id: 'sensor.study_temperature', below: 16 } },
  ],
  ['tell me if any door is unlocked after 11pm', { when: { any: [{}, {}] }, only_if: { after: '23:00' } }],
  ['晚上11点以后车库门打开就通知我', { when: garage, only_if: { after: '23:00' } }],
  ['tell me if the garage opens while nobody is home', { when: garage, only_if: { not: {} } }],
  ['tell me if the garage opens tonight', { when: garage, during: 'tonight' }],
  [
    'remind me to call Sam when I get home',
    { when: { entity_id: 'person.mum', state: 'home' }, message: 'call Sam' },
  ],
  ['send me a picture when the garage opens', { when: garage, camera: 'camera.driveway_camera' }],
  ['when the garage opens turn on the bathroom fan for 5 minutes', { calls: fanOn, for_seconds: 300 }],
  [
    'tell me if the garage is open for 5 minutes at night',
    { held_seconds: 300, only_if: { after: '22:00' } },
  ],
  ['洗衣机洗完后十分钟提醒我晾衣服', { ...washer, after_seconds: 600 }],
  ['tell me next time the garage opens, but only after 9pm', { repeat: false, only_if: { after: '21:00' } }],
  ['洗衣机洗完十分钟后提醒我晾衣服', { ...washer, after_seconds: 600, message: '晾衣服' }],
])('the watch "%s"', (text, args) => expect(read(text)).toMatchObject(stores('watch', args)));

it.each<[string, object]>([
  ['when I say good night, turn off the kitchen light', { phrase: 'good night', calls: kitchenOff }],
  ['when I say all lights off, turn off the kitchen light', { phrase: 'all lights off', calls: kitchenOff }],
  [
    'when I say bedtime turn off the kitchen light, turn on the bathroom fan',
    { phrase: 'bedtime', calls: [...kitchenOff, ...fanOn] },
  ],
  ['以后我说晚安的时候，关掉厨房的灯', { phrase: '晚安', calls: kitchenOff }],
  ['我说睡觉关厨房灯，打开浴室风扇', { phrase: '睡觉', calls: [...kitchenOff, ...fanOn] }],
  ['make a routine called bedtime: kitchen light off', { phrase: 'bedtime', calls: kitchenOff }],
  [
    'make a routine called bedtime that turns off the kitchen light and switches on the bathroom fan',
    { phrase: 'bedtime', calls: [...kitchenOff, ...fanOn] },
  ],
])('the routine "%s"', (text, args) => expect(read(text)).toMatchObject(stores('save_routine', args)));

it.each<[string, object]>([
  ['set a timer for ten minutes please', { seconds: 600, name: undefined }],
  ['start a 5-minute timer', { seconds: 300, name: undefined }],
  ['10 minute egg timer', { seconds: 600, name: 'egg' }],
  ['set a timer for 10 minutes for the eggs', { seconds: 600, name: 'eggs' }],
  ['设一个十分钟的计时器', { seconds: 600, name: undefined }],
  ['煮蛋计时8分钟', { seconds: 480, name: '煮蛋' }],
  ['timer 12 min pasta', { seconds: 720, name: 'pasta' }],
  ['give me 14 minutes for the rice', { seconds: 840, name: 'rice' }],
  ['炖汤定时四十五分钟', { seconds: 2700, name: '炖汤' }],
  ['set a timer for 10 minutes, no, 12', { seconds: 720 }],
  ['toast timer 3', { seconds: 180, name: 'toast' }],
  ['蒸鱼定个八分钟', { seconds: 480, name: '蒸鱼' }],
])('the timer "%s"', (text, args) => expect(read(text)).toMatchObject(stores('start_timer', args)));

it.each<[string, object]>([
  ['whats scheduled', { kind: 'list' }],
  ['what are you watching for', { kind: 'list' }],
  ['stop watching the fridge', { kind: 'cancel', which: { kinds: ['watch'], name: 'fridge' } }],
])('about plans: "%s"', (text, request) => expect(read(text)).toMatchObject(request));

it.each([
  'turn off the kitchen light',
  'timer 5 min left',
  "remind me at 5pm to leave, and what's the temperature in the study?",
  'what plans do I have tomorrow',
  'cancel my plans tomorrow',
  'give me 5 minutes',
  'no TV tonight',
  'book the vet for Tuesday at 4pm and remind me an hour before',
  'open the curtains tomorrow, not now',
  'heating on for 6',
  'stop watching tv',
  "don't turn off the kitchen light in 5 minutes",
  "don't set a timer for 5 minutes",
  'I turned off the kitchen light at 5',
  'was the garage open at 10?',
  'has the bathroom fan been on for 20 minutes?',
  'is the bathroom fan on for 20 minutes',
  "if it's after 10pm, turn off the kitchen light",
  'tell me if the garage is open',
  'tell me when the garage was opened',
  'set the kitchen light at 20%',
  'set the air conditioner at 22',
  'set the kitchen light brightness at 20',
  'dim the kitchen light from 10 to 6',
  'remind the kids at 8pm to brush their teeth',
  'remind me and Dad at 5pm to leave',
  '晚上八点提醒我妈吃药',
  '把厨房灯调亮一点',
  '空调调到二十二点五度',
  '窗帘关一点',
  '今天太干了，把加湿器打开',
  '空调开了两个小时了',
  '别在十点关空调',
  'stop the smoke alarm',
  '关掉卧室那个',
  '八点别提醒我吃药',
  'did you remind me at 5pm',
  'tell me about the weather tomorrow',
  'if the garage is open, close it',
])('takes no plan from "%s"', (text) => expect(read(text)).toBeUndefined());
