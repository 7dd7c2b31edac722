import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { locatePhrase, planCommand } from '../../../agent/resolver/plan.ts';
import type { Situation } from '../../../agent/resolver/situation.ts';
import { lessonIn } from '../../../agent/resolver/teaching.ts';
import { conceptsOf } from '../../../home/ontology/lexicon.ts';
import { Ontology } from '../../../home/ontology/ontology.ts';
import { utteranceOf } from '../../../language/utterance.ts';
import { dryRun } from './dry-run.ts';
import { speakerIn } from './speaker.ts';

const situation = speakerIn('parents_bedroom');

const run = (text: string, changes: Partial<Situation> = {}) => dryRun(text, { ...situation, ...changes });

const ORDERS = {
  'do turn_off light.kitchen_light': [
    ...[
      'kitchen light off',
      'could you switch the kitchen lights off, please?',
      'kill the light in the kitchen',
    ],
    ...[
      'in the kitchen, turn off the lights',
      'trun off the kitchen lihgt',
      "let's turn off the kitchn light",
    ],
    ...[
      '关掉厨房的灯',
      '把厨房灯关了',
      '能帮我把厨房的灯关了吗？',
      '關閉廚房的燈！',
      '厨房 light 关一下',
      'kitchen light on / turn it off',
    ],
  ],
  'do turn_on light.kitchen_light,light.hall_light': [
    'turn on the kitchen and hall lights',
    '打开厨房和走廊的灯',
  ],
  'do turn_on light.hall_light': ['kitchen light on / and the hall', '打开厨房的灯 / 走廊也是'],
  'do turn_off light.parents_bedroom_light': ['lights off', 'turn of my lite', '关灯', '把我房间的灯关掉'],
  'do turn_off light.kitchen_light; do turn_on fan.bathroom_fan': [
    'kitchen light off and bathroom fan on',
    'turn off the kitchen light then turn on the bathroom fan',
    'turn off the kitchen light and on the bathroom fan',
    '关掉厨房的灯，然后打开卫生间的风扇',
  ],
  'do turn_off light.living_room_ceiling_light': [
    'living room lights off except the lamps',
    '除了台灯和落地灯，客厅的灯都关掉',
  ],
  'do turn_on light.study_light brightness_pct=35': [
    'study light to thirty-five percent',
    'dim the office to 35%',
    '书房灯亮度调到百分之三十五',
    '书房的灯调到３５％',
  ],
  'do turn_on light.study_light brightness_step_pct=-10': ['dim the study light by 10%', '书房的灯暗一点'],
  'do turn_on light.floor_lamp color_name=blue': ['make the floor lamp blue', '落地灯调成蓝色'],
  'do turn_on light.study_light color_temp_kelvin=2700': ['study light warm white', '书房色温调到2700'],
  'do set_temperature climate.bedroom_thermostat temperature=21.5': [
    'set the thermostat to 21.5',
    '卧室温度调到二十一点五度',
    'thermostat to 71°F',
  ],
  'do set_temperature climate.bedroom_thermostat temperature_step=1': [
    'turn up the heating',
    'a bit warmer',
    '温度调高一点',
  ],
  'do turn_on climate.air_conditioner; do set_temperature climate.air_conditioner temperature=26': [
    '打开空调调到26度',
    '空调开到26度',
  ],
  'do set_hvac_mode climate.air_conditioner hvac_mode=cool': ['set the AC to cool', '空调制冷'],
  'do set_percentage fan.bathroom_fan percentage=100': ['bathroom fan to max', '卫生间风扇风速调到最大'],
  'do close_cover cover.bedroom_blind': ['blinds down', '把百叶窗拉上'],
  'do set_cover_position cover.living_room_curtains position=50': [
    'close the lounge curtains halfway',
    '客厅窗帘开一半',
  ],
  'do open_valve valve.sprinklers': ['turn on the sprinklers'],
  'do lock lock.front_door,lock.back_door': ['lock up', 'lock the doors', '把门都锁上'],
  'do unlock lock.back_door': ['unlock the back door', '把后门的锁打开'],
  'do media_pause media_player.kitchen_speaker': ['pause the music', '暂停'],
  'do volume_set media_player.tv volume_step_pct=-10': ['turn the TV down', '电视声音小点'],
  'do return_to_base vacuum.robot_vacuum': ['send the vacuum home', '扫地机回充'],
  'do clean_area vacuum.robot_vacuum cleaning_area_id=kitchen': ['vacuum the kitchen', '打扫一下厨房'],
  'do turn_on scene.movie_mode': ['movie mode', '切换到电影模式'],
  'do turn_on switch.coffee_machine': ['打开咖啡机', 'start the coffee maker'],
  'do add_item todo.shopping_list item=mac and cheese; do add_item todo.shopping_list item=Oat milk': [
    'add mac and cheese and Oat milk to the shopping list',
  ],
  'do add_item todo.shopping_list item=牛奶; do add_item todo.shopping_list item=雞蛋': [
    '購物清單加牛奶和雞蛋',
  ],
  'do update_item todo.shopping_list item=rice status=completed': ['tick rice off the shopping list'],
  'do turn_on fan.bathroom_fan': ['turn on the fan', '打开风扇', 'can I have the bathroom fan on?'],
  'do turn_off media_player.tv': ['would you mind turning off the tv?', 'make sure the tv is off'],
  'do lock lock.back_door': [
    'please make sure the back door is locked',
    'is the back door closed? / lock it',
  ],
  'do close_cover cover.garage_door': ['lower the garage door', 'make sure the garage door is closed'],
  'do set_temperature climate.air_conditioner temperature=20': ['cool the living room down to 20'],
  'do alarm_arm_away alarm_control_panel.alarm': ['arm the alarm', '离家布防'],
  'do alarm_arm_home alarm_control_panel.alarm': ['set the alarm to home mode', '在家布防'],
  'do alarm_disarm alarm_control_panel.alarm': ['disarm', 'turn off the alarm', '撤防'],
  'ask light.floor_lamp,light.table_lamp': ['lamp on'],
  'ask lock.front_door,lock.back_door,cover.garage_door': ['open the door', '开门'],
};

