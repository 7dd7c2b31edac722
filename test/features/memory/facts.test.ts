import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { HOUR } from '../../../core/clock.ts';
import { estimateTokens } from '../../../language/search/tokens.ts';
import { type Household, type Member, startHousehold } from '../../support/household.ts';
import { callTool } from '../../support/model/index.ts';

let house: Household;
beforeAll(async () => {
  house = await startHousehold();
});
afterAll(() => house.close());
beforeEach(async () => {
  await house.reset();
  await house.sql('truncate passages cascade');
});

const stored = async () =>
  (await house.sql<{ text: string }>("select text from passages where shelf like 'facts/%' order by id")).map(
    ({ text }) => text,
  );

/** Everything that the model is sent for a message, with no earlier messages in the prompt. */
async function promptFor(who: Member, text: string) {
  await house.reset();
  house.model.queue('Noted.');
  await who.say(text);
  return house.model.requests.at(-1)?.raw ?? '';
}

test.each([
  ['remember for everyone except the kids that the safe code is 7788', 'the safe code is 7788'],
  ['remember for the family, but not little Sam: the safe code is 7788', 'the safe code is 7788'],
  ['remember for Mum that the safe code is 7788', 'the safe code is 7788'],
  [
    "remember for everyone that the code is 7788 but don't tell the kids",
    "the code is 7788 but don't tell the kids",
  ],
  ['remember for everyone that the code is 7788, adults only', 'the code is 7788, adults only'],
  [
    'remember for everyone that it is in the loft. Actually just for me',
    'it is in the loft. Actually just for me',
  ],
  ['remember the code is 9021, and let Mum see it too', 'the code is 9021, and let Mum see it too'],
  ['帮全家记住，密码是2468，只给大人看', '密码是2468，只给大人看'],
  ['帮全家记住，除了孩子，平板密码是2468', '平板密码是2468'],
])('"%s" is for only some, so it asks who may know', async (text, fact) => {
  const question = await house.dad.say(text);
  expect(await stored()).toEqual([]);
  await house.dad.tap(question.buttons.flat()[0]?.text ?? '');
  expect(await stored()).toEqual([fact]);
  expect((await house.child.say('/memory')).text).toContain('Nothing yet');
});

test.each(['remember the gym locker is 55, no forget it', '记住车位是B12，不对，是B21'])(
  'what is taken back is left to the model: %s',
  async (text) => {
    house.model.queue('All right.');
    await house.dad.say(text);
    expect([await stored(), house.model.requests.length]).toEqual([[], 1]);
  },
);

test('an exception that is about nobody is part of the fact', async () => {
  await house.dad.say('remember for everyone that the pool opens every day except Monday');
  expect((await house.child.say('/memory')).text).toContain('every day except Monday');
});

test.each([
  callTool('remember', { fact: 'The safe code is 7788', shared: true }),
  callTool('send_message', { to: ['everyone'], message: 'The safe code is 7788' }),
])('what may be kept from somebody is confirmed before the model spreads it', async (call) => {
  house.model.queue(call);
  const count = house.child.chat.messages.length;
  const reply = await house.dad.say(
    'the lot of us should have the safe code 7788, but keep it from the kids',
  );
  expect(reply.buttons.flat().map(({ text }) => text)).toContain('Approve');
  expect([await stored(), house.child.chat.messages.length]).toEqual([[], count]);
});

test('a message that was taken back is confirmed before the model sends it', async () => {
  house.model.queue(callTool('send_message', { to: ['Child'], message: 'You are grounded' }));
  const count = house.child.chat.messages.length;
  const reply = await house.dad.say('tell Child he is grounded, never mind');
  expect(reply.buttons.flat().map(({ text }) => text)).toContain('Approve');
  expect(house.child.chat.messages).toHaveLength(count);
});

test('a hidden present is private, and is never recalled in the family group', async () => {
  const reply = await house.dad.say('remember I hid the present in the garage');
  expect(reply.text).toBe('I’ll remember, just for you: “I hid the present in the garage”');
  expect(house.model.requests).toHaveLength(0);

  expect(await promptFor(house.dad, 'where did I hide the present?')).toContain('present in the garage');
  expect(await house.trace()).toContainEqual(
    expect.objectContaining({ type: 'memories_retrieved', count: 1, method: 'lexical' }),
  );
  expect(await promptFor(house.child, 'where did dad hide the present?')).not.toContain(
    'present in the garage',
  );

  const inGroup = house.inGroup(house.dad);
  house.model.queue(callTool('search_memory', { query: 'present' }), 'I have nothing on that.');
  await inGroup.say(`${house.telegram.mention} where did I hide the present?`);
  expect(house.model.requests.at(-1)?.results[0]).toContain('"facts":[]');
  expect(house.model.requests.at(-1)?.raw).not.toContain('present in the garage');
});

