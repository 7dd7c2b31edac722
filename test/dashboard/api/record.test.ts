import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { AutomationChanges } from '../../../db/automation-changes.ts';
import { People } from '../../../db/people.ts';
import { type ApiClient, startApi } from '../../support/api.ts';
import type { Household } from '../../support/household.ts';

let house: Household;
let api: ApiClient;
beforeAll(async () => {
  ({ house, api } = await startApi({ model: false }));
});
beforeEach(() => house.reset());
afterAll(() => house.close());

const chinese = { 'accept-language': 'zh' };
const actions = async (query = {}) => (await api.call('listActions', { query })).actions;
const plans = async () => (await api.call('listPlans')).plans;

test('what a person or a rule refused is in the record', async () => {
  await house.teenager.say('unlock the front door');
  await house.dad.tap('Deny');
  await api.call('addRule', { body: { effect: 'deny', who: 'child', what: 'locks', action: 'unlock' } });
  await house.child.say('unlock the front door');
  expect(await actions({ entity: 'lock.front_door' })).toMatchObject([
    { personName: 'Child', status: 'denied', deniedBy: null },
    {
      personName: 'Teenager',
      status: 'denied',
      deniedBy: 'Dad',
      text: expect.stringContaining('Front Door'),
    },
  ]);
  expect((await api.call('listAttention')).groups).toEqual([]);
  const query = { person: house.teenager.personId };
  expect((await api.call('listActions', { query, headers: chinese })).actions[0]?.text).toBe(
    '解锁 Front Door',
  );
});

test('a tap is listed by its label', async () => {
  await house.dad.say('/invite guest Anna');
  await house.dad.tap('Withdraw invite');
  const { turns } = await api.call('listTurns', { query: { channel: 'telegram' } });
  expect(turns[0]?.inputText).toBe('Withdraw invite');
});

test('someone who is removed keeps their name in the record, and loses their plans and requests', async () => {
  const lodger = {
    id: 'tg:79',
    name: 'Lodger',
    role: 'member',
    language: 'en',
    room: null,
    expiresAt: null,
  } as const;
  await new People(house.running.runtime.storage.db).save(lodger);
  for (const text of ['turn on the study light', 'remind me in an hour to leave', 'unlock the front door'])
    await house.stranger(79).say(text);
  await api.call('removePerson', { id: lodger.id });
  expect((await actions())[0]?.personName).toBe('Lodger');
  expect([await plans(), (await api.call('listApprovals')).approvals]).toEqual([[], []]);
});

test("cancelling someone's plan tells them, and cancelling a timer ends what it timed", async () => {
  await house.teenager.say('remind me in an hour to revise');
  await api.call('cancelPlan', { id: (await plans())[0]?.id });
  await house.settled();
  expect(house.teenager.last.text).toMatch(/cancelled.*revise/);

  await house.teenager.say('turn on the bathroom fan for 20 minutes');
  expect(house.state('fan.bathroom_fan')).toBe('on');
  await api.call('cancelPlan', { id: (await plans())[0]?.id });
  await expect.poll(() => house.state('fan.bathroom_fan')).toBe('off');
});

test('a guest who is promoted has no end, unless one is given', async () => {
  const id = house.guest.personId;
  const endAfter = async (body: object) => {
    await api.call('changePerson', { id, body: { role: 'guest', expiresAt: 4e12 } });
    await api.call('changePerson', { id, body });
    return (await api.call('listPeople')).people.find((person) => person.id === id)?.expiresAt;
  };
  expect(await endAfter({ role: 'member' })).toBeNull();
  expect(await endAfter({ role: 'member', expiresAt: 5e12 })).toBe(5e12);
  expect(await endAfter({ name: 'Visitor' })).toBe(4e12);
});

