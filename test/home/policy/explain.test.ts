import { rmSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { People } from '../../../db/people.ts';
import { Rules } from '../../../db/rules.ts';
import { Ontology } from '../../../home/ontology/ontology.ts';
import { readMoment } from '../../../home/policy/times.ts';
import { explanationOf, linesOf } from '../../../mcp/policy/explain.ts';
import { type TestHome, testHome } from '../../support/demo-home.ts';
import { runHearth } from '../../support/hearth.ts';
import { storageAt, testDataFolder } from '../../support/storage.ts';
import { child, FRIDAY_11, guest, numbered } from './support.ts';

let place: TestHome;
beforeAll(async () => {
  place = await testHome();
});
afterAll(() => place.close());

const rules = numbered([
  { effect: 'deny', role: 'child', action: 'change', target: { area: 'living_room' } },
  { effect: 'allow', person: child.id, target: { entity: 'media_player.tv' }, days: ['sat'] },
]);

async function why(who: string, target: string, action: string, at = '11:00') {
  const servers = [{ name: 'mail', openTo: ['member' as const] }];
  const household = {
    home: place.home,
    ontology: new Ontology(place.home, [{ name: 'Hall', kind: 'entity', target: 'light.kitchen_light' }]),
    people: [child],
    policy: { rules, protectedIds: new Set<string>(), waysIn: new Map() },
    servers,
  };
  return linesOf(
    await explanationOf({ who, target, action, at: readMoment(at, FRIDAY_11, 'UTC') }, household, 'en'),
  );
}

test('names the rule that decides, and those that do not', async () => {
  expect(
    await why('Sam', 'TV', 'on'),
  ).toBe(`Sam (child): media_player.turn_on on TV (media_player.tv), Fri 1 Mar 2030, 11:00 UTC
DENY
  Because: Rule 1: Children may not control anything in Living Room.
  Not in force then: rule 2. Sam may use TV on Saturdays.`);
  expect(await why('Sam', 'TV', 'media_player.turn_on', 'sat 9:00')).toMatch(
    /ALLOW\n.*Rule 2.*\n.*does not decide: rule 1/,
  );
});

test.each([
  [
    'member',
    'script.welcome_home',
    'run',
    /ASK \(it goes to the admins\)[\s\S]*Leads to: Unlock Front Door → ask/,
  ],
  ['admin', 'garage door', 'toggle', /cover.open_cover.*\nASK \(they confirm/],
  ['child', 'Mum', 'read', /DENY\n.*Locations and cameras/],
  ['guest', 'Hall Light', 'turn_on', /DENY\n.*only what they were granted/],
  ['member', '前门', 'unlock', /lock.unlock on Front Door \(lock.front_door\)/],
  ['member', '厨房的灯', 'on', /\(light.kitchen_light\)/],
  ['member', 'hall', 'on', /\(light.kitchen_light\)/],
  ['member', 'tool:mail/send', 'use', /ALLOW\n.*open to this role/],
])('%s, %s, %s', async (who, target, action, expected) =>
  expect(await why(who, target, action)).toMatch(expected),
);

test('words that fit a device only in part find none', async () => {
  await expect(why('Sam', 'zebra door', 'unlock')).rejects.toMatchObject({ problem: 'device' });
});

test('an action that the device lacks is answered with those it has', async () => {
  await expect(why('Sam', 'Front Door', 'dance')).rejects.toThrow(/read, lock.lock, lock.unlock/);
});

test('the command line answers from the stored rules', async () => {
  const HEARTH_DATA_DIR = await testDataFolder();
  const storage = await storageAt({ HEARTH_DATA_DIR });
  try {
    await new People(storage.db).save(guest);
    const grant = { target: { entity: 'lock.front_door' }, hours: { from: '10:00', to: '12:00' } };
    await new Rules(storage.db).add(
      { effect: 'allow', action: 'use', person: guest.id, ...grant },
      'operator',
    );
    const env = { HEARTH_DATA_DIR, HA_URL: place.demo.url, HA_TOKEN: place.demo.token };
    const run = (at: string) =>
      runHearth(['policy', 'explain', 'cleaner', 'Front Door', 'unlock', '--at', at], env);
    expect(await run('fri 10:30')).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/ALLOW\n.*Rule 1: Cleaner may use Front Door/),
    });
    expect(await run('soon')).toMatchObject({ code: 1, stderr: expect.stringContaining('as a time') });
  } finally {
    await storage.close();
    rmSync(HEARTH_DATA_DIR, { recursive: true });
  }
}, 180_000);
