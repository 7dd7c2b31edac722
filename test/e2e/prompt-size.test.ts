import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest';
import { type Household, startHousehold } from '../support/household.ts';
import { callTool } from '../support/model/index.ts';

// A search engine is set so that every group of tools is listed. Nothing here calls it.
const env = { SEARXNG_URL: 'http://127.0.0.1:9', HEARTH_RESOLVER: 'off' };
const ALWAYS = ['search_entities', 'call_service', 'load_tools'];
let house: Household;

beforeAll(async () => {
  house = await startHousehold({ home: { entities: 1500 }, env });
});
afterAll(() => house.close());
beforeEach(() => house.reset());

async function firstRequest({ model, dad }: Household, text: string) {
  model.script(() => 'Hmm?');
  await dad.say(text);
  return model.requests[0];
}

it.each([
  ['hello', 'remember'],
  ['Would you remind me about the bins whenever it is not too late', 'watch'],
  ['Remind me about the thing before the other thing', 'schedule'],
  ['Remind me to make my room cosy before the guests come', 'schedule'],
  ['Make an automation for whatever the kitchen light needs', 'save_automation'],
  ['Let me know if the kitchen light does anything odd', 'watch'],
  ['I could do with a timer about as long as an egg takes', 'start_timer'],
  ['Get rid of whichever reminder is silly, just delete the reminder', 'cancel_plan'],
  ['Anything odd happen with the front door last night?', 'get_logbook'],
  ['Was our electricity usage reasonable last month?', 'get_statistics'],
  ['Could you invite the cleaner, on sensible terms', 'invite_person'],
  ['The appointment was awful, and I hope you remember that dentist', 'remember'],
  ['Plot the weather history, remind me, allow it, and tell Mum what the manual says', 'schedule'],
  ['挑个合适的日子提醒我倒垃圾', 'schedule'],
  ['厨房灯不对劲的时候告诉我', 'watch'],
  ['昨晚客厅发生了什么怪事吗', 'get_logbook'],
])('the first request for "%s" is small, and offers %s', async (text, tool) => {
  const request = await firstRequest(house, text);
  expect(request?.tools).toEqual(expect.arrayContaining([...ALWAYS, tool]));
  expect(request?.bytes).toBeLessThan(6000);
});

it('offers the tools that were held back once the model asks for more', async () => {
  house.model.queue(callTool('load_tools', { group: 'plans' }), 'When?');
  await house.dad.say('Remind me about the thing before the other thing');
  expect(house.model.requests[0]?.tools).not.toContain('watch');
  expect(house.model.requests[1]?.tools).toEqual(expect.arrayContaining(['watch', 'remember', 'ask_user']));
});

it('does not grow with the home', async () => {
  const large = await startHousehold({ home: { entities: 10_000 }, env });
  try {
    expect(large.running.assistant?.runtime.home.entities.size).toBe(10_000);
    expect((await firstRequest(large, 'hello'))?.bytes).toBe((await firstRequest(house, 'hello'))?.bytes);
  } finally {
    await large.close();
  }
});
