import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { conversationOf } from '../../core/conversation.ts';
import { PostgresCache } from '../../db/caches/postgres.ts';
import { FileStore } from '../../db/files.ts';
import { Outbox } from '../../db/outbox.ts';
import type { Call, Fault } from '../support/telegram/index.ts';
import { chatOf, gate, PNG, scenes } from './harness.ts';

const { quiet, running } = scenes();
const UNDO = [[{ label: 'Undo', data: 'undo:1' }]];
const refused = (description: string) => ({ code: 400, description: `Bad Request: ${description}` });
const paragraphs = (count: number) => Array.from({ length: count }, (_, n) => `${n} ${'字'.repeat(3000)}`);

describe('replies', () => {
  it('arrive formatted, with buttons and without link previews', async () => {
    const { ann, telegram, turnOf, answer } = await running();
    await answer(await turnOf(ann), { text: '**温度：**21~23度', buttons: UNDO });
    expect(await ann.next()).toMatchObject({
      text: '温度：21~23度',
      entities: [{ type: 'bold', offset: 0, length: 3 }],
      buttons: [[{ text: 'Undo', callback_data: 'undo:1' }]],
      replyTo: undefined,
    });
    expect(telegram.callsTo('sendMessage')[0]?.params.link_preview_options).toEqual({ is_disabled: true });
  });

  it('are found by the sweep when the bus loses the news', async () => {
    const { ann, write } = await running();
    await write(chatOf(ann), 'unannounced', undefined, false);
    expect((await ann.next()).text).toBe('unannounced');
  });

  it('resume at the piece where a dispatcher stopped', async () => {
    const { ann, telegram, write, dispatcher, start, settled } = await running();
    const heal = telegram.fail(
      'sendMessage',
      { code: 500 },
      { times: 1000, when: () => ann.texts.length === 1 },
    );
    await write(chatOf(ann), { text: paragraphs(3).join('\n\n'), buttons: UNDO });
    await ann.next();
    await dispatcher.stop();
    heal();
    await start();
    await settled();
    expect(ann.texts.map((text) => text.trim())).toEqual(paragraphs(3));
    expect(ann.messages.map(({ buttons }) => buttons.length)).toEqual([0, 0, 1]);
  });

  it('wait only for their own chat', async () => {
    const { ann, bo, telegram, write, settled } = await running();
    const slow = gate();
    telegram.fail('sendMessage', slow, { when: ({ params }) => params.text === 'one' });
    await write(chatOf(ann), 'one');
    await write(chatOf(ann), 'two');
    await write(chatOf(bo), 'other');
    await bo.next();
    expect(ann.texts).toEqual([]);
    slow.open();
    await settled();
    expect(ann.texts).toEqual(['one', 'two']);
  });

  it('are not sent again when recording them fails for a while', async () => {
    const { ann, storage, start, write, settled } = await quiet();
    let failures = 3;
    const query = (text: string, params?: unknown[]) =>
      text.startsWith('update outbox') && failures-- > 0
        ? Promise.reject(new Error('away'))
        : storage.db.query(text, params);
    await start({}, { ...storage, db: Object.assign(Object.create(storage.db), { query }) });
    await write(chatOf(ann), 'once');
    await settled();
    expect([ann.texts, failures]).toEqual([['once'], -1]);
  });

  it('that are queued at shutdown still go out', async () => {
    const { ann, write, dispatcher } = await running();
    await write(chatOf(ann), 'last words', undefined, false);
    await dispatcher.stop();
    expect(ann.texts).toEqual(['last words']);
  });
});

