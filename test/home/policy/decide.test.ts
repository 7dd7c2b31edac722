import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { DAY, HOUR } from '../../../core/clock.ts';
import { effects } from '../../../home/policy/rule.ts';
import { isInForce } from '../../../home/policy/window.ts';
import { type TestHome, testHome } from '../../support/demo-home.ts';
import { admin, child, FRIDAY_11, guest, member, rightsOver, type Sketch } from './support.ts';

const POSITION = { latitude: 51.5, longitude: -0.1 };

let place: TestHome;
beforeAll(async () => {
  place = await testHome();
  place.demo.add({ entity_id: 'sensor.phone_geocoded_location', name: 'Phone Address', state: 'High St' });
  place.demo.add({ entity_id: 'sensor.car', name: 'Car', state: 'parked', attributes: POSITION });
  place.demo.add({ entity_id: 'sensor.commute', name: 'Commute', state: 12, platform: 'waze_travel_time' });
  place.demo.add({
    entity_id: 'sensor.city_air',
    name: 'City Air',
    state: 40,
    attributes: { ...POSITION, device_class: 'aqi' },
  });
  place.demo.add({ entity_id: 'light.attic', name: 'Attic', state: 'off', exposed: false });
  place.demo.addGroup('group.parents', 'Parents', ['person.mum', 'person.dad']);
  place.demo.addGroup('light.lamps', 'Lamps', ['light.floor_lamp', 'light.table_lamp']);
  await place.settled();
});
afterAll(() => place.close());

const under = (rules: Sketch[] = [], protectedIds: string[] = []) =>
  rightsOver(place.home, rules, protectedIds);
const sees = async (rules: Sketch[], person: typeof admin, id: string) =>
  [...place.home.entities.values()]
    .filter((await under(rules)).rights.sight(person))
    .some((entity) => entity.id === id);
const door = { entity: 'lock.front_door' };
const tv = { entity: 'media_player.tv' };

describe("one's own person", () => {
  const teenager = { ...member, name: 'teenager' };
  const denied: Sketch = { effect: 'deny', action: 'read', target: { class: 'location' } };

  test.each<[string, typeof admin, Sketch[], (typeof admin)[], string | undefined]>([
    ['a member', teenager, [], [admin], 'person.teenager'],
    ['a child', { ...child, name: 'Child' }, [], [admin], 'person.child'],
    ['someone whom no person is named after', member, [], [], undefined],
    ['a guest', { ...guest, name: 'Mum' }, [], [], undefined],
    ['a namesake', { ...member, name: 'MUM' }, [], [{ ...admin, name: 'Mum' }], undefined],
    ['someone who is denied locations', teenager, [denied], [], undefined],
  ])('of %s', async (_, person, rules, others, id) => {
    const { rights } = await under(rules);
    rights.knowHousehold(others);
    expect(rights.sight(person).self?.(), 'a name that no admin gave').toBeUndefined();
    rights.knowHousehold([person, ...others]);
    const sight = rights.sight(person);
    expect(sight.self?.()?.id).toBe(id);
    expect([...place.home.entities.values()].filter((one) => one.domain === 'person' && sight(one))).toEqual(
      [],
    );
  });
});

