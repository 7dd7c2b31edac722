import type { Entity, Home } from '../../core/home.ts';
import { unsupportedKeys } from '../../home/actions/values.ts';
import type { Command, Level } from './command.ts';

/** A service of the entity's own domain. */
export interface Call {
  service: string;
  data?: Record<string, unknown>;
}

type Setter = (command: Command, entity: Entity, home: Home) => Call[] | undefined;

const LEVELS: Record<Level, number> = { max: 100, half: 50, low: 25, min: 0 };
/** In percent, when no amount is said. */
const STEP = { usual: 20, little: 10 };
const COLOUR_MODES = ['hs', 'xy', 'rgb', 'rgbw', 'rgbww'];

const isAbout = ({ attribute }: Command, ...attributes: string[]): boolean =>
  !attribute || attributes.includes(attribute);
const isPlain = ({ colour, kelvin, mode }: Command): boolean => !colour && !kelvin && !mode;

/** The data for a percentage, under `key` when absolute and `stepKey` when relative. */
function percentage(command: Command, key: string, stepKey: string, least = 0): Call['data'] {
  const { to, direction, by, little, unit } = command;
  if (unit && unit !== 'percent') return undefined;
  const amount =
    typeof to === 'string' ? Math.max(LEVELS[to], least) : (to ?? by ?? STEP[little ? 'little' : 'usual']);
  if (amount < 0 || amount > 100) return undefined;
  return direction ? { [stepKey]: direction * amount } : { [key]: amount };
}

function lightData(command: Command, modes: unknown): Call['data'] {
  const { attribute, to, direction, colour, kelvin, unit } = command;
  const isKelvin = unit === 'kelvin' || attribute === 'colour_temperature';
  if (isKelvin && typeof to === 'number' && (unit ?? 'kelvin') === 'kelvin') {
    return to >= 1000 && !colour && !kelvin ? { color_temp_kelvin: to } : undefined;
  }
  if (colour && (kelvin || (Array.isArray(modes) && !modes.some((mode) => COLOUR_MODES.includes(mode)))))
    return undefined;
  const tint = { ...(colour && { color_name: colour }), ...(kelvin && { color_temp_kelvin: kelvin }) };
  if (to === undefined && !direction)
    return isAbout(command, 'colour', 'colour_temperature') ? tint : undefined;
  const brightness =
    isAbout(command, 'brightness') && percentage(command, 'brightness_pct', 'brightness_step_pct', 1);
  return brightness ? { ...tint, ...brightness } : undefined;
}

const light: Setter = (command, entity) => {
  const data = command.mode ? undefined : lightData(command, entity.attributes.supported_color_modes);
  return data && unsupportedKeys(entity, data).length === 0 ? [{ service: 'turn_on', data }] : undefined;
};

const fan: Setter = (command, entity) => {
  // "Fan to 3" is a speed setting, and not 3%.
  const isNotch = typeof command.to === 'number' && command.to > 0 && command.to < 10 && !command.unit;
  if (!isPlain(command) || !isAbout(command, 'fan_speed') || isNotch) return undefined;
  const data = percentage(
    command,
    'percentage',
    'percentage_step',
    Math.floor(Number(entity.attributes.percentage_step ?? 10)),
  );
  return data && [{ service: 'set_percentage', data }];
};

const player: Setter = (command) => {
  // "TV to 5" may be a channel.
  const isClear =
    command.attribute === 'volume' || command.unit === 'percent' || (command.direction && !command.by);
  if (!isPlain(command) || !isAbout(command, 'volume') || !isClear) return undefined;
  const data = percentage({ ...command, little: true }, 'volume_pct', 'volume_step_pct');
  return data && [{ service: 'volume_set', data }];
};

const movable: Setter = (command, { domain }) => {
  const { verb, direction, by, little, attribute } = command;
  if (!isPlain(command) || !isAbout(command, 'position')) return undefined;
  if (direction && !by && !little && !attribute && !verb) {
    return domain === 'cover' ? [{ service: direction > 0 ? 'open_cover' : 'close_cover' }] : undefined;
  }
  if (verb === 'open' && command.to === 'max') return [{ service: `open_${domain}` }];
  const data = percentage(command, 'position', 'position_step');
  return data && [{ service: `set_${domain}_position`, data }];
};

function temperature({ to, direction, by, unit }: Command, home: Home): Call['data'] {
  if (typeof to === 'string' || !['degree', 'celsius', 'fahrenheit'].includes(unit ?? 'degree'))
    return undefined;
  const isFahrenheit = home.temperatureUnit === '°F';
  const scale =
    unit === 'celsius' && isFahrenheit ? 1.8 : unit === 'fahrenheit' && !isFahrenheit ? 1 / 1.8 : 1;
  const toHalf = (value: number): number => (scale === 1 ? value : Math.round(value * 2) / 2);
  if (direction) return { temperature_step: direction * (by ? toHalf(by * scale) : isFahrenheit ? 2 : 1) };
  const converted =
    scale === 1 ? Number(to) : isFahrenheit ? Number(to) * scale + 32 : (Number(to) - 32) * scale;
  return { temperature: toHalf(converted) };
}

const thermostat: Setter = (command, entity, home) => {
  const { verb, mode, to, direction, vague, attribute, unit } = command;
  if (command.colour || command.kelvin || !isAbout(command, 'temperature', 'target_temperature'))
    return undefined;
  if (vague && direction && !attribute && !unit && entity.state !== 'heat') return undefined;
  if (mode && entity.domain !== 'climate') return undefined;
  const starts: Call[] = verb && entity.state === 'off' ? [{ service: 'turn_on' }] : [];
  const first = mode ? [{ service: 'set_hvac_mode', data: { hvac_mode: mode } }] : starts;
  if (to === undefined && !direction) return first;
  const data = temperature(command, home);
  return data && [...first, { service: 'set_temperature', data }];
};

const humidifier: Setter = (command) => {
  const data = isPlain(command) && isAbout(command, 'humidity') && percentage(command, 'humidity', '');
  return data && typeof command.to === 'number' ? [{ service: 'set_humidity', data }] : undefined;
};

const SETTERS: Record<string, Setter> = {
  ...{ light, fan, humidifier, media_player: player },
  ...{ cover: movable, valve: movable, climate: thermostat, water_heater: thermostat },
};

/** The calls that give this entity the command's values. Undefined if it has no such setting. */
export function settingCalls(command: Command, entity: Entity, home: Home): Call[] | undefined {
  const verbs = ['cover', 'valve'].includes(entity.domain) ? ['open', 'close'] : ['on', 'open', 'run'];
  if (command.verb && !verbs.includes(command.verb)) return undefined;
  return SETTERS[entity.domain]?.(command, entity, home);
}
