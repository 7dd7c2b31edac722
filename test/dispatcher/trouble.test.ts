/** The whole product, when something between it and the family goes wrong. */
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { MINUTE } from '../../core/clock.ts';
import { type Household, startHousehold } from '../support/household.ts';
import { callTool } from '../support/model/index.ts';

let house: Household;
beforeAll(async () => {
  house = await startHousehold();
  // So that the dispatcher starts with the family known.
  await house.restart();
});
beforeEach(() => house.reset());
afterAll(() => house.close());

test('an endless answer is cut where the reader can see it', async () => {
  const { dad, model } = house;
  model.script(() => '!'.repeat(300_000));
  const before = dad.chat.texts.length;
  const { text } = await dad.say('write me a poem about the sea');
  expect(text).toContain('cut off here');
  expect(dad.chat.texts.slice(before).join('').match(/!/g)).toHaveLength(32_000);
});

test('a member hears when no admin could be reached, and only then', async () => {
  const { dad, mum, teenager } = house;
  dad.chat.block();
  expect((await teenager.say('unlock the front door')).text).toContain("I've asked");
  mum.chat.block();
  expect((await teenager.say('unlock the front door')).text).toMatch(/couldn't reach any admin.*Front Door/s);
  expect(teenager.chat.texts.filter((text) => text.includes("couldn't reach"))).toHaveLength(1);
  expect(house.state('lock.front_door')).toBe('locked');

  house.model.queue(callTool('ask_admins', { request: 'More screen time' }), 'OK.');
  await house.child.say('I deserve more screen time');
  expect((await house.child.tap('Approve')).text).toContain("couldn't reach any admin");
  for (const admin of [dad, mum]) await admin.say('/help');
});

test('a reminder that came while the bot was blocked is passed on once', async () => {
  const { teenager, clock } = house;
  await teenager.say('remind me in 2 minutes to feed the cat');
  teenager.chat.block();
  clock.advance(2 * MINUTE);
  const refused = `select from outbox where chat_id = '3' and failure is not null and reply ->> 'text' ~ 'cat'`;
  await expect.poll(() => house.sql(refused)).toHaveLength(1);
  for (const text of ['/start', '/help']) await teenager.say(text);
  expect(teenager.chat.texts.filter((text) => /couldn't reach you.*feed the cat/s.test(text))).toHaveLength(
    1,
  );
});

test('a reminder for a group that the bot has left goes to its owner', async () => {
  const { dad, telegram, clock } = house;
  await house.inGroup(dad).say(`${telegram.mention} remind me in 2 minutes to call the plumber`);
  const kicked = { code: 403, description: 'Forbidden: bot was kicked from the group chat' };
  onTestFinished(
    telegram.fail('sendMessage', kicked, { times: 9, when: ({ params }) => Number(params.chat_id) < 0 }),
  );
  clock.advance(2 * MINUTE);
  await dad.chat.waitFor(/⏰ call the plumber/);
});

test("in a group, an unknown command is another bot's unless it names this one", async () => {
  const dad = house.inGroup(house.dad);
  await expect(dad.say('/roll 2d6')).rejects.toThrow('did not answer');
  expect((await dad.say(`/roll${house.telegram.mention}`)).text).toContain('/help');
  expect((await dad.say('/help')).text).toContain('/plans');
});

test('a full disk is told to the admins and the writer, whose message waits for room', async () => {
  const { dad, mum, teenager, running } = house;
  const full = Object.assign(new Error('could not extend file: No space left on device'), { code: '53100' });
  const accept = vi.spyOn(running.runtime.storage.inbox, 'accept').mockRejectedValue(full);
  teenager.chat.send('is the front door locked?', { sentAt: house.clock.now() });
  await Promise.all([dad.chat.waitFor(/disk is full/), mum.chat.waitFor(/磁盘已满/)]);
  await teenager.chat.waitFor(/disk is full/);
  accept.mockRestore();
  await house.settled();
  expect(teenager.last.text).toMatch(/Front Door.*locked/);
  expect(dad.chat.texts.filter((text) => text.includes('disk is full'))).toHaveLength(1);
});