describe('with no rule set', () => {
  test.each([
    ['light.turn_on', 'light.hall_light', 'allow allow allow refuse'],
    ['lock.lock', 'lock.front_door', 'allow allow allow refuse'],
    ['cover.close_cover', 'cover.garage_door', 'allow allow allow refuse'],
    ['cover.open_cover', 'cover.bedroom_blind', 'allow allow allow refuse'],
    ['lock.unlock', 'lock.front_door', 'self admins admins refuse'],
    ['lock.open', 'lock.front_door', 'self admins admins refuse'],
    ['cover.toggle', 'cover.garage_door', 'self admins admins refuse'],
    ['alarm_control_panel.alarm_disarm', 'alarm_control_panel.alarm', 'self admins admins refuse'],
    ['automation.turn_off', 'automation.hall_light_on_motion', 'allow allow admins refuse'],
    ['water_heater.turn_on', 'water_heater.water_heater', 'allow allow admins refuse'],
    ['light.turn_on', 'light.attic', 'refuse refuse refuse refuse'],
    ['shell_command.open', 'lock.front_door', 'refuse refuse refuse refuse'],
  ])('%s on %s, for an admin, member, child and guest: %s', async (service, id, expected) => {
    const { rule } = await under();
    const rulings = await Promise.all(
      [admin, member, child, guest].map((person) => rule(person, service, id)),
    );
    expect(rulings.map(({ verdict, approvers }) => approvers ?? verdict).join(' ')).toBe(expected);
  });

  test.each([
    'person.mum',
    'camera.driveway_camera',
    'sensor.phone_geocoded_location',
    'sensor.car',
    'sensor.commute',
    'group.parents',
  ])('only admins see %s', async (id) => {
    const seen = await Promise.all([admin, member, child, guest].map((person) => sees([], person, id)));
    expect(seen).toEqual([true, false, false, false]);
  });

  test("a measuring station's position is nobody's", async () => {
    expect(await sees([], child, 'sensor.city_air')).toBe(true);
  });

  test('an expired admin has nothing, but a timed action of theirs still ends', async () => {
    const { rights, verdict } = await under();
    const gone = { ...admin, expiresAt: FRIDAY_11 };
    expect([...place.home.entities.values()].filter(rights.sight(gone))).toEqual([]);
    expect(await verdict(gone, 'light.turn_on', 'light.hall_light')).toBe('refuse');
    expect(rights.ruleOnTool(gone, { server: 'mail', name: 'send', openTo: ['admin'] }).verdict).toBe(
      'refuse',
    );
    expect(await verdict(gone, 'fan.turn_off', 'fan.bathroom_fan', { preauthorised: true })).toBe('allow');
  });
});

