import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { directionOf, isRisky, services } from '../../../home/actions/services.ts';
import { planSteps } from '../../../home/actions/steps.ts';
import { entity, homeOf } from './fixed-home.ts';

const [kitchen, hall] = [{ areaId: 'kitchen' }, { areaId: 'hall' }];
const limits = { min_temp: 16, max_temp: 28, target_temp_step: 0.5 };
const home = homeOf(
  entity('light.kitchen', 'Kitchen Light', 'on', { brightness: 90 }, { ...kitchen, aliases: ['厨房灯'] }),
  entity('light.hall', 'Lamp', 'off', {}, { ...hall, labels: ['night'] }),
  entity('light.attic', 'Lamp', 'on', { supported_color_modes: ['onoff'] }, { areaId: 'attic' }),
  entity('light.secret', 'Secret Light', 'on', {}, { ...kitchen, exposed: false }),
  entity('switch.kettle', 'Kettle', 'on', {}, kitchen),
  entity('switch.led', 'Status LED', 'on', {}, { ...kitchen, category: 'config' }),
  entity('automation.night', 'Night', 'on', {}, kitchen),
  entity('lock.front', 'Front Door', 'locked', {}, { ...hall, deviceId: 'd1' }),
  entity('cover.garage', 'Garage', 'closed', {}, { deviceClass: 'garage' }),
  entity('cover.blind', 'Blind', 'open', { current_position: 90 }),
  entity('alarm_control_panel.house', 'Alarm', 'armed_away'),
  entity('climate.bed', 'Thermostat', 'heat', {
    ...limits,
    temperature: 27,
    hvac_modes: ['off', 'heat', 'fan_only'],
  }),
  entity('climate.range', 'Heat Pump', 'heat_cool', { ...limits, target_temp_low: 18, target_temp_high: 24 }),
  entity('fan.desk', 'Desk Fan', 'on', { percentage: 33, percentage_step: 100 / 3 }),
  entity('media_player.tv', 'TV', 'playing', { volume_level: 0.3 }),
  entity('script.wake', 'Wake', 'off'),
  entity('sensor.heat', 'Heat', '20'),
  entity('group.all', 'Everything', 'on', {
    entity_id: ['group.all', 'light.hall', 'lock.front', 'light.secret'],
  }),
);

function plan(name: string, args: object) {
  const [domain, service] = name.split('.');
  return planSteps(home, ({ exposed }) => exposed, { domain, service, ...args });
}

const told = (name: string, args: object) =>
  plan(name, args).steps?.map(({ service, entityId }) => `${service} ${entityId}`);

describe('targets', () => {
  test.each([
    { entity_id: 'LOCK.Front' },
    { entity_id: ' lock.front, lock.front ' },
    { entity_id: 'ALL' },
    { entity_id: 'front door' },
    { entity_id: 'group.all' },
    { entity_id: '', data: { entity_id: ['lock.front'] } },
    { data: { target: { area_id: 'hall' } } },
    { service_data: { device_id: 'd1' } },
    { target: { floor_id: 'Downstairs' } },
    { entity_id: 'lock.front', area: '', floor: null },
  ])('%j reaches the lock and nothing else', (args) => {
    expect(told('lock.unlock', args)).toEqual(['lock.unlock lock.front']);
  });

  test.each([{}, { entity_id: [] }, { entity_id: 'none' }, { entity_id: ' ', area: '', floor: null }])(
    '%j is never widened',
    (args) => expect(plan('light.turn_off', args).failure?.message).toMatch(/No target/),
  );

  test('a place narrows "all" and settles namesakes', () => {
    expect(told('light.turn_off', { entity_id: 'all', area: '厨房' })).toEqual([
      'light.turn_off light.kitchen',
    ]);
    expect(told('light.turn_on', { entity_id: 'Lamp', label: 'Night' })).toEqual([
      'light.turn_on light.hall',
    ]);
    expect(plan('light.turn_on', { entity_id: 'Lamp' }).failure?.message).toMatch(/light.hall.*light.attic/);
  });

  test('"everything" in a room is its appliances, not its automations or settings', () => {
    const args = { area_id: 'kitchen' };
    expect(told('homeassistant.turn_off', args)).toEqual([
      'light.turn_off light.kitchen',
      'switch.turn_off switch.kettle',
    ]);
    expect(plan('light.turn_off', args).bulk).toBe(true);
    expect(plan('light.turn_off', { entity_id: '厨房灯' }).bulk).toBe(false);
  });

  test('a wrong id gets the nearest ones, and a hidden one reads as a wrong one', () => {
    expect(plan('light.turn_on', { entity_id: 'light.kitchn' }).failure?.message).toContain('light.kitchen');
    expect(plan('light.turn_on', { entity_id: 'light.secre' }).failure?.message).not.toContain(
      'light.secret',
    );
    expect(plan('light.turn_on', { entity_id: 'light.secret' }).failure?.message).toMatch(/^There is no/);
    expect(plan('light.turn_on', { entity_id: ['light.hall', 'light.nope'] }).steps).toBeUndefined();
  });
});