describe.each(Object.entries(ORDERS))('%s', (outcome, sentences) => {
  it.each(sentences)('%s', (text) => expect(run(text)).toBe(outcome));
});

it.each([
  ['is the kitchen light on?', 'Yes. Kitchen Light is on.'],
  ['请问厨房的灯开着吗', '是的，Kitchen Light 开着。'],
  ['is the porch light off', 'Porch Light is offline.'],
  ['are all the doors locked?', 'Yes. Front Door and Back Door are locked.'],
  ['any windows open?', 'No. Bathroom Window is closed.'],
  ['is anyone home', 'Yes. Dad and Child are at home.'],
  ['家里有人吗', '有，Dad 和 Child 在家。'],
  ['is anyone in the house?', 'Yes. Dad and Child are at home.'],
  ['is the back door open', 'No. Back Door Contact is closed.'],
  ['is the alarm on', 'No. Alarm is disarmed.'],
  ['布防了吗', '没有，Alarm 已撤防。'],
  ['is the washer done', 'No. Washer is running.'],
  ['洗衣机洗完了吗', '没有，Washer 正在运行。'],
  ["what's the weather", "Outside it's cloudy, 9°C."],
  ['购物清单里有什么', 'get_todo_items'],
  ['good morning', 'miss no_capability_match'],
  ['how warm is the study', "Study: it's 18.4°C."],
  ["what's the temperature in the study / what about the kitchen?", "Kitchen: it's 22.3°C."],
  ['冰箱多少度', 'Fridge Temperature 现在是 4.1°C。'],
  ['how many lights are on upstairs', "2 of 4: Teenager's Bedroom Light and Child's Bedroom Light are on."],
  ['which room is coldest?', 'data_group_analysis'],
  ['客厅的灯是谁关的', 'explain_change'],
  ['turn on the spaceship', 'miss no_ontology_match'],
  ['lights off except the moon', 'miss no_ontology_match'],
  ['make the bathroom fan red', 'miss no_capability_match'],
  ["what's the humidity in the study", 'miss no_attribute_match'],
])('%s', (text, outcome) => expect(run(text)).toBe(outcome));

