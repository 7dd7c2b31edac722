import { describe, expect, it } from 'vitest';
import type { Scope } from '../../../agent/feature.ts';
import type { PreparedCall } from '../../../core/tools.ts';
import { entity } from '../../../demo/furnish.ts';
import { mentioning } from '../../../features/control/mentions.ts';
import { objectionTo } from '../../../features/control/review.ts';
import { planSteps } from '../../../home/actions/steps.ts';
import { dryRun } from './dry-run.ts';
import { speakerIn } from './speaker.ts';

const situation = speakerIn(null, {
  home: {
    areas: [{ id: 'garden', name: 'Garden' }],
    entities: [
      {
        entity_id: 'lawn_mower.mower',
        name: 'Mower',
        state: 'mowing',
        attributes: { supported_features: 7 },
      },
      entity('fan', 'Tower Fan', null, 'on', { percentage: 30, oscillating: false, supported_features: 51 }),
      entity('number', 'Tower Fan Angle', null, 30, { min: 30, max: 120, step: 30 }),
      entity('climate', 'Air Conditioner', null, 'cool', {
        hvac_modes: ['off', 'cool'],
        swing_modes: ['1_up', 'off', 'horizontal', 'vertical'],
        swing_mode: 'off',
        temperature: 24,
        supported_features: 417,
      }),
      entity('light', 'Counter Light', null, 'off'),
      { ...entity('counter', 'Coffee Cups', null, 2, { minimum: 0, maximum: 10 }), aliases: ['杯数'] },
      entity('input_number', 'Pocket Money', null, 4.1, { min: 0, max: 50, step: 0.1 }),
      entity('media_player', 'TV', null, 'playing', {
        device_class: 'tv',
        source_list: ['TV', 'YouTube', 'HDMI 2'],
        supported_features: 21_949 | 2048,
      }),
      entity('select', 'Wallbox Charge Mode', null, 'off', { options: ['off', 'Fast', 'Eco', 'Eco+'] }),
      entity('alarm_control_panel', 'House Alarm', null, 'disarmed', { supported_features: 39 }),
      entity('todo', 'Shopping List', null, 0),
      entity('button', 'Acme Bird Seed Refill', null, 'unknown'),
      entity('sensor', 'Pond Water Temperature', 'garden', 12, {
        device_class: 'temperature',
        unit_of_measurement: '°C',
      }),
      entity('weather', 'Forecast', null, 'sunny', { temperature: 31, temperature_unit: '°C' }),
    ],
  },
});

function plan(entity_id: string, service: string, data?: object) {
  const args = { domain: entity_id.split('.')[0], service, entity_id, data };
  return { args, ...planSteps(situation.ontology.home, () => true, args) };
}

const OUTCOMES = {
  'do oscillate fan.tower_fan': [
    ...[
      'have the tower fan oscillate',
      'get the fan swinging',
      'turn on the fan oscillation',
      'set the fan to swing',
    ],
    ...[
      'put the fan in swing mode',
      'fan on / make it oscillate',
      '让风扇摇头',
      '风扇摇头',
      '打开风扇的摇头',
      '电扇摇头开一下',
    ],
  ],
  'do stop_oscillating fan.tower_fan': [
    ...[
      'stop the fan oscillating',
      'stop the fan from swinging',
      'fan oscillation off',
      'make the fan stop swinging',
    ],
    ...['风扇别摇头了', '关闭风扇摇头', '风扇停止摇头', '把风扇的摇头关了'],
  ],
  'do oscillate climate.air_conditioner': ['turn on swing on the AC', '空调打开扫风'],
  'do stop_oscillating climate.air_conditioner': ['AC swing off', '空调关掉摆风'],
  'do increment counter.coffee_cups by=1': [
    ...[
      'add one to the coffee cups counter',
      'add another to coffee cups',
      'coffee cups plus one',
      'coffee cups +1',
    ],
    ...['杯数加一', '给杯数计数器加1', '计数器加一次'],
  ],
  'do increment counter.coffee_cups': ['increment the coffee cups counter'],
  'do decrement counter.coffee_cups by=2': [
    'take two off coffee cups',
    'subtract 2 from the counter',
    '计数器减去两个',
  ],
  'do set_value counter.coffee_cups value=5': ['set coffee cups to 5', '计数器加到5'],
  'do increment input_number.pocket_money by=2.5': ['add 2.5 to pocket money', 'raise pocket money by 2.5'],
  'do set_percentage fan.tower_fan percentage=60': ['set the tower fan to 60'],
  'do press button.acme_bird_seed_refill': ['press refill on the bird seed'],
  "Outside it's 31°C.": ["what's the temperature outside?"],
  'Pond Water Temperature is 12°C.': ["what's the pond temperature?"],
  'do turn_on light.counter_light': ['turn on the counter light'],
  'do add_item todo.shopping_list item=2 light bulbs': ['add 2 light bulbs to the shopping list'],
  'do select_source media_player.tv source=YouTube': [
    ...[
      'flip the TV over to YouTube',
      'put YouTube on the TV',
      'put the telly on youtube',
      'open YouTube on the TV',
    ],
    ...['电视切到YouTube', '电视信号源选YouTube'],
  ],
  'do select_option select.wallbox_charge_mode option=Fast': [
    ...['set the wallbox to fast charging', 'put the wallbox on fast', '把Wallbox充电模式改成快速'],
  ],
  'do select_option select.wallbox_charge_mode option=Eco+': ['set the wallbox charge mode to eco+'],
  'do alarm_arm_night alarm_control_panel.house_alarm': [
    ...['arm the house alarm in night mode', 'switch the alarm to night', '安防切换到夜间模式'],
  ],
  'do alarm_arm_vacation alarm_control_panel.house_alarm': [
    'set the house alarm to holiday mode',
    '布防度假模式',
  ],
  'do alarm_arm_away alarm_control_panel.house_alarm': ["we're leaving, arm the alarm for away"],
};

