import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { DAY } from '../../core/clock.ts';
import { FileStore } from '../../db/files.ts';
import { Invites } from '../../db/invites.ts';
import { People } from '../../db/people.ts';
import { Settings } from '../../db/settings.ts';
import type { Update } from '../support/telegram/updates.ts';
import { chatOf, gate, type InboxRow, PNG, scene, scenes } from './harness.ts';

const { quiet, running } = scenes();
const texts = (rows: InboxRow[]) => rows.map(({ input }) => input.kind === 'message' && input.text);
const filesOf = (row?: InboxRow) => (row?.input.kind === 'message' && row.input.attachments) || [];

describe('messages', () => {
  it('logs the way in and the way out under the id of the turn', async () => {
    const { ann, turnOf, answer, dispatcher } = await running();
    const turn = await turnOf(ann);
    await answer(turn, 'Hello.');
    const logged = () =>
      dispatcher.logs
        .map((line) => JSON.parse(line))
        .flatMap(({ turnId, msg }) => (turnId === turn.turnId ? msg : []));
    await expect.poll(logged).toEqual(['message accepted', 'reply delivered']);
  });

  it('stores text and commands in order, dated as sent, and learns the name', async () => {
    const { bo, received, storage } = await running();
    bo.send('查一下家里的温度', { sentAt: 1_700_000_000_000 });
    bo.send('/New@hearth_test_bot now');
    expect(await received(2)).toMatchObject([
      {
        personId: 'tg:2',
        address: chatOf(bo),
        input: { text: '查一下家里的温度' },
        sentAt: new Date(1_700_000_000_000),
      },
      { input: { kind: 'command', name: 'new', args: 'now' } },
    ]);
    expect(await new People(storage.db).find('tg:2')).toMatchObject({
      name: '小波',
      role: 'member',
      language: 'zh',
    });
  });

  it('stores its username and a menu in each language', async () => {
    const { telegram, storage, dispatcher } = await running();
    await expect.poll(() => [...telegram.menus.keys()]).toEqual(['de', '', 'es', 'fr', 'zh']);
    const stop = (language: string) =>
      telegram.menus.get(language)?.find(({ command }) => command === 'stop');
    expect(stop('')?.description).toMatch(/^Stop/);
    expect(stop('zh')?.description).toMatch(/停/);
    expect(await new Settings(storage.db).get('telegram.username', z.string())).toBe(telegram.username);
    expect(dispatcher.health.at(-1)).toEqual({ state: 'up', detail: telegram.mention });
  });

  it('takes a repeated update once, and nothing from an edit or a malformed update', async () => {
    const { ann, telegram, received } = await running();
    const written = ann.send('lamp on');
    await received(1);
    telegram.updates.repeat(written.update as Update);
    telegram.updates.allowed = undefined;
    ann.edit(written, 'lamp off');
    telegram.updates.add({ message: { chat: 'nonsense' } });
    ann.send('nul \0 and a lone \ud83d');
    expect(texts(await received(2))).toEqual(['lamp on', 'nul \uFFFD and a lone \uFFFD']);
  });

  it('hears a new bot whose update ids are ones it has seen', async () => {
    const old = await running();
    await old.turnOf(old.ann, 'first');
    await old.dispatcher.stop();
    const fresh = await scene(old.storage, { token: '7000002:another' });
    await fresh.start();
    expect((await fresh.turnOf(fresh.ann, 'second')).input).toMatchObject({ text: 'second' });
  });

  it('acknowledges nothing that is not stored, and keeps the order when it tries again', async () => {
    const { ann, telegram, storage, start, received } = await quiet();
    let broken = true;
    const inbox = Object.assign(Object.create(storage.inbox), {
      accept: (envelope) =>
        broken && envelope.input.text === 'one'
          ? Promise.reject(new Error('disk full'))
          : storage.inbox.accept(envelope),
    });
    ann.send('one');
    ann.send('two');
    await start({}, { ...storage, inbox });
    await expect.poll(() => telegram.callsTo('getUpdates').length).toBeGreaterThan(1);
    expect(telegram.updates.pending).toHaveLength(2);
    broken = false;
    expect(texts(await received(2))).toEqual(['one', 'two']);
  });

  it('sets aside an update that can never be stored, says so, and goes on', async () => {
    const { ann, received } = await running();
    ann.send('from beyond the calendar', { extra: { date: -9e11 } });
    ann.sendPhoto(PNG, { extra: { date: -9e11 } });
    ann.send('next');
    for (const _ of [1, 2]) expect((await ann.next()).text).toContain("couldn't take this message in");
    expect(texts(await received(1))).toEqual(['next']);
  });

  it('names the kind that it cannot read, in the writer’s language', async () => {
    const { ann, bo, settled, inbox } = await running();
    ann.sendOther({ sticker: {} });
    ann.sendOther({ animation: {}, document: { file_id: 'x' } });
    ann.sendOther({ pinned_message: {} });
    bo.sendOther({ dice: {} });
    await settled();
    expect(ann.texts).toEqual([expect.stringContaining('stickers'), expect.stringContaining('videos')]);
    expect(bo.texts).toEqual(['我能看文字、语音、照片和文档，但看不了这种消息。']);
    expect(await inbox()).toEqual([]);
  });
});

