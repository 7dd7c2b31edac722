import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { MINUTE } from '../../../core/clock.ts';
import type { QueryOf } from '../../../dashboard/contract/index.ts';
import { type ApiClient, startApi, TOKEN } from '../../support/api.ts';
import type { Household } from '../../support/household.ts';
import { callTool } from '../../support/model/index.ts';

let house: Household;
let api: ApiClient;
beforeAll(async () => {
  ({ house, api } = await startApi({
    env: { OPENAI_OTHER_MODELS: 'rival' },
    // Far from midnight, and on another date in the home than in Greenwich.
    now: '2030-03-01T20:00Z',
    home: { timeZone: 'Asia/Shanghai' },
  }));
  await house.dad.say('turn on the kitchen light');
  await house.mum.say('查一下家里的温度');
  house.model.queue('It is 100% true.');
  await house.child.say('tell me about Penguins');
});
beforeEach(() => house.reset());
afterAll(() => house.close());

const list = async (query: QueryOf<'listTurns'> = {}) => (await api.call('listTurns', { query })).turns;
const latest = async () => api.call('getTurn', { id: (await list({ limit: 1 }))[0]?.id });
const DOWN = { error: { status: 400, message: 'no' } };

test.each<[QueryOf<'listTurns'>, string[]]>([
  [{}, ['Child', 'Mum', 'Dad']],
  [{ q: '温度' }, ['Mum']],
  [{ q: 'TRUE penguins' }, ['Child']],
  [{ q: '100%' }, ['Child']],
  [{ q: 'k_tchen' }, []],
  [{ q: "'; drop table turns --" }, []],
  [{ person: 'tg:1' }, ['Dad']],
  [{ tool: 'call_service' }, ['Dad']],
  [{ route: 'model' }, ['Child']],
  [{ status: 'failed' }, []],
  [{ to: 1 }, []],
])('the filter %j finds %j', async (query, names) => {
  expect((await list(query)).map(({ personName }) => personName)).toEqual(names);
});

test('pages follow each other without a gap, even between turns of the same instant', async () => {
  await house.sql("update turns set started_at = (select max(started_at) from turns where lane = 'chat')");
  const seen: string[] = [];
  let cursor: string | undefined;
  do {
    const page = await api.call('listTurns', { query: { limit: 1, cursor } });
    seen.push(...page.turns.map(({ id }) => id));
    cursor = page.next ?? undefined;
  } while (cursor);
  expect(seen).toEqual((await list()).map(({ id }) => id));
  expect(seen).toHaveLength(3);
  await expect(list({ cursor: 'nonsense' })).rejects.toThrow(/^400 cursor/);
  await expect(list({ from: 1e20 })).rejects.toThrow(/^400 from/);
});

test('the overview counts them', async () => {
  const { totals, series } = await api.call('getOverview', { query: { range: '1h' } });
  expect(totals).toMatchObject({ turns: 3, failed: 0, withoutModel: 2, p95Ms: expect.any(Number) });
  expect([series.length, series.reduce((sum, { turns }) => sum + turns, 0)]).toEqual([30, 3]);
  const month = await api.call('getOverview', { query: { range: '30d' } });
  expect(month.series.at(-1)?.at).toBe(Date.parse('2030-03-02T00:00+08:00'));
  const { usage } = await api.call('getUsage');
  expect(usage).toMatchObject([
    { day: '2030-03-02', personName: 'Child', model: house.env.OPENAI_MODEL, calls: 1 },
  ]);
  expect(await api.call('turnFacets')).toMatchObject({ routes: ['model', 'resolver'] });
  const status = await api.call('getStatus');
  expect(status.health).toContainEqual(expect.objectContaining({ part: 'home', state: 'up' }));
  expect(status.processes).toMatchObject([{ takesTurns: true }]);
  expect(await api.call('getSetup')).toMatchObject({
    home: { simulated: false },
    telegram: { hasAdmin: true },
    models: [house.env.OPENAI_MODEL, 'rival'],
  });
});

test('the live list gets the turns that pass its filter', async () => {
  const { events, close } = await api.listen('streamTurns', { query: { person: 'tg:2' } });
  await house.dad.say('/help');
  await house.mum.say('/help');
  await expect.poll(() => events.map(({ personName }) => personName)).toEqual(['Mum']);
  close();
});

