import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { domainOf } from '../../../home/actions/services.ts';
import { type TestHome, testHome } from '../../support/demo-home.ts';
import { act, admin, child, guest, rightsOver, type Sketch } from './support.ts';

let place: TestHome;
beforeAll(async () => {
  place = await testHome();
});
beforeEach(() => place.reset());
afterAll(() => place.close());

const DOOR = 'lock.front_door';
const unlock = act('lock.unlock', DOOR);
const lampOn = act('light.turn_on', 'light.table_lamp');
const noLocks: Sketch = { effect: 'deny', role: 'child', action: 'change', target: { class: 'lock' } };

async function under(rules: Sketch[] = []) {
  await place.settled();
  return rightsOver(place.home, rules);
}

async function script(sequence: unknown[], rules: Sketch[] = [], person = child) {
  place.demo.addScript('script.test', 'Test', sequence);
  return (await under(rules)).rule(person, 'script.turn_on', 'script.test');
}

describe('a script that unlocks gets the decision of an unlock', () => {
  const condition = { condition: 'state', entity_id: 'person.mum', state: 'home' };
  test.each<[string, unknown]>([
    ['in the old spelling', { service: 'LOCK.Unlock', entity_id: 'light.none, LOCK.FRONT_DOOR' }],
    ['with its target in data', { action: 'lock.open', data: { entity_id: DOOR } }],
    ['by area', { action: 'lock.unlock', target: { area_id: 'hall' } }],
    ['by floor', { action: 'lock.unlock', data_template: { floor_id: ['downstairs'] } }],
    ['by "all"', act('lock.unlock', 'ALL')],
    ['by an old-style group', act('lock.unlock', 'group.doors')],
    ['by a templated target', act('lock.unlock', '{{ door }}')],
    ['by a registry id', act('lock.unlock', '0123456789abcdef0123456789abcdef')],
    [
      'by a device action',
      { device_id: 'living_room_purifier', domain: 'lock', type: 'unlock', entity_id: 'ab12' },
    ],
    ['by an id that Hearth does not know', act('lock.unlock', 'lock.side_door')],
    ['by an unknown device', { action: 'lock.unlock', target: { device_id: 'gone' } }],
    ['by scene.apply', { action: 'scene.apply', data: { entities: { [DOOR]: 'unlocked' } } }],
    [
      'by scene.create',
      { action: 'scene.create', data: { scene_id: 'x', entities: { [DOOR]: { state: 'open' } } } },
    ],
    ['by a scene', { scene: 'scene.arrive' }],
    ['by another script', { action: 'script.welcome_home' }],
    ['by toggling a script', act('homeassistant.toggle', 'script.welcome_home')],
    ['by an automation', act('automation.trigger', 'automation.let_in')],
    ['in a choice', { choose: [{ conditions: [condition], sequence: [unlock] }] }],
    ['in a default', { choose: [], default: unlock }],
    ['in an else', { if: [condition], else: [unlock] }],
    ['in a loop', { repeat: { count: 2, sequence: [unlock] } }],
    ['in parallel', { parallel: [lampOn, { sequence: [{ delay: 5 }, unlock] }] }],
    ['after calling itself', { sequence: [{ action: 'script.test' }, unlock] }],
  ])('%s', async (_, action) => {
    place.demo.addGroup('group.doors', 'Doors', [DOOR]);
    place.demo.addScene('scene.arrive', 'Arrive', { [DOOR]: 'unlocked' });
    place.demo.addAutomation('automation.let_in', 'Let In', { triggers: [], actions: [unlock] });
    place.demo.add({ entity_id: 'lock.shed', name: 'Shed', state: 'locked', device: 'living_room_purifier' });
    const ruling = await script([action]);
    expect(ruling).toMatchObject({
      verdict: 'ask',
      approvers: 'admins',
      summary: expect.stringMatching(/(Unlock|Open) (Front Door|Shed)/),
    });
    expect((await script([action], [noLocks])).verdict).toBe('refuse');
  });
});

