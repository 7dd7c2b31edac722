import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { planCommand } from '../../../agent/resolver/plan.ts';
import { Ontology } from '../../../home/ontology/ontology.ts';
import { hangsOnSomething } from '../../../language/conditionals.ts';
import { utteranceOf } from '../../../language/utterance.ts';
import { type TestHome, testHome } from '../../support/demo-home.ts';
import { dryRun } from './dry-run.ts';
import { speakerIn } from './speaker.ts';

const situation = speakerIn('living_room');

const run = (text: string): string => dryRun(text, situation);

const SURE = {
  'do turn_off light.kitchen_light': [
    "dinner's ready, turn off the kitchen light",
    'turn the kitchen light off its been on all day',
    'someone left the kitchen light on, can you turn it off',
    'nobody is in the kitchen so turn off the light',
    'turn off the hall light, no, the kitchen light',
    "I don't need the kitchen light on",
    'um trn teh kitchen lightsss off 👍',
    '厨房没人，把灯关了',
    '厨房灯好像没关，帮我关掉',
    '关了厨房的灯',
    '算了，厨房灯关了吧',
    'heading out, turn off the kitchen light',
    'off to bed turn off the kitchen light',
    'kitchen light on / wrong, turn it off',
    '关掉走廊灯，不对，是厨房灯',
  ],
  'do volume_set media_player.tv volume_step_pct=-10': [
    "the baby's asleep, turn the TV down",
    '孩子睡着了，电视小点声',
  ],
  'do turn_on light.hall_light; do turn_on fan.bathroom_fan': ['开走廊灯开风扇'],
  'do turn_off light.teenager_bedroom_light': ["turn off the light in the teenager's room"],
  'do set_temperature climate.air_conditioner temperature=26': ['AC 26', '空调26', 'set the AC to 22, no 26'],
  'do set_temperature climate.bedroom_thermostat temperature=19': ['set the thermostat to 19'],
  'do set_temperature climate.air_conditioner temperature_step=1': ['make it warm in here'],
  'do media_pause media_player.kitchen_speaker': ['stop the music', '别放了'],
  'do turn_on light.study_light brightness_step_pct=-20': [
    'study light on / too bright',
    '打开书房灯 / 太亮了',
  ],
  'do turn_on light.study_light brightness_step_pct=20': ['study lights up'],
  'do turn_on light.floor_lamp; do turn_on light.floor_lamp brightness_pct=25': [
    'turn on the floor lamp and dim it',
  ],
  'do turn_on light.floor_lamp,light.table_lamp color_name=blue': [
    'make the lounge light blue',
    'lounge lights blue',
  ],
  'do add_item todo.shopping_list item=Soap': [
    "we're out of Soap, add it to the list",
    'shopping list: Soap',
  ],
  'do add_item todo.shopping_list item=雞蛋': ['家里没雞蛋了，加到购物清单'],
};

describe.each(Object.entries(SURE))('%s', (outcome, sentences) => {
  it.each(sentences)('%s', (text) => expect(run(text)).toBe(outcome));
});

it.each([
  'I think I left the kitchen light on',
  "turn off the kitchen light. I'd like to know the weather",
  'we need milk, turn off the kitchen light',
  'turn off the kitchen light. the hall is the same',
  '关掉厨房灯，我要定个闹钟',
  "turn off the kitchen light, I'm not ready",
  "turn off all the lights, I'm in the study",
  "turn off the lights, I'm using the floor lamp",
  "I'm going to the kitchen, turn off the light",
  '厨房灯关了',
  '我去厨房了，关灯',
])('only offers: %s', (text) => expect(run(text)).toMatch(/^miss \w+, offer turn_off/));

