/** Today's Hearth, on the data folder that `make.ts` had the release write. The tests follow one another in time. */
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { unpack } from '../archive.ts';
import { restoreChats, type Scene, startScene } from '../scene.ts';

const here = (name: string) => fileURLToPath(new URL(name, import.meta.url));
let scene: Scene;
const expectState = (entityId: string, state: string) => expect.poll(() => scene.state(entityId)).toBe(state);

beforeAll(async () => {
  scene = await startScene('06T18:03');
  unpack(here('data.tar.br'), scene.folder);
  await restoreChats(scene, JSON.parse(readFileSync(here('chats.json'), 'utf8')));
  scene.home.setState('switch.garden_pump', 'on');
  await scene.start();
});
afterAll(() => scene.close());

test('the pending approval opens the lock, and nothing else was done meanwhile', async () => {
  const { dad, teenager, home, say } = scene;
  await say(teenager, 'is the front door locked?', /locked/);
  expect(home.calls).toEqual([]);

  dad.tap('Approve');

  await teenager.waitFor(/Unlocked.*Front Door/);
  expect(home.calls.map(({ entityIds }) => entityIds)).toEqual([['lock.front_door']]);
  expect(scene.state('lock.front_door')).toBe('unlocked');
});

test('the conversation goes on from its checkpoint', async () => {
  await scene.say(scene.dad, 'and what would she like for dessert?', /Dumplings/);

  const prompt = scene.model.requests.find(({ user }) => user.includes('dessert'))?.raw;
  expect(prompt).toMatch(/Aunt Ottilie.*Dumplings with chives.*dessert/);
});

test('people keep their roles, and the rule binds the child alone', async () => {
  const { dad, teenager, child, say } = scene;
  const { text } = await say(dad, '/people', /Teenager/);
  for (const line of [/Mum.*admin/i, /Teenager.*member/i, /Child.*child/]) expect(text).toMatch(line);

  await say(child, 'turn on the games console', /rules don't let you/);
  expect(scene.state('switch.games_console')).toBe('off');
  await say(teenager, 'turn on the games console', /Games Console/);
  expect(scene.state('switch.games_console')).toBe('on');
});

test('facts are recalled, and the private one only by its owner', async () => {
  await scene.say(scene.dad, '/memory', /present in the garage/);
  const { text } = await scene.say(scene.teenager, '/memory', /bin day is Tuesday/i);
  expect(text).not.toContain('present');
});

test('the taught name reaches its device', async () => {
  await scene.say(scene.mum, '打开小太阳', /打开/);
  expect(scene.state('switch.study_heater')).toBe('on');
});

test('the routine runs', async () => {
  await scene.say(scene.mum, '晚安', /./);
  await expectState('light.kitchen_light', 'off');
});

test('the watch fires', async () => {
  const { mum, home } = scene;
  const before = mum.messages.length;
  home.setState('binary_sensor.washer', 'off');
  await expect.poll(() => mum.texts.slice(before).join()).toMatch(/Washer|洗衣机/);
});

test('the timed action ends, and then the reminder rings', async () => {
  const { teenager } = scene;
  const before = teenager.messages.length;
  const heard = () => teenager.texts.slice(before).join();
  expect(scene.state('switch.garden_pump')).toBe('on');

  await scene.moveTo('06T18:33');
  await expect.poll(heard).toContain('Garden Pump');
  expect(scene.state('switch.garden_pump')).toBe('off');
  expect(heard()).not.toContain('feed the cat');

  await scene.moveTo('06T18:43');
  await expect.poll(heard).toContain('feed the cat');
});

test('the daily schedule fires each morning, and the weekday one from Monday', async () => {
  const { dad, home } = scene;
  const [light, coffee] = ['light.hall_light', 'switch.coffee_machine'];
  const [saturday, sunday, monday, tuesday] = ['07', '08', '09', '10'];
  const mornings = [
    [saturday, [light]],
    [sunday, [light]],
    [monday, [light, coffee]],
    [tuesday, [light, coffee]],
  ] as const;
  const [callsBefore, toldBefore] = [home.calls.length, dad.messages.length];
  const switched = () => home.calls.slice(callsBefore).flatMap(({ entityIds }) => entityIds);
  const due: string[] = [];

  for (const [day, devices] of mornings) {
    for (const device of [light, coffee]) home.setState(device, 'off');
    due.push(...devices);
    await scene.moveTo(`${day}T07:00`);
    await expect.poll(() => dad.messages.length - toldBefore).toBe(due.length);
    expect(switched().sort(), `March ${day}`).toEqual(due.toSorted());
  }
});
