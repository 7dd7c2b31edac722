import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest';
import type { Entity, Home } from '../../../core/home.ts';
import { judge } from '../../../home/actions/judge.ts';
import { wordReceipts } from '../../../home/actions/receipt-text.ts';
import { statesMeant } from '../../../home/kinds/states.ts';
import { connectMirror, testHome } from '../../support/demo-home.ts';
import { type Household, startHousehold } from '../../support/household.ts';
import { toolsOf } from '../tools.ts';
import { oddHome } from './odd-home.ts';

let house: Household;
beforeAll(async () => {
  house = await startHousehold({ model: false, home: { home: oddHome } });
});
beforeEach(() => house.reset());
afterAll(() => house.close());

const say = async (text: string) =>
  (await (/\p{sc=Han}/u.test(text) ? house.mum : house.dad).say(text)).text.replace(/\s*\n+/g, ' ');

it.each([
  [
    'close all the covers',
    "Closed Study Blind and Kitchen Shutter. Tilted Pergola Roof shut. Stuck Awning can't do that.",
  ],
  ['turn off all the media players', "Turned off TV. Stopped Radio. Doorbell Chime can't do that."],
  ['close the pergola roof / undo', 'Set Pergola Roof to 60% tilt.'],
  ['set the kitchen shutter to 50%', 'Kitchen Shutter can only open or close, not stop at a set position.'],
  ['is the study blind open? / close it a bit more', 'Set Study Blind to 40% open.'],
  ['书房窗帘再关一点', '已将 Study Blind 设为 40% 开度。'],
  ["set the ecobee to 22 / what's it set to?", 'Ecobee: the target temperature is 20.5°C to 23.5°C.'],
  ['turn off the ecobee', 'Turned off Ecobee.'],
  ['turn the TV up', 'Turned up TV.'],
  ['set the TV volume to 50%', 'TV can only be turned up or down, not set to a level.'],
  ['stop the radio', 'Stopped Radio.'],
  ['pause everything', 'Paused TV. Stopped Radio.'],
  ['pause the mower / is the mower docked?', 'Yes. Mower is docked.'],
  ['hoover the study', "Robot can't clean a single room. For a whole run, say “start Robot”."],
  ['make the kitchen light red', "Kitchen Light can't show that colour."],
  ['dim the study light', "Study Light can't be dimmed."],
  ['make the hall light warm white', 'Set Hall Light to warm white (2700 K).'],
  ['turn on the humidifier at 55%', 'Turned on Humidifier. Set Humidifier to 55% humidity.'],
  ['加湿器开到60%', '已打开 Humidifier。已将 Humidifier 设为 60% 湿度。'],

  ['all lights off except the kitchen / is the kitchen light on?', 'Yes. Kitchen Light is on.'],
  ['turn off the ground lights except the kitchen', 'Turned off Hall Light.'],
  ['how many lights are on?', expect.stringMatching(/^5 of 5/)],
  ['turn off the night light', 'Turned off Hall Night Light.'],
  ['turn off holiday rota', 'Turned off Holiday rota (automation).'],
  ['turn off the bedroom lights', 'Turned off Bedroom Light.'],
  ['关掉空调指示灯', '已关闭空调 指示灯。'],
  ['lock up', 'Locked Front Door.'],
  ['lock the washer child lock', 'Locked Washer Child lock.'],
  ["what's the temperature in the kitchen", "Kitchen: it's 19°C."],
  ['how warm is the study', "Study: it's 20°C."],

  ['is the dishwasher running?', 'No. Dishwasher Operation State is finished.'],
  ['洗碗机洗完了吗', expect.stringMatching(/^是的.*已完成/)],
  ['is the balcony door open?', 'Yes. 阳台门 接触状态 is open.'],
  ['is the water heater on?', 'Yes. Water Heater is in eco mode.'],
  ["set the AC fan speed to high / what's the AC fan speed?", 'Air Conditioner: the fan speed is high.'],
  ['空调风速调到高', '已将 Air Conditioner 设为高风速。'],
  ['空调风速调大一点', '已将 Air Conditioner 设为中风速。'],
  ['put the AC in eco mode', 'Set Air Conditioner to eco mode.'],
  ['净化器调到睡眠模式', '已将 Purifier 设为 Sleep 模式。'],
  ['switch the TV to HDMI 2 / what source is the TV on?', 'TV: the source is HDMI 2.'],
  ['reset the coffee tally', 'Reset Coffee Tally.'],
  ['set house mode to away', 'Set House Mode to Away.'],
  [
    'start the laundry timer / how long is left on the laundry timer?',
    'Laundry Timer is running, with 45 min left.',
  ],
  ['start the laundry timer / cancel the laundry timer', 'Cancelled Laundry Timer.'],
])('%s', async (conversation, expected) => {
  let reply = '';
  for (const text of conversation.split(' / ')) reply = await say(text);
  expect(reply).toEqual(expected);
});

