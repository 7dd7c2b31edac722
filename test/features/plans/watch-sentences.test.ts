import { expect, it } from 'vitest';
import { calls, startReading } from './reading.ts';

// The speaker's room has a thermostat and a light of its own. The study is at 18.4 °C and the bathroom at 68%.
const read = await startReading();
const of = (entity_id: string, test = {}) => ({ entity_id, ...test });
const [STUDY, DAMP] = ['sensor.study_temperature', 'sensor.bathroom_humidity'];
const [HEATER, FAN] = ['switch.study_heater', 'fan.bathroom_fan'];
const warm = { when: { not: of(STUDY, { below: 21 }) }, calls: calls('turn_off', HEATER) };

it.each<[string, object]>([
  ['书房低于十七度就把取暖器打开', { when: of(STUDY, { below: 17 }), calls: calls('turn_on', HEATER) }],
  ['when the study drops below 17 turn on the heater', { calls: calls('turn_on', HEATER), repeat: false }],
  ['turn the study heater off once it gets to 21', warm],
  ['书房到21度就把取暖器关了', warm],
  ['tell me when the bathroom humidity gets down to 50', { when: { not: of(DAMP, { above: 50 }) } }],
  ['只要走廊有人就开灯', { calls: calls('turn_on', 'light.hall_light'), repeat: true }],
  [
    '半夜要是有人开前门马上通知我',
    { when: of('binary_sensor.front_door_contact'), only_if: { after: '22:00', before: '06:00' } },
  ],
  ['洗衣机洗完了叫我晾衣服', { when: of('binary_sensor.washer'), message: '晾衣服' }],
  ['到家的时候提醒我收快递', { when: of('person.mum', { state: 'home' }), message: '收快递' }],
  ['家里没人的时候车库门开了就通知我', { when: of('cover.garage_door'), only_if: { not: {} }, repeat: true }],
  ['等爸爸回来再把浴室风扇打开', { when: of('person.dad'), calls: calls('turn_on', FAN) }],
  ['message me as soon as the front door is unlocked', { when: of('lock.front_door') }],
  ['if the garage has been open more than 5 minutes close it', { held_seconds: 300 }],
  ['电视开了两个小时就关掉', { when: of('media_player.tv'), held_seconds: 7200 }],
  ['走廊五分钟没人就关灯', { held_seconds: 300, calls: calls('turn_off', 'light.hall_light') }],
  ["if there's a leak turn on the bathroom fan", { when: of('binary_sensor.utility_room_leak') }],
  ['lmk when mum leaves work', { when: { not: of('person.mum', { state: 'Work' }) } }],
  ["tell me if the garage opens while i'm away", { only_if: of('person.mum', { state: 'away' }) }],
  ['tell me if the tv is on after 9pm', { held_seconds: 1, only_if: { after: '21:00' } }],
  ['tell me if the tv comes on after 9pm', { held_seconds: undefined }],
  ["if the bathroom fan's been on for 30 mins turn it off", { held_seconds: 1800, for_seconds: undefined }],
  ['when the washer is done tell me and turn on the bathroom fan', { calls: calls('turn_on', FAN) }],
  ['remind me to close the window if it rains', { message: 'close the window' }],
])('watches for "%s"', (text, args) =>
  expect(read(text)).toMatchObject({ now: [], later: [{ name: 'watch', args }] }),
);

it.each([
  '浴室湿度超过75就开风扇，降到60再关',
  'when the bathroom humidity goes above 75 turn on the fan and turn it off when it drops below 60',
])('makes two watches of "%s"', (text) =>
  expect(read(text)).toMatchObject({
    later: [
      { args: { when: of(DAMP, { above: 75 }), calls: calls('turn_on', FAN) } },
      { args: { when: of(DAMP, { below: 60 }), calls: calls('turn_off', FAN) } },
    ],
  }),
);

it('starts what "until" will stop, unless its end has come already', () => {
  expect(read('turn on the study heater until it reaches 21')).toMatchObject({
    now: [{ calls: calls('turn_on', HEATER) }],
    later: [{ args: warm }],
  });
  expect(read('turn on the study heater until it reaches 17')).toEqual({
    kind: 'check',
    condition: { not: of(STUDY, { below: 17 }) },
  });
});

it.each<[string, object]>([
  ["tell me if dad's not back by 10", { only_if: { not: of('person.dad') } }],
  ['爸爸要是十点还没到家就告诉我', { only_if: { not: of('person.dad') } }],
  ['at 10pm check the back door is locked', { only_if: { not: of('lock.back_door', { state: 'locked' }) } }],
  ['晚上十点就把车库门关上', { calls: calls('close_cover', 'cover.garage_door') }],
  ['晚上十点车库门还开着就关上', { calls: calls('close_cover', 'cover.garage_door') }],
  ['十点爸爸还没回来就提醒我给他打电话', { only_if: { not: of('person.dad') }, message: '给他打电话' }],
  [
    'remind me to lock up if the back door is still unlocked at 10pm',
    { only_if: of('lock.back_door'), message: 'lock up' },
  ],
])('checks at ten: "%s"', (text, args) =>
  expect(read(text)).toMatchObject({
    later: [{ name: 'schedule', args: { at: '2026-03-10 22:00', ...args } }],
  }),
);

it.each([
  '电视开着就关掉',
  '浴室风扇开十分钟就关',
  '打开电视后把落地灯打开',
  '如果明天不下雨就浇花',
  'if the leak sensor is dry open the sprinklers',
  '先开走廊灯再关厨房灯',
  '厨房灯关了再把走廊灯打开',
  '打开电视再把落地灯打开',
  '把落地灯调到50再打开电视',
  '前门锁了吗？锁了就把走廊灯打开',
  '如果爸爸还没回来就打开走廊灯',
  'warn me if it goes over 80',
  'let me know if it goes above 8',
  '超过8度就告诉我',
  "don't tell me when the washer finishes",
])('stores nothing for "%s"', (text) => expect(read(text)).toBeUndefined());