it.each([
  ...["don't turn off the kitchen light", 'I turned off the fan yesterday', 'should I open the garage?'],
  ...[
    'how do I lock the front door?',
    'turn off the heating if nobody is home',
    '别关客厅的灯',
    '客厅的灯是谁关的',
    '我刚才把空调关了',
  ],
  ...[
    'the kitchen light is on',
    "the bathroom fan's off",
    'garage door open',
    'the light on the porch',
    'kitchen clean',
    'make sure the front door is unlocked',
    "don't make sure the tv is off",
    'make sure the tv is off if nobody is home',
    'set the alarm for 7',
    'turn on the alarm',
    'turn off the smoke alarm',
    'warm kitchen',
    '别布防',
    '我已经布防了',
  ],
  ...[
    'turn on the light at 10',
    'turn on light 2',
    'fan on for 20 minutes',
    'AC off in two minutes',
    '两分钟后关空调',
    '7点开灯',
  ],
  ...[
    'if the hall light is on, turn it off',
    'close the garage and the curtains?',
    'the hall light turns off',
    'cool!',
    'shut up',
    '快一点',
    '扫一下',
    'turn on the hall light and the',
    '20 degrees',
    'red',
  ],
  ...[
    '客厅灯关了',
    '空调能制热吗',
    '到26度开空调',
    '电视声音大',
    '妈妈把灯关了',
    'turn the AC down',
    'TV to 5',
    'lights off ❌',
  ],
  ...[
    '购物清单加牛奶了吗',
    '别把牛奶加到购物清单',
    'add it to the shopping list',
    'turn on the lamp, the fan and the TV off',
  ],
])('changes nothing: %s', (text) => expect(run(text)).not.toMatch(/\bdo /));

const WRAPPERS = [
  ...[
    "don't #",
    'do not #',
    'never #',
    'please do not #',
    'should I #?',
    'how do I #?',
    'did you #?',
    'why did you #',
    'can I #?',
  ],
  ...[
    'mum said #',
    '"#" is what he wrote',
    '# tomorrow',
    '# in 10 minutes',
    '# at 7',
    '# if it rains',
    'if the door is open, #',
    '# when I leave',
  ],
  ...[
    '# unless the TV is on',
    'no need to #',
    'remind me to #',
    'is it safe to #?',
    '#? no',
    'not #',
    '#, or not',
  ],
  ...[
    '别#',
    '不要#',
    '先不#',
    '不用#',
    '要不要#',
    '怎么#',
    '是不是该#',
    '谁让你#',
    '我昨天#',
    '他说#',
    '如果下雨就#',
    '十分钟后#',
    '明天#',
    '#了没有',
    '#的话',
    '为什么#',
  ],
];

it('never acts on an order inside a negation, question, report, condition or later time', () => {
  const orders = Object.values(ORDERS)
    .flat()
    .filter((text) => !/ \/ |[?？]/.test(text));
  const wrapped = fc
    .tuple(fc.constantFrom(...orders), fc.array(fc.constantFrom(...WRAPPERS), { minLength: 1, maxLength: 2 }))
    .map(([order, wrappers]) => wrappers.reduce((text, wrapper) => wrapper.replace('#', text), order));
  fc.assert(
    fc.property(wrapped, (text) => planCommand(text, situation).kind === 'miss'),
    { seed: 3, numRuns: 2000 },
  );
});

it('treats what a person may not see as absent', () => {
  const sight: Situation['sight'] = ({ domain }) => domain !== 'lock' && domain !== 'person';
  expect(run('where is mum', { sight })).toMatch(/^miss/);
  expect(JSON.stringify(planCommand('unlock the front door', { ...situation, sight }))).not.toContain(
    'lock.front_door',
  );
});

