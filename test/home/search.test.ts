import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest';
import { DAY, systemClock } from '../../core/clock.ts';
import { MAX_RESULT_CHARS } from '../../core/tools.ts';
import { homeServer } from '../../mcp/servers/home-assistant/server.ts';
import { parametersOf } from '../../mcp/servers/schema.ts';
import { type TestHome, testHome } from '../support/demo-home.ts';
import { type Call, toolsOf } from './tools.ts';

let test: TestHome;
let call: Call;
beforeAll(async () => {
  test = await testHome({ timeZone: 'Asia/Shanghai' });
  call = toolsOf(test.home);
});
beforeEach(() => test.reset());
afterAll(() => test.close());

const search = async (args: object, through = call) => (await through('search_entities', args)).data;
const idsOf = (data: { entities: { id: string }[] }) => data.entities.map(({ id }) => id);
const add = (entity_id: string, name: string, state: string, attributes = {}) => {
  test.demo.add({ entity_id, name, state, attributes });
  return test.settled();
};

it.each([
  ['kitchen light', 'light.kitchen_light'],
  ['厨房的灯', 'light.kitchen_light'],
  ['廚房燈', 'light.kitchen_light'],
  ['走廊灯', 'light.hall_light'],
  ['lounge curtains', 'cover.living_room_curtains'],
  ['主卧 thermostat', 'climate.bedroom_thermostat'],
  ['AC', 'climate.air_conditioner'],
  ['空调', 'climate.air_conditioner'],
  ['the front door', 'lock.front_door'],
  ['前门电量', 'sensor.front_door_battery'],
  ['garage door', 'cover.garage_door'],
  ['书房取暖器', 'switch.study_heater'],
  ['washing machine', 'binary_sensor.washer'],
  ['bedroom air quality', 'sensor.bedroom_pm25'],
  ['冰箱温度', 'sensor.fridge_temperature'],
  ['cpu temperature', 'sensor.server_cpu_temperature'],
  ['妈妈', 'person.mum'],
  ['LIGHT.HALL_LIGHT', 'light.hall_light'],
])('finds %s', async (keyword, id) => {
  const data = await search({ keyword });
  expect([idsOf(data)[0], data.note]).toEqual([id, undefined]);
});

it('finds a Chinese name from English, and by a word that no list knows', async () => {
  await add('light.a1', '阳台吸顶灯', 'on');
  await add('switch.a2', '米家小太阳', 'on');
  expect(idsOf(await search({ keyword: 'balcony ceiling light' }))).toEqual(['light.a1']);
  expect(idsOf(await search({ keyword: '小太阳' }))).toEqual(['switch.a2']);
});

it.each(['temperature', '温度', '查一下家里的温度', 'current room temperatures'])(
  'gives the rooms first for %s, and no machines',
  async (keyword) => {
    const data = await search({ keyword });
    expect(data.entities.slice(0, 7).map(({ area }: { area: string }) => area)).toEqual([
      'Living Room',
      'Kitchen',
      'Study',
      "Parents' Bedroom",
      "Teenager's Bedroom",
      "Child's Bedroom",
      'Bathroom',
    ]);
    expect(data.entities[0]).toMatchObject({ state: 21.5, unit: '°C' });
    expect(idsOf(data).join()).not.toMatch(/cpu|fridge|battery|water|light/);
  },
);

it('marks offline and stale readings, and keeps each unit', async () => {
  test.demo.setState('sensor.kitchen_temperature', 'unavailable');
  test.demo.setState('sensor.study_temperature', '44', { unit_of_measurement: '°F' });
  const later = toolsOf(test.home, { clock: { now: () => Date.now() + 2 * DAY } });
  const [, kitchen, study] = (await search({ keyword: 'temperature' }, later)).entities;
  expect(kitchen).toEqual({
    id: 'sensor.kitchen_temperature',
    name: 'Kitchen Temperature',
    area: 'Kitchen',
    state: 'offline',
  });
  expect(study).toMatchObject({ state: 44, unit: '°F', stale_since: expect.any(String) });
});

