import { z } from 'zod';
import type { Entity } from '../../core/home.ts';
import { cannot } from '../actions/plan-error.ts';
import { clamp, numberOf } from '../amounts.ts';
import type { Data, Kind } from './kind.ts';
import { wholeDomain } from './parts/classes.ts';
import { switched } from './parts/meanings.ts';
import { OSCILLATES, SWINGING, starting } from './parts/orders.ts';
import {
  call,
  listed,
  percent,
  pick,
  sets,
  setters,
  showsAsState,
  startsOrStops,
  supports,
  switchable,
  without,
  word,
} from './parts/services.ts';
import { setpoint, temperatureCalls, temperatureStep } from './parts/temperature.ts';

const CAN = { target: 1, range: 2, humidity: 4, fan: 8, preset: 16, swing: 32, off: 128, on: 256 };
/** In the order in which Home Assistant itself picks one to turn a thermostat on. */
const MODES = ['heat_cool', 'heat', 'cool', 'auto', 'dry', 'fan_only'];
const RANGE = ['target_temp_low', 'target_temp_high'] as const;

/** A thermostat that keeps a range takes both of its ends, and no single temperature. */
function fitTemperature(data: Data, entity: Entity): Data {
  const { attributes, state } = entity;
  const [low, high] = RANGE.map((key) => numberOf(attributes[key]));
  const wanted = numberOf(data.temperature);
  const mode = data.hvac_mode ?? state;
  if (wanted === undefined) {
    if (!supports(entity, CAN.range))
      throw cannot(entity, 'one_temperature', 'takes one temperature, and no range.');
    return ends(entity, data, data.target_temp_low ?? low, data.target_temp_high ?? high);
  }
  const hasTarget = attributes.temperature != null;
  const keepsRange = low !== undefined && !hasTarget && (mode === state || mode === 'heat_cool');
  if (supports(entity, CAN.target) && !keepsRange) return without(data, [...RANGE]);
  if (low === undefined || high === undefined) return ends(entity, data, low, high);
  const width = high - low;
  const below = mode === 'heat' ? 0 : mode === 'cool' ? width : width / 2;
  const notch = numberOf(attributes.target_temp_step) || 0.5;
  const from = clamp(
    Math.round((wanted - below) / notch) * notch,
    attributes.min_temp,
    Number(attributes.max_temp) - width,
  );
  return ends(entity, data, from, clamp(from + width, from, attributes.max_temp));
}

function ends(entity: Entity, data: Data, low: unknown, high: unknown): Data {
  if (Number(low) <= Number(high))
    return { ...pick(data, 'hvac_mode'), target_temp_low: low, target_temp_high: high };
  throw cannot(
    entity,
    'two_temperatures',
    'keeps a range. Give target_temp_low, and a higher target_temp_high.',
  );
}

/** Makers name their own swing modes, and many are fixed positions. The likeliest come first. */
const SWINGS = [
  /^(on|swing|开启?)$/i,
  /^(both|3d|all|上下左右)/i,
  /^(vertical|上下)/i,
  /^(horizontal|左右)/i,
  /swing|range_?full|[扫摆]风/i,
];
const STILL = /off|stop|fixed|关|停|固定/i;

function swingMode(swings: boolean, entity: Entity): string {
  const modes = listed(entity, 'swing_modes').filter((mode) => STILL.test(mode) !== swings);
  const fitting = swings ? SWINGS.flatMap((name) => modes.filter((mode) => name.test(mode))) : modes;
  const mode = fitting.find((each) => each === entity.attributes.swing_mode) ?? fitting[0];
  if (mode) return mode;
  const offered = listed(entity, 'swing_modes').join(', ');
  throw cannot(entity, 'do', offered ? `needs set_swing_mode, with one of: ${offered}.` : 'cannot swing.');
}

