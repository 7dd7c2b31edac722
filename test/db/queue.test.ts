import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { HOUR } from '../../core/clock.ts';
import { silentLogger } from '../../core/logger.ts';
import { WakeQueue } from '../../db/queue.ts';
import { testStorage } from '../support/storage.ts';

test('a consumer that has lost its database leaves the process time for other things', async () => {
  const storage = await testStorage();
  const woken: string[] = [];
  const consumer = await storage.queue.consume('chat', 5, async (id) => void woken.push(id));
  await storage.close();
  // A loop that never waits would keep these from ever coming.
  for (let turn = 0; turn < 100; turn++) await nextTurn();
  await consumer.close();
  expect(woken).toEqual([]);
});

test('a consumer in the same process is woken with no job while it has room, and never once paused', async () => {
  const storage = await testStorage();
  const woken: string[] = [];
  let finish = () => {};
  const finished = new Promise<void>((resolve) => {
    finish = resolve;
  });
  const consumer = await storage.queue.consume('chat', 1, async (id) => {
    woken.push(id);
    await finished;
  });
  void storage.queue.wake('first', 'chat');
  void storage.queue.wake('second', 'chat');
  expect(woken).toEqual(['first']);
  await expect.poll(() => woken).toEqual(['first', 'second']);
  finish();
  await consumer.pause();
  await nextTurn();
  const waking = storage.queue.wake('third', 'chat');
  expect(woken).toEqual(['first', 'second']);
  await waking;
  await consumer.close();
  await storage.close();
});

test('until the queue opens, a consumer in the same process is woken without it', async () => {
  const openBackend = vi.fn();
  const queue = new WakeQueue(openBackend, silentLogger, HOUR);
  const woken: string[] = [];
  await queue.wake('left to the sweeper', 'chat');
  const consumer = await queue.consume('chat', 1, async (id) => void woken.push(id));
  await queue.wake('handed over', 'chat');
  await consumer.close();
  await queue.close();
  expect(woken).toEqual(['handed over']);
  expect(openBackend).not.toHaveBeenCalled();
});

test('when the queue opens, only a consumer that is still there starts on it', async () => {
  const opens = async (closeFirst: boolean): Promise<boolean> => {
    const openBackend = vi.fn().mockRejectedValue(new Error('no store'));
    const consumer = await new WakeQueue(openBackend, silentLogger, 1).consume('chat', 1, async () => {});
    if (!closeFirst) await expect.poll(() => openBackend.mock.calls.length).toBe(1);
    await consumer.close();
    await sleep(5);
    return openBackend.mock.calls.length > 0;
  };
  expect([await opens(true), await opens(false)]).toEqual([false, true]);
});
