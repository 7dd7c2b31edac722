import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { afterAll, expect, it } from 'vitest';
import { withLifetime } from '../../cli/lifetime.ts';
import { type ConnectedHome, connectHome } from '../../cli/wiring/home.ts';
import { parseConfig } from '../../core/config/schema.ts';
import { readHomeFile } from '../../demo/home-file.ts';
import { startDemoHome } from '../../demo/server.ts';
import { HearthProcess } from '../support/hearth.ts';
import { connectOverStdio } from '../support/stdio.ts';
import { toolsOf } from './tools.ts';

const folder = mkdtempSync(join(tmpdir(), 'hearth-home-'));
afterAll(() => rmSync(folder, { recursive: true }));

const fan = { entity_id: 'fan.attic', name: '阁楼风扇', area: null, state: 'off' };
function write(name: string, content: string | Buffer) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

it('serves a home file with `hearth demo-home`', async () => {
  const file = write(
    'home.json',
    Buffer.from(
      `\uFEFF${JSON.stringify({ entities: [fan] }, null, '\t')}`.replaceAll('\n', '\r\n'),
      'utf16le',
    ),
  );
  const hearth = new HearthProcess(['demo-home', '--port', '0', '--home', file, '--entities', '40']);
  try {
    await hearth.printed(/HA_TOKEN=demo/);
    const url = /HA_URL=(\S+)/.exec(hearth.stdout)?.[1];
    const api = async (path: string, body?: object) =>
      (
        await fetch(`${url}/api/${path}`, {
          method: body ? 'POST' : 'GET',
          headers: { authorization: 'Bearer demo' },
          body: JSON.stringify(body),
        })
      ).json();
    expect(await api('states')).toHaveLength(40);
    await api('services/fan/turn_on', { entity_id: fan.entity_id });
    expect(await api('states/fan.attic')).toMatchObject({
      state: 'on',
      attributes: { friendly_name: '阁楼风扇', percentage: 100 },
    });
  } finally {
    hearth.child.kill('SIGTERM');
  }
  expect(await hearth.exited).toBe(0);
});

it.each([
  [[{ ...fan, area: 'loft' }], /line 6: entities.0.area: no area has the id loft/],
  [[fan, fan], /fan.attic appears twice/],
  [[{ ...fan, entity_id: 'Attic fan' }], /use an id such as/],
])('names the line and the cause in a faulty home file', (entities, message) => {
  expect(() => readHomeFile(write('bad.json', JSON.stringify({ entities }, null, 1)))).toThrow(message);
});

it.each([1, 1500, 15_000])('makes a home of exactly %i entities', async (entities) => {
  const demo = await startDemoHome({ port: 0, entities });
  await demo.close();
  expect(demo.states()).toHaveLength(entities);
  expect(demo.states().filter(({ attributes }) => attributes.friendly_name === 'Kitchen Light')).toHaveLength(
    1,
  );
});

it.each([0, 1.5, 15_001, Number.NaN])('refuses a home of %d entities', async (entities) => {
  await expect(startDemoHome({ port: 0, entities })).rejects.toThrow('from 1 to 15000');
});

it('keeps the simulated devices and lists between runs, and survives a damaged file', async () => {
  const run = <T>(work: (home: ConnectedHome) => Promise<T>) =>
    withLifetime(
      parseConfig({
        HEARTH_DATA_DIR: join(folder, 'data'),
        HEARTH_LOG_LEVEL: 'error',
        HEARTH_TOOL_SECONDS: '60',
      }),
      async (lifetime) => work(await connectHome(lifetime)),
    );
  const read = async (home: ConnectedHome) => [
    home.simulated,
    home.entities.get('light.kitchen_light')?.state,
    (await toolsOf(home)('get_todo_items')).data.lists[0].items.at(-1).item,
  ];
  await run(async (home) => {
    await toolsOf(home)('call_service', {
      domain: 'light',
      service: 'turn_off',
      entity_id: 'light.kitchen_light',
    });
    await toolsOf(home)('call_service', {
      domain: 'todo',
      service: 'add_item',
      entity_id: 'todo.shopping_list',
      data: { item: 'Tea' },
    });
  });
  expect(await run(read)).toEqual([true, 'off', 'Tea']);
  write('data/simulated-home.json', '{"light.kitch');
  expect(await run(read)).toEqual([true, 'on', 'Rice']);
});

it('runs alone over stdio with `hearth mcp home-assistant`', async () => {
  const demo = await startDemoHome({ port: 0 });
  const client = new Client({ name: 'test', version: '1' });
  const env = { HA_URL: `${demo.url}/`, HA_TOKEN: demo.token, HEARTH_TOOL_SECONDS: '60' };
  try {
    await connectOverStdio(client, 'home-assistant', env, folder);
    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['search_entities', 'call_service', 'get_logbook']),
    );
    const found = await client.callTool({ name: 'search_entities', arguments: { keyword: '客厅温度' } });
    expect(found.content).toEqual([{ type: 'text', text: expect.stringContaining('"state":21.5') }]);
    await client.callTool({
      name: 'call_service',
      arguments: { domain: 'light', service: 'turn_off', entity_id: 'light.kitchen_light' },
    });
    expect(demo.state('light.kitchen_light')?.state).toBe('off');
    const refused = await client.callTool({
      name: 'call_service',
      arguments: { domain: 'shell_command', service: 'anything', entity_id: 'all' },
    });
    expect(refused.isError).toBe(true);
    const held = await client.callTool({
      name: 'call_service',
      arguments: { domain: 'lock', service: 'unlock', entity_id: 'lock.front_door' },
    });
    expect(JSON.stringify(held.content)).toContain('a person must approve it');
    expect(demo.state('lock.front_door')?.state).toBe('locked');
  } finally {
    await client.close();
    await demo.close();
  }
});