describe('what cannot be inspected is risky', () => {
  test.each<[string, unknown]>([
    ['a templated service', { action: '{{ what }}' }],
    [
      'templated data',
      { action: 'light.turn_on', target: { entity_id: 'light.hall_light' }, data: '{{ all }}' },
    ],
    ['a shell command', { action: 'shell_command.door' }],
    ['MQTT', { action: 'mqtt.publish', data: { topic: 'door' } }],
    ['Assist', { action: 'conversation.process', data: { text: 'turn off the front door' } }],
    ['an event', { event: 'open_sesame' }],
    ['an action of an unknown kind', { teleport: DOOR }],
  ])('%s', async (_, action) => {
    expect(await script([action])).toMatchObject({
      verdict: 'ask',
      summary: expect.stringContaining("can't see everything"),
    });
  });

  test('a scene with no definition is confirmed by an admin, unless it is allowed by name', async () => {
    place.demo.add({ entity_id: 'scene.hue', name: 'Hue', state: 'unknown', platform: 'hue' });
    expect(await (await under()).rule(admin, 'scene.turn_on', 'scene.hue')).toMatchObject({
      approvers: 'self',
    });
    const byKind = await under([{ effect: 'allow', target: { class: 'scene' } }]);
    const byName = await under([{ effect: 'allow', target: { entity: 'scene.hue' } }]);
    expect(await byKind.verdict(child, 'scene.turn_on', 'scene.hue')).toBe('ask');
    expect(await byName.verdict(child, 'scene.turn_on', 'scene.hue')).toBe('allow');
  });
});

describe('harmless routes need no approval', () => {
  test('only what is certain and lasting gets a receipt', async () => {
    const { verdict, steps } = await script([
      { action: 'notify.phone', data: { message: '{{ now() }}' } },
      { ...unlock, enabled: false },
      act('light.turn_on', 'light.floor_lamp', { brightness_pct: 30 }),
      act('switch.turn_on', 'switch.coffee_machine'),
      { delay: 60 },
      act('switch.turn_off', 'switch.coffee_machine'),
      lampOn,
    ]);
    expect(verdict).toBe('allow');
    expect(steps.filter(({ via }) => via)).toEqual([
      {
        entityId: 'light.floor_lamp',
        service: 'light.turn_on',
        data: { brightness_pct: 30 },
        via: 'script.test',
      },
    ]);
  });

  test('a guest who was granted a script gets its lights, but not its door', async () => {
    const granted: Sketch[] = [{ effect: 'allow', person: guest.id, target: { entity: 'script.test' } }];
    expect(await script([lampOn], granted, guest)).toMatchObject({ verdict: 'allow', summary: 'Run Test' });
    expect((await script([unlock], granted, guest)).verdict).toBe('ask');
  });
});

test('an unexposed lock counts, and is never named', async () => {
  place.demo.add({ entity_id: 'lock.vault', name: 'Vault', state: 'locked', exposed: false });
  place.demo.addGroup('lock.every_door', 'Every Door', ['lock.back_door', 'lock.vault']);
  const asked = await script([act('lock.unlock', 'lock.vault')]);
  const refused = await script([act('lock.unlock', 'lock.vault')], [noLocks]);
  const backDoorOnly = await under([{ effect: 'allow', target: { entity: 'lock.back_door' } }]);
  const group = await backDoorOnly.rule(child, 'lock.unlock', 'lock.every_door');
  expect([asked, refused, group].map(({ verdict }) => verdict)).toEqual(['ask', 'refuse', 'ask']);
  expect(asked.summary).toContain('may also unlock');
  expect(JSON.stringify([asked, refused, group])).not.toMatch(/vault/i);
});

test("a script's target is what Home Assistant says it is: a device with its children, less what it excludes", async () => {
  const hub = await testHome({
    home: {
      devices: [
        { id: 'hub', name: 'Hub' },
        { id: 'bolt', name: 'Bolt', parent: 'hub' },
      ],
      entities: [
        { entity_id: 'lock.shed', name: 'Shed', state: 'locked', device: 'bolt' },
        { entity_id: 'sensor.signal', name: 'Signal', state: '1', device: 'hub' },
      ],
    },
  });
  onTestFinished(() => hub.close());
  hub.demo.addScript('script.all', 'All', [{ action: 'lock.unlock', target: { device_id: 'hub' } }]);
  const target = { device_id: 'hub', exclude: { entity_id: 'lock.shed' } };
  hub.demo.addScript('script.some', 'Some', [{ action: 'lock.unlock', target }]);
  await hub.settled();
  const { rule, verdict } = await rightsOver(hub.home);
  expect(await rule(child, 'script.turn_on', 'script.all')).toMatchObject({
    verdict: 'ask',
    summary: expect.stringContaining('Shed'),
  });
  expect(await verdict(child, 'script.turn_on', 'script.some')).toBe('allow');
});