describe('precedence', () => {
  const kids = { role: 'child' } as const;
  const sam = { person: child.id };
  test.each<[string, Sketch, Sketch, string]>([
    [
      'a person is an exception to a role',
      { effect: 'deny', ...kids, target: tv },
      { effect: 'allow', ...sam, target: tv },
      'allow',
    ],
    [
      'a device is an exception to its room',
      { effect: 'deny', ...kids, target: { area: 'living_room' } },
      { effect: 'allow', ...kids, target: tv },
      'allow',
    ],
    [
      'a room is an exception to its floor',
      { effect: 'deny', target: { floor: 'downstairs' } },
      { effect: 'allow', target: { area: 'living_room' } },
      'allow',
    ],
    [
      'a time is an exception to always',
      { effect: 'deny', target: tv },
      { effect: 'allow', target: tv, days: ['fri'] },
      'allow',
    ],
    [
      'a direction is an exception to all use',
      { effect: 'deny', target: tv },
      { effect: 'ask', target: tv, action: 'on' },
      'ask',
    ],
    [
      "a person's room does not lift a role's device",
      { effect: 'deny', ...kids, target: tv },
      { effect: 'allow', ...sam, target: { area: 'living_room' } },
      'refuse',
    ],
    [
      "a role's device does not lift a person's grounding",
      { effect: 'allow', ...kids, target: tv },
      { effect: 'deny', ...sam },
      'refuse',
    ],
    [
      'a room does not lift a kind',
      { effect: 'deny', target: { class: 'media_player' } },
      { effect: 'allow', target: { area: 'living_room' } },
      'refuse',
    ],
    [
      'of equals, the stricter decides',
      { effect: 'allow', target: tv },
      { effect: 'ask', target: tv },
      'ask',
    ],
  ])('%s', async (_, first, second, expected) => {
    for (const rules of [
      [first, second],
      [second, first],
    ]) {
      expect(await (await under(rules)).verdict(child, 'media_player.turn_on', tv.entity)).toBe(expected);
    }
  });

  test('order never matters, and adding a denial never loosens', async () => {
    const sketch = fc.record(
      {
        effect: fc.constantFrom(...effects),
        role: fc.constant('child' as const),
        person: fc.constant(child.id),
        target: fc.constantFrom(
          {},
          door,
          { area: 'hall' },
          { floor: 'downstairs' },
          { class: 'lock' },
          { class: 'lock', area: 'hall' },
        ),
        action: fc.constantFrom('use', 'change', 'unlock', 'lock', 'read'),
        days: fc.constant(['fri' as const]),
      },
      { requiredKeys: ['effect'] },
    );
    const level = async (rules: Sketch[]) =>
      ['allow', 'ask', 'refuse'].indexOf(
        await (await under(rules)).verdict(child, 'lock.unlock', door.entity),
      );
    const property = fc.asyncProperty(fc.array(sketch, { maxLength: 5 }), sketch, async (rules, extra) => {
      const before = await level(rules);
      expect(await level(rules.toReversed())).toBe(before);
      expect(await level([...rules, { ...extra, effect: 'deny' }])).toBeGreaterThanOrEqual(before);
    });
    await fc.assert(property, { seed: 4, numRuns: 150 });
  });

  test('a wide permission opens neither a door nor a camera', async () => {
    const rules: Sketch[] = [
      { effect: 'allow', role: 'guest' },
      { effect: 'allow', role: 'guest', target: { class: 'cover' } },
    ];
    const { verdict } = await under(rules);
    expect(await verdict(guest, 'light.turn_on', 'light.hall_light')).toBe('allow');
    expect(await verdict(guest, 'lock.unlock', door.entity)).toBe('ask');
    expect(await verdict(guest, 'cover.open_cover', 'cover.garage_door')).toBe('ask');
    expect(await sees(rules, guest, 'camera.driveway_camera')).toBe(false);
    expect(
      await sees([{ effect: 'allow', action: 'read', target: { class: 'location' } }], child, 'person.mum'),
    ).toBe(true);
  });

  test('leave to see the sensors does not show where a phone is', async () => {
    const rules: Sketch[] = [{ effect: 'allow', action: 'read', target: { class: 'sensor' } }];
    expect(await sees(rules, guest, 'sensor.study_temperature')).toBe(true);
    expect(await sees(rules, guest, 'sensor.phone_geocoded_location')).toBe(false);
    expect(await sees(rules, child, 'sensor.phone_geocoded_location')).toBe(false);
  });

  test.each([
    [{ class: 'location' }, 'person.mum'],
    [{ entity: 'person.mum' }, 'person.mum'],
    [{ class: 'camera' }, 'camera.driveway_camera'],
  ])('having to ask for %j does not show %s unasked', async (target, id) => {
    const ask: Sketch = { effect: 'ask', role: 'child', target };
    expect(await sees([ask], child, id)).toBe(false);
    expect(await sees([{ effect: 'allow', target }, ask], child, id)).toBe(false);
  });

  test('leave to lock things shows a guest the locks and nothing else', async () => {
    const { rights } = await under([{ effect: 'allow', role: 'guest', action: 'lock' }]);
    const seen = [...place.home.entities.values()].filter(rights.sight(guest));
    expect(seen.map(({ id }) => id)).toEqual(['lock.front_door', 'lock.back_door']);
  });

  test('a rule on a group covers its members, and one on a member is an exception to it', async () => {
    const { verdict } = await under([
      { effect: 'deny', action: 'change', target: { entity: 'light.lamps' } },
      { effect: 'allow', action: 'change', target: { entity: 'light.table_lamp' } },
    ]);
    expect(await verdict(child, 'light.turn_on', 'light.floor_lamp')).toBe('refuse');
    expect(await verdict(child, 'light.turn_on', 'light.table_lamp')).toBe('allow');
  });
});

