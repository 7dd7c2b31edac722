import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { evalHome } from '../../../cli/commands/eval-home.ts';
import { DAY, MINUTE } from '../../../core/clock.ts';
import type { BodyOf } from '../../../dashboard/contract/index.ts';
import { tidy } from '../../../db/housekeeping.ts';
import { PersonalData } from '../../../db/personal-data.ts';
import { type ApiClient, startApi } from '../../support/api.ts';
import type { Household } from '../../support/household.ts';

let house: Household;
let api: ApiClient;

beforeAll(async () => {
  ({ house, api } = await startApi({ model: false }));
});
beforeEach(async () => {
  await house.reset();
  await house.sql('delete from turns');
  await house.sql('delete from saved_cases');
  await house.sql('delete from case_runs');
});
afterAll(() => house.close());

const groups = async () => (await api.call('listAttention')).groups;
const listed = async () => (await groups()).map(({ reason, count, inputText }) => [reason, count, inputText]);
const latest = async () => (await api.call('listTurns', { query: { channel: 'telegram' } })).turns[0]?.id;

async function save(changes: BodyOf<'saveCase'> = {}) {
  const id = await latest();
  return (await api.call('saveCase', { id, body: { ...(await api.call('draftCase', { id })), ...changes } }))
    .id;
}

const draft = async () => api.call('draftCase', { id: await latest() });

async function runCases() {
  const { id } = await api.call('startRun', { body: {} });
  await house.settled();
  const { results } = await api.call('getRun', { id });
  return Object.fromEntries(results.map(({ caseId, verdict }) => [caseId, verdict]));
}

test('like messages are grouped, a taught name shows in the preview, and a dismissed group stays away', async () => {
  await house.dad.say('xyzzy plugh');
  await house.dad.say('turn on the zorblat');
  await house.dad.say('switch on zorblat');
  await house.teenager.say('Please turn on the Zorblat!');
  expect(await listed()).toEqual([
    ['not_understood', 3, 'Please turn on the Zorblat!'],
    ['not_understood', 1, 'xyzzy plugh'],
  ]);
  const [group] = await groups();
  if (!group) throw new Error('No group');
  expect((await groups()).map(({ unread }) => unread)).toEqual(['Zorblat', 'xyzzy']);
  expect((await api.call('previewTurn', { id: group.turnId })).status).toBe('failed');

  await api.call('teachName', { body: { name: 'zorblat', kind: 'entity', target: 'switch.study_heater' } });
  await expect
    .poll(async () => (await api.call('previewTurn', { id: group.turnId })).text)
    .toMatch(/^Would do.*Study Heater/);
  expect(house.home.calls).toEqual([]);
  await api.call('forgetName', { query: { name: 'zorblat' } });

  await api.call('dismissAttention', { body: { ...group, dismissed: true } });
  expect(await listed()).toEqual([['not_understood', 1, 'xyzzy plugh']]);
  expect((await api.call('listAttention', { query: { list: 'dismissed' } })).groups).toEqual([group]);
  await api.call('dismissAttention', { body: { ...group, dismissed: false } });
  expect(await groups()).toHaveLength(2);
});