describe('services', () => {
  test.each([
    ['light.toggle', 'light.kitchen', 'light.turn_off'],
    ['homeassistant.toggle', 'cover.garage', 'cover.open_cover'],
    ['cover.turn_on', 'cover.blind', 'cover.open_cover'],
    ['cover.close', 'cover.garage', 'cover.close_cover'],
    ['light.turn_off', 'switch.kettle', 'switch.turn_off'],
    ['media_player.media_play_pause', 'media_player.tv', 'media_player.media_pause'],
    ['script.wake', 'script.wake', 'script.turn_on'],
  ])('%s on %s is %s', (name, entity_id, meant) => {
    expect(told(name, { entity_id })).toEqual([`${meant} ${entity_id}`]);
  });

  test.each([
    ['lock.turn_on', 'lock.front'],
    ['homeassistant.turn_off', 'lock.front'],
    ['lock.toggle', 'lock.front'],
    ['cover.open', 'lock.front'],
    ['cover.turn_on', 'cover.garage'],
    ['cover.open', 'cover.garage'],
    ['homeassistant.restart', 'light.hall'],
    ['mqtt.publish', 'light.hall'],
    ['scene.create', 'light.hall'],
    ['light.turn_on', 'sensor.heat'],
    ['constructor.constructor', 'light.hall'],
  ])('%s on %s is refused', (name, entity_id) => {
    expect(plan(name, { entity_id }).failure?.kind).toBe('bad_input');
  });

  test('scene.apply becomes the steps that it stands for', () => {
    const entities = { 'lock.front': 'unlocked', 'light.hall': { state: true, brightness: 51 } };
    expect(plan('scene.apply', { data: { entities } }).steps).toEqual([
      { entityId: 'lock.front', service: 'lock.unlock', data: {} },
      { entityId: 'light.hall', service: 'light.turn_on', data: { brightness: 51 } },
    ]);
  });

  test.each([
    ['lock.open', 'lock.front', {}, 'unlock', true],
    ['lock.lock', 'lock.front', {}, 'lock', false],
    ['cover.set_cover_position', 'cover.garage', { position: 5 }, 'open', true],
    ['cover.set_cover_position', 'cover.garage', { position: 0 }, 'close', false],
    ['cover.stop_cover', 'cover.garage', {}, 'adjust', true],
    ['cover.open_cover', 'cover.blind', {}, 'open', false],
    ['alarm_control_panel.alarm_disarm', 'alarm_control_panel.house', {}, 'disarm', true],
    ['alarm_control_panel.alarm_arm_home', 'alarm_control_panel.house', {}, 'disarm', true],
    ['alarm_control_panel.alarm_arm_vacation', 'alarm_control_panel.house', {}, 'arm', false],
    ['climate.set_hvac_mode', 'climate.bed', { hvac_mode: 'off' }, 'off', false],
  ])('%s on %s with %j goes %s, risky: %s', (service, entityId, data, direction, risky) => {
    const [step, target] = [{ service, entityId, data }, home.entities.get(entityId)];
    expect([directionOf(step, target), isRisky(step, target)]).toEqual([direction, risky]);
  });

  test('every inverse is in the catalogue', () => {
    expect([...services.values()].filter(({ inverse }) => inverse && !services.has(inverse))).toEqual([]);
  });
});

