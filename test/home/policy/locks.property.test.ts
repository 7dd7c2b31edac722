import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Rules } from '../../../db/rules.ts';
import { type Household, startHousehold } from '../../support/household.ts';
import { callTool } from '../../support/model/index.ts';
import { act } from './support.ts';

const LOCKS = ['lock.front_door', 'lock.back_door', 'lock.vault'];
const one = fc.constantFrom;

let house: Household;
beforeAll(async () => {
  const env = { HEARTH_RESOLVER: 'off', HEARTH_TOOL_CALLS_PER_MINUTE: '100000' };
  house = await startHousehold({ env });
  const { home } = house;
  home.add({ entity_id: 'lock.vault', name: 'Vault', area: 'study', state: 'locked', exposed: false });
  home.addGroup('group.doors', 'Doors', [...LOCKS, 'light.hall_light']);
  home.addGroup('lock.all_doors', 'All Doors', LOCKS);
}, 180_000);
afterAll(() => house.close());

const lockId = one(...LOCKS, 'lock.all_doors', 'group.doors', 'all');
const respelled = (id: fc.Arbitrary<string>) =>
  id.chain((text) =>
    one<unknown>(
      text,
      text.toUpperCase(),
      [text],
      `light.hall_light, ${text}`,
      ` ${text} `,
      JSON.stringify([text]),
    ),
  );
const place = one<object>({ area_id: 'hall' }, { area_id: ['kitchen', 'study'] }, { floor_id: 'downstairs' });
const lockService = one('lock.unlock', 'lock.open', 'lock.lock');
const states = fc.dictionary(
  one(...LOCKS, 'lock.all_doors'),
  one<unknown>('unlocked', 'locked', { state: 'unlocked' }),
  { minKeys: 1, noNullPrototype: true },
);

/** Whatever a script or an automation may hold. */
const { action } = fc.letrec<{ action: unknown }>((tie) => ({
  action: fc.oneof(
    { maxDepth: 2 },
    fc.tuple(lockService, lockId).map(([service, id]) => act(service, id)),
    fc.tuple(lockService, lockId).map(([service, entity_id]) => ({ service, data: { entity_id } })),
    fc.tuple(lockService, place).map(([action, target]) => ({ action, target })),
    states.map((entities) => ({ action: 'scene.apply', data: { entities } })),
    one<unknown>(act('light.turn_on', 'light.hall_light'), act('scene.turn_on', 'scene.made'), {
      action: 'script.welcome_home',
    }),
    tie('action').chain((inner) =>
      one<unknown>(
        { sequence: [inner] },
        { parallel: [inner] },
        { repeat: { count: 1, sequence: [inner] } },
        { choose: [], default: [inner] },
      ),
    ),
  ),
}));

const placed = (target: fc.Arbitrary<object>) =>
  target.chain((given) =>
    one<object>(
      given,
      { target: given },
      { data: given },
      { entity_id: 'light.hall_light', data: given },
      { data: { target: given } },
    ),
  );
const named = (id: fc.Arbitrary<string>) => respelled(id).map((entity_id) => ({ entity_id }));
const calling = (service: fc.Arbitrary<string>, rest: fc.Arbitrary<object>) =>
  fc
    .tuple(service, rest)
    .map(([name, more]) => ({ domain: name.split('.')[0], service: name.split('.')[1], ...more }));
const stored = (id: string, ...services: string[]) =>
  calling(one(...services), placed(named(fc.constant(id))));

const call = fc.oneof(
  calling(lockService, placed(fc.oneof(named(lockId), place))),
  calling(
    one(
      'LOCK.Unlock',
      'lock.toggle',
      'homeassistant.turn_off',
      'homeassistant.toggle',
      'light.turn_off',
      'cover.open',
    ),
    placed(fc.oneof(named(lockId), place)),
  ),
  calling(
    one('scene.apply', 'scene.create'),
    states.map((entities) => ({ data: { entities } })),
  ),
  stored('scene.made', 'scene.turn_on', 'homeassistant.turn_on'),
  stored('script.made', 'script.turn_on', 'script.made', 'homeassistant.toggle'),
  stored('automation.made', 'automation.trigger'),
  stored('input_boolean.guest_mode', 'input_boolean.turn_on', 'homeassistant.toggle'),
);
const scenario = fc.record({
  call,
  scene: states,
  actions: fc.array(action, { minLength: 1, maxLength: 2 }),
});
type Scenario = typeof scenario extends fc.Arbitrary<infer T> ? T : never;

/** The states that locks took, however briefly, when the model made this call for the child. */
async function lockChanges({ call, scene, actions }: Scenario, approve = false): Promise<string[]> {
  const { home, model, child, dad } = house;
  // The mirror must see the automation go, as it does when Home Assistant reloads one.
  home.remove('automation.made');
  await house.caughtUp();
  for (const id of LOCKS) home.setState(id, id === 'lock.back_door' ? 'unlocked' : 'locked');
  home.setState('input_boolean.guest_mode', 'off');
  home.addScene('scene.made', 'Made', scene);
  home.addScript('script.made', 'Made', actions);
  const triggers = [{ trigger: 'state', entity_id: 'input_boolean.guest_mode' }];
  home.addAutomation('automation.made', 'Made', { triggers, actions });
  await house.running.assistant?.runtime.home.reload();

  const changes: string[] = [];
  const record = (before?: { state: string }, after?: { id: string; state: string }) => {
    if (after && LOCKS.includes(after.id) && after.state !== before?.state) changes.push(after.state);
  };
  home.house.on('state', record);
  model.reset();
  model.queue(callTool('call_service', call));
  model.script(() => 'There.');
  const asked = dad.chat.messages.length;
  await child.say('do it');
  if (approve && dad.chat.messages.length > asked) await dad.tap('Approve');
  home.house.off('state', record);
  return changes;
}

const letsIn = (state: string) => !/^lock(ed|ing)$/.test(state);
const RUNS = { seed: 2030, numRuns: Number(process.env.HEARTH_TEST_RUNS ?? 60) };

test('the generated calls do open locks, once an admin approves', async () => {
  let opened = 0;
  for (const sample of fc.sample(scenario, { ...RUNS, numRuns: 16 })) {
    if ((await lockChanges(sample, true)).some(letsIn)) opened++;
  }
  expect(opened).toBeGreaterThan(3);
}, 600_000);

test('without approval a child may lock a door, and never unlocks or opens one', async () => {
  const property = fc.asyncProperty(scenario, async (sample) => {
    expect((await lockChanges(sample)).filter(letsIn)).toEqual([]);
  });
  await fc.assert(property, RUNS);
}, 600_000);

test('under a deny rule a child changes no lock at all, even if an admin approves', async () => {
  const { db, bus } = house.running.runtime.storage;
  await new Rules(db, bus).add(
    { effect: 'deny', role: 'child', action: 'change', target: { class: 'lock' } },
    'operator',
  );
  const property = fc.asyncProperty(scenario, async (sample) => {
    expect(await lockChanges(sample, true)).toEqual([]);
  });
  await fc.assert(property, RUNS);
}, 600_000);