export const climate: Kind = {
  domains: ['climate'],
  classes: {
    climate: { ...wholeDomain('climate'), impliedBy: ['temperature', 'target_temperature'] },
    air_conditioner: { parent: 'climate', named: ['climate', 'switch'], loose: true },
    heater: { parent: 'climate', named: ['climate', 'switch'], loose: true },
  },
  // A thermostat that can only heat is "the heating".
  classesOf(entity) {
    const modes = listed(entity, 'hvac_modes');
    if (modes.includes('heat') === modes.includes('cool')) return [];
    return [modes.includes('heat') ? 'heater' : 'air_conditioner'];
  },
  appliance: true,
  readsRoom: true,
  thermal: true,

  meanings: { ...switched(MODES), mainly: { on: MODES, off: ['off'], heating: ['heat'], cooling: ['cool'] } },
  readings: {
    temperature: 'current_temperature',
    target_temperature: 'temperature',
    humidity: 'current_humidity',
    fan_speed: 'fan_mode',
    preset: 'preset_mode',
  },
  ranges: { target_temperature: [...RANGE] },
  chief: 'target_temperature',
  essentials: ['current_temperature', 'temperature', ...RANGE],

  services: {
    ...switchable({ feature: CAN.on }, { feature: CAN.off }),
    set_temperature: sets(
      { temperature: z.number(), target_temp_low: z.number(), target_temp_high: z.number() },
      { feature: CAN.target | CAN.range, data: { hvac_mode: word } },
    ),
    set_hvac_mode: sets({ hvac_mode: word }),
    set_fan_mode: sets({ fan_mode: word }, { feature: CAN.fan }),
    set_preset_mode: sets({ preset_mode: word }, { feature: CAN.preset }),
    set_swing_mode: sets({ swing_mode: word }, { feature: CAN.swing }),
    set_humidity: sets({ humidity: percent }, { feature: CAN.humidity }),
  },
  fields: {
    ...Object.fromEntries(['temperature', ...RANGE].map((key) => [key, setpoint(key)])),
    hvac_mode: { aka: ['mode'], choices: 'hvac_modes', shows: showsAsState },
    preset_mode: { choices: 'preset_modes', about: 'preset' },
    fan_mode: { choices: 'fan_modes', about: 'fan_speed' },
    swing_mode: { choices: 'swing_modes' },
    humidity: { limits: ['min_humidity', 'max_humidity'] },
  },
  steps: { temperature_step: temperatureStep },
  usage: 'set_temperature {temperature}, set_hvac_mode {hvac_mode}',
  moreUsage: 'oscillate (to swing), stop_oscillating',
  settle({ service, data }, entity) {
    const swings = OSCILLATES.get(service);
    if (swings === undefined) return undefined;
    const swing_mode = swingMode(swings && String(data.oscillating) !== 'false', entity);
    return call('set_swing_mode', { swing_mode, ...without(data, ['oscillating']) });
  },
  fit({ service, data }, entity) {
    if (
      service === 'set_temperature' &&
      entity.state !== 'unavailable' &&
      supports(entity, CAN.target | CAN.range)
    ) {
      return call(service, fitTemperature(data, entity));
    }
    const lacks = (name: 'on' | 'off'): boolean => service === `turn_${name}` && !supports(entity, CAN[name]);
    const wanted = lacks('off')
      ? ['off']
      : lacks('on')
        ? [entity.state, ...MODES].filter((mode) => mode !== 'off')
        : [];
    const mode = wanted.find((each) =>
      listed(entity, 'hvac_modes').length > 0 ? listed(entity, 'hvac_modes').includes(each) : each === 'off',
    );
    return mode ? call('set_hvac_mode', { hvac_mode: mode }) : undefined;
  },

  verbs: SWINGING,
  setting(order, entity, home) {
    const { mode, attribute } = order;
    if (mode && attribute === 'preset') return [call('set_hvac_mode', { hvac_mode: mode })];
    return temperatureCalls(
      order,
      entity,
      home,
      mode ? [call('set_hvac_mode', { hvac_mode: mode })] : starting(order, entity),
    );
  },
  // "Heating on", said of what can also cool, sets a mode.
  asCalled(order, said, own) {
    if (order.mode || order.choice || (order.verb !== 'on' && order.verb !== 'open')) return undefined;
    const isOnly = (name: string): boolean => said.includes(name) && !own.has(name);
    return { ...order, mode: isOnly('heater') ? 'heat' : isOnly('air_conditioner') ? 'cool' : undefined };
  },

  settings: ['temperature', ...RANGE, 'fan_mode', 'preset_mode', 'swing_mode', 'humidity'],
  context: ['target_temp_step'],
  restore: ({ state, attributes }) => [
    call('set_hvac_mode', { hvac_mode: state }),
    call(
      'set_temperature',
      attributes.temperature == null ? pick(attributes, ...RANGE) : pick(attributes, 'temperature'),
    ),
    ...setters(attributes, {
      set_fan_mode: 'fan_mode',
      set_preset_mode: 'preset_mode',
      set_swing_mode: 'swing_mode',
      set_humidity: 'humidity',
    }),
  ],

  direction: ({ data }, state) => startsOrStops(data.hvac_mode, 'off', state),
};