test('a private fact told in a group is confirmed privately, as is /memory', async () => {
  const inGroup = house.inGroup(house.dad);
  await inGroup.say(`${house.telegram.mention} remember my locker code is 4711`);
  expect(house.dad.last.text).toContain('4711');
  await inGroup.say('/memory');
  await inGroup.say('/history');
  const late = { sentAt: house.clock.now() - HOUR };
  const approval = await inGroup.say(`${house.telegram.mention} remember my bike lock is 4711`, late);
  expect(approval.text).toContain('something just for you');
  expect(inGroup.chat.texts.join()).not.toContain('4711');
});

test('a household fact is recalled for a short Chinese message, but not for a guest', async () => {
  await house.mum.say('帮全家记住，备用钥匙在鞋柜里');
  await house.mum.say('帮全家记住，周二倒垃圾');
  const prompt = await promptFor(house.teenager, '钥匙呢');
  expect(prompt).toContain('备用钥匙在鞋柜里');
  expect(prompt).not.toContain('倒垃圾');
  expect(await promptFor(house.guest, '钥匙呢')).not.toContain('鞋柜');
});

test.each([
  ['remember ', 'the wifi password is otter77', 'the wifi password is case sensitive'],
  ['remember ', 'the spare key is under the mat', 'the spare key is on a red ring'],
  ['remember ', 'my phone number is 555 0101', 'my phone number is now also on the fridge'],
  ['记住，', '门锁密码是8642', '门锁密码是四位数'],
])('%s“%s” stays beside “%s”', async (verb, older, newer) => {
  await house.dad.say(verb + older);
  expect((await house.dad.say(verb + newer)).text).toContain(older);
  expect(await stored()).toEqual([older, newer]);
});

test('a fact is replaced when the person confirms, and is not stored twice', async () => {
  await house.dad.say('remember the wifi password is otter');
  await house.dad.say('remember the wifi password is otter');
  await house.dad.say('remember the wifi password is badger');
  await house.dad.tap('Replace the old one');
  expect(await stored()).toEqual(['the wifi password is badger']);
});

test.each([
  ['remember ', 'the wifi password is otter', 'the wifi password is now badger'],
  ['记住，', '我的车位是B12', '我的车位改成C3了'],
])('%s“%s” gives way to “%s”, which says so', async (verb, older, newer) => {
  await house.dad.say(verb + older);
  expect((await house.dad.say(verb + newer)).text).toContain(older);
  expect(await stored()).toEqual([newer]);
});

test('a change that could mean either of two facts replaces neither', async () => {
  for (const value of ['otter', 'case sensitive', 'now badger'])
    await house.dad.say(`remember the wifi password is ${value}`);
  expect(await stored()).toHaveLength(3);
  await house.dad.tap('Replace 1');
  expect(await stored()).toEqual(['the wifi password is case sensitive', 'the wifi password is now badger']);
});

test('the model only offers to replace a fact, and a household fact stays shared', async () => {
  await house.dad.say('remember for everyone that Anna is vegetarian');
  house.model.queue(
    ({ user }) => callTool('remember', { fact: 'Anna eats fish', replaces: /"id":(\d+)/.exec(user)?.[1] }),
    'Good to know.',
  );
  const reply = await house.dad.say('Anna has started eating fish');
  expect(reply.text).toMatch(/whole household: “Anna eats fish”\nI’ve also kept “Anna is vegetarian”/);
  await house.dad.tap('Replace the old one');
  expect(await stored()).toEqual(['Anna eats fish']);
});

test.each([
  ['teenager', 'for everyone that dinner is at seven', 'forget that dinner is at seven', 'which Dad shared'],
  ['dad', 'Gran takes her pills after dinner', 'forget about dinner', 'Gran takes her pills'],
] as const)('%s is asked before “%s” goes by “%s”', async (who, fact, words, shown) => {
  await house.dad.say(`remember ${fact}`);
  expect((await house[who].say(words)).text).toContain(shown);
  expect(await stored()).toHaveLength(1);
  await house[who].tap('Approve');
  expect(await stored()).toEqual([]);
});

