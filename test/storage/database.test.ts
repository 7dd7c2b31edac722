import { afterAll, beforeAll, expect, test } from 'vitest';
import { conversationOf } from '../../core/conversation.ts';
import { json } from '../../db/database.ts';
import type { Storage } from '../../db/storage.ts';
import { testStorage } from '../support/storage.ts';

let storage: Storage;
beforeAll(async () => {
  storage = await testStorage();
});
afterAll(() => storage.close());
test('smoke', async () => {
  await expect(storage.db.query('select 1/$1::int', [0])).rejects.toThrow('division');
  await expect(storage.db.query('selec $1::int', [0])).rejects.toThrow('syntax');
  expect(
    await storage.db.query('select $1::int8 a, $2::jsonb b, $3::bytea c', [
      5,
      json(['\0']),
      Buffer.from('x'),
    ]),
  ).toEqual([{ a: 5, b: ['\uFFFD'], c: Buffer.from('x') }]);
  const seen: string[] = [];
  const c = await storage.queue.consume('chat', 2, async (id) => void seen.push(id));
  await storage.inbox.accept({
    conversation: conversationOf({ channel: 'api', chatId: '1' }, 'operator'),
    input: { kind: 'message', text: 'hi' },
  });
  await expect.poll(() => seen.length, { timeout: 4000 }).toBe(1);
  await c.close();
});
