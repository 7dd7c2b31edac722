import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { planCommand } from '../../../agent/resolver/plan.ts';
import type { Situation } from '../../../agent/resolver/situation.ts';
import { Ontology } from '../../../home/ontology/ontology.ts';
import { utteranceOf } from '../../../language/utterance.ts';
import { type TestHome, testHome } from '../../support/demo-home.ts';
import { dryRun } from './dry-run.ts';

let rig: TestHome;
let situation: Situation;
beforeAll(async () => {
  rig = await testHome();
  situation = {
    ontology: new Ontology(rig.home),
    sight: () => true,
    room: 'parents_bedroom',
    now: Date.now(),
  };
});
afterAll(() => rig.close());

const run = (text: string, changes: Partial<Situation> = {}) => dryRun(text, { ...situation, ...changes });

const SURE = {
  'turn_on light.hall_light': [
    'pop the hall light on',
    'can the hall light be turned on?',
    '走廊灯帮忙开一下',
  ],
  'turn_off light.kitchen_light': [
    ...['kitchen light off cheers', 'shut the kitchen light down', "I'm off to bed, kitchen light off"],
    ...['厨房灯关了吧', '我要睡觉了，把厨房灯关了'],
  ],
  'turn_on light.parents_bedroom_light': ["it's too dark in here", 'I need some light', '太暗了', '来点光'],
  'turn_on light.study_light brightness_step_pct=-20': [
    ...[
      'the study light is too bright',
      'would you mind dimming the study light',
      'dim the study light more',
    ],
    ...['study light on / too bright', 'dim the study light / more', '打开书房的灯 / 太亮了'],
  ],
  'set_temperature climate.bedroom_thermostat temperature_step=1': [
    ...["I'm cold", "it's freezing, turn the heating up", 'heating up a degree', '有点冷', '冷死了'],
  ],
  'volume_set media_player.kitchen_speaker volume_step_pct=-10': [
    ...['turn it down', 'the music is too loud', "that's too loud turn it down", '音箱声音有点大'],
  ],
  'mute media_player.kitchen_speaker': ['turn off the sound', 'kill the volume'],
  'turn_on switch.coffee_machine': [
    'make me a cup of coffee',
    "I'd love a latte",
    '给我来杯咖啡',
    '我想喝咖啡',
  ],
  'open_valve valve.sprinklers': ['water the garden', '给花园浇水'],
  'start vacuum.robot_vacuum': [
    'do the hoovering',
    'tell the robot to clean the floor',
    '地太脏了，扫一下地',
  ],
  'turn_on light.garage_light': [
    ...['kitchen light on / no I meant the garage', 'kitchen light on / not the kitchen, the garage'],
    ...['打开厨房的灯 / 不对，是车库', '打开厨房的灯 / 不是厨房，是车库'],
  ],
  'turn_on light.study_light brightness_pct=30': [
    'study light to 50% / make that 30',
    '书房灯调到50% / 不对，30',
  ],
  'set_temperature climate.air_conditioner temperature=20': ['set the AC to 68 ºF', 'AC to 68˚F'],
  'add_item todo.shopping_list item=高跟鞋': ['购物清单加高跟鞋'],
  'add_item todo.shopping_list item=1,500 ml stock': ['add 1,500 ml stock to the shopping list'],
  'add_item todo.shopping_list item=Rice': ['add Rice and rice to the shopping list'],
};

describe.each(Object.entries(SURE))('does %s', (call, sentences) => {
  it.each(sentences)('%s', (text) => expect(run(text)).toBe(`do ${call}`));
});

it.each([
  ['turn on the wretched bathroom fan', 'turn_on fan.bathroom_fan'],
  ["the baby's asleep, pause the kitchen speaker", 'media_pause media_player.kitchen_speaker'],
  ["it's cold", 'set_temperature climate.bedroom_thermostat temperature_step=1'],
  ["I don't need the study light on", 'turn_off light.study_light'],
  ['I need to vacuum', 'start vacuum.robot_vacuum'],
  ["we're out of oat milk", 'add_item todo.shopping_list item=oat milk'],
  ['牛奶没了', 'add_item todo.shopping_list item=牛奶'],
  ['把那个破卫生间风扇打开', 'turn_on fan.bathroom_fan'],
])('only offers: %s', (text, call) => expect(run(text).replace(/^miss \w+, /, '')).toBe(`offer ${call}`));

