import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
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
