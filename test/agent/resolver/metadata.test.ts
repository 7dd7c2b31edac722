import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import type { Clock } from '../../../core/clock.ts';
import type { Sight } from '../../../core/home.ts';
import { operator } from '../../../core/person.ts';
import type { ToolContext } from '../../../core/tool-server.ts';
import { Ontology } from '../../../home/ontology/ontology.ts';
import type { Group } from '../../../home/ontology/rows.ts';
import type { Mirror } from '../../../mcp/servers/home-assistant/mirror.ts';
import { metadataServer } from '../../../mcp/servers/metadata/server.ts';
import { type TestHome, testHome } from '../../support/demo-home.ts';
import { middayZone } from '../../support/midday.ts';
import { connectOverStdio } from '../../support/stdio.ts';
import { testDataFolder } from '../../support/storage.ts';

const client = new Client({ name: 'test', version: '1' });
let rig: TestHome;
let folder: string;

beforeAll(async () => {
  [rig, folder] = await Promise.all([testHome({ timeZone: middayZone() }), testDataFolder()]);
  const sensor = (id: string, state: number, attributes: Record<string, unknown>) =>
    rig.demo.add({ entity_id: `sensor.${id}`, name: id, area: 'study', state, attributes });
  sensor('probe', 44, { device_class: 'temperature', unit_of_measurement: '°F' });
  sensor('tank', 6.8, {});
  const device = 'bedroom_purifier';
  const attributes = { device_trackers: ['device_tracker.gran'] };
  rig.demo.add({ entity_id: 'device_tracker.gran', name: 'Phone', state: 'home', device, exposed: false });
  rig.demo.add({ entity_id: 'sensor.steps', name: 'Steps', state: 900, device });
  rig.demo.add({ entity_id: 'person.gran', name: 'Gran', state: 'home', attributes });
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    join(folder, 'ontology.yaml'),
    'attributes:\n  acidity: { words: [pH, 酸碱度], entities: [sensor.tank] }\n',
  );
  const env = { HA_URL: rig.demo.url, HA_TOKEN: rig.demo.token, HEARTH_DATA_DIR: folder };
  await connectOverStdio(client, 'metadata', env, folder);
});
afterAll(async () => {
  await client.close();
  await rig.close();
  rmSync(folder, { recursive: true, force: true });
});

async function call(name: string, args: Record<string, unknown>) {
  const { content, isError } = await client.callTool({ name, arguments: args });
  const [{ text }] = content as [{ text: string }];
  return isError ? { error: text } : JSON.parse(text);
}

it('matches attributes in either language, with paging and a least score', async () => {
  expect((await call('match_attributes', { text: '查一下温度' })).attributes[0].id).toBe('temperature');
  expect((await call('match_attributes', { text: 'humidty' })).attributes[0].id).toBe('humidity');
  expect(await call('match_attributes', { text: 'temperature and battery', top_k: 1 })).toMatchObject({
    next_offset: 1,
  });
  expect((await call('match_attributes', { text: 'humidty', min_score: 0.95 })).total).toBe(0);
});

it('finds classes by attribute, and describes them', async () => {
  const { classes } = await call('ontologies_by_attributes', { attributes: ['温度', 'target_temperature'] });
  expect(classes).toContainEqual(expect.objectContaining({ class: 'climate', entities: 2 }));
  expect(await call('ontology_detail', { id: '窗帘' })).toMatchObject({
    inherits: ['window_covering', 'cover', 'device'],
  });
  const door = await call('ontology_detail', { id: 'lock.front_door' });
  expect(door.relations).toMatchObject({ area: 'Hall', floor: 'Downstairs' });
  expect(door.capabilities).toContainEqual(
    expect.objectContaining({ action: 'lock.unlock', risk: 'high', inverse: 'lock.lock' }),
  );
});

it('filters, sorts and pages readings', async () => {
  expect(
    await call('data_query', { attribute: 'battery', below: 70, sort: 'value', limit: 2 }),
  ).toMatchObject({
    total: 3,
    next_offset: 2,
    without_reading: 1,
    rows: [{ value: 12 }, { value: 18 }],
  });
  expect((await call('data_query', { area: 'Narnia' })).error).toContain('no area "Narnia"');
});

it('knows the operator’s attributes, taught names and new entities', async () => {
  expect((await call('data_query', { attribute: '酸碱度' })).rows).toMatchObject([{ value: 6.8 }]);
  await call('teach_name', { name: 'Snug', kind: 'area', target: 'study' });
  rig.demo.add({ entity_id: 'fan.desk', name: 'Desk Fan', area: 'study', state: 'off' });
  await expect
    .poll(async () => (await call('data_query', { area: 'snug', class: '风扇' })).total, { timeout: 30_000 })
    .toBe(1);
});

it('never averages across units', async () => {
  const { groups } = await call('data_group_analysis', {
    entity_ids: ['sensor.study_temperature', 'sensor.kitchen_temperature', 'sensor.probe'],
    op: 'max',
    by: 'floor',
  });
  expect(groups).toEqual([
    { group: 'Downstairs', value: 22.3, unit: '°C', count: 2 },
    { group: 'Downstairs', value: 44, unit: '°F', count: 1 },
  ]);
});

