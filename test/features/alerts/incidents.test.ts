import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { MINUTE } from '../../../core/clock.ts';
import { type Household, type Member, startHousehold } from '../../support/household.ts';

const SMOKE = 'binary_sensor.smoke_detector';
const LEAK = 'binary_sensor.utility_room_leak';

let house: Household;
let before: Map<Member, number>;
const news = (who: Member) => who.chat.messages.slice(before.get(who));
const texts = (who: Member) => news(who).map(({ text }) => text);

async function set(id: string, state: string) {
  house.home.setState(id, state);
  await house.caughtUp();
}

async function open() {
  return (
    await house.sql<{ body: { count: number } }>('select body from incidents where closed_at is null')
  ).map(({ body }) => body);
}

beforeAll(async () => {
  house = await startHousehold({ now: '2026-03-10T12:00:00Z' });
});
afterAll(() => house.close());
beforeEach(async () => {
  await house.reset();
  await house.restart();
  await house.sql('delete from incidents');
  await house.sql('delete from muted_sensors');
  await house.settled();
  before = new Map(
    [house.dad, house.mum, house.teenager, house.child, house.guest].map((who) => [
      who,
      who.chat.messages.length,
    ]),
  );
});

test('smoke reaches the admins, widens while untaken, shows who took it, and says when it has cleared', async () => {
  await set(SMOKE, 'on');
  await expect.poll(() => texts(house.dad)).toEqual([expect.stringContaining('Smoke in Kitchen')]);
  await expect.poll(() => texts(house.mum)).toEqual([expect.stringContaining('烟雾')]);
  expect(texts(house.teenager)).toEqual([]);

  house.clock.advance(2 * MINUTE);
  await expect.poll(() => texts(house.teenager)).toEqual([expect.stringContaining('Nobody has taken this')]);
  await house.teenager.tap("I'm on it");
  await expect.poll(() => house.dad.last.text).toContain('Teenager is on it');

  house.clock.advance(60 * MINUTE);
  await set(SMOKE, 'off');
  await expect.poll(() => texts(house.dad).at(-1)).toContain('cleared');
  expect([house.dad, house.child, house.guest].map((who) => news(who).length)).toEqual([3, 0, 0]);
});

test('an alert can be asked about and taken in words', async () => {
  await set(LEAK, 'on');
  await expect.poll(() => texts(house.dad)).toHaveLength(1);
  expect((await house.dad.say("where's the leak??")).text).toContain('Water leak in Utility Room');
  await house.dad.say('on it');
  await set(LEAK, 'off');
  await expect.poll(() => texts(house.mum)).toHaveLength(2);
  expect((await house.mum.say('刚才漏水是怎么回事')).text).toMatch(/Utility Room[\s\S]*Dad/);
});

test('a flapping sensor is one incident with a count', async () => {
  for (let flap = 0; flap < 8; flap++) for (const state of ['on', 'off']) await set(LEAK, state);
  await expect.poll(open).toMatchObject([{ count: 8, clearedAt: expect.any(Number) }]);
  await expect.poll(() => house.dad.last.text).toContain('8 times');
  house.clock.advance(2 * MINUTE);
  await expect.poll(() => house.dad.last.text).toMatch(/cleared[\s\S]*8 times/);
  expect(news(house.dad)).toHaveLength(4);
  expect(await house.sql('select from incidents')).toHaveLength(1);
});

test('an unexposed sensor is named only to admins, and never to the model', async () => {
  house.home.add({
    entity_id: 'binary_sensor.secret',
    name: 'Panic Room CO',
    state: 'on',
    exposed: false,
    attributes: { device_class: 'carbon_monoxide' },
  });
  await expect.poll(() => texts(house.dad)).toEqual([expect.stringContaining('Panic Room CO')]);
  house.clock.advance(2 * MINUTE);
  await expect.poll(() => texts(house.teenager)).toEqual([expect.stringContaining('Carbon monoxide')]);
  expect(house.teenager.last.text).not.toContain('Panic');
  await house.settled();
  house.model.queue('Get everyone outside.');
  await house.dad.say('what ought we to do about this', { replyTo: house.dad.last });
  expect(JSON.stringify(house.model.requests)).toContain('Carbon monoxide');
  expect(JSON.stringify(house.model.requests)).not.toContain('Panic');
});

test('rain is no leak, and a leak offers the main valve but not the sprinklers', async () => {
  const moisture = { state: 'on', attributes: { device_class: 'moisture' } };
  house.home.add({ entity_id: 'binary_sensor.rain', name: 'Rain Sensor', ...moisture });
  house.home.add({ entity_id: 'binary_sensor.soil', name: '土壤湿度', ...moisture });
  house.home.add({
    entity_id: 'valve.main',
    name: 'Main Valve',
    state: 'open',
    attributes: { device_class: 'water', supported_features: 3 },
  });
  await set('valve.sprinklers', 'open');
  await expect
    .poll(() => house.running.assistant?.runtime.home.entities.get('valve.main')?.exposed)
    .toBe(true);
  await set(LEAK, 'on');
  await expect.poll(() => texts(house.dad)).toEqual([expect.stringContaining('Water leak in Utility Room')]);
  expect(JSON.stringify(house.dad.last.buttons)).not.toContain('Sprinklers');
  await house.dad.tap('Close Main Valve');
  expect(house.state('valve.main')).toBe('closed');
});

test('one that is on at the start is reported once, however often Hearth restarts', async () => {
  await house.restart(() => house.home.setState('alarm_control_panel.alarm', 'triggered'));
  await expect.poll(() => texts(house.dad)).toEqual([expect.stringContaining('Alarm triggered in Hall')]);
  await house.restart();
  await set(SMOKE, 'on');
  await expect.poll(() => texts(house.dad).at(-1)).toContain('Smoke');
  expect(news(house.dad)).toHaveLength(2);
});

test('going offline clears nothing, and a snooze ends', async () => {
  await set(SMOKE, 'on');
  await expect.poll(() => news(house.dad)).toHaveLength(1);
  await house.dad.tap('Snooze');
  await set(SMOKE, 'unavailable');
  house.clock.advance(30 * MINUTE);
  await expect.poll(() => house.dad.last.text).toContain('stopped reporting');
  await expect.poll(() => news(house.mum)).toHaveLength(2);
  expect((await house.dad.say('is everything ok?')).text).toMatch(
    /^Needs attention\n. 🚨 Smoke in Kitchen, and/u,
  );
});

test('a muted sensor is listed, and is heard again once unmuted', async () => {
  await set(LEAK, 'on');
  await expect.poll(() => news(house.dad)).toHaveLength(1);
  await house.dad.tap('Mute this sensor');
  await set(LEAK, 'off');
  await set(LEAK, 'on');
  expect((await house.dad.say('/alerts')).text).toContain('Muted: Utility Room Leak');
  expect(await open()).toEqual([]);
  await house.dad.tap('Unmute Utility Room Leak');
  await expect.poll(open).toHaveLength(1);
});

test('the admins hear when Home Assistant has been away for ten minutes, and when it is back', async () => {
  house.home.hang();
  house.home.dropConnections();
  await expect
    .poll(
      () => {
        house.clock.advance(MINUTE);
        return texts(house.dad);
      },
      { interval: 100 },
    )
    .toEqual([expect.stringContaining("haven't been able to reach")]);
  house.home.hang(false);
  house.home.dropConnections();
  await expect.poll(() => texts(house.dad).slice(1)).toEqual([expect.stringContaining('is back')]);
});