it.each([
  'the alarm went off',
  'the soup is too hot',
  'no need to set the AC to 22',
  'let me turn off the light',
  "turn off the kitchen light, I'm joking",
  'the moment dad is home, turn on the hall light',
  "I'm leaving in ten minutes, turn off the kitchen light",
  'turn on the hall light at 7, no, the kitchen light',
  '我把灯关了',
  '邻居太吵了',
  '等孩子睡着了，关厨房灯',
  '关厨房灯，算了',
])('neither does nor offers: %s', (text) => expect(run(text)).toMatch(/^miss \w+$/));

it.each([
  ['客厅灯暗一点 / 把窗帘拉上，落地灯打开', /^ask cover\.living_room_curtains,cover\.bedroom_blind$/],
  ['把窗帘拉上', /^ask cover\.bedroom_blind,cover\.living_room_curtains$/],
  ...[
    'lights off in the kitchen and study, on in the hall',
    'lights off in the kitchen and study and on in the hall',
    'kitchen light off and the study light, hall light on',
  ].map((text): [string, RegExp] => [
    text,
    /^do turn_off light\.kitchen_light,light\.study_light; do turn_on light\.hall_light$/,
  ]),
  ['morning, turn the hall light on', /^do turn_on light\.hall_light$/],
  ['movie, turn the hall light on', /^(?!.*(?:scene|script)\.)/],
  [
    'thermostat up 2 degrees / no, 21',
    /^miss \w+, offer set_temperature climate\.bedroom_thermostat temperature=21$/,
  ],
  ['hall light off / nvm on again', /^do turn_on light\.hall_light$/],
  ['hall light on / make it like 20%', /^do turn_on light\.hall_light brightness_pct=20$/],
  ['arm the alarm, home mode', /^do alarm_arm_home /],
  ['不对，是落地灯', /^miss /],
  ['屋里太干了', /^miss \w+, offer turn_on humidifier\./],
  ['开空调，制冷，25度', /^do .*hvac_mode=cool.*temperature=25/],
  ['leave the aquarium on but switch the kitchen light off', /^do turn_off light\.kitchen_light$/],
  ['turn off everything in the living room but leave the purifier running', /^do (?!.*purifier).*turn_off/],
  ['is the back door locked btw?', /^Yes/],
  ['add 2 light bulbs and a fan heater to the shopping list', /item=2 light bulbs; .*item=a fan heater$/],
  [
    'kids left their bedroom lights on again, turn them off',
    /^miss \w+, offer turn_off light\.teenager_bedroom_light,light\.child_bedroom_light$/,
  ],
  ["lights off in the kids' rooms", /^do turn_off light\.teenager_bedroom_light,light\.child_bedroom_light$/],
  ['lights off in the kids room', /^do turn_off light\.child_bedroom_light$/],
  ['is the air in the bedroom ok?', /^Bedroom PM2.5 is /],
  ['kitchen speaker down to 15', /^do volume_set media_player\.kitchen_speaker volume_pct=15$/],
  ['tv to 15', /^miss \w+$/],
  ['暖气调到22度 / 算了，21度吧', /^do set_temperature climate\.bedroom_thermostat temperature=21$/],
  ['turn the floor lamp on and the table lamp off, then dim it', /^miss \w+$/],
  ['turn the speaker off and the tv on, then mute it', /do mute media_player\.tv$/],
  ['turn on the hall light / lock up', /^do lock lock\.front_door,lock\.back_door$/],
  ['is the front door locked? / lock up', /^do lock lock\.front_door,lock\.back_door$/],
  ['grandpa left his bedroom lights on again, turn them off', /^miss \w+$/],
  ['turn them all off except the floor lamp', /^do turn_off (?!.*floor_lamp).*kitchen_light/],
  ['whats the meter reading', /^Electricity Meter is [\d.]+ kWh\.$/],
  ['我们要出门了，门锁好，开启警报', /^ask lock\./],
  ['门锁好，打开投影仪', /^miss /],
  ['which lights r still on', /^Kitchen Light, .* are on\./],
  ['anything offline', /^Yes\. Porch Light is offline\.$/],
  ['ac on cool 22', /^do .*hvac_mode=cool.*temperature=22/],
  ['hang on im still in the study, light back on', /^do turn_on light\.study_light$/],
  ['unlock the back door i forgot my key', /^miss \w+, offer unlock lock\.back_door$/],
  ['freezing in the study', /^miss \w+, offer turn_on \w+\.study_heater$/],
  ['is it warmer in the kitchen or the study', /Kitchen.*°C.*Study.*°C/],
  ['客厅和书房哪个暖和', /Living Room.*°C.*Study.*°C/],
])('from the bedroom: %s', (text, outcome) => {
  expect(dryRun(text, { ...situation, room: 'parents_bedroom' })).toMatch(outcome);
});

