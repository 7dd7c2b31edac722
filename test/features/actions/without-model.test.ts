import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Household, startHousehold } from '../../support/household.ts';

let house: Household;
beforeAll(async () => {
  house = await startHousehold({ model: false, now: '2026-03-10T09:00:00Z' });
});
afterAll(() => house.close());

test('"movie mode", then "undo that"', async () => {
  expect((await house.dad.say('movie mode')).text).toContain('Activated Movie Mode.');
  house.home.setState('media_player.tv', 'playing');
  await house.caughtUp();
  expect((await house.dad.say('undo that')).text).toContain('I left TV alone');
  const ids = ['light.living_room_ceiling_light', 'light.floor_lamp', 'media_player.tv'];
  expect(ids.map(house.state)).toEqual(['on', 'off', 'playing']);
});

test.each([
  ['走廊灯为什么自己亮了？', 'Hall Light 是今天 02:14 打开的。是自动化“Hall Light on Motion”执行的。'],
  [
    'why did the hall light come on?',
    'Hall Light came on at 02:14 today. The automation “Hall Light on Motion” did it.',
  ],
])('%s', async (question, answer) => {
  expect((await house.mum.say(question)).text).toBe(answer);
});
