import { expect, test } from 'vitest';
import { languages } from '../../../core/language.ts';
import { plainText } from '../../../core/markdown.ts';
import { messagesOf } from '../../../core/translate.ts';
import { type Answer, judge, snapshotOf } from '../../../home/actions/judge.ts';
import { wordReceipts } from '../../../home/actions/receipt-text.ts';
import { services } from '../../../home/actions/services.ts';
import { describeSteps } from '../../../home/actions/step-text.ts';
import { entity, homeOf } from './fixed-home.ts';

type State = string | [string, object];

function receipt(service: string, name: string, before: State, after: State, data = {}, answer?: Answer) {
  const entityId = `${service.split('.')[0]}.${name}`;
  const at = (state: State) =>
    Array.isArray(state) ? entity(entityId, name, ...state) : entity(entityId, name, state);
  return judge(homeOf(at(after)), { entityId, service, data }, snapshotOf(at(before)), answer);
}

const warm = (temperature: number): State => ['heat', { temperature }];
const blind = (current_position: number): State => ['open', { current_position }];

test.each([
  [receipt('light.turn_off', '灯', 'on', 'off'), 'done', 'Turned off 灯.', '已关闭灯。'],
  [receipt('light.turn_off', '灯', 'off', 'off'), 'already', '灯 is already off.', '灯本来就关着。'],
  [receipt('light.turn_on', '灯', 'unavailable', 'unavailable'), 'offline', '灯 is offline.', '灯已离线。'],
  [
    receipt('light.turn_on', '灯', 'off', 'off'),
    'unknown',
    "灯 hasn't confirmed and still shows as off.",
    '灯没有反馈，目前看仍然关着。',
  ],
  [
    receipt('light.turn_on', '灯', 'off', 'off', {}, 'refused'),
    'failed',
    "That didn't work: 灯 is still off.",
    '操作失败，灯仍然关着。',
  ],
  [
    receipt('light.turn_on', '灯', 'off', ['on', { brightness: 102 }], { brightness_pct: 40 }),
    'done',
    'Set 灯 to 40% brightness.',
    '已将灯设为 40% 亮度。',
  ],
  [
    receipt('light.turn_on', '灯', 'off', ['on', { color_temp_kelvin: 2631 }], { color_temp_kelvin: 2631 }),
    'done',
    'Set 灯 to warm white (2631 K).',
    '已将灯设为暖白光（2631K）。',
  ],
  [
    receipt('light.turn_on', '灯', 'off', ['on', { brightness: 255 }], { brightness_pct: 40 }),
    'unknown',
    "灯 hasn't confirmed, so I can't tell whether it worked.",
    '灯没有反馈，无法确认是否成功。',
  ],
  [receipt('lock.lock', '门', 'unlocked', 'jammed'), 'failed', '门 is jammed.', '门卡住了。'],
  [receipt('lock.lock', '门', 'unlocked', 'locking'), 'moving', '门 is locking…', '门正在上锁…'],
  [receipt('lock.lock', '门', 'unlocked', 'locked', {}, 'unknown'), 'done', 'Locked 门.', '已锁上门。'],
  [receipt('cover.open_cover', '帘', blind(30), blind(50)), 'moving', '帘 is moving…', '帘正在移动…'],
  [
    receipt('climate.set_temperature', '空调', warm(20), warm(22), { temperature: 22 }),
    'done',
    'Set 空调 to 22°C.',
    '已将空调设为 22°C。',
  ],
  [
    receipt('climate.set_temperature', '空调', warm(22), warm(22), { temperature: 22 }),
    'already',
    '空调 is already set to 22°C.',
    '空调已经是 22°C 了。',
  ],
  [
    receipt('climate.set_hvac_mode', '空调', 'off', 'cool', { hvac_mode: 'cool' }),
    'done',
    'Set 空调 to cool mode.',
    '已将空调设为制冷模式。',
  ],
  [receipt('script.turn_on', '晚安', 'off', 'off'), 'done', 'Ran 晚安.', '已运行晚安。'],
  [
    receipt('script.turn_on', '晚安', 'off', 'off', {}, 'unknown'),
    'unknown',
    "晚安 hasn't confirmed, so I can't tell whether it worked.",
    '晚安没有反馈，无法确认是否成功。',
  ],
])('one device, case %#', (one, status, english, chinese) => {
  expect([one.status, wordReceipts('en', [one]), wordReceipts('zh', [one])]).toEqual([
    status,
    english,
    chinese,
  ]);
});

