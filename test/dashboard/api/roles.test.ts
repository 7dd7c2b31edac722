import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { afterEach, expect, onTestFinished, test } from 'vitest';
import { createLifetime } from '../../../cli/lifetime.ts';
import { openHttp } from '../../../cli/wiring/dashboard.ts';
import { parseConfig } from '../../../core/config/schema.ts';
import { ApiClient, TOKEN } from '../../support/api.ts';
import { type HearthProcess, startHearth } from '../../support/hearth.ts';
import { postgres, startPostgres } from '../../support/postgres.ts';
import { describeWith } from '../../support/programs.ts';
import { redis, startRedis } from '../../support/redis.ts';
import { testDatabaseUrl, testDataFolder, testStorage } from '../../support/storage.ts';

const started: HearthProcess[] = [];
afterEach(() => Promise.all(started.splice(0).map((hearth) => hearth.stop())));

async function start(...args: Parameters<typeof startHearth>) {
  const hearth = await startHearth(...args);
  started.push(hearth);
  const [url] = await hearth.printed(/http:\/\/127\.0\.0\.1:\d+/);
  return { hearth, url };
}

const read = async (url: string, token = TOKEN) =>
  (await fetch(url, { headers: { authorization: `Bearer ${token}` } })).text();

test('with nothing set, start prints a sign-in link, answers on the simulated home, and stops with a stream open', async () => {
  const { hearth, url } = await start('start', { HEARTH_DATA_DIR: await testDataFolder() });
  const [, token = ''] = await hearth.printed(/\/#token=([\w-]{43})/);
  const api = new ApiClient(url, token);
  const session = await api.session();
  expect((await session.run(`is the front door locked?`)).result.summary).toMatch(/locked/i);
  expect(await api.call('getSetup')).toMatchObject({
    home: { simulated: true },
    model: { state: 'off' },
    telegram: { state: 'off' },
  });
  await session.run(`my token is ${token}`);
  expect(JSON.stringify(await api.call('listTurns')) + hearth.stderr).not.toContain(token);
  expect(await read(`${url}/queues/api/queues`, token)).toContain('"name":"chat"');

  const { ended } = await api.listen('streamTurns');
  await hearth.stop();
  await ended;
  expect(await hearth.exited).toBe(0);
});

test('a taken port stops a dashboard but not a worker, and a generated token lasts', async () => {
  const taken = createServer().listen(0, '127.0.0.1');
  await once(taken, 'listening');
  const storage = await testStorage();
  onTestFinished(() => storage.close().then(() => void taken.close()));
  const listen = async (withDashboard: boolean, port: number) => {
    const lifetime = createLifetime(parseConfig({ HEARTH_PORT: String(port), HEARTH_LOG_LEVEL: 'silent' }));
    const http = await openHttp({ ...lifetime, storage }, lifetime.health, withDashboard);
    return http.listen().finally(lifetime.close);
  };
  const { port } = taken.address() as AddressInfo;
  await expect(listen(true, port)).rejects.toThrow(`Port ${port} is in use`);
  expect(await listen(false, port)).toBeUndefined();
  const tokenOf = async () => new URL((await listen(true, 0))?.signInUrl ?? '').hash;
  expect(await tokenOf()).toBe(await tokenOf());
});

describeWith({ postgres, redis }, 'a fleet', () => {
  test('answers through its dashboard, and every role has probes', async () => {
    const cache = await startRedis();
    onTestFinished(() => cache.close());
    const env = { DATABASE_URL: await testDatabaseUrl(), REDIS_URL: cache.url, HEARTH_ADMIN_TOKEN: TOKEN };
    const [dashboard, worker, dispatcher] = await Promise.all([
      start('dashboard', env),
      start('worker', env),
      start('dispatcher', env),
    ]);
    const api = new ApiClient(dashboard.url);
    const session = await api.session();
    const { events, close } = await api.listen('streamSession', { id: session.id });
    await api.call('setWireLog', { body: { on: true } });
    const { turn_id: id } = await session.run('turn on the kitchen light');
    expect((await api.call('getTurn', { id })).hasWire).toBe(true);
    await expect.poll(() => events.map(({ type }) => type)).toContain('turn_ended');
    close();
    const whatIf = { who: 'child', target: 'front door', action: 'unlock' };
    expect((await api.call('whatIf', { body: whatIf })).verdict).not.toBe('allow');
    expect(await read(`${dashboard.url}/queues/api/queues`)).toContain('"name":"chat"');

    for (const { hearth, url } of [dashboard, worker, dispatcher]) {
      expect(hearth.stdout + hearth.stderr).not.toContain(TOKEN);
      expect(await read(`${url}/readyz`)).toBe('{"status":"ready"}');
      expect((await fetch(`${url}/metrics`)).status).toBe(401);
      expect(await read(`${url}/metrics`)).toMatch(
        /^hearth_workers 1$.*^hearth_recent_turns\{outcome="without_model"\} 1$/ms,
      );
    }
    expect((await fetch(`${worker.url}/api/v1/turns`)).status).toBe(404);
  });

  test('a process without its database is alive but not ready', async () => {
    const server = await startPostgres();
    onTestFinished(() => server.close());
    const { url } = await start('dashboard', { DATABASE_URL: server.url, HEARTH_ADMIN_TOKEN: TOKEN });
    await server.stop();
    expect([(await fetch(`${url}/healthz`)).status, (await fetch(`${url}/readyz`)).status]).toEqual([
      200, 503,
    ]);
    expect(await read(`${url}/metrics`)).toContain('hearth_database_up 0');
    await expect(new ApiClient(url).call('listTurns')).rejects.toThrow(/^503/);
  });
});
