import type { z } from 'zod';
import type { Entity, Step } from '../../core/home.ts';
import { PlanError } from './plan-error.ts';
import { type Service, services, servicesOf } from './services.ts';

type Data = Step['data'];

/** Relative keys, and the service that each domain takes them with. */
export const RELATIVE: Record<string, Record<string, string>> = {
  brightness_step_pct: { light: 'turn_on' },
  temperature_step: { climate: 'set_temperature', water_heater: 'set_temperature' },
  percentage_step: { fan: 'set_percentage' },
  volume_step_pct: { media_player: 'volume_set' },
  position_step: { cover: 'set_cover_position', valve: 'set_valve_position' },
};

/** The attributes that hold a key's least and greatest value. */
const LIMITS: Record<string, [string, string]> = {
  temperature: ['min_temp', 'max_temp'],
  target_temp_low: ['min_temp', 'max_temp'],
  target_temp_high: ['min_temp', 'max_temp'],
  humidity: ['min_humidity', 'max_humidity'],
  value: ['min', 'max'],
};

/** The attribute that lists a key's choices. */
const CHOICES: Record<string, string> = {
  hvac_mode: 'hvac_modes',
  fan_mode: 'fan_modes',
  preset_mode: 'preset_modes',
  swing_mode: 'swing_modes',
  mode: 'available_modes',
  operation_mode: 'operation_list',
  source: 'source_list',
  sound_mode: 'sound_mode_list',
  effect: 'effect_list',
  fan_speed: 'fan_speed_list',
  option: 'options',
};

/** What models write for a key, by the key that a service takes. Each means the same amount in the same unit. */
const OTHER_NAMES: Record<string, string[]> = {
  position: ['percentage', 'percent', 'position_pct', 'current_position'],
  percentage: ['percent', 'speed_pct'],
  brightness_pct: ['percentage', 'percent'],
  color_name: ['color', 'colour'],
  temperature: ['target_temperature'],
  hvac_mode: ['mode'],
  item: ['name', 'task', 'summary', 'text'],
};

/** Reads 21, "21" and "40%". */
export function numberOf(value: unknown): number | undefined {
  if (typeof value === 'number') return Number.isFinite(value) ? value : undefined;
  const digits = typeof value === 'string' && /^\s*([+-]?\d*\.?\d+)\s*[%°]?\s*$/.exec(value)?.[1];
  return digits ? Number(digits) : undefined;
}

export function brightnessPercent(brightness: number): number {
  return brightness > 0 ? Math.max(1, Math.round(brightness / 2.55)) : 0;
}

/** It counts up, as an energy meter does, and is read by its change. */
export function isMeter({ attributes }: Entity): boolean {
  return String(attributes.state_class).startsWith('total');
}

function clamp(value: number, min: unknown, max: unknown): number {
  const within = Math.min(numberOf(max) ?? Infinity, Math.max(numberOf(min) ?? -Infinity, value));
  return Math.round(within * 100) / 100;
}

/** Moves at least one notch, or a small change would round back to where it began. */
function notched(from: number, by: number, notch: number): number {
  const notches = Math.sign(by) * Math.max(1, Math.round(Math.abs(by) / notch));
  return (Math.round(from / notch) + notches) * notch;
}

/** Empty when the present value is not known. */
function moved(key: string, by: number, { state, attributes }: Entity): Data {
  const from = (name: string, move: (value: number) => number, as = name): Data => {
    const value = numberOf(attributes[name]);
    return value === undefined ? {} : { [as]: move(value) };
  };
  const isOff = state === 'off';
  switch (key) {
    case 'brightness_step_pct':
      if (isOff) return { brightness_pct: clamp(by, 0, 100) };
      return from('brightness', (now) => clamp(brightnessPercent(now) + by, 1, 100), 'brightness_pct');
    case 'percentage_step': {
      const notch = numberOf(attributes.percentage_step) || 1;
      const move = (now: number): number =>
        Math.floor(clamp(notched(now, by, notch), isOff ? 0 : notch, 100));
      return isOff ? { percentage: move(0) } : from('percentage', move);
    }
    case 'volume_step_pct':
      return from('volume_level', (now) => clamp(now + by / 100, 0, 1));
    case 'position_step':
      return from('current_position', (now) => clamp(now + by, 0, 100), 'position');
    default: {
      const notch = numberOf(attributes.target_temp_step);
      const move = (now: number): number =>
        clamp(notch ? notched(now, by, notch) : now + by, attributes.min_temp, attributes.max_temp);
      const single = from('temperature', move);
      if ('temperature' in single) return single;
      return { ...from('target_temp_low', move), ...from('target_temp_high', move) };
    }
  }
}