it('leaves remarks to the resolver, since a plan cannot tell whose a time was', () => {
  expect(planCommand("the baby's asleep, turn the TV down", situation).kind).toBe('miss');
});

it.each([
  ['close the blind when it gets dark', true],
  ['天黑的话关窗帘', true],
  ['close the blind if you can', false],
  ['tell me if the blind is closed', false],
  ['方便的话关一下窗帘', false],
])('knows whether "%s" hangs on something', (text, hangs) => expect(hangsOnSomething(text)).toBe(hangs));

const LANGUAGES = {
  en: {
    orders: [
      ...[
        'turn off the kitchen light',
        'dim the study light by 10%',
        'set the AC to 22',
        'lock the back door',
      ],
      ...[
        'close the curtains',
        'add oat milk to the shopping list',
        'vacuum the kitchen',
        'make me a coffee',
        'quiet the kitchen speaker',
      ],
    ],
    before: [
      '',
      'please ',
      'hey, ',
      'could you ',
      'ok can you please ',
      'would you kindly ',
      'Good morning, ',
    ],
    after: [
      '',
      ' please',
      ', thanks',
      ' for me',
      '!',
      ' 🙏',
      ' thank you so much',
      ', mate',
      " if you don't mind",
    ],
    remarks: ['#', "I'm tired, #", "the baby's asleep so #", "#, it's late"],
    changes: [
      ...["don't #", 'never #', 'no need to #', '# tomorrow', '# at 7', '# in ten minutes', '# on Friday'],
      ...[
        '# if it rains',
        'when I leave, #',
        '# unless dad is home',
        'once the film is over, #',
        '#, or not',
      ],
    ],
  },
  zh: {
    orders: ['关掉厨房的灯', '把书房的灯调暗', '把空调调到22度', '锁上后门', '拉上窗帘', '打扫厨房'],
    before: ['', '请', '帮我', '麻烦你', '你好，', '请帮我'],
    after: ['', '吧', '，谢谢', '，好吗', '！', '🙏'],
    remarks: ['#', '孩子睡着了，#', '#，我累了'],
    changes: ['别#', '不要#', '不用#', '明天#', '七点#', '十分钟后#', '如果下雨就#', '等我走了再#', '#的话'],
  },
};

describe.each(Object.entries(LANGUAGES))('in %s', (_, words) => {
  const any = (list: string[]) => fc.constantFrom(...list);
  const [orders, before, after] = [any(words.orders), any(words.before), any(words.after)];

  it('courtesy changes nothing', () => {
    const isSame = (order: string, opening: string, closing: string): void => {
      expect(run(order)).toMatch(/^do /);
      expect(run(opening + order + closing)).toBe(run(order));
    };
    fc.assert(fc.property(orders, before, after, isSame), { seed: 14, numRuns: 200 });
  });

  it('a negation, time or condition stops an order, whatever stands around it', () => {
    const texts = fc
      .tuple(orders, any(words.changes), any(words.remarks), before, after)
      .map(
        ([order, change, remark, opening, closing]) =>
          opening + remark.replace('#', change.replace('#', order)) + closing,
      );
    fc.assert(
      fc.property(texts, (text) => /^miss \w+$/.test(run(text))),
      { seed: 14, numRuns: 600 },
    );
  });
});