describe('groups', () => {
  it('listens only to mentions, replies to it and its own commands', async () => {
    const { ann, bo, telegram, received, answer, turnOf, settled } = await running();
    const family = telegram.group();
    const [a, b] = [family.as(ann), family.as(bo)];
    await answer(await turnOf(a, `${telegram.mention}, lamp on`), 'Which lamp?');
    const question = await a.next();
    // The outbox learns the message's id only after Telegram has shown it.
    await settled();
    const chatter = a.send('dinner is at six');
    a.send('/new@other_bot');
    a.send(`${telegram.mention}2 hello`);
    b.send('hall', { replyTo: question });
    b.send(`记住这个${telegram.mention.toUpperCase()}`, { replyTo: chatter });
    a.send(telegram.mention);
    const rows = await received(4);
    expect(rows.map(({ personId, input }) => [personId, input])).toEqual([
      ['tg:1', { kind: 'message', text: 'lamp on' }],
      [
        'tg:2',
        {
          kind: 'message',
          text: 'hall',
          quote: 'Which lamp?',
          quotedTurn: expect.objectContaining({ own: false }),
        },
      ],
      ['tg:2', { kind: 'message', text: '记住这个', quote: 'dinner is at six' }],
      ['tg:1', { kind: 'command', name: 'help', args: '' }],
    ]);
    expect(question.replyTo).toBe(Number(rows[0]?.messageId));
  });

  it('tells a topic from a thread of replies, and a topic’s opening from a reply', async () => {
    const { ann, telegram, received, answer } = await running();
    const forum = telegram.group({ forum: true });
    const [inTopic, inGeneral] = [forum.as(ann, { topicId: 7 }), forum.as(ann)];
    inTopic.send('not for the bot');
    inTopic.send(`${telegram.mention} one`);
    inGeneral.send(`${telegram.mention} two`, { replyTo: inGeneral.send('earlier') });
    const rows = await received(2);
    expect(rows.map(({ address }) => address.topicId)).toEqual(['7', undefined]);
    await answer(rows[0] as InboxRow, 'here');
    expect((await inTopic.next()).topicId).toBe(7);
  });

  it('gives an anonymous admin no rights', async () => {
    const { ann, telegram, inbox } = await running({ HEARTH_ADMINS: '1,1087968824' });
    const reply = await telegram.group().as(ann, { anonymous: true }).ask(`${telegram.mention} unlock`);
    expect(reply.text).toContain("can't tell who sent that");
    expect(await inbox()).toEqual([]);
  });

  it.each([true, false])('keeps the conversation across an upgrade (announced: %s)', async (announce) => {
    const { ann, telegram, turnOf, answer } = await running();
    const family = telegram.group();
    const before = await turnOf(family.as(ann), '/new');
    const upgraded = family.upgrade(ann, { announce }).as(ann);
    await answer(before, 'still here');
    expect((await upgraded.next()).text).toBe('still here');
    expect((await turnOf(upgraded, '/help')).address).toEqual(before.address);
  });
});