describe('time', () => {
  const night = {
    effect: 'deny',
    action: 'use',
    target: {},
    days: ['sun'],
    hours: { from: '21:00', to: '07:00' },
  } as const;
  test.each([
    ['2030-03-03T20:59+08:00', false],
    ['2030-03-03T21:00+08:00', true],
    ['2030-03-04T06:59+08:00', true],
    ['2030-03-04T07:00+08:00', false],
    ['2030-03-04T22:00+08:00', false],
    ['2030-03-03T03:00+08:00', false],
  ])('Sunday night in Shanghai, at %s: %s', (at, expected) => {
    expect(isInForce({ ...night, days: ['sun'] }, Date.parse(at), 'Asia/Shanghai')).toBe(expected);
  });

  test('a grant opens the door in its window alone, and the cache scope moves with it', async () => {
    const hours = { from: '10:00', to: '12:00' };
    const { rights, world, rule } = await under([
      {
        effect: 'allow',
        person: guest.id,
        target: door,
        days: ['fri'],
        hours,
        expiresAt: FRIDAY_11 + 8 * DAY,
      },
    ]);
    const seen = [];
    for (const later of [0, HOUR, DAY, 7 * DAY, 14 * DAY]) {
      world.now = FRIDAY_11 + later;
      seen.push({ ...(await rule(guest, 'lock.unlock', door.entity)), scope: rights.scope(guest) });
    }
    expect(seen.map(({ verdict }) => verdict)).toEqual(['allow', 'refuse', 'refuse', 'allow', 'refuse']);
    expect(seen[1]?.scope).not.toBe(seen[0]?.scope);
    expect(seen[1]?.failure?.reply).toContain('/me');
  });

  test('the end of a timed action outlasts a grant only to lock', async () => {
    const hours = { from: '10:00', to: '12:00' };
    const { world, verdict, rule } = await under([{ effect: 'allow', target: door, hours }]);
    const ending = { preauthorised: true };
    expect(await verdict(guest, 'lock.unlock', door.entity, ending)).toBe('allow');
    world.now += 12 * HOUR;
    for (const person of [guest, child, { ...admin, expiresAt: FRIDAY_11 }]) {
      expect(await verdict(person, 'lock.lock', door.entity, ending)).toBe('allow');
      expect(await verdict(person, 'lock.unlock', door.entity, ending)).toBe('refuse');
    }
    const covers = await rule(
      child,
      'cover.open_cover',
      ['cover.garage_door', 'cover.bedroom_blind'],
      ending,
    );
    expect(covers.steps.map(({ entityId }) => entityId)).toEqual(['cover.bedroom_blind']);
    expect(covers.remark).toContain('Garage Door');
  });
});

describe('calls to several devices', () => {
  const noKitchen: Sketch = {
    effect: 'deny',
    role: 'child',
    action: 'off',
    target: { entity: 'light.kitchen_light' },
  };

  test('a denied device is refused by name, and spared in a crowd', async () => {
    const { rule } = await under([noKitchen]);
    expect((await rule(child, 'light.turn_off', 'light.kitchen_light')).failure).toMatchObject({
      kind: 'denied',
      reply: expect.stringContaining('Kitchen Light'),
    });
    const all = await rule(child, 'light.turn_off', 'all');
    expect(all).toMatchObject({
      verdict: 'allow',
      remark: 'Left alone (not yours to change): Kitchen Light.',
    });
    expect(all.steps.map(({ entityId }) => entityId)).not.toContain('light.kitchen_light');
  });

  test('dimming to nothing is turning off', async () => {
    const call = { entity_id: 'light.kitchen_light', data: { brightness_pct: 0 } };
    expect(await (await under([noKitchen])).verdict(child, 'light.turn_on', call)).toBe('refuse');
  });

  test('a protected device is spared by a floor and by its group, and obeys its own name', async () => {
    const { rule, verdict } = await under([], ['switch.aquarium', 'light.floor_lamp']);
    const floor = await rule(admin, 'homeassistant.turn_off', { floor_id: 'downstairs' });
    expect(floor.remark).toBe('Left alone (protected): Floor Lamp and Aquarium.');
    expect(floor.steps.map(({ entityId }) => entityId)).not.toContain('switch.aquarium');
    expect((await rule(admin, 'light.turn_off', 'light.lamps')).steps).toEqual([
      { entityId: 'light.table_lamp', service: 'light.turn_off', data: {} },
    ]);
    expect(await verdict(admin, 'switch.turn_off', 'switch.aquarium')).toBe('allow');
    expect((await rule(admin, 'switch.turn_off', { area_id: 'living_room' })).failure?.reply).toMatch(
      /^Aquarium is protected/,
    );
  });
});

test('third-party tools are for admins until an entry or a rule opens them', async () => {
  const { rights } = await under([
    { effect: 'allow', role: 'member', target: { tool: 'mail' } },
    { effect: 'ask', role: 'member', target: { tool: 'mail/send' } },
    { effect: 'allow', role: 'child' },
  ]);
  const verdict = (person: typeof admin, name: string, openTo: 'guest'[] = []) =>
    rights.ruleOnTool(person, { server: 'mail', name, openTo }).verdict;
  expect([admin, member, child, guest].map((person) => verdict(person, 'send'))).toEqual([
    'allow',
    'ask',
    'refuse',
    'refuse',
  ]);
  expect([verdict(member, 'list'), verdict(guest, 'list', ['guest'])]).toEqual(['allow', 'allow']);
});
