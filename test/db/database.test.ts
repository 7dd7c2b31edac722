import { rmSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest';
import { json } from '../../db/database.ts';
import { appliedMigrations, knownMigrations, migrate } from '../../db/migrate.ts';
import type { Storage } from '../../db/storage.ts';
import { createDatabase, postgres, withClient } from '../support/postgres.ts';
import { describeWith } from '../support/programs.ts';
import { redis, startRedis } from '../support/redis.ts';
import { freePort } from '../support/server-process.ts';
import { storageAt, testDatabaseUrl, testDataFolder } from '../support/storage.ts';
import { opened } from './places.ts';
import { chat, gate } from './rig.ts';

type Place = { config: Parameters<typeof storageAt>[0]; remove?(): unknown };

/** `other` stands for a second process. On the embedded database it is a guest. */
function contract(place: () => Promise<Place>, { sharesCache }: { sharesCache: boolean }) {
  let one: Storage;
  let other: Storage;
  let remove: Place['remove'];
  beforeAll(async () => {
    const made = await place();
    remove = made.remove;
    one = await storageAt(made.config);
    other = await storageAt(made.config);
  });
  afterAll(async () => {
    await other.close();
    await one.close();
    await remove?.();
  });

  test('values come back as they went in', async () => {
    const [at, bytes, long] = [new Date(1_800_000_000_123), Buffer.from([0, 255]), '灯'.repeat(500_000)];
    const text = `select $1::int8 as big, $2::timestamptz as at, $3::bytea as bytes, $4::jsonb as body,
      $5::text[] as list, $6::text as long`;
    for (const { db } of [one, other]) {
      expect(
        await db.query(text, [2 ** 52, at, bytes, json({ a: ['\0'] }), ['a"\0', '\ud800'], long]),
      ).toEqual([{ big: 2 ** 52, at, bytes, body: { a: ['\uFFFD'] }, list: ['a"\uFFFD', '\uFFFD'], long }]);
    }
  });

  test('a failed transaction leaves nothing, and takes no other write with it', async () => {
    for (const [at, { db }] of [one, other].entries()) {
      const [begun, queued] = [gate(), gate()];
      const failing = db.transaction(async (sql) => {
        await sql.query("insert into settings values ('lost', '1')").then(begun.open);
        await queued.opened;
        await sql.query('select 1 / $1::int', [0]);
      });
      await begun.opened;
      const beside = db.query('insert into settings values ($1, $2)', [`kept${at}`, '1']);
      queued.open();
      await expect(failing).rejects.toMatchObject({ code: '22012' });
      await beside;
    }
    expect(await one.db.query('select key from settings order by key')).toEqual([
      { key: 'kept0' },
      { key: 'kept1' },
    ]);
  });

  test('a hint of any length reaches every process once, in order', async () => {
    const keys = ['a', '😀'.repeat(9000), 'a', 'last'];
    const heard = [one, other].map(({ bus }) => {
      const seen: unknown[] = [];
      bus.subscribe('changed', () => Promise.reject(new Error('a faulty listener')));
      bus.subscribe('changed', ({ key }) => seen.push(key));
      return seen;
    });
    for (const key of keys) other.bus.publish('changed', { table: 'rules', key });
    await expect.poll(() => heard).toEqual([keys, keys]);
  });

  test('the cache holds values, counts and paces', async () => {
    const { cache } = sharesCache ? other : one;
    await one.cache.set('kept', '值', 60_000);
    await one.cache.set('brief', 'x', 20);
    expect(await cache.get('kept')).toBe('值');
    await expect.poll(() => cache.get('brief')).toBeUndefined();
    expect([await one.cache.count('n', 60_000), await cache.count('n', 60_000)]).toEqual([1, 2]);
    await one.cache.count('window', 20);
    await expect.poll(() => cache.count('window', 20)).toBe(1);
    const hourly = { everyMs: 3_600_000, burst: 3 };
    const waits = await Promise.all(
      [one.cache, cache, cache, cache, cache].map((at) => at.take('b', hourly)),
    );
    expect(waits.filter((wait) => wait === 0)).toHaveLength(3);
    expect(Math.max(...waits)).toBeGreaterThan(3_500_000);
    expect(Math.max(...waits)).toBeLessThanOrEqual(3_600_000);
    const quick = { everyMs: 1000 / 30, burst: 1 };
    await cache.take('quick', quick);
    await expect.poll(() => cache.take('quick', quick)).toBe(0);
  });

  test('wake-ups for one chat fold together, and one sent during its turn is kept', async () => {
    const woken: string[] = [];
    const finished = gate();
    for (let n = 0; n < 3; n++) await other.inbox.wake(chat('1'));
    const queue = await one.queue.queueOf('chat');
    expect(await queue.getWaitingCount()).toBe(1);
    const consumer = await one.queue.consume('chat', 5, async (id) => {
      woken.push(id);
      await finished.opened;
    });
    await expect.poll(() => woken).toHaveLength(1);
    for (let n = 0; n < 3; n++) await other.inbox.wake(chat('1'));
    finished.open();
    await expect.poll(() => woken).toEqual([chat('1').id, chat('1').id]);
    await consumer.close();
  });

  test('a migration is applied by name, also out of order, and a failed one changes nothing', async () => {
    const early = { name: '000-early', script: 'create table early (n int)' };
    const broken = { name: '999-broken', script: 'create table half (n int); select nonsense' };
    const apply = (...more: (typeof early)[]) =>
      one.db.transaction((sql) => migrate(sql, [...more, ...knownMigrations()]));
    await expect(apply(early, broken)).rejects.toThrow('999-broken failed');
    await apply(early);
    expect(await appliedMigrations(one.db)).toContain('000-early');
    await expect(apply({ name: '998-other', script: 'create table other (n int)' })).rejects.toThrow(
      'newer Hearth',
    );
    expect(await one.db.query("select from pg_class where relname in ('half', 'other')")).toEqual([]);
  });
}

describe('embedded', () =>
  contract(
    async () => {
      const folder = await testDataFolder();
      return { config: { HEARTH_DATA_DIR: folder }, remove: () => rmSync(folder, { recursive: true }) };
    },
    { sharesCache: false },
  ));

describeWith({ postgres }, 'PostgreSQL alone', () => {
  contract(async () => ({ config: { DATABASE_URL: await testDatabaseUrl() } }), { sharesCache: true });

  test('processes that start together migrate once', async () => {
    const DATABASE_URL = await createDatabase(inject('postgresUrl') ?? '');
    const all = await Promise.all([1, 2, 3, 4].map(() => opened({ DATABASE_URL })));
    for (const { db } of all) expect(await db.query('select id from people')).toEqual([{ id: 'operator' }]);
  });

  test('urgent work gets a connection while turns hold all the others', async () => {
    const { db, urgent } = await opened({ DATABASE_URL: await testDatabaseUrl(), HEARTH_DATABASE_POOL: 4 });
    const released = gate();
    let begun = 0;
    const holders = [1, 2, 3, 4].map(() =>
      db.transaction(() => {
        begun++;
        return released.opened;
      }),
    );
    await expect.poll(() => begun).toBe(3);
    expect(await urgent.query('select 1 as one')).toEqual([{ one: 1 }]);
    expect(begun).toBe(3);
    released.open();
    await Promise.all(holders);
  });

  test('a database in another encoding, or that the user cannot write to, is refused with the fix', async () => {
    const url = await createDatabase(inject('postgresUrl') ?? '');
    await withClient(url, async (client) => {
      await client.query("create database latin encoding 'LATIN1' locale 'C' template template0");
      await client.query('create role reader login; revoke create on schema public from public');
    });
    await expect(storageAt({ DATABASE_URL: new URL('/latin', url).href })).rejects.toThrow('needs UTF-8');
    await expect(storageAt({ DATABASE_URL: url.replace('hearth@', 'reader@') })).rejects.toThrow('owner');
  });

  test('a server that is not there is named, and its password is not', async () => {
    const opening = storageAt({ DATABASE_URL: `postgres://me:hunter22@127.0.0.1:${await freePort()}/x` });
    await expect(opening).rejects.toThrow(/^(?!.*hunter22).*Check DATABASE_URL/);
  });
});

describeWith({ postgres, redis }, 'PostgreSQL with Redis', () =>
  contract(
    async () => {
      const server = await startRedis();
      return {
        config: { DATABASE_URL: await testDatabaseUrl(), REDIS_URL: server.url },
        remove: server.close,
      };
    },
    { sharesCache: true },
  ),
);