describe('strangers', () => {
  it('get one refusal with their id, and no turn', async () => {
    const { telegram, settled, inbox } = await running();
    const eve = telegram.user({ id: 4_503_599_627_370_495 });
    for (const text of ['开门', '/start', '/stop', 'hello?']) eve.send(text);
    eve.sendPhoto(PNG);
    await settled();
    expect(eve.texts).toEqual([expect.stringMatching(/^抱歉.*4503599627370495/)]);
    expect([await inbox(), telegram.callsTo('getFile')]).toEqual([[], []]);
  });

  it('include a guest whose time is up', async () => {
    const { telegram, storage } = await running();
    const guest = {
      id: 'tg:9',
      name: 'Cleaner',
      role: 'guest',
      language: null,
      room: null,
      expiresAt: 1,
    } as const;
    await new People(storage.db).save(guest);
    expect((await telegram.user({ id: 9 }).ask('open the door')).text).toContain('Your access has ended');
  });

  it.each(['/start CODE', '/pair CODE', 'CODE'])('join with %s, once and only in private', async (form) => {
    const { telegram, storage, turnOf } = await running({ HEARTH_ADMINS: '' });
    const code = (await new Invites(storage.db).pairingCode(Date.now())) as string;
    const [cy, eve] = [telegram.user({ id: 3, name: '*Cy*' }), telegram.user({ id: 4 })];
    expect((await telegram.group().as(eve).ask(`/pair ${code}`)).text).toContain('private chat');
    expect((await cy.ask(form.replace('CODE', code))).text).toContain("Welcome, *Cy*. You're an admin");
    expect((await eve.ask(form.replace('CODE', code))).text).toContain('wrong, used or expired');
    expect((await turnOf(cy)).personId).toBe('tg:3');
  });

  it('cannot go on guessing, alone or in a crowd', async () => {
    const { telegram, storage, settled } = await running();
    const terms = { id: 'a', role: 'member' as const, name: null, grants: [], accessUntil: null };
    const code = await new Invites(storage.db).create({ ...terms, expiresAt: Date.now() + DAY }, 'tg:1');
    const eve = telegram.user({ id: 4 });
    for (let guess = 0; guess < 8; guess++) eve.send(`/pair ${guess}`);
    eve.send(`/pair ${code}`);
    await settled();
    expect(eve.texts.map((text) => text.slice(0, 8))).toEqual([...Array(5).fill('That cod'), 'Too many']);
    for (let id = 100; id < 125; id++) telegram.user({ id }).send('/pair guess');
    await settled();
    expect((await telegram.user({ id: 5 }).ask(`/pair ${code}`)).text).toContain('Too many');
    expect(await new People(storage.db).list()).toHaveLength(3);
  });
});

describe('buttons', () => {
  it('belong to whoever presses them, and a stranger’s press goes nowhere', async () => {
    const { ann, bo, telegram, turnOf, answer, received, settled } = await running();
    const family = telegram.group();
    const turn = await turnOf(family.as(ann), '/unlock');
    await answer(turn, { text: 'Unlock?', buttons: [[{ label: 'Approve', data: 'q:1' }]] });
    await settled();
    const taps = [telegram.user({ id: 66 }), bo].map((who) => family.as(who).tap('Approve'));
    await expect
      .poll(() => taps.map(({ answer }) => answer))
      .toEqual([{ text: expect.stringContaining('66') }, {}]);
    const input = { kind: 'button', data: 'q:1' };
    expect((await received(2))[1]).toMatchObject({ personId: 'tg:2', address: turn.address, input });
  });
});

describe('/stop', () => {
  it('jumps the queue, spares other people, and is not repeated with its update', async () => {
    const { ann, bo, telegram, turnOf, inbox, settled } = await running();
    await turnOf(ann);
    await turnOf(bo);
    const stop = ann.send('/stop');
    await turnOf(ann);
    telegram.updates.repeat(stop.update as Update);
    await settled();
    expect((await inbox()).map(({ status }) => status)).toEqual(['stopped', 'waiting', 'waiting']);
    bo.stopGeneration();
    bo.send('/stop');
    await settled();
    expect([ann.texts, bo.texts]).toEqual([['Stopped.'], ['已停止。', '现在没有正在做的事。']]);
  });
});