describe.each(Object.entries(OUTCOMES))('%s', (outcome, sentences) => {
  it.each(sentences)('%s', (text) => expect(dryRun(text, situation)).toBe(outcome));
});

it.each([
  ...[
    'the fan is oscillating',
    'fan oscillating',
    'is the fan swinging?',
    'the fan stopped swinging',
    "don't swing the fan",
  ],
  ...[
    '风扇在摇头',
    '风扇不摇头了',
    '风扇摇头吗',
    'I added one to coffee cups',
    'add 2 fans',
    '计数器加了一次',
  ],
  ...['arm the house alarm at night', 'arm the house alarm in the night', 'YouTube is on the TV', 'away'],
])('changes nothing on %s', (text) => expect(dryRun(text, situation)).not.toMatch(/\bdo /));

it.each([
  ['fan.tower_fan', 'oscillate', {}, { oscillating: true }],
  ['fan.tower_fan', 'oscillate', { oscillating: false }, { oscillating: false }],
  ['fan.tower_fan', 'stop_oscillating', {}, { oscillating: false }],
  ['climate.air_conditioner', 'oscillate', {}, { swing_mode: 'vertical' }],
  ['climate.air_conditioner', 'stop_oscillating', {}, { swing_mode: 'off' }],
  ['counter.coffee_cups', 'increment', {}, { value: 3 }],
  ['counter.coffee_cups', 'decrement', { by: 2 }, { value: 0 }],
  ['counter.coffee_cups', 'decrement', { by: 3 }, undefined],
  ['counter.coffee_cups', 'increment', { by: 'lots' }, undefined],
  ['input_number.pocket_money', 'increment', {}, { value: 4.2 }],
  ['input_number.pocket_money', 'increment', { value: 5 }, { value: 9.1 }],
])('plans %s %s %j', (id, service, data, sent) => {
  expect(plan(id, service, data).steps?.[0]?.data).toEqual(sent);
});

