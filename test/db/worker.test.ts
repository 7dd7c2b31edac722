import { expect, test } from 'vitest';
import { operator } from '../../core/person.ts';
import type { TurnHost } from '../../core/runner.ts';
import { LeaseLostError } from '../../core/turn.ts';
import { Leases } from '../../db/lease.ts';
import { People } from '../../db/people.ts';
import { chat, echo, gate, rig, said, textOf, untilAborted } from './rig.ts';

const event = { kind: 'event', name: 'timer', payload: {} } as const;

test('two workers answer each chat once, in order, each turn seeing the last checkpoint', async () => {
  const { worker, send, texts } = await rig();
  const count = async (host: TurnHost) => {
    const seen = Number(host.checkpoint ?? 0);
    return said(`${textOf(host)}:${seen}`, { checkpoint: seen + 1 });
  };
  await Promise.all([worker(count), worker(count)]);
  const chats = ['1', '2', '3', '4'];
  const numbers = [...Array(15).keys()];
  await Promise.all(
    chats.map(async (id) => {
      for (const n of numbers) await send(chat(id), String(n));
    }),
  );
  for (const id of chats) await expect.poll(() => texts(id)).toEqual(numbers.map((n) => `${n}:${n}`));
});

test('a repeated key is stored once, even when both arrive together', async () => {
  const { storage } = await rig();
  const envelope = { conversation: chat('1'), input: event, key: 'update:7' };
  const results = await Promise.all([1, 2, 3, 4].map(() => storage.inbox.accept(envelope)));
  expect(new Set(results.map(({ turnId }) => turnId)).size).toBe(1);
  expect(results.filter(({ duplicate }) => !duplicate)).toHaveLength(1);
  expect(await storage.inbox.backlog()).toBe(1);
});

test('the sweeper finds a row whose wake-up was lost', async () => {
  const { storage, worker, texts } = await rig();
  await worker(echo);
  await storage.db.transaction((sql) => storage.inbox.store(sql, { conversation: chat('1'), input: event }));
  await expect.poll(() => texts('1')).toEqual(['event']);
});

test('deliveries, the answer and queued turns commit together', async () => {
  const { worker, send, entries, texts } = await rig();
  await worker(async (host) => {
    if (host.turn.input.kind === 'event') return said(`later in ${host.turn.language}`);
    await host.send({ to: chat('1').address, reply: { text: 'first' } });
    return said('answer', {
      deliveries: [{ to: chat('2').address, reply: { text: 'elsewhere' } }],
      envelopes: [{ conversation: chat('1', 'operator', 'plans'), input: event }],
    });
  });
  await send(chat('1'), '提醒我');
  await expect.poll(() => texts('1')).toEqual(['first', 'answer', 'later in zh']);
  expect((await entries('1')).map(({ isAnswer }) => isAnswer)).toEqual([false, true, true]);
  expect(await texts('2')).toEqual(['elsewhere']);
});

test('a worker that lost its lease can neither write nor reply', async () => {
  const { storage, worker, send, texts } = await rig();
  const hosts: TurnHost[] = [];
  const thawed = gate();
  const stale = await worker(async (host) => {
    await host.save({ step: 1 });
    hosts.push(host);
    await thawed.opened;
    return said('stale', { envelopes: [{ conversation: chat('2'), input: event }] });
  });
  await send(chat('1'), 'hello');
  await expect.poll(() => hosts.length).toBe(1);
  const claim = await storage.db.transaction(async (sql) => {
    await sql.query("update conversations set lease_until = now() - interval '1 s'");
    return new Leases(sql, sql).claim(chat('1').id);
  });
  expect(claim).toMatchObject({ attempt: 2, deaths: 1, saved: { step: 1 } });
  await expect(hosts[0]?.save({ step: 2 })).rejects.toThrow(LeaseLostError);
  await expect(hosts[0]?.send({ to: chat('1').address, reply: { text: 'x' } })).rejects.toThrow(
    LeaseLostError,
  );
  thawed.open();
  await stale.close();
  expect(await texts('1')).toEqual([]);
  expect(await storage.db.query('select status, saved from inbox')).toEqual([
    { status: 'waiting', saved: { step: 1 } },
  ]);
});

test('a busy chat and a pile of research leave room for others', async () => {
  const { worker, send, texts } = await rig();
  const begun = gate();
  let quietRan = false;
  await send(chat('busy'), 'busy');
  for (let n = 0; n < 5; n++) await send(chat(`deep${n}`, 'operator', 'research'), event);
  const running = await worker(
    async (host) => {
      if (host.turn.conversation.lane === 'research') return untilAborted(host);
      await begun.opened;
      quietRan ||= textOf(host) === 'quiet';
      // The busy chat never runs dry by itself, so the quiet one runs only if it is let in between.
      if (!quietRan) await send(chat('busy'), 'busy');
      return echo(host);
    },
    { HEARTH_WORKER_SLOTS: '1' },
  );
  await expect.poll(running.running).toBe(3);
  await send(chat('quiet'), 'quiet');
  begun.open();
  await expect.poll(() => texts('quiet')).toEqual(['quiet']);
  await expect.poll(running.running).toBe(2);
});

test('more turns can wait than there are connections', async () => {
  const { storage, worker, send } = await rig();
  const answered = gate();
  const { running } = await worker((host) => answered.opened.then(() => echo(host)));
  await Promise.all([...Array(100).keys()].map((n) => send(chat(String(n)), 'hi')));
  await expect.poll(running).toBe(100);
  answered.open();
  await expect.poll(() => storage.db.query('select from outbox')).toHaveLength(100);
});