it.each([
  ...[
    'is it too dark in here',
    "it's not too bright",
    'I like it dark',
    'it was too dark',
    'the soup is too hot',
  ],
  ...['how do I make coffee', 'he wants coffee', 'nice coffee, thanks', 'make two coffees', 'play some jazz'],
  ...[
    'turn off the shed light',
    'turn on the attic fan',
    'leave the hall light on',
    'kitchen light on / no lights on',
  ],
  ...['不冷', '今天太热了', '咖啡太苦了', '打开厨房的灯 / 不是走廊', '灯别关了'],
])('neither does nor offers: %s', (text) => expect(run(text)).toMatch(/^miss \w+$/));

it.each(['门锁了吧？', '请问厨房灯关了？', "it's too dark outside", 'we need coffee', 'can the AC heat'])(
  'changes nothing: %s',
  (text) => expect(run(text)).not.toMatch(/\bdo /),
);

it('takes the thermostat that is running', () => {
  expect(run('set the thermostat to 21', { room: null })).toBe(
    'do set_temperature climate.bedroom_thermostat temperature=21',
  );
});

it('answers from the right thing, or not at all', () => {
  expect(run("what's the temperature outside?")).toBe("Outside it's 9°C.");
  for (const text of ['any leaks?', 'is there a leak', '有没有漏水'])
    expect(run(text, { sight: ({ id }) => !id.includes('leak') })).toMatch(/^miss \w+$/);
  for (const text of ['is the teenager home?', 'is the child at home', 'where is the teenager'])
    expect(run(text, { sight: ({ domain }) => domain !== 'person' })).toMatch(/^miss \w+$/);
});

it('plans no complaint for later', () => {
  expect(planCommand("it's too cold", situation).kind).toBe('miss');
});

it.each([
  ['Hey Hearth, could you please set a timer? Thanks!', 'set a timer'],
  ['remind me to say thanks', 'remind me to say thanks'],
  ['ok thanks', 'thanks'],
  ['能不能帮我關燈？谢谢', '關燈'],
  ['门锁了吧？', '门锁了吧?'],
])('finds the gist of: %s', (text, gist) => expect(utteranceOf(text).gist).toBe(gist));

describe('whatever the order', () => {
  const english = [
    'turn off the kitchen light',
    'dim the study light',
    'make me a coffee',
    'lock the back door',
    'pause the music',
    'set the AC to 22 degrees',
    'close the blinds',
    'water the garden',
  ];
  const chinese = [
    '关掉厨房的灯',
    '把书房的灯调暗',
    '煮杯咖啡',
    '把后门锁上',
    '暂停音乐',
    '空调调到22度',
    '拉上窗帘',
  ];
  const within = (orders: string[], openers: string[], closers: string[]) =>
    fc.record({
      order: fc.constantFrom(...orders),
      opener: fc.constantFrom(...openers),
      closer: fc.constantFrom(...closers),
    });
  const polite = fc.oneof(
    within(
      english,
      ['', 'please ', 'Hey Hearth, ', 'could you ', 'ok, would you please ', 'do me a favour and '],
      ['', ' please', ', thanks!', ' cheers', ' for me 🙏', ", if you don't mind"],
    ),
    within(
      chinese,
      ['', '请', '麻烦你', '帮我', '你好，请帮我', '能不能帮我'],
      ['', '吧', '，谢谢', '，好吗？', '！'],
    ),
  );
  const MEANING = {
    en: [
      "don't #",
      'never #',
      'no need to #',
      '# at 7',
      '# tomorrow',
      '# on Friday',
      '# at dusk',
      '# in a bit',
      '# every morning',
      '# for ten minutes',
      '# after dinner',
      '# if it rains',
      'unless it rains, #',
      '# when I leave',
      '# except on Sundays',
      'he said #',
    ],
    zh: [
      '别#',
      '不要#',
      '先不#',
      '明天#',
      '周五#',
      '七点#',
      '十分钟后#',
      '每天早上#',
      '晚点#',
      '天黑以后#',
      '如果下雨就#',
      '下雨的话#',
      '等我走了#',
      '他说#',
    ],
  };

  it('courtesy changes nothing', () => {
    fc.assert(
      fc.property(polite, ({ order, opener, closer }) => {
        expect(run(order)).toMatch(/^do /);
        expect(run(opener + order + closer)).toBe(run(order));
      }),
      { seed: 14, numRuns: 400 },
    );
  });

  it('a negation, a time or a condition is never skipped, not even for a guess', () => {
    fc.assert(
      fc.property(polite, fc.nat(), ({ order, opener, closer }, pick) => {
        const wrappers = english.includes(order) ? MEANING.en : MEANING.zh;
        const wrapped = (wrappers[pick % wrappers.length] ?? '').replace('#', order);
        expect(run(opener + wrapped + closer)).toMatch(/^miss \w+$/);
      }),
      { seed: 14, numRuns: 800 },
    );
  });
});