describe('when Telegram objects', () => {
  it.each<Fault>([{ code: 502 }, 'reset', 'hang'])('%j delays a reply and keeps the order', async (fault) => {
    const { ann, telegram, write, settled, dispatcher } = await running(
      fault === 'hang' ? { TELEGRAM_TIMEOUT_SECONDS: '3' } : {},
    );
    telegram.fail('sendMessage', fault);
    for (const text of ['one', 'two']) await write(chatOf(ann), text);
    await settled();
    expect(ann.texts).toEqual(['one', 'two']);
    expect(dispatcher.logs.join()).toContain('a reply is delayed');
    expect(dispatcher.logs.join()).not.toContain(telegram.token.split(':')[1]);
  });

  it('429 is waited out', async () => {
    const { ann, telegram, write } = await running();
    telegram.fail('sendMessage', { code: 429, retryAfter: 1 });
    await write(chatOf(ann), 'one');
    const { at } = await ann.next();
    expect(at - (telegram.callsTo('sendMessage')[0] as Call).at).toBeGreaterThan(990);
  });

  it('403 ends that reply, and the chat works again once unblocked', async () => {
    const { ann, telegram, write, settled, turnOf, answer } = await running();
    ann.block();
    await write(chatOf(ann), paragraphs(3).join('\n\n'));
    await settled();
    expect(telegram.callsTo('sendMessage')).toHaveLength(1);
    await answer(await turnOf(ann), 'welcome back');
    expect((await ann.next()).text).toBe('welcome back');
  });

  it('refused formatting or buttons are left out', async () => {
    const { ann, telegram, write } = await running();
    telegram.fail('sendMessage', refused("can't parse entities: Unexpected end tag"));
    await write(chatOf(ann), { text: '**see** [this](https://a.example)', buttons: UNDO });
    expect(await ann.next()).toMatchObject({
      text: 'see this (https://a.example)',
      entities: [],
      buttons: [[{ text: 'Undo' }]],
    });
    await write(chatOf(ann), { text: '**kept**', buttons: [[{ label: 'x', data: '灯'.repeat(22) }]] });
    expect(await ann.next()).toMatchObject({ text: 'kept', entities: [{ type: 'bold' }], buttons: [] });
  });

  it('a text that is still too long is cut further, and an empty one is skipped', async () => {
    const { ann, telegram, write, settled } = await running();
    telegram.fail('sendMessage', refused('message is too long'));
    for (const text of [' \n', 'x'.repeat(1000)]) await write(chatOf(ann), text);
    await settled();
    expect(ann.texts.map(({ length }) => length)).toEqual([600, 400]);
  });

  it('a reply refused in every form is owned up to', async () => {
    const { ann, telegram, turnOf, answer } = await running();
    telegram.fail('sendMessage', refused('something new'));
    await answer(await turnOf(ann), 'answer');
    expect((await ann.next()).text).toContain("Telegram wouldn't accept it");
  });

  it('a deleted question or topic is no longer referred to', async () => {
    const { ann, telegram, received, answer } = await running();
    const forum = telegram.group({ forum: true });
    const inTopic = forum.as(ann, { topicId: 7 });
    inTopic.delete(inTopic.send('/help'));
    for (const turn of await received(1)) {
      await answer(turn, 'one');
      expect(await inTopic.next()).toMatchObject({ topicId: 7, replyTo: undefined });
      forum.deleteTopic(7);
      await answer(turn, 'two');
      expect(await inTopic.next()).toMatchObject({ text: 'two', topicId: undefined });
    }
  });
});

describe('an urgent reply', () => {
  it('goes before those that wait, and after the one that it replaces', async () => {
    const { ann, start, write, settled } = await quiet();
    for (const reply of ['one', { text: 'Smoke?', key: 'alarm' }, 'two']) await write(chatOf(ann), reply);
    await write(chatOf(ann), { text: 'Leak', urgent: true });
    await write(chatOf(ann), { text: 'Smoke!', key: 'alarm', urgent: true });
    await start();
    await settled();
    expect(ann.texts).toEqual(['Smoke!', 'Leak', 'one', 'two']);
  });

  it('passes one that is being tried again', async () => {
    const { ann, telegram, write, settled } = await running();
    const when = ({ params }: Call) => params.text === 'stuck';
    const heal = telegram.fail('sendMessage', { code: 502 }, { times: 1000, when });
    await write(chatOf(ann), 'stuck');
    await expect.poll(() => telegram.callsTo('sendMessage').length).toBeGreaterThan(0);
    await write(chatOf(ann), { text: 'Leak', urgent: true });
    await ann.next();
    heal();
    await settled();
    expect(ann.texts).toEqual(['Leak', 'stuck']);
  });

  it('passes the queue of other chats', async () => {
    const { ann, telegram, storage, write, start, settled } = await quiet();
    const crowd = Array.from({ length: 120 }, (_, n) => telegram.user({ id: 100 + n }));
    // Once it has begun to move, the queue stands still until the urgent reply has come to join it.
    const joined = gate();
    const take = storage.cache.take.bind(storage.cache);
    storage.cache.take = async (key, rate) => {
      if (key === `telegram:pace:chat:${ann.id}`) joined.open();
      if (key === 'telegram:pace:bot' && telegram.callsTo('sendMessage').length > 10) await joined.holdUntil;
      return take(key, rate);
    };
    for (const person of crowd) await write(chatOf(person), 'hello');
    await start({ TELEGRAM_PACING: 'on' });
    await expect.poll(() => telegram.callsTo('sendMessage').length).toBeGreaterThan(10);
    await write(chatOf(ann), { text: 'Leak', urgent: true });
    await settled();
    expect(telegram.callsTo('sendMessage').findIndex(({ params }) => params.text === 'Leak')).toBeLessThan(
      100,
    );
  });
});