it('takes an entity id for that entity or for none', () => {
  expect(run('turn on light.hall_light')).toBe('do turn_on light.hall_light');
  expect(run('turn on light.tv')).toBe('miss no_ontology_match');
  expect(utteranceOf('turn on switch.ac').clauses).toEqual(['turn on switch.ac']);
});

describe('among devices that only their names tell apart', () => {
  let own: TestHome;
  beforeAll(async () => {
    own = await testHome();
    const add = (entity_id: string, name: string, state: string, attributes = {}) =>
      own.demo.add({ entity_id, name, state, attributes });
    add('fan.ceiling', 'Ceiling Fan', 'on', { supported_features: 49 });
    add('fan.presets', 'Preset Fan', 'off', { supported_features: 56 });
    add('valve.orchard', 'Orchard', 'closed', { supported_features: 3 });
    add('siren.loud', 'Loud Siren', 'on', { supported_features: 3 });
    add('siren.soft', 'Soft Siren', 'on', { supported_features: 3 });
    add('fan.dyson', 'Dyson Pure Cool', 'on', { supported_features: 49 });
    add('lock.yale', 'Yale Conexis', 'locked');
    add('vacuum.up', 'Robo upstairs', 'docked', { supported_features: 30_524 });
    await own.settled();
  });
  afterAll(() => own.close());

  it.each([
    ['set all the fans to 50%', /^do set_percentage \S*fan\.presets/],
    ['把吊扇关了', /^do turn_off fan\.ceiling$/],
    ['turn off the Dyson', /^do turn_off fan\.dyson$/],
    ['unlock the Yale', /^(?!do )/],
    ['water the orchard', /^do open_valve valve\.orchard$/],
    ['turn off the sirens', /^do turn_off siren\.loud,siren\.soft$/],
    ['send the upstairs vacuum to clean the kitchen', /^do clean_area vacuum\.up cleaning_area_id=kitchen$/],
    ["pause everything that's playing", /^do media_pause media_player\.kitchen_speaker$/],
  ])('%s', (text, outcome) => {
    expect(dryRun(text, { ...situation, ontology: new Ontology(own.home), room: null })).toMatch(outcome);
  });
});

it.each([
  'turn on one of the living room lamps',
  'lock one of the doors',
  'turn off one of the lights in here',
])('asks which on "%s"', (text) => expect(run(text)).toMatch(/^ask /));