describe('load', () => {
  it('admits 30 messages a minute from a person, and /stop beyond that', async () => {
    const { ann, bo, received, settled } = await running();
    const sent = Array.from({ length: 32 }, (_, n) => ann.send(`message ${n}`));
    bo.send('hello');
    await received(31);
    await settled();
    expect(ann.messages.map(({ replyTo }) => replyTo)).toEqual(sent.slice(30).map(({ id }) => id));
    expect((await ann.ask('/stop')).text).toBe('Stopped.');
  });

  it('turns away further chats beyond the backlog', async () => {
    const { ann, bo, turnOf, storage } = await running({ HEARTH_MAX_BACKLOG: '1' });
    await expect.poll(() => storage.inbox.backlog()).toBe(0);
    await turnOf(ann);
    await expect.poll(() => storage.inbox.backlog()).toBe(1);
    expect((await bo.ask('开灯')).text).toContain('太忙了');
    await turnOf(ann);
  });
});

describe('files', () => {
  it('stores voice notes, photos and documents as their sender’s', async () => {
    const { ann, received, storage } = await running();
    ann.sendVoice(Buffer.from('OggS'));
    const photo = ann.sendPhoto(PNG, { caption: 'what is this?' });
    ann.sendDocument('说明书.pdf', Buffer.from('%PDF'), { mimeType: 'application/pdf' });
    ann.send('and its colour?', { replyTo: photo });
    const rows = await received(4);
    expect(texts(rows)).toEqual(['', 'what is this?', '', 'and its colour?']);
    const files = await Promise.all(
      rows.flatMap(filesOf).map(({ id }) => new FileStore(storage.db).read(id)),
    );
    expect(files).toMatchObject([
      { owner: 'tg:1', kind: 'voice', bytes: Buffer.from('OggS') },
      { kind: 'image', bytes: PNG },
      { kind: 'document', name: '说明书.pdf', mimeType: 'application/pdf' },
      { kind: 'image', bytes: PNG },
    ]);
  });

  it('makes one message of an album, and fetches none that was not meant for it', async () => {
    const { ann, telegram, storage, start, received } = await quiet();
    const inGroup = telegram.group().as(ann);
    inGroup.sendAlbum([PNG, PNG], 'holiday');
    inGroup.sendAlbum([PNG, PNG, PNG], `${telegram.mention} which is best?`);
    // No part grows old while another is on its way, however long the database takes to store it.
    const query = async (text: string, params?: unknown[]) => {
      const isArriving = telegram.updates.pending.length > 0;
      const rows = await storage.db.query(text, params);
      return isArriving && text.includes('held_at') ? rows.map((row) => ({ ...row, ageMs: 0 })) : rows;
    };
    await start({}, { ...storage, db: Object.assign(Object.create(storage.db), { query }) });
    const rows = await received(1);
    expect([texts(rows), filesOf(rows[0]).length, telegram.callsTo('download').length]).toEqual([
      ['which is best?'],
      3,
      3,
    ]);
  });

  it('holds up only the same conversation, and resumes after a restart', async () => {
    const { ann, bo, telegram, received, dispatcher, start } = await running();
    telegram.fail('download', 'hang');
    ann.sendVoice(Buffer.from('OggS'), { caption: 'first' });
    ann.send('second');
    bo.send('other chat');
    await expect.poll(() => telegram.callsTo('download').length).toBe(1);
    expect(texts(await received(1))).toEqual(['other chat']);
    await dispatcher.stop();
    telegram.fail('download', { code: 502 });
    await start();
    expect(texts(await received(3))).toEqual(['other chat', 'first', 'second']);
  });

  it('drops a message that is stopped while its file is on the way', async () => {
    const { ann, telegram, turnOf, inbox } = await running();
    const download = gate();
    telegram.fail('download', download);
    ann.sendVoice(Buffer.from('OggS'));
    await expect.poll(() => telegram.callsTo('download').length).toBe(1);
    expect((await ann.ask('/stop')).text).toBe('Stopped.');
    download.open();
    ann.sendPhoto(PNG, { caption: 'later' });
    await expect.poll(async () => texts(await inbox())).toEqual(['later']);
    await turnOf(ann);
  });

  it('says why a file cannot be had, and goes on', async () => {
    const { ann, received, settled } = await running();
    ann.sendDocument('big_*file*.pdf', Buffer.alloc(20 * 1024 * 1024 + 1));
    ann.sendOther({ voice: { file_id: 'gone' } });
    ann.send('next');
    expect(texts(await received(1))).toEqual(['next']);
    await settled();
    expect(ann.texts).toEqual([
      expect.stringMatching(/^“big_\*file\*.pdf” is too big.* 20 MB/),
      expect.stringContaining("couldn't fetch"),
    ]);
  });
});