test('in a sweep, a harmless light does not clear the one after it', async () => {
  const triggers = [{ trigger: 'state', entity_id: 'light.table_lamp' }];
  place.demo.addAutomation('automation.let_in', 'Let In', { triggers, actions: [unlock] });
  const lights = ['light.floor_lamp', 'light.table_lamp', 'light.hall_light'];
  expect(await (await under()).verdict(child, 'light.turn_on', lights)).toBe('ask');
});

test('a cover group is as risky as the garage in it', async () => {
  place.demo.addGroup('cover.all', 'All Covers', ['cover.bedroom_blind', 'cover.garage_door']);
  const { verdict } = await under();
  expect(await verdict(child, 'cover.open_cover', 'cover.all')).toBe('ask');
  expect(await verdict(child, 'cover.close_cover', 'cover.all')).toBe('allow');
});

test.each([
  ['disarmed', 'home', 'allow'],
  ['armed_home', 'night', 'allow'],
  ['armed_night', 'away', 'allow'],
  ['armed_night', 'home', 'ask'],
  ['arming', 'home', 'ask'],
  ['pending', 'home', 'ask'],
  ['pending', 'away', 'ask'],
])('with the alarm %s, a child who arms it for %s gets: %s', async (state, mode, expected) => {
  const alarm = 'alarm_control_panel.alarm';
  place.demo.setState(alarm, state);
  expect(await (await under()).verdict(child, `alarm_control_panel.alarm_arm_${mode}`, alarm)).toBe(expected);
});

