import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { ROOT_NODE } from '../../../dashboard/contract/constants.ts';
import { type ApiClient, startApi } from '../../support/api.ts';
import type { Household } from '../../support/household.ts';

let house: Household;
let api: ApiClient;
beforeAll(async () => {
  ({ house, api } = await startApi({ model: false }));
});
beforeEach(() => house.reset());
afterAll(() => house.close());

const chinese = { 'accept-language': 'zh-CN,zh;q=0.9' };

test('an invite lets a cleaner in, who can then be changed and removed', async () => {
  const body = { role: 'guest' as const, name: 'Cleaner', what: 'lights' };
  const { code, id } = await api.call('createInvite', { body });
  const { invites } = await api.call('listInvites');
  expect(invites).toMatchObject([{ id, text: expect.stringContaining('Cleaner') }]);
  expect(JSON.stringify(invites)).not.toContain(code);
  await house.stranger(77).say(`/start ${code}`);
  await api.call('changePerson', { id: 'tg:77', body: { room: 'kitchen', language: 'zh' } });
  expect((await api.call('listPeople')).people.at(-1)).toMatchObject({
    name: 'Cleaner',
    room: 'kitchen',
    language: 'zh',
  });
  await expect(api.call('withdrawInvite', { id })).rejects.toThrow(/^404/);
  await expect(api.call('changePerson', { id: 'tg:77', body: { room: 'moon' } })).rejects.toThrow(
    /^400.*moon/,
  );
  await api.call('removePerson', { id: 'tg:77' });
  expect((await api.call('listRules')).rules).toEqual([]);
  await expect(api.call('removePerson', { id: 'operator' })).rejects.toThrow(/^400/);
});

test('a rule is read back, takes effect, shows in "what if", and is removed', async () => {
  const body = { effect: 'deny' as const, who: 'Teenager', what: 'light.kitchen_light' };
  const whatIf = () => api.call('whatIf', { body: { who: 'tg:3', target: body.what, action: 'turn_on' } });
  const { text } = await api.call('previewRule', { body });
  expect((await whatIf()).verdict).toBe('allow');
  const rule = await api.call('addRule', { body });
  expect(rule.text).toBe(text);
  expect(await whatIf()).toMatchObject({
    verdict: 'deny',
    reasons: expect.arrayContaining([expect.stringContaining(text)]),
  });
  expect((await api.call('listRules', { headers: chinese })).rules[0]?.text).toMatch(/\p{Script=Han}/u);
  await api.call('removeRule', { id: String(rule.id) });
  await expect(api.call('removeRule', { id: 'x' })).rejects.toThrow(/^404/);
  await expect(api.call('addRule', { body: { ...body, who: 'Nobody9' }, headers: chinese })).rejects.toThrow(
    /^400.*\p{Script=Han}/u,
  );
  await api.call('setProtected', { id: body.what, body: { protected: true } });
  expect((await api.call('listRules')).protected).toMatchObject([{ id: body.what }]);
});

test('the operator approves a request, and the record says so, in a spreadsheet too', async () => {
  await api.call('changePerson', { id: 'tg:3', body: { name: '=1+1' } });
  await house.teenager.say('unlock the front door');
  const [approval] = (await api.call('listApprovals')).approvals;
  expect(approval).toMatchObject({ personName: '=1+1', canAnswer: true });
  const answer = () => api.call('answerApproval', { id: approval?.id, body: { answer: 'approve' } });
  expect(await answer()).toMatchObject({
    status: 'done',
    text: expect.stringMatching(/Operator.*Unlocked/s),
  });
  await house.settled();
  await expect.poll(() => house.state('lock.front_door')).toBe('unlocked');
  await expect(answer()).rejects.toThrow(/^409/);

  await house.dad.say('turn on the kitchen light');
  const first = await api.call('listActions', { query: { limit: 1 } });
  const second = await api.call('listActions', { query: { cursor: first.next ?? '' } });
  expect(first.actions).toMatchObject([{ personName: 'Dad', status: 'done' }]);
  expect(second.actions).toMatchObject([
    { approvedBy: 'Operator', devices: [{ entityId: 'lock.front_door', before: 'locked' }] },
  ]);
  const csv = await (await api.raw('exportActions', { query: { entity: 'lock.front_door' } })).text();
  expect(csv.trim().split('\r\n')).toEqual([
    expect.stringMatching(/^time,person/),
    expect.stringContaining(`"'=1+1","Operator"`),
  ]);
});

test("someone's confirmation of their own request is theirs alone; a session's is answered in it", async () => {
  await house.dad.say('unlock the front door');
  const session = await api.session();
  await session.run('unlock the front door');
  const [own, dads] = (await api.call('listApprovals')).approvals;
  await expect(api.call('answerApproval', { id: dads?.id, body: { answer: 'approve' } })).rejects.toThrow(
    /^409/,
  );
  const headers = { 'accept-language': 'zh' };
  const { text } = await api.call('answerApproval', { id: own?.id, body: { answer: 'deny' }, headers });
  expect(text).toBe('没有执行。');
  const { status, result } = await session.run();
  expect([status, result.summary]).toEqual(['completed', "OK, I've left it as it is."]);
  expect(house.state('lock.front_door')).toBe('locked');
});