it('groups history by day', async () => {
  const { groups } = await call('data_group_analysis', {
    entity_ids: ['sensor.electricity_meter'],
    op: 'sum',
    by: 'day',
    start: '4d',
  });
  expect(groups).toHaveLength(4);
  expect(groups[1].value).toBeGreaterThan(10);
  expect(groups[1].value).toBeLessThan(25);
});

/** Runs a tool in this process, for someone who sees what `sight` lets them. */
async function run(home: Mirror, name: string, args: object, sight: Sight = () => true, clock: Clock = Date) {
  const ontology = new Ontology(home);
  const store = { save: async () => {}, remove: async () => {}, isReserved: () => false };
  const { tools } = metadataServer(
    { home, ontology: () => ontology, rights: { sight: () => sight }, clock },
    store,
  );
  const tool = tools.find((one) => one.name === name) ?? expect.unreachable();
  const context = { person: operator, language: 'en', signal: new AbortController().signal } as ToolContext;
  return JSON.parse(JSON.stringify((await tool.run(tool.input.parse(args), context)).data));
}

it.each([
  'match_attributes',
  'ontologies_by_attributes',
  'ontology_detail',
  'data_query',
  'data_group_analysis',
])('%s shows only what the asker may see', async (name) => {
  const everything = { text: 'battery', op: 'count', by: 'class', id: 'sensor', limit: 500 };
  const data = await run(rig.home, name, everything, ({ id }) => !id.includes('battery'));
  expect(JSON.stringify(data)).not.toContain('battery');
});

it('says whose phone a sensor is on, though the tracker is not exposed, to those who may see the person', async () => {
  await rig.settled();
  const personOf = async (id: string, sight?: Sight) =>
    (await run(rig.home, 'ontology_detail', { id }, sight)).relations.person;
  expect(await personOf('sensor.steps')).toBe('Gran');
  expect(await personOf('sensor.tank')).toBeUndefined();
  expect(await personOf('sensor.steps', ({ domain }) => domain !== 'person')).toBeUndefined();
});

describe('history by period, in Shanghai', () => {
  const at = (time: string) => Date.parse(`2030-03-${time}+08:00`);
  const clock = { time: at('10T00:00'), now: () => clock.time };
  let place: TestHome;
  beforeAll(async () => {
    place = await testHome({ clock, timeZone: 'Asia/Shanghai' });
    const attributes = { device_class: 'temperature', unit_of_measurement: '°C' };
    place.demo.add({ entity_id: 'sensor.cellar', name: 'Cellar', state: 10, attributes });
    for (const [time, state] of [
      ['10T18:00', '14'],
      ['11T06:00', 'unavailable'],
      ['12T00:00', '20'],
      ['12T06:00', '8'],
    ] as const) {
      clock.time = at(time);
      place.demo.setState('sensor.cellar', state);
    }
    clock.time = at('12T12:00');
    await place.settled();
  });
  afterAll(() => place.close());

  async function figures(id: string, op: string, by: string, start: string, end?: string) {
    const args = { entity_ids: [id], op, by, start, end };
    const { groups } = await run(place.home, 'data_group_analysis', args, undefined, clock);
    return Object.fromEntries((groups as Group[]).map(({ group, value }) => [group, value]));
  }

  it.each([
    ['avg', 11, 14, 14],
    ['min', 10, 14, 8],
    ['max', 14, 14, 20],
  ])('without statistics, %s counts each state for as long as it held', async (op, first, second, third) => {
    expect(await figures('sensor.cellar', op, 'day', '3d')).toEqual({
      '2030-03-10': first,
      '2030-03-11': second,
      '2030-03-12': third,
    });
  });

  it('an hour spent offline has no figure', async () => {
    expect(
      await figures('sensor.cellar', 'avg', 'hour', '2030-03-11 05:00', '2030-03-11 07:00'),
    ).toStrictEqual({
      '2030-03-11 05:00': 14,
      '2030-03-11 06:00': undefined,
    });
  });

  // The simulated study follows a daily wave: 18.4 at midnight, 19.8 at 14:00 and 18.3 at 02:00.
  it.each([
    ['min', 18.3],
    ['avg', 19],
    ['max', 19.8],
  ])("a thermometer's %s for a day is %d", async (op, value) => {
    expect(await figures('sensor.study_temperature', op, 'day', 'yesterday')).toEqual({
      '2030-03-11': value,
    });
  });

  it('a period counts only the part of it that was asked for', async () => {
    const night = await figures(
      'sensor.study_temperature',
      'max',
      'day',
      '2030-03-11 00:00',
      '2030-03-11 04:00',
    );
    expect(night).toEqual({ '2030-03-11': 18.4 });
    const used = (by: string) => figures('sensor.electricity_meter', 'sum', by, '2030-03-06', '2030-03-06');
    expect(await used('week')).toEqual({ '2030-03-04': (await used('day'))['2030-03-06'] });
  });
});