describe('wiring', () => {
  test.each([
    ['lock.gate', { entity_id: 'switch.relay' }, 'ask allow'],
    ['lock.gate', { entity_id: 'switch.relay', invert: true }, 'allow ask'],
    ['cover.gate', { entity_id: 'switch.relay' }, 'ask allow'],
    ['lock.gate', { entity_id: 'switch.aquarium' }, 'allow allow'],
    ['lock.relay', undefined, 'ask ask'],
  ])('the switch behind %s (%j), on and off: %s', async (entity_id, definition, expected) => {
    const wrapper = {
      entity_id,
      name: 'Gate',
      platform: 'switch_as_x',
      attributes: { device_class: 'gate' },
    };
    place.demo.add({ entity_id: 'switch.relay', name: 'Relay', state: 'off' });
    place.demo.add({ ...wrapper, state: 'unknown', definition });
    const { verdict } = await under();
    const verdicts = ['switch.turn_on', 'switch.turn_off'].map((service) =>
      verdict(child, service, 'switch.relay'),
    );
    expect((await Promise.all(verdicts)).join(' ')).toBe(expected);
  });

  test.each([
    ['button.unlatch', 'press', {}],
    ['switch.auto_lock', 'turn_on', {}],
    ['select.lock_mode', 'select_option', { option: 'passage' }],
    ['number.relock_after', 'set_value', { value: 0 }],
  ])("%s on a lock's own device is risky", async (id, service, data) => {
    const device = 'bedroom_purifier';
    place.demo.add({ entity_id: 'lock.shed', name: 'Shed', state: 'locked', device });
    place.demo.add({ entity_id: id, name: 'Control', state: 'off', device });
    expect(await (await under()).verdict(child, `${domainOf(id)}.${service}`, { entity_id: id, data })).toBe(
      'ask',
    );
  });

  const guestMode = { condition: 'state', entity_id: 'input_boolean.guest_mode', state: 'on' };
  test.each<[string, unknown[], string]>([
    ['unlocks after checking it', [guestMode, unlock], 'ask'],
    ['unlocks in a branch on it', [{ choose: [{ conditions: [guestMode], sequence: [unlock] }] }], 'ask'],
    [
      'unlocks on a template of it',
      [{ if: "{{ is_state('input_boolean.guest_mode', 'on') }}", else: [unlock] }],
      'ask',
    ],
    ['only lights a lamp on it', [guestMode, lampOn, { action: 'mqtt.publish' }], 'allow'],
    ['unlocks and merely sets it', [unlock, act('input_boolean.turn_on', guestMode.entity_id)], 'allow'],
  ])('a helper, where the doorbell sets off an automation that %s', async (_, actions, expected) => {
    const triggers = [{ trigger: 'state', entity_id: 'binary_sensor.doorbell', to: 'on' }];
    place.demo.addAutomation('automation.ring', 'Ring', { triggers, actions });
    expect(await (await under()).verdict(child, 'input_boolean.turn_on', guestMode.entity_id)).toBe(expected);
  });

  test('an automation that waits for a group waits for its members', async () => {
    place.demo.addGroup('light.lamps', 'Lamps', ['light.floor_lamp', 'light.table_lamp']);
    const triggers = [{ trigger: 'state', entity_id: 'light.lamps', to: 'on' }];
    place.demo.addAutomation('automation.let_in', 'Let In', { triggers, actions: [unlock] });
    const { verdict } = await under();
    expect(await verdict(child, 'light.turn_on', 'light.table_lamp')).toBe('ask');
    expect(await verdict(child, 'light.turn_on', 'light.hall_light')).toBe('allow');
  });

  const whenLit = { trigger: 'state', entity_id: 'light.hall_light' };
  const doorbell = { trigger: 'state', entity_id: 'binary_sensor.doorbell' };
  const isLit = { condition: 'state', entity_id: 'light.hall_light', state: 'on' };
  test.each<[string, object, string]>([
    ['has a trigger of an unknown kind', { triggers: { trigger: 'acme.knock' } }, 'ask'],
    ['has a condition of an unknown kind', { conditions: { condition: 'acme.is_calm' } }, 'ask'],
    ['waits for a tag', { triggers: { trigger: 'tag', tag_id: 'fob' } }, 'allow'],
    ['waits for a keypad on MQTT', { triggers: { trigger: 'mqtt', topic: 'keypad' } }, 'allow'],
    [
      'counts the people at home',
      { triggers: { trigger: 'template', value_template: '{{ states.person | count }}' } },
      'allow',
    ],
    ['then switches the light if it is off', { actions: [unlock, { if: isLit, else: lampOn }] }, 'allow'],
    ['calls a templated service', { triggers: whenLit, actions: { action: '{{ what }}' } }, 'ask'],
    [
      'runs a command for the gate',
      { triggers: whenLit, actions: { action: 'shell_command.open_gate' } },
      'ask',
    ],
    [
      'is all templates, with no word of a door',
      {
        triggers: { trigger: 'template', value_template: '{{ states(x) }}' },
        actions: { action: '{{ y }}' },
      },
      'allow',
    ],
    [
      'switches a light either way',
      { triggers: whenLit, actions: act('light.turn_{{ x }}', 'light.table_lamp') },
      'allow',
    ],
    [
      'switches a templated light',
      { triggers: whenLit, actions: act('light.turn_on', '{{ lamp }}') },
      'allow',
    ],
  ])('a light, where the doorbell automation %s', async (_, parts, expected) => {
    place.demo.addAutomation('automation.ring', 'Ring', {
      triggers: [doorbell],
      actions: [unlock],
      ...parts,
    });
    expect(await (await under()).verdict(child, 'light.turn_on', 'light.hall_light')).toBe(expected);
  });

  test('locking up asks only when an automation waits for it and opens something', async () => {
    const conditions = [{ condition: 'state', entity_id: DOOR, state: 'locked' }];
    place.demo.addAutomation('automation.a', 'A', { triggers: [doorbell], conditions, actions: [unlock] });
    const triggers = [{ trigger: 'state', entity_id: 'cover.garage_door', to: 'closed' }];
    place.demo.addAutomation('automation.b', 'B', { triggers, actions: [unlock] });
    const { verdict } = await under();
    expect(await verdict(child, 'lock.lock', DOOR)).toBe('allow');
    expect(await verdict(child, 'cover.close_cover', 'cover.garage_door')).toBe('ask');
  });

  test('a template light may do anything, until an admin says that it lets nobody in', async () => {
    place.demo.add({ entity_id: 'light.made', name: 'Made', state: 'off', platform: 'template' });
    const { verdict, world } = await under();
    expect(await verdict(child, 'light.turn_on', 'light.made')).toBe('ask');
    world.waysIn.set('light.made', false);
    expect(await verdict(child, 'light.turn_on', 'light.made')).toBe('allow');
  });

  test('a helper gets the decision of the automation it sets off, in that direction only', async () => {
    const triggers = [{ trigger: 'state', entity_id: 'input_boolean.guest_mode', to: 'on' }];
    const { verdict } = await under();
    expect(await verdict(child, 'input_boolean.turn_on', 'input_boolean.guest_mode')).toBe('allow');
    place.demo.addAutomation('automation.let_in', 'Let In', { triggers, actions: [unlock] });
    await place.settled();
    expect(await verdict(child, 'input_boolean.turn_on', 'input_boolean.guest_mode')).toBe('ask');
    expect(await verdict(child, 'input_boolean.turn_off', 'input_boolean.guest_mode')).toBe('allow');
    place.demo.setState('automation.let_in', 'off');
    await place.settled();
    expect(await verdict(child, 'input_boolean.turn_on', 'input_boolean.guest_mode')).toBe('allow');
    expect(await verdict(admin, 'automation.turn_on', 'automation.let_in')).toBe('ask');
  });

  test('a light stays ordinary under an automation, unless that unlocks', async () => {
    const on = (id: string) => [{ trigger: 'template', value_template: `{{ states.${id}.state == 'on' }}` }];
    place.demo.addAutomation('automation.a', 'A', {
      triggers: on('light.hall_light'),
      actions: [{ action: 'mqtt.publish' }],
    });
    place.demo.addAutomation('automation.b', 'B', { triggers: on('light.garage_light'), actions: [unlock] });
    const { verdict } = await under();
    expect(await verdict(child, 'light.turn_on', 'light.hall_light')).toBe('allow');
    expect(await verdict(child, 'light.turn_on', 'light.garage_light')).toBe('ask');
  });
});

