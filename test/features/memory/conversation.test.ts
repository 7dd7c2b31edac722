import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { DAY } from '../../../core/clock.ts';
import { type Household, startHousehold } from '../../support/household.ts';
import { callTool, type SeenRequest } from '../../support/model/index.ts';

const SUMMARY = 'They plan a trip to Lisbon.';
const isSummarising = ({ system }: SeenRequest) => system.includes('Update the summary');

let house: Household;
beforeAll(async () => {
  house = await startHousehold({
    now: '2026-03-10T09:00:00Z',
    env: { HEARTH_SUMMARY_EXCHANGES: '3', HEARTH_HISTORY_MESSAGES: '2' },
    model: { script: (request) => (isSummarising(request) ? SUMMARY : 'I see.') },
  });
});
afterAll(() => house.close());
beforeEach(async () => {
  await house.reset();
  await house.sql('truncate passages, summaries cascade');
});

async function chat() {
  for (const text of ['we might visit Lisbon', 'the hotel is called Miradouro', 'it has a pool']) {
    await house.dad.say(text);
  }
}

async function nextPrompt() {
  await house.dad.say('any thoughts?');
  return house.model.requests.findLast((request) => !isSummarising(request))?.raw;
}

test('old exchanges are summarised in a turn of their own, which sends nothing', async () => {
  house.clock.set('2026-03-10T09:00:00Z');
  const before = house.dad.chat.messages.length;
  await chat();
  expect(house.dad.chat.messages).toHaveLength(before + 3);
  expect(house.model.requests.filter(isSummarising)).toHaveLength(1);
  expect(house.model.requests.find(isSummarising)?.user).toContain(
    '2026-03-10 09:00 Dad: we might visit Lisbon',
  );
  expect(await nextPrompt()).toContain(SUMMARY);
  expect(await house.sql("select from turns where lane = 'upkeep'")).toHaveLength(1);
});

test('what needs no model never leads to a model call', async () => {
  for (let n = 0; n < 4; n++) await house.dad.say('is the front door locked?');
  expect((await house.dad.say('/history')).text).toContain('You: is the front door locked?');
  expect(house.model.requests).toHaveLength(0);
});

test('/new closes the summary, and what was said stays searchable', async () => {
  await chat();
  await house.dad.say('/new');
  expect((await house.dad.say('/summary')).text).toBe('We haven’t talked about anything yet.');
  expect(await nextPrompt()).not.toMatch(/Lisbon|pool/);

  house.model.queue(callTool('search_memory', { query: 'hotel name' }), 'Miradouro.');
  await house.dad.say('what was the place we talked about?');
  expect(house.model.requests.at(-1)?.results[0]).toContain('Dad: the hotel is called Miradouro');
});

test('the model can read the summary and the history, and start afresh', async () => {
  await chat();
  house.model.queue({
    calls: ['conversation_summary', 'conversation_history'].map((name) => ({ name, args: {} })),
  });
  await house.dad.say('recap our chat');
  const [summary, history] = house.model.requests.at(-1)?.results ?? [];
  expect(summary).toContain(SUMMARY);
  expect(history).toMatch(/visit Lisbon.*has a pool/);

  house.model.queue(callTool('new_conversation'));
  expect((await house.dad.say('let us begin anew')).text).toContain('Starting afresh');
  expect(await nextPrompt()).not.toMatch(/Lisbon|anew/);
});

test('with the model down, the summary quotes the person', async () => {
  await house.dad.say('we might visit Lisbon');
  house.model.queue({ status: 503 });
  expect((await house.dad.say('/summary')).text).toBe('This conversation so far\n• we might visit Lisbon');
});

test('private talk never surfaces in a group, while the group’s own talk does', async () => {
  await house.dad.say('the surprise party is in the boathouse');
  await house.inGroup(house.teenager).say(`${house.telegram.mention} our party needs balloons`);
  const inGroup = house.inGroup(house.dad);
  expect((await inGroup.say('/history party')).text).toContain('Teenager: our party needs balloons');
  await inGroup.say('/summary');
  expect(inGroup.chat.texts.join()).not.toContain('boathouse');
  expect((await house.mum.say('/history boathouse')).text).not.toContain('surprise');
});

test('a date in the question picks the day', async () => {
  await house.dad.say('dinner was a fine risotto');
  house.clock.advance(20 * DAY);
  for (const dish of ['soup', 'curry', 'pie', 'stew']) await house.dad.say(`dinner was ${dish}`);
  expect((await house.dad.say('/history what did we say on 10 March')).text).toMatch(
    /^10 Mar 2026.*risotto/s,
  );
});