it('shows brightness in percent, timestamps in home time and doors as open', async () => {
  test.demo.setState('light.study_light', 'on', { brightness: 90 });
  test.demo.setState('binary_sensor.back_door_contact', 'on');
  await add('sensor.next_wash', 'Next Wash', '2027-01-05T22:30:00+00:00', { device_class: 'timestamp' });
  const [light] = (await search({ keyword: 'study light', detailed: true })).entities;
  expect([light.brightness_pct, light.brightness]).toEqual([35, undefined]);
  expect((await search({ keyword: 'next wash' })).entities[0].state).toBe('2027-01-06 06:30');
  expect(idsOf(await search({ keyword: 'door', state: 'open' }))).toEqual([
    'binary_sensor.back_door_contact',
  ]);
});

it('says when a match is weak, or missing', async () => {
  expect(await search({ keyword: 'kitchn light' })).toMatchObject({
    entities: [{ id: 'light.kitchen_light' }],
    note: expect.stringContaining('Weak match'),
  });
  expect((await search({ keyword: 'attic light' })).note).toContain('"attic" was not found');
  expect(await search({ keyword: 'zebra' })).toMatchObject({ total: 0, entities: [] });
});

it('lists by domain, floor and state, with the total and the unknowns', async () => {
  expect(idsOf(await search({ domain: 'light', area: '楼上', state: 'on' }))).toEqual([
    'light.teenager_bedroom_light',
    'light.child_bedroom_light',
  ]);
  expect(await search({ keyword: 'battery', state: '<20' })).toMatchObject({
    total: 2,
    no_reading: ['Leak Sensor Battery'],
  });
  await expect(search({ area: 'Dungeon' })).rejects.toMatchObject({
    kind: 'bad_input',
    message: expect.stringContaining('Kitchen'),
  });
});

it('looks beyond a wrongly guessed domain', async () => {
  expect(idsOf(await search({ keyword: 'study heater', domain: 'climate' }))[0]).toBe('switch.study_heater');
});

it('leaves no trace of what a person may not see', async () => {
  test.demo.addGroup('group.doors', 'Doors', ['lock.front_door', 'lock.back_door']);
  await test.settled();
  const child = toolsOf(test.home, { hide: ['lock.back_door', 'person.mum'] });
  expect(await search({ domain: 'lock' }, child)).toMatchObject({ total: 1 });
  expect(await search({ keyword: 'mum' }, child)).toMatchObject({ total: 0 });
  expect(JSON.stringify(await search({ detailed: true, limit: 1000 }, child))).not.toMatch(
    /lock\.back_door|person\.mum/,
  );
  await expect(child('get_state', { entity_id: 'person.mum' })).rejects.toMatchObject({ kind: 'bad_input' });
});

it("marks people's whereabouts as private, even when the answer is that they are not there", async () => {
  const isPrivate = async (args: object) => (await call('search_entities', args)).private;
  expect([
    await isPrivate({ keyword: 'mum' }),
    await isPrivate({ keyword: 'mum', state: 'home' }),
    await isPrivate({ state: 'on' }),
  ]).toEqual([true, true, false]);
});

it('fits a big home into one result, family rooms first, unless told to give more', async () => {
  const big = await testHome({ entities: 1500 });
  try {
    const data = await search({ keyword: '温度' }, toolsOf(big.home));
    expect(JSON.stringify(data).length).toBeLessThanOrEqual(MAX_RESULT_CHARS);
    expect(data.total).toBeGreaterThan(data.entities.length);
    expect(data.entities[0].area).toBe('Living Room');
    const exposed = [...big.home.entities.values()].filter((entity) => entity.exposed);
    expect((await search({ limit: 2000 }, toolsOf(big.home))).entities).toHaveLength(exposed.length);
  } finally {
    await big.close();
  }
});

it('keeps the two tools of every prompt within 2,200 bytes', () => {
  const { tools } = homeServer({ home: test.home, rights: { sight: () => () => true }, clock: systemClock });
  const offered = tools
    .filter(({ group }) => group === 'core')
    .map(({ name, description, input }) => ({
      type: 'function',
      function: { name, description, parameters: parametersOf(input) },
    }));
  expect(offered.map((tool) => tool.function.name)).toEqual(['search_entities', 'call_service']);
  expect(Buffer.byteLength(JSON.stringify(offered))).toBeLessThanOrEqual(2200);
});
