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
