import { afterAll, beforeEach, expect, it } from 'vitest';
import { HOUR } from '../../../core/clock.ts';
import { type Member, startHousehold } from '../../support/household.ts';
import { callTool } from '../../support/model/index.ts';

const house = await startHousehold({ now: '2027-03-14T12:00:00Z', home: { timeZone: 'Asia/Shanghai' } });
const { dad, mum, child, model } = house;
afterAll(house.close);
beforeEach(house.reset);

/** The model makes one call. Returns what it was told, and what the person got. */
async function ask(who: Member, text: string, tool: string, args: object) {
  const seen = who.chat.messages.length;
  model.queue(callTool(tool, args), 'Here you are.');
  await who.say(text);
  const messages = who.chat.messages.slice(seen);
  const told = JSON.parse(String(model.requests.at(-1)?.body.messages.at(-1)?.content));
  const picture = messages.find(({ file }) => file?.kind === 'photo')?.file?.bytes;
  return { told, picture, text: messages.map((message) => message.text).join('\n') };
}

it('tells what happened overnight, from the logbook', async () => {
  const { told } = await ask(dad, 'anything happen overnight?', 'get_logbook', { start: 'last_night' });
  expect(model.requests[0]?.tools).toContain('get_logbook');
  expect(told).toMatchObject({ from: '2027-03-13 22:00', to: '2027-03-14 07:00' });
  expect(JSON.stringify(told.events)).toMatch(/Door/);
  expect(told.offline_total).toBeGreaterThan(0);
});

it('explains electricity by local day, with a chart', async () => {
  const args = { start: 'this_week', compare: true, title: 'Electricity, this week and last' };
  const { told, picture, text } = await ask(
    dad,
    'why was electricity higher than last week?',
    'draw_chart',
    args,
  );
  expect(told).toMatchObject({ from: '2027-03-08 00:00', previous: { from: '2027-03-01 00:00' } });
  expect(picture?.subarray(1, 4).toString()).toBe('PNG');
  expect(text).toContain('8 Mar – 14 Mar, by day');

  const [meter] = told.entities;
  const statistics = await ask(dad, 'and in figures?', 'get_statistics', { start: 'this_week' });
  expect(meter.total).toBeGreaterThan(meter.previous);
  expect(statistics.told.entities[0]).toMatchObject({
    name: meter.name,
    total: expect.closeTo(meter.total, 0),
    previous: expect.closeTo(meter.previous, 0),
  });
});

it('draws readings and states together, and names what has no record', async () => {
  const entity_id = [
    'sensor.living_room_temperature',
    'sensor.kitchen_temperature',
    'sensor.living_room_humidity',
    'binary_sensor.front_door_contact',
    'light.kitchen_light',
    'sensor.leak_sensor_battery',
  ];
  const { told, picture, text } = await ask(mum, '画个曲线看看', 'draw_chart', {
    entity_id,
    start: '24h',
    title: '客厅和厨房的温湿度',
  });
  expect(picture).toBeDefined();
  expect(told.entities[0]).toMatchObject({ unit: '°C', min: expect.any(Number), max: expect.any(Number) });
  expect(text).toContain('没有 Leak Sensor Battery 的记录');
});

it('leaves a gap where a sensor was offline', async () => {
  const id = 'sensor.study_temperature';
  for (const state of ['unavailable', '26', '24']) {
    house.home.setState(id, state);
    house.clock.advance(3 * HOUR);
  }
  await house.caughtUp();
  const { told } = await ask(dad, 'graph the study', 'draw_chart', {
    entity_id: [id, 'switch.aquarium'],
    start: '2d',
  });
  expect(told.entities[0]).toMatchObject({ max: 26 });
  expect(told.entities[0].min).toBeGreaterThan(10);
  expect(told.entities[1].minutes.offline).toBeGreaterThan(0);
});

it('draws rows that the model worked out, and refuses those without numbers', async () => {
  const rows = [
    ['客厅空调', 31.5, 22],
    ['书房取暖器', 41.7, 5.7],
    ['洗衣机', 8.9, null],
    ['冰箱', 7, 7.2],
    ['鱼缸加热棒', 4, 4],
    ['热水器', 19, 18],
    ['厨房洗碗机', 6, 5],
    ['路由器和服务器', 9, 9],
  ];
  const args = { title: '各电器用电量', unit: '度', columns: ['电器', '本周', '上周'] };
  const { told } = await ask(mum, '画成图表', 'draw_data', { ...args, rows });
  expect(told.series).toMatchObject([{ highest: ['书房取暖器', 41.7] }, { name: '上周', count: 7 }]);
  expect((await ask(mum, '再画个图', 'draw_data', { ...args, rows: [['a', 'b']] })).told.error).toContain(
    'No numbers',
  );
});

it('sends no picture of nothing', async () => {
  const { picture, text } = await ask(dad, 'chart the leak battery', 'draw_chart', {
    entity_id: 'sensor.leak_sensor_battery',
  });
  expect(picture).toBeUndefined();
  expect(text).toContain('no chart');
});

it('draws a sandbox result by its handle, for its owner alone', async () => {
  const code = "[{'day': f'day {n}', 'litres': n * n % 37 + n} for n in range(100)]";
  const { handle } = (await ask(dad, 'work it out', 'python_sandbox', { code })).told;
  const args = { handle, title: 'Water', kind: 'line', unit: 'L' };
  const { told, picture } = await ask(dad, 'plot that', 'draw_data', args);
  expect(told.series).toMatchObject([{ name: 'litres', count: 100, lowest: ['day 0', 0] }]);
  expect(picture).toBeDefined();
  expect((await ask(mum, 'plot his', 'draw_data', args)).picture).toBeUndefined();
});

it.each([
  ['the driveway camera', 'camera_snapshot', { entity_id: 'camera.driveway_camera' }],
  ['a chart of where mum was', 'draw_chart', { entity_id: 'person.mum' }],
])('shows %s to an admin and not to a child', async (what, tool, args) => {
  expect((await ask(dad, `surprise me with ${what}`, tool, args)).picture).toBeDefined();
  const { picture, told } = await ask(child, `surprise me with ${what}`, tool, args);
  expect(picture).toBeUndefined();
  expect(told.error).toBeDefined();
});