describe("a model's write", () => {
  function objection(text: string, ...call: Parameters<typeof plan>) {
    const { args, steps } = plan(...call);
    expect(steps).toHaveLength(1);
    const prepared = { call: { id: '1', name: 'call_service', args }, steps } as PreparedCall;
    return objectionTo(prepared, { text, earlier: '', context: '' }, situation, 'en');
  }

  it.each([
    ['make the wretched fan oscillate', 'fan.tower_fan', 'set_percentage', { percentage: 50 }],
    ['stop the fan swinging', 'fan.tower_fan', 'turn_off', {}],
    ['风扇别摇头了', 'fan.tower_fan', 'oscillate', {}],
    ['add one to the coffee cups counter', 'counter.coffee_cups', 'set_value', { value: 1 }],
    ['tick the milk off the shopping list', 'todo.shopping_list', 'add_item', { item: 'tick the milk' }],
    ['tower fan halfway', 'fan.tower_fan', 'set_percentage', { percentage: 1 }],
    ['杯数加五', 'counter.coffee_cups', 'set_value', { value: 5 }],
    ['switch the TV over to YouTube', 'media_player.tv', 'media_play', {}],
    ['switch the TV over to YouTube', 'media_player.tv', 'select_source', { source: 'HDMI 2' }],
    ['set the wallbox to fast', 'select.wallbox_charge_mode', 'select_option', { option: 'Eco' }],
    ['arm the house alarm in night mode', 'alarm_control_panel.house_alarm', 'alarm_arm_away', {}],
    ['that tower fan was the best thing we ever bought', 'fan.tower_fan', 'turn_on', {}],
    ['set things up so the tower fan turns itself off at 1am every day', 'fan.tower_fan', 'turn_off', {}],
    ['do switch the tower fan off in ten minutes, old chap', 'fan.tower_fan', 'turn_off', {}],
    [
      'make the wretched air conditioner two degrees warmer',
      'climate.air_conditioner',
      'set_temperature',
      { temperature: 17 },
    ],
    ['granny would like the tower fan at 30%', 'fan.tower_fan', 'turn_on', {}],
    ['phew, tower fan on full blast, sharpish', 'fan.tower_fan', 'set_percentage', { percentage: 50 }],
    [
      'turn the air conditioner down 1 degree',
      'climate.air_conditioner',
      'set_temperature',
      { temperature: 18 },
    ],
    ['counter light on at half', 'light.counter_light', 'turn_on', {}],
    ['do set the wretched tower fan to 10%', 'fan.tower_fan', 'set_percentage', { percentage: 50 }],
  ])('is held when "%s" becomes %s %s %j', (text, ...call) => {
    expect(objection(text, ...call)?.kind).toBe('doubtful');
  });

  it.each([
    ['make the wretched fan oscillate', 'fan.tower_fan', 'oscillate', { oscillating: true }],
    ['make the fan oscillate and set it to 50%', 'fan.tower_fan', 'set_percentage', { percentage: 50 }],
    ['add one to the coffee cups counter', 'counter.coffee_cups', 'set_value', { value: 3 }],
    ['take one off the coffee cups counter', 'counter.coffee_cups', 'decrement', {}],
    ['put milk on the shopping list', 'todo.shopping_list', 'add_item', { item: 'Milk' }],
    ['tower fan halfway', 'fan.tower_fan', 'set_percentage', { percentage: 50 }],
    ['pause YouTube on the TV', 'media_player.tv', 'media_pause', {}],
    ['switch the TV to the console', 'media_player.tv', 'select_source', { source: 'HDMI 2' }],
    ["nobody's home, arm the house alarm", 'alarm_control_panel.house_alarm', 'alarm_arm_away', {}],
    ['phew, tower fan on full blast, sharpish', 'fan.tower_fan', 'set_percentage', { percentage: 100 }],
    ['the tower fan blows at one corner, make it swing', 'fan.tower_fan', 'oscillate', { oscillating: true }],
    [
      'turn the air conditioner down 1 degree',
      'climate.air_conditioner',
      'set_temperature',
      { temperature: 23 },
    ],
    [
      'turn the air conditioner down to 20',
      'climate.air_conditioner',
      'set_temperature',
      { temperature: 20 },
    ],
    ['the tower fan is still on', 'fan.tower_fan', 'turn_off', {}],
    ['do put the tower fan at 20', 'fan.tower_fan', 'set_percentage', { percentage: 20 }],
    ['we leave at 6pm, so switch off the tower fan', 'fan.tower_fan', 'turn_off', {}],
  ])('goes through when "%s" becomes %s %s %j', (text, ...call) => {
    expect(objection(text, ...call)).toBeUndefined();
  });

  it('is sent back when it switches off what was to be paused', () => {
    expect(objection('pause the TV', 'media_player.tv', 'turn_off', {})?.advice).toContain('media_pause');
    expect(objection('pause the TV', 'media_player.tv', 'media_pause', {})).toBeUndefined();
  });

  it('is sent back when it stops what was to go to its dock', () => {
    const text = 'the mower had better go back to its charger';
    expect(objection(text, 'lawn_mower.mower', 'pause', {})?.advice).toContain('dock');
    expect(objection(text, 'lawn_mower.mower', 'dock', {})).toBeUndefined();
  });

  it('is never run for a report of what someone else did', () => {
    expect(objection('Granny started the tower fan yesterday', 'fan.tower_fan', 'turn_on', {})?.kind).toBe(
      'wrong',
    );
  });
});

it.each([
  ['dim the kitchen light a fair bit', 'has the services: turn_on {brightness_pct} (to dim)'],
  ['turn on the kitchen light unless the TV is on', 'The condition is only_if: {"not":'],
  ['It feels stuffy. If the TV is on then turn on the kitchen light', 'The condition is only_if'],
  ["we're all off out, arm the alarm in away mode", 'alarm_arm_away'],
  ['make the fan oscillate', 'has the services: oscillate'],
  ['pause the TV', 'has the services: media_pause'],
  ['add one to the coffee cups counter', 'has the services: increment {by}'],
  ['switch the TV over to youtube', 'select_source {"source":"YouTube"}'],
])('offers the model the service for "%s"', async (text, offer) => {
  const scope = { offers: () => true } as unknown as Scope;
  expect((await mentioning(() => situation).context?.(text, scope))?.text).toContain(offer);
});
