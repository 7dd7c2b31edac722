import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest';
import { type Household, startHousehold } from '../support/household.ts';
import { callTool } from '../support/model/index.ts';

let house: Household;
beforeAll(async () => {
  house = await startHousehold();
});
beforeEach(() => house.reset());
afterAll(() => house.close());

// A guess that is confirmed is learned, so each test has words of its own.
it('offers the guess that the model did not take up, and one tap does it', async () => {
  house.model.queue('That happens to everyone.');
  const reply = await house.dad.say('I think I left the kitchen light on');
  expect(reply.text).toBe(
    "I haven't changed anything.\n\nThat happens to everyone.\n\nTurn off Kitchen Light?",
  );
  expect(house.state('light.kitchen_light')).toBe('on');
  await house.dad.say('yes');
  expect(house.state('light.kitchen_light')).toBe('off');
});

it('offers nothing beside a write or a question of the model', async () => {
  house.model.queue('Shall I switch it off?');
  expect((await house.dad.say('someone left the kitchen light on')).buttons).toEqual([]);
  const args = { done: true, domain: 'light', service: 'turn_off', entity_id: 'light.kitchen_light' };
  house.model.queue(callTool('call_service', args), '');
  expect((await house.dad.say('someone left the kitchen light on')).text).toBe('Turned off Kitchen Light.');
});

it('offers the guess when the model refuses the request', async () => {
  house.model.queue({ error: { status: 400 } });
  expect((await house.dad.say('I forgot to turn off the kitchen light')).text).toMatch(
    /language model.*\n\nTurn off Kitchen Light\?$/,
  );
  await house.dad.say('yes');
  expect(house.state('light.kitchen_light')).toBe('off');
});
