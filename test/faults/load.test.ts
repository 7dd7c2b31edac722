import { expect, test } from 'vitest';
import { MemoryCache } from '../../db/caches/memory.ts';
import { Pacer } from '../../dispatcher/send/pacer.ts';
import { scenes } from '../dispatcher/harness.ts';

const { quiet } = scenes();

test('the defaults admit 1,000 waiting chats, and turn the next away', { timeout: 600_000 }, async () => {
  const { telegram, start, storage, ann } = await quiet();
  const crowd = Array.from({ length: 1000 }, (_, at) => telegram.user({ id: 100 + at }));
  await start({ HEARTH_MEMBERS: crowd.map(({ id }) => id).join() });
  for (const writer of crowd) writer.send('hello');
  await expect.poll(() => storage.inbox.backlog(), { timeout: 540_000 }).toBe(1000);
  expect(telegram.messages).toEqual([]);
  expect((await ann.ask('hello')).text).toContain('too busy');
});

test('a thousand slow turns ask the cache only while there is room for progress', async () => {
  let asked = 0;
  class CountingCache extends MemoryCache {
    override get(key: string) {
      asked++;
      return super.get(key);
    }
  }
  const pacer = new Pacer(new CountingCache(), true);
  const chats = Array.from({ length: 1000 }, (_, at) => String(at + 1));
  const admitted = await Promise.all(chats.map((chatId) => pacer.admitsProgress(chatId, false)));
  expect(admitted.filter(Boolean).length).toBeGreaterThanOrEqual(20);
  expect(asked).toBeLessThan(500);
});