function absolute(data: Data, entity: Entity): Data {
  const entries = Object.entries(data).flatMap(([key, value]): [string, unknown][] => {
    if (key === 'brightness' && String(value).includes('%')) return [['brightness_pct', value]];
    const isRelative = Object.hasOwn(RELATIVE, key) && RELATIVE[key]?.[entity.domain];
    if (key !== 'volume_pct' && !isRelative) return [[key, value]];
    const amount = numberOf(value);
    if (amount === undefined) throw new PlanError(`${key} must be a number.`);
    if (!isRelative) return [['volume_level', amount / 100]];
    const values = Object.entries(moved(key, amount, entity));
    if (values.length > 0 || entity.state === 'unavailable') return values;
    throw new PlanError(`${entity.id} reports no value for ${key} to start from. Give an absolute value.`, {
      key: 'step',
      values: { name: entity.name },
    });
  });
  return Object.fromEntries(entries);
}

/** The value as given if the schema takes it, else its first lossless reading that the schema takes. */
function coerced(key: string, value: unknown, schema: z.ZodType): unknown {
  const truth = { true: true, on: true, false: false, off: false }[String(value).toLowerCase()];
  const numbers = (Array.isArray(value) ? value : (String(value).match(/[\d.]+/g) ?? [])).map(numberOf);
  const text = typeof value === 'number' ? String(value) : undefined;
  const reading = [value, numberOf(value), truth, text, numbers].find((one) => schema.safeParse(one).success);
  if (reading !== undefined) return reading;
  const [issue] = schema.safeParse(numberOf(value) ?? value).error?.issues ?? [];
  const hint = key === 'volume_level' ? ' For percent, use volume_pct.' : '';
  throw new PlanError(`${key}: ${issue?.message}.${hint}`, { key: 'value', values: {} });
}

function withinLimits(key: string, value: unknown, { id, name, attributes }: Entity): unknown {
  if (key === 'color_temp_kelvin') {
    return clamp(Number(value), attributes.min_color_temp_kelvin, attributes.max_color_temp_kelvin);
  }
  const [min, max] = (LIMITS[key] ?? []).map((limit) => numberOf(attributes[limit]));
  if (typeof value === 'number' && min !== undefined && max !== undefined && (value < min || value > max)) {
    throw new PlanError(`${id} takes ${key} from ${min} to ${max}.`, {
      key: 'range',
      values: { name, min, max },
    });
  }
  const choices = attributes[CHOICES[key] ?? ''];
  if (!Array.isArray(choices) || choices.includes(value)) return value;
  const plain = (text: unknown): string => String(text).toLowerCase().replaceAll('_', ' ');
  const choice = choices.find((one) => plain(one) === plain(value));
  if (choice !== undefined) return choice;
  const offered = choices.slice(0, 20).join(', ');
  throw new PlanError(`${id} takes ${key}: ${offered}.`, { key: 'choice', values: { name, offered } });
}

function unknownKey(key: string, name: string, service: Service, domain: string): PlanError {
  const relative = Object.keys(RELATIVE).filter((one) => `${domain}.${RELATIVE[one]?.[domain]}` === name);
  const keys = [...Object.keys(service.data ?? {}), ...relative];
  const other = servicesOf(domain).find((one) => services.get(`${domain}.${one}`)?.data?.[key]);
  const advice = other ? `Use service ${other}.` : `It takes ${keys.join(', ') || 'no data'}.`;
  return new PlanError(`${name} does not take "${key}". ${advice}`);
}

const DIMMING = ['brightness', 'brightness_pct', 'brightness_step_pct'];
const COLOURING = ['color_temp_kelvin', 'color_name', 'rgb_color', 'hs_color'];

/** The keys that a light would ignore in silence. */
export function unsupportedKeys({ attributes }: Entity, data: Data): string[] {
  const modes = attributes.supported_color_modes;
  if (!Array.isArray(modes) || modes.length === 0) return [];
  const only = (...these: string[]): boolean => modes.every((mode) => these.includes(mode));
  const ignored = [...(only('onoff') ? DIMMING : []), ...(only('onoff', 'brightness') ? COLOURING : [])];
  return ignored.filter((key) => key in data);
}

export function renamed(given: Data, { data: known = {} }: Service): Data {
  const meant = (key: string): string | undefined =>
    Object.hasOwn(known, key)
      ? undefined
      : Object.keys(known).find((one) => OTHER_NAMES[one]?.includes(key) && !(one in given));
  return Object.fromEntries(Object.entries(given).map(([key, value]) => [meant(key) ?? key, value]));
}

/** The data to send to this entity: known keys only, absolute, typed and within the device's limits. */
export function dataFor(name: string, service: Service, given: Data, entity: Entity): Data {
  const data = Object.entries(absolute(given, entity)).map(([key, value]) => {
    const schema = service.data && Object.hasOwn(service.data, key) ? service.data[key] : undefined;
    if (!schema) throw unknownKey(key, name, service, entity.domain);
    return [key, withinLimits(key, coerced(key, value, schema), entity)] as const;
  });
  // An offline device has no value to move from. Its step stays, so that its receipt says it is offline.
  const excused = entity.state === 'unavailable' && Object.keys(given).length > 0;
  if (service.needs && !excused && !data.some(([key]) => service.needs?.includes(key))) {
    throw new PlanError(`${name} needs data.${service.needs[0]}.`);
  }
  return Object.fromEntries(data);
}
