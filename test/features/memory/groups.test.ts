import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { type Household, startHousehold } from '../../support/household.ts';
import { callTool } from '../../support/model/index.ts';

let house: Household;
beforeAll(async () => {
  house = await startHousehold();
  await house.dad.say('remember for everyone that the alarm code is 4711');
  await house.dad.say('帮全家记住，保险箱密码是4711');
  for (const what of ['Study', 'Front Door']) {
    await house.dad.say(`/rules add deny children, ${what}, read`);
    await house.dad.tap('Approve');
  }
});
afterAll(() => house.close());
beforeEach(() => house.reset());

const PRIVATELY = /sent you that privately|私/;
const ask = async (text: string) =>
  (await house.inGroup(house.dad).say(`${house.telegram.mention} ${text}`)).text;

test.each(['remind me, what was the alarm code again?', '保险箱密码是多少'])(
  'an answer from a recalled fact goes privately: %s',
  async (question) => {
    house.model.queue('Four seven one one.');
    expect(await ask(question)).toMatch(PRIVATELY);
    expect(house.dad.last.text).toBe('Four seven one one.');
  },
);

test('so does one from a search, and no follow-up finds it in the group’s past', async () => {
  house.model.queue(callTool('search_memory', { query: 'alarm' }), 'It is 4711.');
  expect(await ask('which digits do I type on the way out?')).toMatch(PRIVATELY);
  expect(house.dad.last.text).toBe('It is 4711.');

  house.model.queue(callTool('conversation_history', {}), 'I cannot say.');
  expect(await ask('say that again, backwards')).toBe('I cannot say.');
  expect(house.model.requests.at(-1)?.raw).not.toContain('4711');
  expect(await ask('/history')).not.toContain('4711');
});

test('a new household fact does not bring an older one into the group', async () => {
  expect(await ask('remember for everyone that the alarm code is four digits')).toMatch(PRIVATELY);
  const child = house.inGroup(house.child);
  const refusal = await child.say(`${house.telegram.mention} remember for everyone that the alarm code is 1`);
  expect(refusal.text).toBe('Dad told me about that. Only they or an adult can change it.');
});

test.each(['is the study heater on?', 'turn on the study heater', 'how warm is the study?'])(
  'a device that a rule hides from the children is answered privately: %s',
  async (text) => {
    expect(await ask(text)).toMatch(PRIVATELY);
    expect(house.dad.last.text).toMatch(/study/i);
  },
);

test.each<[string, object]>([
  ['search_entities', { keyword: 'heater' }],
  ['data_group_analysis', { attribute: 'temperature', op: 'min' }],
])('so is whatever the model makes of %s', async (tool, args) => {
  house.model.queue(callTool(tool, args), 'Chilly.');
  expect(await ask('look into that')).toMatch(PRIVATELY);
  expect(house.dad.last.text).toBe('Chilly.');
});

test('its approval and its receipt stay out of the group too', async () => {
  expect(await ask('unlock the front door')).toMatch(PRIVATELY);
  await house.dad.tap('Approve');
  expect(house.state('lock.front_door')).toBe('unlocked');
  expect(house.inGroup(house.dad).chat.texts.join()).not.toMatch(/front door/i);
});

test('everything else is answered in the group, though a guest may see none of it', async () => {
  expect(await ask('turn on the floor lamp')).toContain('Floor Lamp');
  house.model.queue('Knock knock.');
  expect(await ask('tell us a joke')).toBe('Knock knock.');
});
