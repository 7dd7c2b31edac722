import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { Ontology } from '../../core/ontology/ontology.ts';
import { operator } from '../../core/person.ts';
import type { ToolContext } from '../../mcp/servers/define.ts';
import { metadataServer } from '../../mcp/servers/metadata/server.ts';
import { type TestHome, testHome } from '../support/demo-home.ts';
import { hearthArgs } from '../support/hearth.ts';
import { testDataFolder } from '../support/storage.ts';

const client = new Client({ name: 'test', version: '1' });
let rig: TestHome;
let folder: string;

beforeAll(async () => {
  [rig, folder] = await Promise.all([testHome(), testDataFolder()]);
  const sensor = (id: string, state: number, attributes: Record<string, unknown>) =>
    rig.demo.add({ entity_id: `sensor.${id}`, name: id, area: 'study', state, attributes });
  sensor('probe', 44, { device_class: 'temperature', unit_of_measurement: '°F' });
  sensor('tank', 6.8, {});
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    join(folder, 'ontology.yaml'),
    'attributes:\n  acidity: { words: [pH, 酸碱度], entities: [sensor.tank] }\n',
  );
  const env = { HA_URL: rig.demo.url, HA_TOKEN: rig.demo.token, HEARTH_DATA_DIR: folder };
  const args = [...hearthArgs, 'mcp', 'metadata'];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env, cwd: folder }), {
    timeout: 120_000,
  });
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

it('shows only what the asker may see', async () => {
  const ontology = new Ontology(rig.home);
  const rights = { sight: () => (entity: { id: string }) => !entity.id.includes('battery') };
  const store = { save: async () => {}, remove: async () => {}, isReserved: () => false };
  const { tools } = metadataServer({ home: rig.home, ontology: () => ontology, rights, clock: Date }, store);
  const everything = { text: 'battery', op: 'count', by: 'class', id: 'sensor', limit: 500 };
  for (const tool of tools.filter(({ group }) => group === 'metadata')) {
    const { data } = await tool.run(tool.input.parse(everything), {
      person: operator,
      language: 'en',
    } as ToolContext);
    expect(JSON.stringify(data), tool.name).not.toContain('battery');
  }
});