describe('values', () => {
  test.each([
    ['light.turn_on', 'light.kitchen', { brightness_step_pct: 10 }, { brightness_pct: 45 }],
    ['light.turn_on', 'light.kitchen', { brightness_step_pct: '-80' }, { brightness_pct: 1 }],
    ['light.turn_on', 'light.hall', { brightness: '40%', effect: null }, { brightness_pct: 40 }],
    ['climate.set_temperature', 'climate.bed', { temperature_step: 2 }, { temperature: 28 }],
    [
      'climate.set_temperature',
      'climate.range',
      { temperature_step: -1 },
      { target_temp_low: 17, target_temp_high: 23 },
    ],
    ['climate.set_hvac_mode', 'climate.bed', { hvac_mode: 'Fan only' }, { hvac_mode: 'fan_only' }],
    ['fan.turn_on', 'fan.desk', { percentage_step: 10 }, { percentage: 66 }],
    ['media_player.volume_set', 'media_player.tv', { volume_pct: '45' }, { volume_level: 0.45 }],
    ['media_player.volume_down', 'media_player.tv', {}, { volume_level: 0.2 }],
    ['cover.set_cover_position', 'cover.blind', { position_step: 25 }, { position: 100 }],
  ])('%s on %s with %j sends %j', (name, entity_id, data, sent) => {
    expect(plan(name, { entity_id, data }).steps?.[0]?.data).toEqual(sent);
  });

  test.each([
    ['climate.set_temperature', 'climate.bed', { temperature: 70 }, /from 16 to 28/],
    ['climate.set_temperature', 'climate.bed', {}, /needs data.temperature/],
    ['climate.turn_on', 'climate.bed', { temperature: 20 }, /Use service set_temperature/],
    ['climate.set_hvac_mode', 'climate.bed', { hvac_mode: 'cool' }, /off, heat, fan_only/],
    ['media_player.volume_set', 'media_player.tv', { volume_level: 45 }, /volume_pct/],
    ['light.turn_on', 'light.attic', { brightness_pct: 20 }, /does not support/],
    ['light.turn_on', 'light.hall', { glow: 1 }, /It takes brightness_pct/],
  ])('%s on %s with %j says what to change', (name, entity_id, data, advice) => {
    expect(plan(name, { entity_id, data }).failure?.message).toMatch(advice);
  });
});

test('whatever the arguments, steps are catalogued, visible and free of targets', () => {
  const word = fc.constantFrom('all', 'hall', '', '__proto__', 'toString', ...home.entities.keys());
  const value = fc.oneof(word, fc.array(word), fc.jsonValue({ maxDepth: 1 }));
  const key = fc.constantFrom(
    'entity_id',
    'area_id',
    'target',
    'entities',
    'brightness',
    'temperature_step',
    'valueOf',
  );
  const fields = fc.dictionary(key, value, { maxKeys: 2 });
  const name = fc.constantFrom('homeassistant.toggle', 'scene.apply', 'cover.turn_on', ...services.keys());
  const property = fc.property(name, value, fields, (service, entity_id, data) => {
    for (const step of plan(service, { entity_id, data }).steps ?? []) {
      expect(home.entities.get(step.entityId)?.exposed).toBe(true);
      expect(Object.keys(services.get(step.service)?.data ?? {})).toEqual(
        expect.arrayContaining(Object.keys(step.data)),
      );
      expect(step.service.split('.')[0]).toBe(step.entityId.split('.')[0]);
    }
  });
  fc.assert(property, { seed: 4, numRuns: 1000 });
});