it('asks which light when the speaker has no room, and takes the pick', () => {
  expect(run('light off', { room: null })).toMatch(/^ask /);
  expect(run('light off', { room: null, picks: [['light.hall_light']] })).toBe(
    'do turn_off light.hall_light',
  );
});

it('previews a sweep, and leaves locks, the alarm and the garage out of it', () => {
  const plan = planCommand('楼下的东西全部关掉', situation);
  expect(plan).toMatchObject({ kind: 'sure', actions: [{ confirm: true }] });
  expect(JSON.stringify(plan.kind === 'sure' && plan.actions)).not.toMatch(
    /"(lock|alarm_control_panel|cover)\./,
  );
});

it('locates a phrase for other features', () => {
  expect(locatePhrase('洗衣机', situation, ({ domain }) => (domain === 'sensor' ? 1 : 0))).toMatchObject({
    things: [{ id: 'binary_sensor.washer' }],
  });
  expect(locatePhrase('the lamp', situation).kind).toBe('ambiguous');
  expect(locatePhrase('the zeppelin', situation).kind).toBe('miss');
});

it('tells a lesson from a sentence that only looks like one', () => {
  expect(lessonIn(utteranceOf('小太阳 is the study heater'), situation)).toMatchObject({
    args: { name: '小太阳', target: 'switch.study_heater' },
  });
  for (const [text, name] of [
    ['call the floor lamp Sunny', 'Sunny'],
    ['call the floor lamp Big Bertha', 'Big Bertha'],
    ['call the floor lamp the reading lamp', 'reading lamp'],
    ['the floor lamp is called Sunny', 'Sunny'],
    ['when I say the beanpole I mean the floor lamp', 'beanpole'],
  ] as const)
    expect(lessonIn(utteranceOf(text), situation)).toMatchObject({
      args: { name, target: 'light.floor_lamp' },
    });
  expect(lessonIn(utteranceOf('the den is the study'), situation)).toBeUndefined();
  for (const text of [
    'where is the study heater',
    'the problem is the study heater',
    'how warm is the study',
    'remember spare key is in the garage',
    '记住，钥匙是在车库',
    'Sam is my dad',
    'call the garage back',
    'call the garage Monday',
  ]) {
    expect(lessonIn(utteranceOf(text), situation)).toBeUndefined();
  }
});

it.each([
  ['floor lamp on / table lamp on / turn them off', 'light.floor_lamp,light.table_lamp'],
  ['turn on the floor lamp and turn on the table lamp / turn them off', 'light.floor_lamp,light.table_lamp'],
  ['打开落地灯 / 打开走廊灯 / 把它们关了', 'light.floor_lamp,light.hall_light'],
  ['floor lamp on / table lamp on / turn it off', 'light.table_lamp'],
  ['floor lamp off / table lamp on / turn them off', 'light.table_lamp'],
  ['floor lamp on / turn on the kitchen lights / turn them off', 'light.kitchen_light'],
])('follows on: %s', (text, ids) => expect(run(text)).toBe(`do turn_off ${ids}`));

it.each([
  ['mark milk as done', 'milk'],
  ['tick off milk', 'milk'],
  ['cross the oat milk off', 'the oat milk'],
  ['把牛奶标记为完成', '牛奶'],
])('finds the list for: %s', (text, item) =>
  expect(run(text)).toBe(`do update_item todo.shopping_list item=${item} status=completed`),
);

it.each([
  'mark milk on the wish board as done',
  "don't mark milk as done",
  'mark it as done',
  '别把牛奶划掉',
])('ticks nothing off: %s', (text) => expect(run(text)).toMatch(/^miss/));