it('records whom a reply reached, and queues its event for each whom it did not', async () => {
  const { ann, bo, storage, write, start, settled, inbox } = await quiet();
  const ifUndelivered = { conversation: conversationOf(chatOf(ann), 'tg:1'), name: 'missed', payload: 7 };
  const fates = async () =>
    (await new Outbox(storage.db, storage.bus).fatesOf('leak', ['1', '2'])).map(({ fate }) => fate);
  bo.block();
  for (const to of [ann, bo]) await write(chatOf(to), { text: 'Leak', key: 'leak', ifUndelivered });
  expect(await fates()).toEqual(['waiting', 'waiting']);
  await start();
  await settled();
  expect(await fates()).toEqual(['reached', 'undelivered']);
  expect(await inbox()).toMatchObject([{ input: { kind: 'event', name: 'missed', payload: 7 } }]);
});

describe('private answers', () => {
  it('never go to a group, which hears only that one could not be delivered', async () => {
    const { ann, telegram, turnOf, answer, write, settled } = await running({ HEARTH_MEMBERS: '3' });
    const cy = telegram.user({ id: 3, started: false });
    const family = telegram.group();
    await answer(await turnOf(family.as(ann), '/memory'), { text: 'in the garage', private: true });
    const turn = await turnOf(family.as(cy), '/memory');
    for (const text of ['in the attic', 'under the bed'])
      await write(chatOf(cy), { text, private: true }, turn);
    await settled();
    expect(ann.texts).toEqual(['in the garage']);
    expect(family.as(cy).messages).toMatchObject([
      { text: expect.stringContaining('tap Start'), replyTo: Number(turn.messageId) },
    ]);
  });
});

describe('a reply with a key', () => {
  it('edits the earlier one in that chat and removes its buttons', async () => {
    const { ann, bo, write, settled } = await running();
    await write(chatOf(ann), { text: 'Unlock?', buttons: UNDO, key: 'q' });
    await write(chatOf(ann), 'between');
    for (const to of [ann, ann, bo]) await write(chatOf(to), { text: 'Approved', key: 'q' });
    await settled();
    expect(ann.messages).toMatchObject([
      { text: 'Approved', earlier: ['Unlock?'], buttons: [] },
      { text: 'between' },
    ]);
    expect(bo.texts).toEqual(['Approved']);
  });

  it('grows, shrinks, and comes back if it was deleted', async () => {
    const { ann, write, settled } = await running();
    const replace = async (text: string, buttons?: typeof UNDO) => {
      await write(chatOf(ann), { text, key: 'k', buttons });
      await settled();
    };
    await replace('short');
    await replace(paragraphs(2).join('\n\n'));
    expect(ann.texts.map((text) => text.trim())).toEqual(paragraphs(2));
    await replace('short again');
    await expect.poll(() => ann.texts).toEqual(['short again']);
    ann.delete(await ann.waitFor('short again'));
    await replace('back', UNDO);
    await replace('');
    expect(ann.messages).toMatchObject([{ text: 'back', buttons: [] }]);
  });
});

describe('files', () => {
  it('go with a caption where it fits, and otherwise after the text', async () => {
    const { ann, telegram, storage, turnOf, answer, settled } = await running();
    const store = new FileStore(storage.db);
    const chart = await store.save('tg:1', { kind: 'image', name: 'chart.png', mimeType: 'image/png' }, PNG);
    const report = await store.save(
      'tg:1',
      { kind: 'document', name: '报告 "1".md', mimeType: 'text/markdown' },
      Buffer.from('# x'),
    );
    const inGroup = telegram.group().as(ann);
    const turn = await turnOf(inGroup, '/chart');
    await answer(turn, { text: '**Power**', files: [chart], buttons: UNDO });
    await answer(turn, { text: 'x'.repeat(1025), files: [report] });
    await answer(turn, { text: 'not an image', files: [{ ...report, kind: 'image' }] });
    await answer(turn, { text: 'Here', files: [{ ...chart, id: 'gone' }] });
    await settled();
    expect(inGroup.messages).toMatchObject([
      {
        text: 'Power',
        entities: [{ type: 'bold' }],
        file: { kind: 'photo', bytes: PNG },
        buttons: [[{}]],
        replyTo: 1,
      },
      { text: 'x'.repeat(1025), file: undefined },
      { text: '', file: { kind: 'document', name: '报告 _1_.md' } },
      { text: 'not an image', file: { kind: 'document' } },
      { text: "Here\n\nI couldn't send the file “chart.png”." },
    ]);
  });
});