describe('words beside an order', () => {
  it.each([
    ['new term, so turn off the kitchen light', 'do turn_off light.kitchen_light'],
    ['the guests have left. Kitchen light off', 'do turn_off light.kitchen_light'],
    ['done with the cooking, kitchen light off', 'do turn_off light.kitchen_light'],
    ['turn off the kitchen light because of the moths', 'do turn_off light.kitchen_light'],
    ['thanks! now lock the back door', 'do lock lock.back_door'],
    ['it would be great if you could lock the back door', 'do lock lock.back_door'],
    ['the vacuum keeps bumping my chair, send it home', 'do return_to_base vacuum.robot_vacuum'],
    ['the kitchen light is off, turn it on', 'do turn_on light.kitchen_light'],
    ['I had a bad dream, turn on the hall light', 'do turn_on light.hall_light'],
    ['study light on / turn the light up', expect.stringContaining('brightness_step_pct=20')],
    ['light up the hall', 'do turn_on light.hall_light'],
    ['后门没锁，锁一下', 'do lock lock.back_door'],
    ['谢谢，再把电视关了', 'do turn_off media_player.tv'],
    ['百叶窗放下来', 'ask cover.living_room_curtains,cover.bedroom_blind'],
    ['我在公司，后门锁了吗', '是的，Back Door 锁着。'],
  ])('%s', (text, outcome) => expect(run(text)).toEqual(outcome));

  it.each([
    ['今天太干了，把加湿器打开', 'turn_on humidifier.humidifier'],
    ['the kids have gone to bed so the TV can go off', 'turn_off media_player.tv'],
    ['feed the dog, turn off the kitchen light', 'turn_off light.kitchen_light'],
    ['moths everywhere! hall light off', 'turn_off light.hall_light'],
    ["I'm watching the TV, turn it off", 'turn_off media_player.tv'],
    ['the garage door is shut, open it', 'open_cover cover.garage_door'],
    ["it's so bright in the kitchen", 'turn_on light.kitchen_light brightness_step_pct=-20'],
    ['turn on the hall light / the bathroom one', 'turn_on light.bathroom_light'],
    ['打开走廊灯 / 浴室的', 'turn_on light.bathroom_light'],
    ['add milk to the shopping list / and eggs', 'add_item todo.shopping_list item=eggs'],
    ['把牛奶加到购物清单 / 还有鸡蛋', 'add_item todo.shopping_list item=鸡蛋'],
  ])('only offers: %s', (text, offer) => expect(run(text).replace(/^miss \w+, /, '')).toBe(`offer ${offer}`));

  it.each([
    'he was like, turn off the kitchen light',
    'when dad gets home, hall light on',
    'not the hall, turn off the kitchen light',
    'never mind turning off the kitchen light',
    "the kitchen light doesn't need turning off",
    'the fan is blowing on the floor lamp, turn it off',
    'the blind was 30% open',
    'turn the TV on, jk',
    "turn off the kitchen light, actually dad's still in there",
    'turn off all the lights, the little one is reading though',
    'set off the alarm',
    'the alarm needs to go off',
    'add milk to the shopping list / and the hall light',
  ])('neither does nor offers: %s', (text) => expect(run(text)).toMatch(/^miss \w+$/));

  it('is not sure of an exception that names more rooms than it knows', () => {
    expect(run('turn off all the lights except the living rooms')).toMatch(
      /^miss \w+, offer turn_off (?!.*_lamp)/,
    );
  });
});

describe('other ways to put an order', () => {
  const entities = [
    { entity_id: 'cover.deck', name: 'Deck Awning', state: 'open', attributes: { device_class: 'awning' } },
    { entity_id: 'siren.yard', name: 'Yard Siren', state: 'off' },
    { entity_id: 'script.tidy_round', name: 'Pickup Round', state: 'off' },
    { entity_id: 'switch.zapper', name: 'Patio Bug Zapper', state: 'on' },
    {
      entity_id: 'select.wash',
      name: 'Bosch Program',
      state: 'Eco',
      attributes: { options: ['Eco', 'Wool'] },
    },
    { entity_id: 'counter.laps', name: 'Swimming Laps', state: '7' },
    { entity_id: 'fan.loft', name: 'Loft Fan', state: 'on', attributes: { percentage: 60 } },
  ];
  const home = speakerIn(null, { home: { entities } });

  it.each([
    ['retract the awning', 'do close_cover cover.deck'],
    ['put the awning out', 'do open_cover cover.deck'],
    ['when I say Sparky I mean the patio bug zapper', 'do teach_name '],
    ['sound the siren', 'do turn_on siren.yard'],
    ['set off the pickup round', 'do turn_on script.tidy_round'],
    ['the zapper needs turning off', 'do turn_off switch.zapper'],
    ['turn off the bug', 'ask switch.zapper'],
    ['change the program to wool', 'do select_option select.wash option=Wool'],
    ['how many swimming laps are we up to?', 'Swimming Laps is 7.'],
    ['slow the fan down', 'do set_percentage fan.loft percentage_step=-20'],
    ['set the fan to about 40% / no 30', 'do set_percentage fan.loft percentage=30'],
  ])('%s', (text, outcome) => expect(dryRun(text, home)).toBe(outcome));
});