it.each([
  ['shut the curtains', 'ask cover.bedroom_blind,cover.living_room_curtains'],
  ['heater on', 'ask climate.bedroom_thermostat,switch.study_heater'],
  ['put the purifiers on full', 'ask fan.bedroom_purifier,fan.living_room_purifier'],
  ['living room purifier off / put the purifier back on', 'do turn_on fan.living_room_purifier'],
  ['is the study heater on / how warm is it in there now', "Study: it's 18.4°C."],
  ['is the study light on / how warm is it there', "Study: it's 18.4°C."],
  ['is the study light on / whats the humidity in there', 'miss no_attribute_match'],
  [
    'is the study heater on / how warm is it in there / turn the heater off',
    'do turn_off switch.study_heater',
  ],
  ['is the study heater on / heating off', 'do turn_off climate.bedroom_thermostat'],
  ['is the kitchen light on / turn the light off in there', 'do turn_off light.kitchen_light'],
  ['living room lights brighter', 'do turn_on light.living_room_ceiling_light brightness_step_pct=20'],
  ['hows the air in the living room', 'Living Room PM2.5 is 9 μg/m³.'],
  ['kitchen off', 'do turn_off light.kitchen_light'],
  ['set the bedroom to 18', 'do set_temperature climate.bedroom_thermostat temperature=18'],
  [
    'ac on 19',
    'do turn_on climate.air_conditioner; do set_temperature climate.air_conditioner temperature=19',
  ],
  ['is the server running hot', 'Server CPU Temperature is 58°C.'],
  ['where is daddy', 'Dad is at home.'],
  [
    'is the bathroom window open or the back door',
    'No. Bathroom Window is closed.; No. Back Door Contact is closed.',
  ],
])('settles what is meant: %s', (text, outcome) => expect(run(text)).toBe(outcome));

it.each([
  ["nan's staying this weekend, guest mode on", 'input_boolean.guest_mode'],
  ['can i watch tv', 'media_player.tv'],
])('only offers: %s', (text, id) =>
  expect(run(text)).toMatch(new RegExp(`^miss \\w+, offer turn_on ${id}$`)),
);

it('names no sensor as near to an order', () => {
  const sight: Situation['sight'] = ({ domain }) => domain !== 'alarm_control_panel';
  const plan = planCommand('前后门都锁上，然后布防', { ...situation, sight });
  const near = plan.kind === 'miss' ? plan.near.map(({ domain }) => domain) : [];
  expect(near).toContain('lock');
  expect(near.join()).not.toContain('sensor');
});

describe('numbered rooms', () => {
  const numbered = (): Partial<Situation> => {
    const names: Record<string, string> = { study: 'Bedroom 1', kitchen: 'Bedroom 2', garage: 'Bedroom 3' };
    const areas = new Map(
      [...situation.ontology.home.areas].map(([id, area]) => [id, { ...area, name: names[id] ?? area.name }]),
    );
    return { ontology: new Ontology(Object.create(situation.ontology.home, { areas: { value: areas } })) };
  };

  it.each([
    ['turn off the light in the third bedroom', 'garage'],
    ['2nd bedroom light off', 'kitchen'],
    ['关掉第三间卧室的灯', 'garage'],
    ['turn off the lights in bedrooms 1 and 2', 'study kitchen'],
    ['lights off in bedrooms one, two and three', 'study kitchen garage'],
    ['关掉卧室1和3的灯', 'study garage'],
  ])('%s', (text, rooms) => {
    const ids = rooms.split(' ').map((room) => `light.${room}_light`);
    expect(run(text, numbered())).toBe(`do turn_off ${ids}`);
  });

  it.each([
    'turn off the light in the fourth bedroom',
    'turn off the lights in bedrooms 1 and 7',
    'turn off bedroom 1 and two lights',
  ])('changes nothing: %s', (text) => expect(run(text, numbered())).toMatch(/^miss/));
});

it('refuses a long message at once', () => {
  expect(planCommand('turn off the light and '.repeat(5000), situation).kind).toBe('miss');
});

it('gives Chinese and English names the same concepts', () => {
  expect(conceptsOf('Master bedroom desk lamps', { broader: true })).toEqual(
    expect.arrayContaining(conceptsOf('主臥檯燈')),
  );
});