test('rules take names and everyday times, and refuse a place that they would drop', async () => {
  await api.call('setProtected', { id: 'study heater', body: { protected: true } });
  expect((await api.call('listRules')).protected).toContainEqual({
    id: 'switch.study_heater',
    name: 'Study Heater',
  });
  const preview = (what: string, where: string) =>
    api.call('previewRule', { body: { effect: 'deny', who: 'child', what, where } });
  await expect(preview('Study Heater', 'kitchen')).rejects.toThrow(/^400.*isn't in/);
  await expect(preview('study', 'kitchen')).rejects.toThrow(/^400.*isn't in/);
  expect((await preview('Study Heater', 'study')).text).toContain('Study Heater');

  const ask = (at: string) =>
    api.call('whatIf', { body: { who: 'child', target: 'Study Light', action: 'on', at } });
  for (const at of ['11pm', '晚上11点']) expect((await ask(at)).question).toContain('23:00');
  for (const at of ['Now', '现在']) expect((await ask(at)).verdict).toBeDefined();
  await expect(ask('after dinner')).rejects.toThrow(/^400/);
});

test('states are worded in the language of the page', async () => {
  await house.dad.say('turn on the bathroom fan');
  const node = await api.call('getNode', { query: { node: 'entity:lock.front_door' }, headers: chinese });
  const [action] = (await api.call('listActions', { headers: chinese })).actions;
  expect(`${node.state} ${action?.devices[0]?.change}`).toMatch(/^\p{sc=Han}+ \p{sc=Han}+ → \p{sc=Han}+$/u);
  const { events } = await api.call('getTurn', { id: action?.turnId, headers: chinese });
  expect(events.find((event) => event.type === 'policy_decided')?.rule).toMatch(/\p{sc=Han}/u);
});

test("an automation's versions are told in words, without a door's code", async () => {
  const version = (at: string) => ({
    triggers: [{ trigger: 'time', at }],
    actions: [{ action: 'lock.lock', target: { entity_id: 'lock.front_door' }, data: { code: '481516' } }],
  });
  const change = { id: 'c1', automationId: 'night', name: 'Night', personId: house.dad.personId, at: 1e12 };
  await new AutomationChanges(house.running.runtime.storage.db).add({
    ...change,
    before: version('22:00:00'),
    after: version('23:00:00'),
  });
  expect((await api.call('listAutomationChanges')).changes).toMatchObject([
    { kind: 'changed', personName: 'Dad' },
  ]);
  const { before, after } = await api.call('getAutomationChange', { id: 'c1' });
  expect([before, after]).toEqual([
    expect.stringMatching(/22:00.*Front Door/s),
    expect.stringContaining('23:00'),
  ]);
  expect(`${before}${after}`).not.toContain('481516');
});

test('a selected room or floor is "here"', async () => {
  const session = await api.session();
  const touched = async (kind: string, id: string, user_input: string) => {
    await house.reset();
    return (await session.run({ user_input, selection: { kind, id, name: id } })).result.summary;
  };
  expect(await touched('area', 'study', 'turn on the lights in here')).toContain('Study Light');
  expect(await touched('area', 'study', '打开这里的灯')).toContain('Study Light');
  const upstairs = await touched('floor', 'upstairs', 'what is the temperature here?');
  expect(upstairs).toContain('Bedroom');
  expect(upstairs).not.toContain('Study');
});

test('a conversation pages back, drops a spent Undo, and shows that a reminder came', async () => {
  const { id, run } = await api.session();
  const [[undo] = []] = (await run('turn on the bathroom fan')).result.buttons;
  await run({ button: undo?.data });
  await run('remind me in 10 minutes to stretch');
  const all = await api.call('listMessages', { id });
  expect([all.has_older, all.messages.length, all.messages[1]?.buttons]).toEqual([false, 6, []]);
  const last = await api.call('listMessages', { id, query: { limit: 1 } });
  expect([last.has_older, last.messages]).toEqual([true, all.messages.slice(4)]);

  const notice = async () => (await api.call('getSession', { id })).last_notice;
  expect(await notice()).toBeNull();
  house.clock.advance(10 * 60_000);
  await expect.poll(notice).toBeGreaterThan(all.cursor);
});
