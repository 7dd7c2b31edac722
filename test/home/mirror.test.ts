import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterEach, expect, it } from 'vitest';
import type { Health } from '../../core/health.ts';
import type { StateChange } from '../../core/home.ts';
import { silentLogger } from '../../core/logger.ts';
import { startDemoHome } from '../../demo/server.ts';
import { Mirror } from '../../mcp/servers/home-assistant/mirror.ts';
import { testHome } from '../support/demo-home.ts';
import { toolsOf } from './tools.ts';

const open: { close(): unknown }[] = [];
function closing<T extends { close(): unknown }>(thing: T) {
  open.push(thing);
  return thing;
}
afterEach(async () => {
  for (const thing of open.splice(0).reverse()) await thing.close();
});

function watch(url: string, token: string) {
  const reports: Health[] = [];
  return {
    reports,
    home: closing(new Mirror({ url, token, log: silentLogger, onHealth: (health) => reports.push(health) })),
  };
}

it('replaces only the entity that changed, and keeps the revision', async () => {
  const { demo, home, settled } = closing(await testHome());
  const [other, before, revision] = [
    home.entities.get('lock.front_door'),
    home.entities.get('light.study_light'),
    home.revision,
  ];
  const changes: StateChange[] = [];
  home.onChange(() => {
    throw new Error('a broken listener stops nobody else');
  });
  home.onChange((change) => changes.push(change));
  demo.setState('light.study_light', 'off', { brightness: undefined });
  await settled();
  expect(changes).toEqual([{ before, after: expect.objectContaining({ state: 'off' }) }]);
  expect(changes[0]?.after?.attributes).not.toHaveProperty('brightness');
  expect(before?.state).toBe('on');
  expect(home.entities.get('lock.front_door')).toBe(other);
  expect(home.revision).toBe(revision);
});

it('follows additions, renames, exposure and removals by itself', async () => {
  const { demo, home } = closing(await testHome());
  const lamp = { entity_id: 'light.new', name: 'New', state: 'on', area: 'study', aliases: ['Reading Lamp'] };
  demo.add(lamp);
  await expect
    .poll(() => home.entities.get('light.new'))
    .toMatchObject({ exposed: true, areaId: 'study', aliases: ['Reading Lamp'] });
  const { revision } = home;
  demo.add({ ...lamp, name: 'Renamed', exposed: false });
  await expect.poll(() => home.entities.get('light.new')).toMatchObject({ exposed: false, name: 'Renamed' });
  expect(home.revision).toBeGreaterThan(revision);
  demo.remove('light.new');
  await expect.poll(() => home.entities.has('light.new')).toBe(false);
});

it('takes an area from the parent device, and labels from the device and the area', async () => {
  const { home } = closing(
    await testHome({
      home: {
        areas: [{ id: 'shed', name: 'Shed', labels: ['outdoor'] }],
        devices: [
          { id: 'strip', name: 'Strip', area: 'shed' },
          { id: 'socket', name: 'Socket', parent: 'strip', labels: ['tools'] },
        ],
        entities: [
          {
            entity_id: 'switch.saw',
            name: 'Saw',
            state: 'off',
            device: 'socket',
            labels: ['sharp'],
            category: 'config',
          },
        ],
      },
    }),
  );
  expect(home.entities.get('switch.saw')).toMatchObject({
    areaId: 'shed',
    labels: ['sharp', 'tools', 'outdoor'],
    category: 'config',
  });
});

it('notices a silent connection, and after reconnecting reports just what changed meanwhile', async () => {
  const reports: string[] = [];
  const { demo, home } = closing(
    await testHome({
      mirror: { timeoutMs: 500, heartbeatMs: 50, onHealth: ({ state }) => reports.push(state) },
    }),
  );
  const changed: unknown[] = [];
  home.onChange(({ before, after }) => changed.push([before?.id, after?.state]));
  demo.hang();
  demo.setState('lock.front_door', 'unlocked');
  demo.remove('switch.aquarium');
  await expect.poll(() => home.connected).toBe(false);
  expect(home.entities.get('lock.front_door')?.state).toBe('locked');
  demo.hang(false);
  await expect
    .poll(() => changed)
    .toEqual([
      ['lock.front_door', 'unlocked'],
      ['switch.aquarium', undefined],
    ]);
  expect(reports.slice(0, 2)).toEqual(['up', 'down']);
  await expect.poll(() => reports.at(-1)).toBe('up');
});

it('starts while Home Assistant is down, answers honestly, and connects once it is up', async () => {
  const first = await startDemoHome({ port: 0 });
  await first.close();
  const { home, reports } = watch(first.url, 'demo');
  await home.attempted(60_000);
  expect(reports[0]).toEqual({ state: 'down', detail: expect.stringContaining(first.url) });
  await expect(
    toolsOf(home)('search_entities', { keyword: '温度' }, { language: 'zh' }),
  ).rejects.toMatchObject({ reply: expect.stringContaining('连不上') });
  closing(await startDemoHome({ port: Number(new URL(first.url).port) }));
  expect(await home.ready(60_000)).toBe(true);
});

it('names HA_TOKEN when it is refused, without showing it', async () => {
  const { home, reports } = watch(closing(await startDemoHome({ port: 0 })).url, 'not-the-token');
  await home.attempted(60_000);
  expect(reports).toEqual([{ state: 'down', detail: expect.stringContaining('refused HA_TOKEN') }]);
  expect(reports[0]?.detail).not.toContain('not-the-token');
});

it('says what answered when the address is not Home Assistant', async () => {
  const server = closing(createServer((_, response) => response.writeHead(404).end()).listen(0, '127.0.0.1'));
  await once(server, 'listening');
  const { home, reports } = watch(`http://127.0.0.1:${(server.address() as AddressInfo).port}`, 'demo');
  await home.attempted(60_000);
  expect(reports[0]?.detail).toContain('404');
});

it('warns when nothing is exposed', async () => {
  const demo = closing(
    await startDemoHome({
      port: 0,
      home: { entities: [{ entity_id: 'light.a', name: 'A', state: 'on', exposed: false }] },
    }),
  );
  const { home, reports } = watch(demo.url, demo.token);
  await home.ready(60_000);
  expect(reports).toEqual([{ state: 'up', detail: expect.stringContaining('Expose some') }]);
});