test('a declined guess is listed, and a phrase can be taught unless it is risky or unclear', async () => {
  await house.dad.say('study heater on wibble');
  await house.dad.tap('No');
  expect(await listed()).toEqual([['guess_declined', 1, 'study heater on wibble']]);

  const teach = (means: string) => api.call('teachPhrase', { body: { phrase: 'engage cosy mode', means } });
  await expect(teach('unlock the front door')).rejects.toThrow(/^409 A phrase can't unlock/);
  await expect(teach('do the thing')).rejects.toThrow(/^409 Hearth can't tell/);
  await teach('turn on the study heater');
  expect((await api.call('listPhrases')).phrases).toMatchObject([
    { means: expect.stringContaining('Study Heater') },
  ]);
  await expect
    .poll(() => house.dad.say('engage cosy mode').then(() => house.state('switch.study_heater')))
    .toBe('on');
  await api.call('forgetName', { query: { name: 'engage cosy mode' } });
});

test('a preview stores nothing and asks nobody', async () => {
  await house.teenager.say('unlock the front door');
  const told = house.dad.chat.messages.length;
  expect((await api.call('previewTurn', { id: await latest() })).text).toMatch(/^Would need an approval/);
  await house.settled();
  expect(house.dad.chat.messages).toHaveLength(told);

  await house.sql('delete from plans');
  await house.dad.say('remind me in 50 minutes to stir the soup');
  expect((await api.call('previewTurn', { id: await latest() })).text).toMatch(/^Would do/);
  expect((await api.call('listPlans')).plans).toHaveLength(1);
});

test('an action that is undone or reversed within a minute is listed, and a later one is not', async () => {
  await house.dad.say('turn on the study heater');
  await house.dad.say('/undo');
  house.clock.advance(2 * MINUTE);
  await house.mum.say('turn the study heater on');
  await house.mum.say('turn it off');
  house.clock.advance(2 * MINUTE);
  await house.teenager.say('switch on the study heater');
  house.clock.advance(2 * MINUTE);
  await house.teenager.say('switch off the study heater');
  expect(await listed()).toEqual([
    ['corrected', 1, 'turn the study heater on'],
    ['undone', 1, 'turn on the study heater'],
  ]);
});

test("a thumbs-down from the household lists a reply until it is taken off, and a stranger's does not", async () => {
  const [dad, stranger] = [house.inGroup(house.dad), house.inGroup(house.stranger(77))];
  const reply = await dad.say(`${house.telegram.mention} is the study heater on?`);
  const after = async (react: () => void) => {
    react();
    await house.settled();
    return (await groups()).map(({ reason }) => reason);
  };
  expect(await after(() => stranger.chat.react(reply, [], ['👎']))).toEqual([]);
  expect(await after(() => dad.chat.react(reply, [], ['👍']))).toEqual([]);
  expect(await after(() => dad.chat.react(reply, ['👍'], ['👎']))).toEqual(['thumbs_down']);
  expect(await after(() => dad.chat.react(reply, ['👎'], []))).toEqual([]);
});

test('an offline device is a failure, is named in the preview, and is online in the case', async () => {
  house.home.setState('switch.study_heater', 'unavailable');
  await house.caughtUp();
  await house.dad.say('turn on the study heater');
  const [group] = await groups();
  if (group?.reason !== 'failed') throw new Error(`Listed as ${group?.reason}`);
  expect(await api.call('previewTurn', { id: group.turnId })).toMatchObject({
    status: 'failed',
    text: expect.stringMatching(/^Study Heater is offline/),
  });
  expect((await draft()).devices).toMatchObject([{ before: 'off', after: 'on' }]);
  const id = await save();
  expect(await runCases()).toEqual({ [id]: 'right' });
  await api.call('dismissAttention', { body: { ...group, dismissed: true } });
  expect(await groups()).toEqual([]);
});

test('cases run on the states that they were saved with, touch nothing, outlive traces and go with an erase', async () => {
  await house.dad.say('turn on the study heater');
  const on = await save();
  await house.dad.say('turn it off');
  const off = await save();
  await house.dad.say('is the study heater on?');
  const [question, reminder] = [
    await save({ says: ['off'] }),
    await house.dad.say('remind me in an hour to rest').then(() => save()),
  ];
  await house.mum.say('turn on the study heater');
  const wrong = await save({ devices: [{ id: 'switch.study_heater', changes: false }], nothing: true });
  await house.teenager.say('start the quibbler');
  const missed = await save({
    devices: [{ id: 'switch.study_heater', before: 'off', changes: true, after: 'on' }],
  });

  await tidy(house.running.runtime.storage.db, house.clock.now() + 400 * DAY, 30);
  const [calls, plans] = [house.home.calls.length, await api.call('listPlans')];
  const right = { [on]: 'right', [off]: 'right', [question]: 'right', [reminder]: 'right' };
  expect(await runCases()).toEqual({ ...right, [wrong]: 'wrong_action', [missed]: 'passed_on' });
  await api.call('teachName', { body: { name: 'quibbler', kind: 'entity', target: 'switch.study_heater' } });
  expect(await runCases()).toMatchObject({ [missed]: 'right' });
  expect((await api.call('listRuns')).runs).toMatchObject([
    { running: false, total: 6, done: 6, right: 5 },
    { running: false, total: 6, done: 6, right: 4 },
  ]);
  expect([house.home.calls.length, (await api.call('listPlans')).plans.length]).toEqual([
    calls,
    plans.plans.length,
  ]);

  const data = new PersonalData(house.running.runtime.storage.db);
  expect(JSON.stringify((await data.export(house.teenager.personId)).saved_cases)).not.toContain('lock.');
  await data.erase(house.teenager.personId, []);
  expect((await api.call('listCases')).cases).toHaveLength(5);
  expect(await house.sql(`select from turns where events::text like '%quibbler%'`)).toEqual([]);
});

test('a case is drafted and judged in the language of the page, and takes an approval as given', async () => {
  const headers = { 'accept-language': 'zh' };
  await house.teenager.say('unlock the front door');
  const { devices } = await api.call('draftCase', { id: await latest(), headers });
  expect(devices[0]?.states).toContainEqual({ value: 'unlocked', label: '没锁' });
  await save();
  const heater = { id: 'switch.study_heater', before: 'off', changes: true };
  for (const outcome of [
    { devices: [{ ...heater, after: 'on' }] },
    { devices: [heater] },
    { says: ['otter'] },
    { asks: true },
  ]) {
    await house.dad.say('is the study heater on?');
    await save(outcome);
  }
  await runCases();
  const [run] = (await api.call('listRuns')).runs;
  const { results } = await api.call('getRun', { id: run?.id, headers });
  expect(new Set(results.map(({ cause }) => cause))).toEqual(
    new Set([
      null,
      'Study Heater 最后的状态：关着。',
      '没有操作 Study Heater。',
      '回复里没有“otter”。',
      '没有先问清楚。',
    ]),
  );
});

test('a turn that went wrong is not saved as right, and once it is mended its case begins with the fix', async () => {
  const reply = await house.dad.say('is the study heater on?');
  house.dad.chat.react(reply, [], ['👎']);
  await house.settled();
  expect(await draft()).toMatchObject({ basis: 'none', reply: reply.text });
  await expect(save()).rejects.toThrow(/^400 .*Say what is right/);

  await house.dad.say('turn on the study heater');
  const undone = await latest();
  await house.dad.say('/undo');
  const ofUndone = await api.call('draftCase', { id: undone });
  expect([ofUndone.basis, ofUndone.devices.filter(({ changes }) => changes)]).toEqual(['none', []]);

  await house.dad.say('Turn on the sunny please');
  await expect(save()).rejects.toThrow(/^400 .*Say what is right/);
  await api.call('teachName', { body: { name: 'sunny', kind: 'entity', target: 'switch.study_heater' } });
  const turnId = await latest();
  await expect
    .poll(() => api.call('draftCase', { id: turnId }), { timeout: 30_000 })
    .toMatchObject({ basis: 'now', devices: [{ name: 'Study Heater', before: 'off', after: 'on' }] });
  const id = await save();
  expect(await runCases()).toEqual({ [id]: 'right' });
  await api.call('forgetName', { query: { name: 'sunny' } });
});

test('a case reopens as it was saved, also without its turn, and earlier runs stay as they were', async () => {
  await house.dad.say('set the study light to 20%');
  const [light] = (await draft()).devices;
  if (!light) throw new Error('No device');
  expect(light.attributes).toEqual({ brightness: '20%' });
  const devices = [
    { ...light, attributes: { brightness: '30%' } },
    { id: 'switch.study_heater', before: 'on', changes: false },
  ];
  const id = await save({ devices });
  expect(await runCases()).toEqual({ [id]: 'wrong_action' });
  expect(await draft()).toMatchObject({ basis: 'saved', devices });
  expect(await save({ says: ['light'] })).toBe(id);

  await house.sql('delete from turns');
  expect((await api.call('listCases')).cases).toMatchObject([{ id, turnId: null, devices, says: ['light'] }]);
  await api.call('changeCase', { id, body: { devices: [light] } });
  expect(await runCases()).toEqual({ [id]: 'right' });
  await api.call('removeCase', { id });
  expect((await api.call('listRuns')).runs).toMatchObject([
    { total: 1, done: 1, right: 1 },
    { total: 1, done: 1, right: 0 },
  ]);
});

test('an outcome that no run could reach is refused', async () => {
  await house.dad.say('set the study light to 20%');
  const [light] = (await draft()).devices;
  if (!light) throw new Error('No device');
  const refusals: [object, RegExp][] = [
    [{ attributes: { hot: '' } }, /no attribute “hot”.*brightness/],
    [{ attributes: { brightness: 'lots' } }, /can't have brightness=lots/],
    [{ attributes: { brightness: '130%' } }, /can't have brightness=130%/],
    [{ attributes: { brightness: '' } }, /can't have brightness=/],
    [{ id: 'switch.study_heater' }, /no attributes to set/],
    [{ after: 'open' }, /can't be set to “open”/],
    [{ after: 'unavailable' }, /can't be set to/],
    [{ before: 'unavailable' }, /while it is offline/],
  ];
  for (const [changes, why] of refusals)
    await expect(save({ devices: [{ ...light, ...changes }] })).rejects.toThrow(why);
  await expect(save({ asks: true })).rejects.toThrow(/either the question or the changes/);
});

test('the overview counts misses and failures as the list does', async () => {
  house.home.setState('switch.study_heater', 'unavailable');
  await house.caughtUp();
  for (const text of [
    'xyzzy plugh',
    'turn on the zorblat',
    'turn on the study heater',
    'is the front door locked?',
  ])
    await house.dad.say(text);
  await api.call('previewTurn', { id: await latest() });
  const { totals, series, routes } = await api.call('getOverview');
  expect(totals).toMatchObject({
    turns: 4,
    withoutModel: 4,
    notUnderstood: 2,
    failed: 1,
    answeredByModel: 0,
  });
  expect(series.reduce((sum, each) => sum + each.notUnderstood + each.failed, 0)).toBe(3);
  expect(routes.reduce((sum, { turns }) => sum + turns, 0)).toBe(4);
});

test.each([
  ['书房', 'Study'],
  ['厨房', 'Kitchen'],
  ['客厅', 'Living Room'],
])('a search for %s finds the room first', async (q, name) => {
  expect((await api.call('searchNodes', { query: { q } })).nodes[0]).toMatchObject({ kind: 'area', name });
});

test('the list of plans gives the soonest, and how many there are', async () => {
  await house.sql('delete from plans');
  await house.dad.say('remind me in 3 hours to feed the cat');
  await house.dad.say('remind me in 2 hours to walk the dog');
  expect(await api.call('listPlans', { query: { limit: 1 } })).toMatchObject({
    total: 2,
    plans: [{ text: expect.stringContaining('dog') }],
  });
});

test('exported cases score the same in `hearth eval home`', async () => {
  await api.call('teachName', { body: { name: 'whirligig', kind: 'entity', target: 'switch.study_heater' } });
  // The worker hears of a new name a moment after the dashboard has stored it.
  await expect
    .poll(() => house.dad.say('turn on the whirligig').then(() => house.state('switch.study_heater')))
    .toBe('on');
  await save();
  await house.dad.say('set the study light to 20%');
  await save();
  await house.dad.say('turn on the tv');
  await save();
  await house.dad.say('study heater on wibble');
  expect(await draft()).toMatchObject({ basis: 'then', asks: true });
  await save();
  await house.mum.say('study heater on wobble');
  await save({
    asks: false,
    devices: [{ id: 'switch.study_heater', before: 'off', changes: true, after: 'on' }],
  });
  await house.teenager.say('xyzzy plugh');
  await save({ nothing: true });
  expect(Object.values(await runCases()).sort()).toEqual([
    'passed_on',
    'passed_on',
    ...Array(4).fill('right'),
  ]);
  const folder = mkdtempSync(join(tmpdir(), 'hearth-cases-'));
  mkdirSync(join(folder, 'homes'));
  const zip = new Uint8Array(await (await api.raw('exportCases')).arrayBuffer());
  for (const [name, bytes] of Object.entries(unzipSync(zip))) writeFileSync(join(folder, name), bytes);
  const printed = vi.spyOn(console, 'log').mockImplementation(() => {});
  await evalHome(folder, { json: true }).finally(() => rmSync(folder, { recursive: true }));
  expect(JSON.parse(printed.mock.calls[0]?.[0]).groups).toMatchObject([
    { cases: 6, right: 4, passed_on: 2, wrong_guesses: 0 },
  ]);
  printed.mockRestore();
});