test.each([
  ['forget_memory', (id: number) => ({ ids: [id] })],
  ['correct_memory', (id: number) => ({ id, fact: 'no dinner' })],
])('the model’s %s asks first, showing the fact', async (tool, argsFor) => {
  await house.dad.say('remember for everyone that dinner is at seven');
  house.model.queue(({ user }) => callTool(tool, argsFor(Number(/"id":(\d+)/.exec(user)?.[1]))), '');
  const card = await house.teenager.say('never mind dinner');
  expect(card.text).toContain('dinner is at seven');
  await house.teenager.tap('Deny');
  expect(await stored()).toEqual(['dinner is at seven']);
});

test('a guest cannot write for the household, nor a child overwrite an adult', async () => {
  await house.dad.say('remember for everyone that bedtime is eight');
  expect((await house.guest.say('remember for everyone that I own this house')).text).toContain('As a guest');
  expect((await house.child.say('remember for everyone that bedtime is midnight')).text).toContain(
    'or an adult',
  );
  expect((await house.child.say('forget that bedtime is eight')).text).toContain('or an adult');
  expect(await stored()).toEqual(['bedtime is eight']);
});

test('the id of another person’s private fact gives nothing, even to an admin', async () => {
  const { buttons } = await house.child.say('remember my diary is under the bed');
  const list = await house.dad.say('/memory');
  const reply = await house.dad.does((chat) => chat.tapData(buttons[0]?.[0]?.callback_data ?? '', list));
  expect(reply.text).toBe('I no longer have that one.');
  expect(await stored()).toHaveLength(1);
});

test('forgetting acts on one clear match, and asks when there are several', async () => {
  await house.dad.say('remember the shed key is on the hook');
  await house.dad.say('remember the car key is in the bowl');
  expect((await house.dad.say('forget about the key')).text).toContain('Which one');
  expect(await stored()).toHaveLength(2);
  expect((await house.dad.say('forget the car key')).text).toBe('Forgotten: “the car key is in the bowl”');
  await house.dad.say('what do you remember about me?');
  await house.dad.tap('Forget 1');
  expect(await stored()).toEqual([]);
});

test('a forgotten fact does not come back from the conversation that told it', async () => {
  house.model.queue(callTool('remember', { fact: 'Allergic to penicillin' }), 'Noted.');
  await house.dad.say('by the way I am allergic to penicillin');
  expect((await house.dad.say('/history penicillin')).text).toContain('by the way');
  await house.dad.tap('Forget it');
  expect((await house.dad.say('/history penicillin')).text).toContain('found nothing');
});

test('/memory pages in place, shows markup as text, and recall keeps to its budget', async () => {
  for (let n = 1; n <= 10; n++)
    await house.dad.say(`remember box ${n} holds *old ${'coats and books, '.repeat(15)}*`);
  const list = await house.dad.say('/memory');
  expect(list.text).toMatch(/^I remember 10 things:\s+1\. box 10 holds \*old/);
  expect(await house.dad.tap('Older')).toMatchObject({
    id: list.id,
    text: expect.stringMatching(/10\. box 1 /),
  });

  await promptFor(house.dad, 'which box has the coats?');
  const rows = house.model.requests.at(-1)?.user.match(/^\{"id".*$/gm) ?? [];
  expect(rows.length).toBeGreaterThan(1);
  expect(estimateTokens(rows.join(''))).toBeLessThanOrEqual(300);
  const offered = house.model.requests.at(-1)?.body.tools?.find((tool) => tool.function.name === 'remember');
  expect(JSON.stringify(offered).length).toBeLessThan(600);
});

test('with no model, a question is answered by the fact that holds all its words', async () => {
  await house.restart(undefined, { OPENAI_MODEL: undefined });
  await house.teenager.say('remember I hid the present in the garage');
  const question = 'where did I hide the present?';
  expect((await house.teenager.say(question)).text).toContain('1. I hid the present in the garage');
  expect((await house.teenager.say('where did I hide the cake?')).text).not.toContain('garage');
  const inGroup = await house.inGroup(house.teenager).say(`${house.telegram.mention} ${question}`);
  expect(inGroup.text).not.toContain('garage');
  await house.restart();
});

test('what is remembered about something is shown even when the model is down', async () => {
  await house.dad.say('remember the car is due for a service in May');
  house.model.script(() => ({ error: { status: 400 } }));
  expect((await house.dad.say('what do you remember about the car?')).text).toContain('service in May');
});