describe('ruling again on approved steps', () => {
  const approved = [unlock, { delay: 1 }, lampOn, { action: 'shell_command.chime' }];
  test.each<[string, unknown[], string]>([
    ['the same', approved, 'ask'],
    ['less', [lampOn], 'allow'],
    ['another door', [...approved, act('lock.unlock', 'lock.back_door')], 'refuse'],
    ['another command', [...approved, { action: 'shell_command.gate' }], 'refuse'],
  ])('a script that now does %s', async (_, sequence, expected) => {
    const { steps } = await script(approved);
    place.demo.addScript('script.test', 'Test', sequence);
    const again = await (await under()).rule(child, 'light.turn_on', 'all', {
      steps: JSON.parse(JSON.stringify(steps)),
    });
    expect(again.verdict).toBe(expected);
    expect(again.steps.filter(({ via }) => !via).map(({ entityId }) => entityId)).toEqual(
      expected === 'refuse' ? [] : ['script.test'],
    );
  });

  test('a rule made meanwhile refuses them, with no hint on the bus', async () => {
    const { rule, verdict, world } = await under();
    const { steps } = await rule(child, 'lock.unlock', DOOR);
    world.rules = [noLocks];
    expect(await verdict(child, 'lock.unlock', DOOR, { steps })).toBe('refuse');
  });
});

describe('what is kept between rulings', () => {
  const waitingFor = (entity_id: string) => ({
    triggers: [{ trigger: 'state', entity_id }],
    actions: [unlock],
  });

  test('follows a group that gains a member', async () => {
    place.demo.addGroup('group.signal', 'Signal', ['light.floor_lamp']);
    place.demo.addAutomation('automation.test', 'Test', waitingFor('group.signal'));
    const { verdict } = await under();
    expect(await verdict(child, 'light.turn_on', 'light.table_lamp')).toBe('allow');
    place.demo.setState('group.signal', 'off', { entity_id: ['light.floor_lamp', 'light.table_lamp'] });
    await place.settled();
    expect(await verdict(child, 'light.turn_on', 'light.table_lamp')).toBe('ask');
  });

  test('follows an automation that is switched on', async () => {
    place.demo.addAutomation('automation.test', 'Test', waitingFor('light.table_lamp'));
    place.demo.setState('automation.test', 'off');
    const { verdict } = await under();
    expect(await verdict(child, 'light.turn_on', 'light.table_lamp')).toBe('allow');
    place.demo.setState('automation.test', 'on');
    await place.settled();
    expect(await verdict(child, 'light.turn_on', 'light.table_lamp')).toBe('ask');
  });
});