test.each([
  ['light.turn_on', { rgb_color: [0, 0, 128] }, { rgb_color: [0, 0, 255] }, 'done'],
  ['light.turn_on', { rgb_color: [0, 0, 128] }, { rgb_color: [255, 0, 0] }, 'unknown'],
  ['fan.set_percentage', { percentage: 50 }, { percentage: 50, percentage_step: 100 / 3 }, 'done'],
  ['fan.set_percentage', { percentage: 50 }, { percentage: 66, percentage_step: 100 / 3 }, 'done'],
  ['fan.set_percentage', { percentage: 50 }, { percentage: 33, percentage_step: 100 / 3 }, 'unknown'],
])('%s with %j, reported as %j, is %s', (service, data, reported, status) => {
  expect(receipt(service, 'It', 'off', ['on', reported], data).status).toBe(status);
});

test('many devices are counted, and troubles are named', () => {
  const lights = Array.from({ length: 11 }, (_, at) => receipt('light.turn_off', `L${at}`, 'on', 'off'));
  const all = [...lights, receipt('light.turn_off', 'Porch Light', 'unavailable', 'unavailable')];
  expect(wordReceipts('en', all)).toBe('Turned off 11 of 12 lights. Porch Light is offline.');
  expect(wordReceipts('zh', all)).toBe('已关闭 12 盏灯中的 11 盏。Porch Light 已离线。');
  expect(wordReceipts('en', [...lights, receipt('light.turn_off', 'Porch Light', 'off', 'off')])).toBe(
    'Turned off 11 lights. Porch Light is already off.',
  );
});

test('a verb agrees with a plural name', () => {
  const said = ['Lights', 'Glass', 'Upstairs'].map((name) =>
    wordReceipts('en', [receipt('light.turn_off', name, 'off', 'off')]),
  );
  expect(said).toEqual(['Lights are already off.', 'Glass is already off.', 'Upstairs is already off.']);
});

test('doors are always named', () => {
  const doors = ['A', 'B', 'C', 'D'].map((name) => receipt('lock.unlock', name, 'locked', 'unlocked'));
  expect(wordReceipts('en', doors)).toBe('Unlocked A, B, C and D.');
});

test('items for one list share a sentence, and one that failed is named', () => {
  const add = (item: string, answer?: Answer) => receipt('todo.add_item', '清单', '1', '2', { item }, answer);
  expect(wordReceipts('zh', [add('牛奶'), add('鸡蛋')])).toBe('已将“牛奶”和“鸡蛋”加入清单。');
  expect(wordReceipts('en', [add('milk'), add('eggs', 'refused')])).toBe(
    "Added “milk” to 清单. That didn't work for 清单 (“eggs”).",
  );
});

test('a name stays text', () => {
  const name = '**[x](y)** {{what}} $t(a) <b>';
  expect(plainText(wordReceipts('en', [receipt('light.turn_off', name, 'on', 'off')]))).toBe(
    `Turned off ${name}.`,
  );
});

test('an approval names each device and route, and never a code', () => {
  const home = homeOf(entity('lock.front', 'Front Door', 'locked'), entity('script.hi', 'Welcome', 'off'));
  const steps = [
    { entityId: 'script.hi', service: 'script.turn_on', data: {} },
    { entityId: 'lock.front', service: 'lock.unlock', data: { code: '1234' }, via: 'script.hi' },
  ];
  expect(describeSteps('en', steps, home)).toBe('- Run Welcome\n- Unlock Front Door (through Welcome)');
});

test.each([
  ['en', { start_date_time: '2027-03-01 14:00' }, '(Mon 1 Mar 2027 14:00)'],
  ['zh', { start_date_time: '2027-03-01T14:00:00' }, '（2027年3月1日 周一 14:00）'],
  ['en', { start_date: '2027-03-01' }, '(Mon 1 Mar 2027)'],
  ['en', { start_date_time: '2027-03-01T06:00:00Z' }, '(Mon 1 Mar 2027 06:00 UTC)'],
  ['en', { start_date_time: '2027-03-01T14:00:00+08:00' }, '(Mon 1 Mar 2027 14:00 UTC+8)'],
  ['en', { start_date_time: 'soon' }, '(soon)'],
])('%s words the start of an event given as %j', (language, start, words) => {
  const step = {
    entityId: 'calendar.family',
    service: 'calendar.create_event',
    data: { summary: 'Dentist', ...start },
  };
  const home = homeOf(entity('calendar.family', 'Family', 'off'));
  expect(plainText(describeSteps(language, [step], home))).toContain(words);
});

test.each(languages)('%s words every verb of the catalogue', (language) => {
  const { verbs } = messagesOf(language).receipts as { verbs: object };
  expect([...services.values()].filter(({ verb }) => !(verb in verbs))).toEqual([]);
});
