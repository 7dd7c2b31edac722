import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Household, type Member, startHousehold } from '../../support/household.ts';
import { callTool } from '../../support/model/index.ts';

let house: Household;
beforeAll(async () => {
  house = await startHousehold({ now: '2026-03-10T14:00:00Z' });
  for (const what of ['Study', 'Back Door Battery']) {
    await house.dad.say(`/rules add deny children, ${what}, read`);
    await house.dad.tap('Approve');
  }
}, 180_000);
afterAll(() => house.close());

async function resultFor(who: Member, tool: string, args: object, text = 'look into that for me') {
  await house.sql('update conversations set checkpoint = null');
  house.model.reset();
  house.model.queue(callTool(tool, args), 'I see.');
  await who.say(text);
  return house.model.requests.at(-1)?.results.join('\n');
}

// The admin asks first, so that a cache would have something to give away.
test.each<[string, object, RegExp]>([
  ['search_entities', { keyword: 'heater' }, /study/i],
  ['search_entities', { keyword: '', domain: 'person' }, /mum/i],
  ['search_entities', { keyword: 'temperature' }, /18\.4/],
  ['search_entities', { keyword: 'battery', state: '<20' }, /back.door|"total":2/i],
  ['get_state', { entity_id: 'person.mum' }, /Work/],
  ['get_history', { entity_id: 'switch.study_heater', start: '3d' }, /Study Heater/],
  ['get_statistics', { entity_id: 'sensor.study_heater_energy' }, /kWh/],
  ['get_logbook', { everything: true, start: '24h' }, /Study Heater|Mum|Dad/],
  ['explain_change', { entity_id: 'cover.garage_door', state: 'open' }, /Mum/],
  ['camera_snapshot', {}, /Driveway/],
])('%s %j tells an admin what it keeps from a child', async (tool, args, secret) => {
  expect(await resultFor(house.dad, tool, args)).toMatch(secret);
  expect(await resultFor(house.child, tool, args)).not.toMatch(secret);
});

test('a hidden device gets the answer of one that does not exist', async () => {
  const call = { domain: 'switch', service: 'turn_on', entity_id: 'switch.study_heater' };
  const hidden = await resultFor(house.child, 'call_service', call);
  house.home.remove(call.entity_id);
  await house.caughtUp();
  expect(hidden).toContain('There is no');
  expect(await resultFor(house.child, 'call_service', call)).toBe(hidden);
});

test("a child's cached answer is not served once a rule hides it", async () => {
  const ask = () => resultFor(house.child, 'get_statistics', { entity_id: 'sensor.washer_energy' });
  expect(await ask()).toMatch(/kWh/);
  await house.dad.say('/rules add deny children, Washer Energy, read');
  await house.dad.tap('Approve');
  await expect.poll(ask).not.toMatch(/kWh/);
});

test.each<[string, object, boolean]>([
  ['explain_change', { entity_id: 'person.mum' }, false],
  ['explain_change', { entity_id: 'cover.garage_door', state: 'open' }, false],
  ['explain_change', { entity_id: 'light.floor_lamp' }, true],
  ['data_query', { entity_ids: ['group.parents'] }, false],
])('an admin asks for %s %j in the group, which hears the answer: %s', async (tool, args, isHeard) => {
  house.home.addGroup('group.parents', 'Parents', ['person.mum', 'person.dad']);
  await house.running.assistant?.runtime.home.reload();
  const before = house.dad.chat.texts.length;
  await resultFor(house.inGroup(house.dad), tool, args, `${house.telegram.mention} look into that`);
  await house.settled();
  expect(house.dad.chat.texts.slice(before)).toEqual(isHeard ? [] : [expect.stringContaining('I see.')]);
});
