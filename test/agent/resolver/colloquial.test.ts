import { describe, expect, it } from 'vitest';
import { inPlainWords } from '../../../agent/resolver/colloquial.ts';
import { planCommand } from '../../../agent/resolver/plan.ts';
import { scan } from '../../../agent/resolver/readings.ts';
import { Ontology } from '../../../home/ontology/ontology.ts';
import { dryRun } from './dry-run.ts';
import { speakerIn } from './speaker.ts';

const situation = speakerIn('living_room');

const OUTCOMES = {
  'do turn_off light.kitchen_light': [
    ...['厨房灯给我关了', '行，那把厨房灯关了吧', '厨房的灯咋还亮着，关了', '还是把厨房灯关了吧'],
    ...['把厨房灯关了省点电', '厨房那边的灯关掉', '书房灯关掉 / 厨房也关了', '厨房没人，灯关了吧'],
  ],
  'do turn_on light.hall_light': ['走廊灯开一下，我要上厕所', '走廊灯关掉 / 还是开着吧'],
  'do turn_on light.table_lamp,light.floor_lamp': ['台灯落地灯都打开'],
  'do turn_off light.table_lamp; do turn_on light.floor_lamp': [
    ...['台灯关掉落地灯打开', '台灯关了，开落地灯', '台灯关掉换落地灯', '先关台灯再开落地灯'],
  ],
  'do turn_on light.floor_lamp': ['台灯打开 / 不是这个，是落地灯'],
  'do turn_on light.floor_lamp brightness_pct=30': ['落地灯调到三成', '落地灯调到50% / 30%吧'],
  'do turn_on light.study_light brightness_step_pct=-10': [
    '书房灯能暗点吗',
    '书房灯暗点儿就行',
    '把书房的灯弄暗点别吵醒他',
  ],
  'do turn_off light.living_room_ceiling_light,light.floor_lamp': [
    ...['客厅的灯都关了，台灯留着', '把客厅的灯全关了只留台灯'],
  ],
  'do lock lock.front_door,lock.back_door': ['前后门都锁上', '前门后门都锁一下'],
  'do turn_off fan.living_room_purifier,fan.bedroom_purifier': ['把两个净化器都关了', '俩净化器都关掉'],
  'do turn_on fan.bedroom_purifier': ['把两个净化器都关了 / 不对，卧室那个留着'],
  'do turn_off fan.living_room_purifier; do turn_off fan.bedroom_purifier': [
    '台灯打开 / 客厅净化器关了，卧室的也关了',
  ],
  'do set_temperature climate.air_conditioner temperature=25.5': ['空调二十五度半', '空调调到25度半'],
  'do set_temperature water_heater.water_heater temperature=60': ['热水器多少度 / 调到六十度，我要洗澡'],
  'do set_fan_mode climate.air_conditioner fan_mode=low': ['客厅空调开制热，二十三度 / 风小一点'],
  'do set_temperature climate.air_conditioner temperature=26': ['空调温度高一点 / 26吧'],
  'do close_valve valve.sprinklers': ['花园浇一下水 / 停停停，下雨了'],
  'do return_to_base vacuum.robot_vacuum': ['扫地机启动 / 算了让它回去吧，孩子在写作业'],
  'Dad 和 Child 在家。': ['家里现在都有谁', '家里没人吧'],
  'Mum 在 Work。Teenager 不在家。': ['还有谁没回来'],
  '是的，Front Door 和 Back Door 锁着。': ['门锁了吧', '门都锁好了不', '我锁门了没', '我出门的时候锁门了吗'],
  'Garage Door 关着。': ['车库门是开着的还是关着的'],
  'Water Heater 处于 eco 模式，设定 55°C。': ['热水器水温多少'],
};

describe.each(Object.entries(OUTCOMES))('%s', (outcome, sentences) => {
  it.each(sentences)('%s', (text) => expect(dryRun(text, situation)).toBe(outcome));
});

it.each([
  ...['还是开空调舒服', '要不别开空调了吧', '那就别关灯了吧', '我家电视也关了', '他帮我关了', '窗帘收起来了'],
  ...['爸爸把后门锁了', '灯关了，帮我打开', '先洗澡再关灯', '到了把灯打开', '我给花浇点水', '停停走走的'],
  ...['空调开一下，外面35度', '空调开到26度 / 外面35度吧', '38度吧', '两个灯都坏了', '灯都关了，就厨房没关'],
])('changes nothing on %s', (text) => expect(dryRun(text, situation)).toMatch(/^miss/));

it('asks which, when there are more than were counted', () => {
  expect(dryRun('把两个灯都关了', situation)).toMatch(/^ask /);
});

it('offers the kind of device that a complaint calls for', () => {
  expect(dryRun('浴室太潮了', situation)).toMatch(/, offer turn_on fan.bathroom_fan$/);
});

it('offers the device in the room that a remark names', () => {
  expect(dryRun('卧室空气好像不太好，净化器开大点', situation)).toMatch(
    /offer set_percentage fan.bedroom_purifier /,
  );
});

it('suggests no device for one character of another word', () => {
  expect(planCommand('老大回来了没有', situation)).toMatchObject({ kind: 'miss', near: [] });
});

it('does not take a humidifier with no reading for a hygrometer', () => {
  expect(dryRun('儿童房湿度多少', situation)).toBe('miss no_attribute_match');
});

it('reads the order of a plan in the same way', () => {
  expect(planCommand('前后门都锁上', situation)).toMatchObject({
    things: [{ id: 'lock.front_door' }, { id: 'lock.back_door' }],
  });
});

it('leaves a name as it is', () => {
  const entities = new Map(situation.ontology.home.entities);
  const hall = entities.get('light.hall_light');
  if (hall) entities.set(hall.id, { ...hall, name: '前后门灯' });
  const renamed = new Ontology(Object.create(situation.ontology.home, { entities: { value: entities } }));
  expect(inPlainWords(scan('前后门灯给我关了', renamed))).toBe('前后门灯给我关掉');
});