test("the language is the text's, else the chat's last, else the person's, else English", async () => {
  const { storage, worker, send, texts } = await rig();
  await new People(storage.db).save({ ...operator, id: 'tg:2', language: 'zh' });
  await worker(async ({ turn }) => said(turn.language));
  for (const text of ['80', '开灯', '80', '/help', '/web what is a heat pump', 'OK'])
    await send(chat('1'), text);
  await send(chat('2', 'tg:2'), '80');
  await expect.poll(() => texts('1')).toEqual(['en', 'zh', 'zh', 'zh', 'en', 'en']);
  for (const text of ['what is the time', 'OK', '灯']) await send(chat('2', 'tg:2'), text);
  await expect.poll(() => texts('2')).toEqual(['zh', 'en', 'en', 'zh']);
  await new People(storage.db).save({ ...operator, id: 'tg:3', language: 'en' });
  for (const text of ['开灯', 'weather tomorrow']) await send(chat('3', 'tg:3'), text);
  await expect.poll(() => texts('3')).toEqual(['zh', 'en']);
});

test('a private answer asked in a group goes to the private chat', async () => {
  const { storage, worker, send, texts } = await rig();
  await new People(storage.db).save({ ...operator, id: 'tg:2' });
  await worker(async () => said('', { reply: { text: 'in the garage', private: true } }));
  await send(chat('-9', 'tg:2', 'chat', { isGroup: true }), 'where is the present?');
  await expect.poll(() => texts('-9')).toEqual([expect.stringContaining('privately')]);
  expect(await texts('2')).toEqual(['in the garage']);
});

test('someone removed or expired is refused, but their timers still run', async () => {
  const { storage, worker, send, texts } = await rig();
  await new People(storage.db).save({ ...operator, id: 'tg:2', expiresAt: 1 });
  await worker(async ({ turn }) => said(`ran as ${turn.person.role}`));
  const refusal = expect.stringContaining('no longer have access');
  for (const id of ['2', '3']) {
    for (const input of ['open up', '/help', { kind: 'button', data: 'q:1' } as const, event]) {
      await send(chat(id, `tg:${id}`), input);
    }
    await expect.poll(() => texts(id)).toEqual([refusal, refusal, refusal, 'ran as guest']);
  }
});

test('a runner that throws, says nothing or returns nonsense gives an honest reply', async () => {
  const { worker, send, entries } = await rig();
  await worker(async (host) => {
    if (textOf(host) === '坏了') throw new Error('boom');
    if (textOf(host) === 'stay silent please') return said('', { reply: undefined });
    return textOf(host) === 'nonsense' ? said('x', { checkpoint: 1n }) : echo(host);
  });
  for (const text of ['坏了', 'stay silent please', 'nonsense', 'a\0b\ud800']) await send(chat('1'), text);
  const failed = (words: string) => ({ status: 'failed', text: expect.stringContaining(words) });
  await expect
    .poll(async () => (await entries('1')).map(({ reply }) => reply))
    .toEqual([failed('出了点问题'), failed('went wrong'), failed('went wrong'), { text: 'a\uFFFDb\uFFFD' }]);
});

test('/stop aborts what runs and cancels what waits, but spares timers and later messages', async () => {
  const { storage, worker, send, texts, trace } = await rig();
  const timer = gate();
  const { running } = await worker(async (host) => {
    if (host.turn.conversation.lane === 'research') return untilAborted(host);
    if (host.turn.conversation.lane === 'plans') await timer.opened;
    return textOf(host) === 'slow' ? untilAborted(host).catch(() => said('receipts')) : echo(host);
  });
  const slow = await send(chat('1'), 'slow');
  await send(chat('1'), 'queued');
  await send(chat('1'), event);
  await send(chat('1', 'operator', 'research'), event);
  await send(chat('1', 'operator', 'plans'), event);
  await expect.poll(running).toBe(3);
  expect(await storage.inbox.stop(chat('1'))).toBe(4);
  await send(chat('1'), 'after');
  await expect.poll(() => texts('1')).toEqual(['receipts', 'after']);
  timer.open();
  await expect.poll(() => texts('1')).toEqual(['receipts', 'after', 'event']);
  expect(await trace(slow)).toMatchObject({ status: 'stopped' });
});

test('a stopping worker finishes its turn and starts no other', async () => {
  const { worker, send, texts } = await rig();
  const answered = gate();
  const leaving = await worker((host) => answered.opened.then(() => echo(host)), {
    HEARTH_DRAIN_SECONDS: '60',
  });
  await send(chat('1'), 'one');
  await send(chat('1'), 'two');
  await expect.poll(leaving.running).toBe(1);
  const closed = leaving.close();
  answered.open();
  await closed;
  expect(await texts('1')).toEqual(['one']);
});

test('a turn handed back at each restart resumes, and is never set aside', async () => {
  const { worker, send, texts } = await rig();
  await send(chat('1'), 'long');
  for (let round = 0; round < 5; round++) {
    const saved = gate();
    const leaving = await worker(async (host) => {
      await host.save(Number(host.saved ?? 0) + 1).then(saved.open);
      return untilAborted(host);
    });
    await saved.opened;
    await leaving.close();
  }
  await worker(async ({ saved, turn }) => said(`saved ${saved}, attempt ${turn.attempt}`));
  await expect.poll(() => texts('1')).toEqual(['saved 5, attempt 6']);
});
