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

test('"put it back" after a miss leaves the order before it alone', async () => {
  await house.dad.say('turn on the garage light');
  await house.dad.say('polish the silver');
  expect((await house.dad.say('oops no put it back')).text).toContain('Your last message changed nothing.');
  expect(house.state('light.garage_light')).toBe('on');
  await house.dad.say('/undo');
  expect(house.state('light.garage_light')).toBe('off');
});

test('a setting after a miss is for the room that the miss named', async () => {
  await house.mum.say('书房那个玩意儿弄弄');
  expect((await house.mum.say('亮度百分之六十')).text).toContain('Study Light');
});

test('and so is one after an offer that got no answer', async () => {
  await house.mum.say('打开客厅的登');
  expect((await house.mum.say('亮度百分之六十')).text).toContain('Living Room Ceiling Light');
});

test('"and the heater?" goes on from a question of use', async () => {
  await house.dad.say('how much electricity did we use yesterday');
  expect((await house.dad.say('and the study heater?')).text).toMatch(/Study Heater Energy: [\d.]+ kWh/);
});

test.each(['is anyone home', 'wheres mum'])('a member is told why "%s" has no answer', async (text) => {
  expect((await house.teenager.say(text)).text).toContain("Where people are isn't shared with you.");
});

test('刚才是谁把厨房灯关了 asks for the cause', async () => {
  expect((await house.mum.say('刚才是谁把厨房灯关了')).text).toBe(
    (await house.mum.say('谁把厨房灯关了')).text,
  );
});

test.each([
  ['cancel the piano reminder', 'on'],
  ['取消钢琴课的提醒', 'on'],
  ['tick off caviar', 'on'],
  ['is the garage light on?', 'off'],
  ['thanks', 'off'],
])('"undo" after "%s" leaves the light %s', async (between, state) => {
  await house.reset();
  for (const text of ['turn on the garage light', between, 'undo']) await house.dad.say(text);
  expect(house.state('light.garage_light')).toBe(state);
});

test.each(['undo just the floor lamp', '只撤销落地灯'])('"%s" leaves the rest for later', async (text) => {
  const states = () => ['light.floor_lamp', 'light.hall_light'].map(house.state);
  await house.reset();
  await house.dad.say('turn on the floor lamp and the hall light');
  expect((await house.dad.say('undo the table lamp')).text).toContain("didn't change that");
  await house.dad.say(text);
  expect(states()).toEqual(['off', 'on']);
  expect((await house.dad.say('undo')).text).toBe('Turned off Hall Light.');
  expect(states()).toEqual(['off', 'off']);
});

test("an admin is told of everyone's changes, and a member of their own", async () => {
  await house.reset();
  await house.dad.say('turn on the garage light');
  await house.teenager.say('turn on the hall light');
  expect((await house.dad.say('what did you just do?')).text).toMatch(
    /^Today at .*: Turned on Garage Light\.$/,
  );
  expect((await house.dad.say('what did you do today?')).text).toContain(
    'for Teenager: Turned on Hall Light.',
  );
  expect((await house.teenager.say('what did you do today?')).text).toMatch(
    /:\n[^\n]*Turned on Hall Light\.$/,
  );
  expect((await house.teenager.say('你刚才做了什么')).text).toContain('已打开 Hall Light');
});

test('"did you …?" says who did it, and how the device is now', async () => {
  const ask = async (text: string) => (await house.dad.say(text)).text;
  await house.reset();
  await ask('turn on the table lamp');
  expect(await ask('did you turn the table lamp on?')).toMatch(/^Yes\. Table Lamp came on/);
  expect(await ask('台灯是你开的吗')).toMatch(/^是的。/);
  await ask('turn off the table lamp');
  expect(await ask('did you turn on the table lamp')).toMatch(/changed since.* is off now\.$/);
  expect(await ask('have you locked the front door?')).toMatch(/^No, that wasn't me\./);
});
