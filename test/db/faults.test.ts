import { expect, onTestFinished, test } from 'vitest';
import { postgres, startPostgres } from '../support/postgres.ts';
import { describeWith } from '../support/programs.ts';
import { redis, startRedis } from '../support/redis.ts';
import { storageAt, testDatabaseUrl } from '../support/storage.ts';
import { childWorker } from './places.ts';
import { chat, echo, gate, rig, said, textOf } from './rig.ts';

describeWith({ postgres }, 'workers that fail', () => {
  test("a frozen worker's turn passes to another, and it says nothing when it thaws", async () => {
    const DATABASE_URL = await testDatabaseUrl();
    const { send, texts, worker } = await rig(await storageAt({ DATABASE_URL }));
    const { child, printed, exited } = childWorker({ DATABASE_URL });
    await send(chat('1'), 'wait');
    await printed('begun wait');
    child.kill('SIGSTOP');
    await worker(async ({ saved, turn }) => said(`${saved}, attempt ${turn.attempt}`));
    await expect.poll(() => texts('1')).toHaveLength(1);
    for (const signal of ['SIGUSR2', 'SIGCONT', 'SIGTERM'] as const) child.kill(signal);
    expect(await exited).toEqual([0, null]);
    expect(await texts('1')).toEqual(['begun, attempt 2']);
  });

  test('a message that kills each worker is set aside, and those that died with it are not', async () => {
    const DATABASE_URL = await testDatabaseUrl();
    const { storage, send, texts, worker } = await rig(await storageAt({ DATABASE_URL }));
    await send(chat('1'), 'poison');
    await send(chat('1'), 'next');
    await send(chat('2'), 'innocent');
    for (let deaths = 0; deaths < 5; deaths++) {
      expect(await childWorker({ DATABASE_URL }).exited).toEqual([null, 'SIGKILL']);
      await storage.db.query('update conversations set lease_until = now() where lease_until is not null');
    }
    await worker(echo);
    await expect.poll(() => texts('1')).toEqual([expect.stringContaining('skipped'), 'next']);
    await expect.poll(() => texts('2')).toEqual([expect.stringContaining('innocent')]);
  });

  test('a turn outlasts a crash of PostgreSQL, and hints flow again', async () => {
    const server = await startPostgres();
    onTestFinished(server.close);
    const { storage, send, texts, worker } = await rig(await storageAt({ DATABASE_URL: server.url }));
    const other = await rig(await storageAt({ DATABASE_URL: server.url }));
    const [begun, down] = [gate(), gate()];
    await worker(async (host) => {
      begun.open();
      await down.opened;
      return said(textOf(host));
    });
    await send(chat('1'), 'before');
    await begun.opened;
    await server.stop('crash');
    down.open();
    await expect(send(chat('1'), 'refused')).rejects.toThrow('unavailable');
    await server.start();
    await expect.poll(() => texts('1')).toEqual(['before']);
    await send(chat('1'), 'after');
    await expect.poll(() => texts('1')).toEqual(['before', 'after']);
    let heard = 0;
    other.storage.bus.subscribe('changed', () => heard++);
    await expect.poll(() => storage.bus.publish('changed', { table: 'rules' }) ?? heard).toBeGreaterThan(0);
  });
});

describeWith({ postgres, redis }, 'Redis that fails', () => {
  test('wiped, frozen, down or restarted, it loses no message and hangs nothing', async () => {
    const server = await startRedis();
    onTestFinished(server.close);
    const config = { DATABASE_URL: await testDatabaseUrl(), REDIS_URL: server.url };
    const { storage, send, texts, worker } = await rig(await storageAt(config));
    const sent: string[] = [];
    const answers = async (text: string) => {
      sent.push(text);
      await send(chat('1'), text);
      await expect.poll(() => texts('1')).toEqual(sent);
    };
    await worker(echo);
    await answers('up');
    await server.wipe();
    await answers('wiped');
    server.freeze();
    const [missed] = await Promise.all([storage.cache.get('key'), answers('frozen')]);
    expect(missed).toBeUndefined();
    await server.stop();
    await answers('down');
    expect([await storage.cache.count('n', 60_000), await storage.cache.count('n', 60_000)]).toEqual([1, 2]);
    await server.start();
    await expect
      .poll(() => storage.cache.set('key', 'v', 60_000).then(() => storage.cache.get('key')))
      .toBe('v');
    await storage.inbox.wake(chat('1'));
    const queue = await storage.queue.queueOf('chat');
    await expect.poll(() => queue.getWaitingCount()).toBe(0);
    await answers('back');
  });

  test('a worker starts, answers and ends cleanly while Redis is down', async () => {
    const server = await startRedis();
    await server.stop();
    const config = { DATABASE_URL: await testDatabaseUrl(), REDIS_URL: server.url };
    const { send, texts } = await rig(await storageAt(config));
    const { child, printed, exited } = childWorker(config);
    await send(chat('1'), 'hello');
    await expect.poll(() => texts('1')).toEqual(['child: hello']);
    await printed('Check REDIS_URL');
    child.kill('SIGTERM');
    expect(await exited).toEqual([0, null]);
  });
});