it('asks nobody about a panel that needs a code, and works it once it has a default one', async () => {
  const refused = await house.teenager.say('disarm the alarm');
  expect(refused.text).toContain('Default code');
  expect(refused.text).not.toMatch(/asked|approv/i);
  for (const text of ['disarm the alarm, the code is 73914', '撤防，密码73914']) await house.dad.say(text);

  const panel = oddHome.entities.find(({ name }) => name === 'Alarm');
  if (panel) house.home.add({ ...panel, options: { default_code: '73914' } });
  await expect
    .poll(async () => (await house.teenager.say('disarm the alarm')).text)
    .not.toContain('Default code');
  await house.dad.tap('Approve');
  expect(house.state('alarm_control_panel.alarm')).toBe('disarmed');
  const tables = await house.sql<{ tablename: string }>(
    `select tablename from pg_tables where schemaname = current_schema()`,
  );
  expect(tables.map(({ tablename }) => tablename)).toContain('inbox');
  for (const { tablename: table } of tables) {
    expect(await house.sql(`select from ${table} t where t::text ~ '[^0-9a-f.]73914[^0-9]'`), table).toEqual(
      [],
    );
  }
});

it("shows the model's tools the same roles, the reason for a refusal, and no password", async () => {
  house.home.add({
    entity_id: 'input_text.pin',
    name: 'Pin',
    state: '8642',
    attributes: { mode: 'password' },
  });
  const home = await connectMirror(house.home);
  const call = toolsOf(home);
  const found = async (keyword: string) => (await call('search_entities', { keyword })).data.entities;
  const act = async (service: string, entity_id: unknown, data?: object) =>
    (await call('call_service', { domain: 'light', service, entity_id, data })).receipts ?? [];
  try {
    expect(await found('lights')).toHaveLength(5);
    expect(await found('indicator light')).toContainEqual(expect.objectContaining({ role: 'part' }));
    expect((await found('kitchen temperature'))[0].state).toBe(19);
    expect((await found('pin'))[0].state).toBe('••••');
    expect(await act('turn_off', 'all')).toHaveLength(5);
    await expect(act('turn_on', 'light.hall_light', { color_name: 'blurple' })).rejects.toThrow(
      'no CSS colour',
    );

    await call('call_service', {
      domain: 'climate',
      service: 'set_temperature',
      entity_id: 'climate.air_conditioner',
      data: { temperature: 26 },
    });
    const [history] = (await call('get_history', { entity_id: 'climate.air_conditioner' })).data.entities;
    expect(history.current_temperature).toMatchObject({ mean: 23, unit: '°C' });
    expect(history.target_temperature.points.map(([, value]: number[]) => value)).toEqual([24, 26]);
  } finally {
    await home.close();
  }
});

it.each([
  [
    'finished',
    { domain: 'sensor', state: '洗涤中', attributes: { options: ['待机', '洗涤中', '暂停', '已完成'] } },
    ['已完成', '待机'],
  ],
  [
    'running',
    { domain: 'sensor', attributes: { options: ['off', 'soak', 'run', 'pause', 'end'] } },
    ['run', 'soak'],
  ],
  ['finished', { domain: 'sensor', attributes: { options: ['p1', 'p2'] } }, undefined],
  ['finished', { domain: 'sensor', state: '12' }, undefined],
  ['finished', { domain: 'binary_sensor', name: 'Washer Run completed' }, ['on']],
  ['finished', { domain: 'binary_sensor', name: 'Washer', deviceClass: 'running' }, ['off']],
  ['open', { domain: 'binary_sensor', deviceClass: 'smoke' }, undefined],
  ['open', { domain: 'cover' }, expect.arrayContaining(['closing'])],
  ['unlocked', { domain: 'lock' }, expect.arrayContaining(['jammed'])],
])('knows what "%s" means for %j', (word, subject, states) => {
  expect(statesMeant(word, subject)).toEqual(states);
});

it("counts the running hour in today's energy", async () => {
  const clock = { now: () => Date.parse('2031-03-04T00:40:00Z') };
  const rig = await testHome({ home: oddHome, clock });
  try {
    const { data } = await toolsOf(rig.home, { clock })('get_statistics', { start: 'today' });
    expect(data.entities[0].rows).toEqual([['2031-03-04', data.entities[0].total]]);
    expect(data.entities[0].total).toBeGreaterThan(0.3);
  } finally {
    await rig.close();
  }
});

it('says what a light became, when it is not what was asked', () => {
  const lit = (hs_color: number[]) => ({ state: 'on', attributes: { color_mode: 'hs', hs_color } });
  const lamp = { id: 'light.lamp', domain: 'light', name: 'Lamp', ...lit([0, 0]) } as unknown as Entity;
  const home = { connected: true, entities: new Map([[lamp.id, lamp]]) } as unknown as Home;
  const step = { entityId: lamp.id, service: 'light.turn_on', data: { color_name: 'red' } };
  expect(wordReceipts('en', [judge(home, step, lit([240, 100]))])).toBe(
    'Lamp came out as white, not quite as asked.',
  );
});