test.each<[string, () => void, string, RegExp]>([
  ['is offline', () => house.home.setState('lock.front_door', 'unavailable'), 'en', /offline/],
  ['is offline', () => house.home.setState('lock.front_door', 'unavailable'), 'zh', /离线/],
  ['jams', () => house.home.jam('lock.front_door'), 'en', /jam/i],
])('an approval says so when the lock %s (%#)', async (_, spoil, language, said) => {
  await house.teenager.say('unlock the front door');
  spoil();
  await house.caughtUp();
  const [approval] = (await api.call('listApprovals')).approvals;
  const headers = { 'accept-language': language };
  const outcome = await api.call('answerApproval', {
    id: approval?.id,
    body: { answer: 'approve' },
    headers,
  });
  expect(outcome).toMatchObject({ status: 'failed', text: expect.stringMatching(said) });
  expect(await api.call('getTurn', { id: outcome.turnId })).toMatchObject({ personId: 'tg:3' });
});

test('a reminder is listed and cancelled', async () => {
  await house.dad.say('remind me in 20 minutes to stir the soup');
  const { plans } = await api.call('listPlans');
  expect(plans).toMatchObject([{ personName: 'Dad', text: expect.stringContaining('stir the soup') }]);
  await api.call('cancelPlan', { id: plans[0]?.id });
  expect((await api.call('listPlans')).plans).toEqual([]);
});

test('every entity can be reached from the root of the graph, a page at a time', async () => {
  const found = new Set<string>();
  const expand = async (node: string, offset = 0): Promise<void> => {
    const page = await api.call('expandNode', { query: { node, offset, limit: 10 } });
    for (const { id, kind, ref } of page.nodes) {
      if (kind === 'entity') found.add(ref);
      else if (!/classes|attributes/.test(id)) await expand(id);
    }
    if (page.next) await expand(node, page.next);
  };
  await expand(ROOT_NODE);
  expect(found.size).toBe((await api.call('getNode')).entities);
  expect(found).toContain('lock.front_door');
  const { edges } = await api.call('expandNode', { query: { node: 'entity:light.kitchen_light' } });
  expect(edges.map(({ source }) => source)).toEqual(expect.arrayContaining(['area:kitchen', 'class:light']));
  await expect(api.call('getNode', { query: { node: 'class:constructor' } })).rejects.toThrow(/^404/);
});

test('an alias is understood in the chat until it is removed, and cannot take over another name', async () => {
  const teach = (name: string) =>
    api.call('teachName', { body: { name, kind: 'entity', target: 'light.kitchen_light' } });
  await teach('Sunny');
  expect((await api.call('searchNodes', { query: { q: 'sunny' } })).nodes[0]?.ref).toBe(
    'light.kitchen_light',
  );
  const node = await api.call('getNode', { query: { node: 'entity:light.kitchen_light' } });
  expect([node.taught, node.path.at(-1)?.id]).toEqual([['Sunny'], 'area:kitchen']);
  await expect.poll(async () => (await house.dad.say('is Sunny on?')).text).toMatch(/kitchen light/i);
  for (const name of ['off', 'front door', 'lights', '42']) await expect(teach(name)).rejects.toThrow(/^409/);
  await api.call('forgetName', { query: { name: 'sunny' } });
  await expect(api.call('forgetName', { query: { name: 'sunny' } })).rejects.toThrow(/^404/);
});

test('a device is found in Chinese or by a taught name, and "what if" answers in the language asked for', async () => {
  const found = async (q: string) =>
    (await api.call('searchNodes', { query: { q, kind: 'entity' } })).nodes.map(({ ref }) => ref);
  expect(await found('前门')).toContain('lock.front_door');
  expect(await found('长颈鹿')).toEqual([]);
  await api.call('teachName', { body: { name: '铁将军', kind: 'entity', target: 'lock.front_door' } });
  for (const target of ['前门', '铁将军']) {
    const body = { who: 'member', target, action: 'unlock' };
    expect(await api.call('whatIf', { body, headers: chinese })).toEqual({
      question: expect.stringMatching(/^任一成员.*lock\.front_door/),
      verdict: 'ask',
      asked: '交给管理员批准',
      reasons: expect.arrayContaining([expect.stringMatching(/^原因：\p{Script=Han}/u)]),
    });
  }
  await api.call('forgetName', { query: { name: '铁将军' } });
});

test('no name is added past the limit, but one whose device has gone can be used again', async () => {
  const teach = (name: string) =>
    api.call('teachName', { body: { name, kind: 'entity', target: 'light.kitchen_light' } });
  await house.sql(`insert into names (key, name, kind, target)
    select 'zork ' || n, 'zork ' || n, 'entity', 'light.gone' from generate_series(1, 499) as n`);
  await teach('Sunny');
  await expect(teach('Moony')).rejects.toThrow(/^409 I know as many names/);
  await teach('zork 7');
  const { taught } = await api.call('getNode', { query: { node: 'entity:light.kitchen_light' } });
  expect(taught).toEqual(['zork 7', 'Sunny']);
});