test('a stuck turn is listed, without secrets, above the one that waits behind it', async () => {
  const unfinished = (query: QueryOf<'listUnfinishedTurns'> = {}) =>
    api.call('listUnfinishedTurns', { query });
  house.model.queue({ hang: true });
  const { id } = await api.session();
  for (const user_input of [`tell me a story about ${TOKEN}`, '/help'])
    await api.call('sendMessage', { id, body: { user_input } });
  await expect.poll(() => house.model.requests.length).toBe(1);
  expect((await unfinished()).turns).toMatchObject([
    { personName: 'Operator', inputText: 'tell me a story about [redacted]', state: 'running', attempts: 1 },
    { inputText: '/help', state: 'queued', attempts: 0 },
  ]);
  expect(await unfinished({ limit: 1 })).toMatchObject({ turns: [{ state: 'running' }], total: 2 });
  const filters = [
    { q: 'STORY' },
    { q: '/help' },
    { channel: 'api' },
    { person: 'tg:1' },
    { status: 'failed' },
    { to: 1 },
  ] as const;
  const totals = await Promise.all(filters.map(async (filter) => (await unfinished(filter)).total));
  expect(totals).toEqual([1, 1, 2, 0, 0, 0]);
  await api.call('cancel', { id });
  await expect.poll(unfinished).toEqual({ turns: [], total: 0 });
});

test('the wire log can be on for one person and for a while', async () => {
  const hasWire = async (who: Household['dad']) => {
    await who.say('tell me a story');
    return (await latest()).hasWire;
  };
  expect(await hasWire(house.dad)).toBe(false);
  await expect(api.call('turnCurl', { id: (await latest()).id })).rejects.toThrow(/^409.*wire log/);
  await api.call('setWireLog', { body: { on: true, personId: 'tg:1', minutes: 1 } });
  expect([await hasWire(house.dad), await hasWire(house.mum)]).toEqual([true, false]);
  house.clock.advance(MINUTE);
  expect([await hasWire(house.dad), (await api.call('getWireLog')).on]).toEqual([false, false]);
});

test('a request copied as curl has no key, and a shell passes its body on untouched', async () => {
  await api.call('setWireLog', { body: { on: true } });
  await house.dad.say('a story: it\'s $(echo one) `echo two` \\ "三" !!\nend');
  const { id } = await latest();
  const { command } = await api.call('turnCurl', { id });
  expect(command).not.toContain(house.env.OPENAI_API_KEY);
  const script = `curl() { printf '%s\\0' "$@"; }\n${command}`;
  const { stdout } = await promisify(execFile)('/bin/sh', ['-c', script], {
    env: { OPENAI_API_KEY: 'mine' },
  });
  const args = stdout.split('\0').slice(0, -1);
  expect(args).toContain('Authorization: Bearer mine');
  expect(JSON.parse(args.at(-1) ?? '')).toEqual(house.model.requests[0]?.body);

  const exported = await api.raw('exportTurn', { id });
  expect(exported.headers.get('content-disposition')).toMatch(/^attachment/);
  expect(await exported.json()).toEqual(await api.call('getTurn', { id }));
});

test('a failed turn is retried once, and an old command asks before it acts', async () => {
  house.model.queue(DOWN);
  await house.dad.say('make the kitchen cosy');
  const { id, canRetry } = await latest();
  expect(canRetry).toBe(true);
  house.clock.advance(10 * MINUTE);
  house.model.queue(
    callTool('call_service', { domain: 'light', service: 'turn_on', entity_id: 'light.kitchen_light' }),
  );
  const before = house.state('light.kitchen_light');
  const { turnId } = await api.call('retryTurn', { id });
  expect(await api.call('retryTurn', { id })).toEqual({ turnId });
  await house.settled();
  expect(await latest()).toMatchObject({ id: turnId, personName: 'Dad', status: 'waiting_approval' });
  expect(house.state('light.kitchen_light')).toBe(before);
  await expect(api.call('retryTurn', { id: turnId })).rejects.toThrow(/^409 Only a failed/);
});

