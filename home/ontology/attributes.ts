import type { Entity, Home } from '../../core/home.ts';
import { numberOf } from '../amounts.ts';
import { kindOf, kinds } from '../kinds/index.ts';
import type { Kind } from '../kinds/kind.ts';

/** Something that can be measured or detected. Its words are in each language's `resolver/vocabulary.yaml`. */
export interface AttributeDefinition {
  quantity: string;
  /** The usual unit. A reading always carries the unit that Home Assistant gave it. */
  unit?: string;
  /** Device classes of the sensors that report it, besides the one with its own name. */
  deviceClasses?: string[];
  /** Units that identify it on a sensor without a device class. */
  units?: string[];
  /** By domain, the entity attribute that holds it. */
  from?: Record<string, string>;
  /** By domain, the two that hold its bounds while it is a range. */
  between?: Record<string, [low: string, high: string]>;
  /** The value of that entity attribute which means 100%. */
  full?: number;
}

const measured = (quantity: string, unit?: string, ...deviceClasses: string[]): AttributeDefinition => ({
  quantity,
  unit,
  deviceClasses,
});
const each = (ids: string, definition: AttributeDefinition): Record<string, AttributeDefinition> =>
  Object.fromEntries(ids.split(' ').map((id) => [id, definition]));

const definitions: Record<string, AttributeDefinition> = {
  temperature: { quantity: 'temperature', units: ['°C', '°F'] },
  target_temperature: { quantity: 'temperature' },
  humidity: measured('ratio', '%'),
  brightness: { ...measured('ratio', '%'), full: 255 },
  colour: { quantity: 'colour' },
  ...each('preset source effect', { quantity: 'choice' }),
  colour_temperature: measured('colour', 'K'),
  volume: { ...measured('ratio', '%'), full: 1 },
  fan_speed: measured('ratio', '%'),
  position: measured('ratio', '%'),
  battery: measured('ratio', '%', 'battery_charging'),
  moisture: measured('ratio', '%'),
  power: { ...measured('power', 'W'), units: ['W', 'kW'] },
  apparent_power: measured('power', 'VA'),
  reactive_power: measured('power', 'var'),
  power_factor: measured('ratio'),
  energy: { ...measured('energy', 'kWh'), units: ['kWh', 'Wh'] },
  energy_storage: measured('energy', 'kWh'),
  voltage: measured('voltage', 'V'),
  current: measured('current', 'A'),
  frequency: measured('frequency', 'Hz'),
  illuminance: { ...measured('illuminance', 'lx'), units: ['lx'] },
  irradiance: measured('irradiance', 'W/m²'),
  ...each('pressure atmospheric_pressure', measured('pressure', 'hPa')),
  aqi: measured('index'),
  ...each('carbon_dioxide carbon_monoxide', measured('concentration', 'ppm')),
  ...each(
    'nitrogen_dioxide nitrogen_monoxide nitrous_oxide sulphur_dioxide ozone pm1 pm25 pm10',
    measured('concentration', 'µg/m³'),
  ),
  volatile_organic_compounds: measured('concentration', 'µg/m³', 'volatile_organic_compounds_parts'),
  gas: measured('volume', 'm³'),
  water: measured('volume', 'L'),
  capacity: measured('volume', 'L', 'volume', 'volume_storage', 'water', 'gas'),
  precipitation: measured('length', 'mm'),
  precipitation_intensity: measured('speed', 'mm/h'),
  ...each('speed wind_speed', measured('speed', 'km/h')),
  distance: measured('length', 'km'),
  duration: measured('time', 'min'),
  weight: measured('mass', 'kg'),
  data_rate: measured('data rate', 'Mbit/s'),
  data_size: measured('data', 'MB'),
  signal_strength: measured('signal', 'dBm'),
  sound_pressure: measured('sound', 'dB'),
  monetary: measured('money'),
  date: measured('time', undefined, 'timestamp'),
  ...each(
    'motion occupancy presence smoke sound vibration light opening problem tamper update connectivity safety',
    measured('yes or no'),
  ),
};

function byDomain<T>(find: (kind: Kind) => T | undefined): Record<string, T> | undefined {
  const entries = kinds.flatMap((kind) => {
    const found = find(kind);
    return found ? kind.domains.map((domain) => [domain, found]) : [];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

export const builtInAttributes: Record<string, AttributeDefinition> = Object.fromEntries(
  Object.entries(definitions).map(([id, definition]) => [
    id,
    {
      ...definition,
      from: byDomain(({ readings }) => readings?.[id]),
      between: byDomain(({ ranges }) => ranges?.[id]),
    },
  ]),
);

export function isSensor(entity: Pick<Entity, 'domain'>): boolean {
  return kindOf(entity.domain).senses === true;
}

export function reports(entity: Entity, id: string, definition: AttributeDefinition): boolean {
  const source = definition.from?.[entity.domain];
  // Only some devices of a kind have choices, and they list them.
  const choices = source && kindOf(entity.domain).fields?.[source]?.choices;
  if (source) return !choices || !!entity.attributes[choices] || entity.attributes[source] != null;
  if (!isSensor(entity)) return false;
  const { deviceClass } = entity;
  if (!deviceClass) return definition.units?.includes(String(entity.attributes.unit_of_measurement)) ?? false;
  // Home Assistant's sensor class `volume` is litres, not loudness.
  return (
    (deviceClass === id && !definition.full) || (definition.deviceClasses?.includes(deviceClass) ?? false)
  );
}

export interface Measure {
  value: number;
  /** For a range, whose lower bound is then the value. */
  upTo?: number;
  unit: string;
}

/** The entity's number for an attribute, or its own state when none is named. Undefined if it has none now. */
export function measure(
  entity: Entity,
  home: Pick<Home, 'temperatureUnit'>,
  definition?: AttributeDefinition,
): Measure | undefined {
  if (entity.state === 'unavailable') return undefined;
  const source = definition?.from?.[entity.domain];
  const [low, high] = (definition?.between?.[entity.domain] ?? []).map((key) =>
    numberOf(entity.attributes[key]),
  );
  const raw = source ? (entity.attributes[source] ?? low) : entity.state;
  const value = typeof raw === 'number' || (typeof raw === 'string' && raw.trim()) ? Number(raw) : Number.NaN;
  const isChoice = source && kindOf(entity.domain).fields?.[source]?.choices;
  if (!Number.isFinite(value) || isChoice) return undefined;
  if (!source) return { value, unit: String(entity.attributes.unit_of_measurement ?? '') };
  if (definition.full) return { value: Math.round((value / definition.full) * 100), unit: '%' };
  if (definition.quantity !== 'temperature') return { value, unit: definition.unit ?? '' };
  const unit = String(entity.attributes.temperature_unit ?? home.temperatureUnit);
  return { value, unit, ...(entity.attributes[source] == null && { upTo: high }) };
}