describe('an upload', () => {
  const chart = { kind: 'image', name: 'chart.png', mimeType: 'image/png' } as const;

  it.each<[Fault, number]>([
    [{ code: 413 }, 1],
    [{ code: 502 }, 3],
    ['reset', 3],
  ])('that keeps meeting %j is owned up to after %i tries, and holds nothing up', async (fault, tries) => {
    const { ann, telegram, storage, write, settled } = await running();
    telegram.fail('sendPhoto', fault, { times: 1000 });
    await write(chatOf(ann), { text: '', files: [await new FileStore(storage.db).save('tg:1', chart, PNG)] });
    await write(chatOf(ann), 'next');
    await settled();
    expect(ann.texts).toEqual(["I couldn't send the file “chart.png”.", 'next']);
    expect(telegram.callsTo('sendPhoto')).toHaveLength(tries);
  });

  it('is not tried with a file over 50 MB', async () => {
    const { ann, telegram, storage, write, settled } = await running();
    const file = await new FileStore(storage.db).save('tg:1', chart, PNG);
    await storage.db.query("update files set bytes = convert_to(repeat('x', 50 * 1024 * 1024 + 1), 'utf8')");
    await write(chatOf(ann), { text: '', files: [file] });
    await settled();
    expect(ann.texts).toEqual(["I couldn't send the file “chart.png”."]);
    expect([...telegram.callsTo('sendPhoto'), ...telegram.callsTo('sendDocument')]).toEqual([]);
  });

  it('outlasts an outage of Telegram as a whole', async () => {
    const { ann, telegram, storage, write } = await running();
    for (const method of ['sendPhoto', 'getMe']) telegram.fail(method, { code: 502 }, { times: 3 });
    await write(chatOf(ann), { text: '', files: [await new FileStore(storage.db).save('tg:1', chart, PNG)] });
    expect((await ann.next()).file?.bytes).toEqual(PNG);
  });

  it('passes a proxy whole, unless the proxy refuses its size with a page of its own', async () => {
    const { ann, telegram, storage, start, write, settled } = await quiet();
    const proxy = http.createServer((request, response) => {
      const { method, headers, url = '' } = request;
      if (Number(headers['content-length']) > 2e6) {
        request.resume().on('end', () => response.writeHead(413).end('<html>Too Large</html>'));
        return;
      }
      const onward = http.request(url, { method, headers }, (answer) =>
        answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)),
      );
      request.pipe(onward.on('error', () => response.destroy()));
    });
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => proxy.close().closeAllConnections());
    await start({ TELEGRAM_PROXY: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}` });
    const [small, large] = [randomBytes(1e6), randomBytes(3e6)];
    const table = { kind: 'document', name: '用电.csv', mimeType: 'text/csv' } as const;
    for (const bytes of [large, small])
      await write(chatOf(ann), {
        text: '',
        files: [await new FileStore(storage.db).save('tg:1', table, bytes)],
      });
    await settled();
    expect(ann.texts).toEqual(["I couldn't send the file “用电.csv”.", '']);
    expect(ann.messages[1]?.file?.bytes.equals(small)).toBe(true);
    expect(telegram.callsTo('sendDocument')).toHaveLength(1);
  });
});

it('sends replies after the clock has stepped back an hour', async () => {
  const { ann, bo, storage, start, write, settled } = await quiet();
  const ahead = `now() + interval '1 hour'`;
  await storage.db.query(`delete from telegram_leases`);
  await storage.db.query(
    `insert into telegram_leases values ('chat:1', '', ${ahead}), ('chat:2', 'dead', ${ahead})`,
  );
  await storage.db.query(
    `insert into cache (key, count, expires_at) values ('bucket:telegram:pace:bot', 0, ${ahead})`,
  );
  await start({ TELEGRAM_PACING: 'on' }, { ...storage, cache: new PostgresCache(storage.db) });
  for (const to of [ann, bo]) await write(chatOf(to), 'hello');
  await settled();
  expect([ann.texts, bo.texts]).toEqual([['hello'], ['hello']]);
});

describe('pacing', () => {
  it('keeps two dispatchers together under the flood limits, in order and without doubles', async () => {
    const { ann, telegram, start, write, settled } = await quiet({ floodLimits: true });
    const crowd = Array.from({ length: 70 }, (_, n) => telegram.user({ id: 100 + n }));
    const lines = ['1', '2', '3', '4', '5', '6', '7'];
    for (const line of lines) await write(chatOf(ann), line);
    for (const person of crowd) await write(chatOf(person), 'hello');
    await Promise.all([start({ TELEGRAM_PACING: 'on' }), start({ TELEGRAM_PACING: 'on' })]);
    await settled();
    expect(ann.texts).toEqual(lines);
    expect(telegram.callsTo('sendMessage').map(({ status }) => status)).toEqual(Array(77).fill(200));
  });
});

describe('progress', () => {
  it('shows typing and a draft, once across the fleet, and nothing after the answer', async () => {
    const { ann, telegram, storage, start, turnOf, answer } = await running();
    await start();
    const [turn, next] = [await turnOf(ann), await turnOf(ann)];
    const drafts = () => telegram.callsTo('sendMessageDraft').map(({ params }) => params.text);
    const show = (progress: object, { turnId, address: to } = turn) =>
      storage.bus.publish('progress', { turnId, to, ...progress });
    show({ activity: 'Looking…' });
    await expect.poll(drafts).toEqual(['Looking…']);
    show({ preview: 'It is **21' });
    await expect.poll(drafts).toEqual(['Looking…', 'It is **21']);
    expect(telegram.callsTo('sendChatAction')).not.toEqual([]);
    await answer(turn, 'It is 21°C');
    await ann.next();
    show({ preview: 'late' });
    show({ preview: 'next turn' }, next);
    await expect.poll(() => drafts().at(-1)).toBe('next turn');
    expect(drafts()).not.toContain('late');
  });

  it('shows only typing in a group', async () => {
    const { ann, telegram, storage, turnOf } = await running();
    for (const { turnId, address: to } of [
      await turnOf(telegram.group().as(ann), '/slow'),
      await turnOf(ann),
    ])
      storage.bus.publish('progress', { turnId, to, preview: to.isGroup ? 'secret' : 'private' });
    await expect.poll(() => telegram.callsTo('sendMessageDraft').length).toBe(1);
    await expect
      .poll(() => telegram.callsTo('sendChatAction').some(({ params }) => Number(params.chat_id) < 0))
      .toBe(true);
    expect(JSON.stringify(telegram.calls)).not.toContain('secret');
  });

  it('that hangs does not hold up the answer', async () => {
    const { ann, telegram, storage, turnOf, answer } = await running({ TELEGRAM_TIMEOUT_SECONDS: '50' });
    const turn = await turnOf(ann);
    telegram.fail('sendChatAction', 'hang');
    storage.bus.publish('progress', { turnId: turn.turnId, to: turn.address });
    await expect.poll(() => telegram.callsTo('sendChatAction').length).toBe(1);
    await answer(turn, 'done');
    expect((await ann.next()).text).toBe('done');
  });

  it('is an edited message on a server without drafts; after a 429 only the answer follows', async () => {
    const { ann, telegram, storage, turnOf, answer } = await running({}, { drafts: false });
    const turn = await turnOf(ann);
    const show = (preview: string) =>
      storage.bus.publish('progress', { turnId: turn.turnId, to: turn.address, preview });
    show('It');
    await ann.waitFor('It');
    show('It is');
    expect((await ann.waitFor('It is')).earlier).toEqual(['It']);
    telegram.fail('editMessageText', { code: 429, retryAfter: 1 });
    // The pause itself is over in a second, which a look at the cache could miss.
    const stored = vi.spyOn(storage.cache, 'set');
    show('It is 2');
    await expect.poll(() => stored.mock.calls.map(([key]) => key)).toContain('telegram:paused:1');
    show('It is 21');
    await answer(turn, 'It is 21°C');
    await expect.poll(() => ann.texts).toEqual(['It is 21°C']);
    const edits = telegram.callsTo('editMessageText');
    expect(edits.map(({ status }) => status)).toEqual([200, 429]);
    expect((await ann.waitFor('°C')).at - (edits[1] as Call).at).toBeGreaterThan(990);
  });
});