test('a retry that failed can be followed by another, and one that worked is linked', async () => {
  house.model.queue(DOWN, DOWN, 'Otters hold hands.');
  await house.dad.say('tell me about otters');
  const { id } = await latest();
  const retry = async () => {
    const { turnId } = await api.call('retryTurn', { id });
    await house.settled();
    return turnId;
  };
  const first = await retry();
  expect(await api.call('getTurn', { id })).toMatchObject({
    canRetry: true,
    retry: { id: first, turn: { status: 'failed' } },
  });
  const second = await retry();
  expect(house.dad.last.text).toBe('Otters hold hands.');
  for (const each of [id, first])
    expect(await api.call('getTurn', { id: each })).toMatchObject({ canRetry: false, retry: { id: second } });
  expect(await retry()).toBe(second);
});

test("a replay is in the wire log of the message's writer, and of nobody else", async () => {
  house.model.queue('Herons wade.', 'They do.', 'They do.');
  await house.teenager.say('tell me about herons');
  const { id } = await latest();
  for (const [personId, hasWire] of [
    ['tg:3', true],
    ['operator', false],
  ] as const) {
    await api.call('setWireLog', { body: { on: true, personId } });
    expect(await api.call('replayTurn', { id })).toMatchObject({ hasWire });
  }
  await api.call('setWireLog', { body: { on: false } });
});

test('a replay asks another model, and leaves no effect, question, memory, history or message', async () => {
  house.model.queue('Puffins, then.', 'Cosy is a state of mind.');
  await house.teenager.say('my favourite birds are puffins');
  await house.teenager.say('make the house cosy and let my friend in');
  const original = await latest();
  const remains = () =>
    house.sql(`select (select count(*) from effects) as effects, (select count(*) from questions) as questions,
      (select count(*) from passages) as passages, (select count(*) from outbox where channel = 'telegram') as sent,
      (select json_agg(checkpoint order by id) from conversations where checkpoint is not null) as history,
      (select sum(calls) from usage where person_id = 'tg:3') as charged`);
  const [before, states] = [await remains(), house.home.states()];

  house.model.reset();
  house.model.queue({
    calls: [
      {
        name: 'call_service',
        args: { domain: 'light', service: 'toggle', entity_id: 'light.kitchen_light' },
      },
      { name: 'remember', args: { fact: 'They like it cosy' } },
      { name: 'call_service', args: { domain: 'lock', service: 'unlock', entity_id: 'lock.front_door' } },
    ],
  });
  const replay = await api.call('replayTurn', { id: original.id, body: { model: 'rival' } });
  await house.settled();
  expect(replay).toMatchObject({ route: 'replay', model: 'rival', replayOf: original.id });
  expect(replay.replyText.match(/Not sent/g)).toHaveLength(2);
  expect(replay.events).toContainEqual(expect.objectContaining({ type: 'policy_decided', verdict: 'ask' }));
  expect(house.model.requests[0]?.raw).toContain('Puffins, then.');
  expect([await remains(), house.home.states()]).toEqual([before, states]);
  expect((await api.call('getTurn', { id: original.id })).replays).toMatchObject([{ id: replay.id }]);
  await expect(api.call('replayTurn', { id: original.id, body: { model: 'x' } })).rejects.toThrow(
    /^400 model/,
  );

  await house.sql('delete from turns where id = $1', [original.id]);
  await expect(api.call('getTurn', { id: replay.id })).rejects.toThrow(/^404/);
});

test('a spent budget stops the model for that person', async () => {
  await api.call('setBudget', { id: 'tg:4', body: { dailyTokens: 1 } });
  await house.child.say('tell me a story');
  expect(house.model.requests).toEqual([]);
  const childs = async () =>
    (await api.call('listBudgets')).budgets.find(({ personId }) => personId === 'tg:4');
  expect(await childs()).toMatchObject({ dailyTokens: 1, isDefault: false });
  expect((await childs())?.usedToday).toBeGreaterThan(1);
  await api.call('resetBudget', { id: 'tg:4' });
  expect(await childs()).toMatchObject({ dailyTokens: null, isDefault: true });
});
